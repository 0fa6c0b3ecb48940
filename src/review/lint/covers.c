// Covers of like size and place share a branch of a binary tree, which sums them up so that most are passed over.
#include "review/lint/covers.h"

#include "review/order.h"

// In pixels. Rounding must not uncover a box of the same size.
static const float SLACK = 0.05F;

// Panels that are never shown together can pile up thousands of covers that do not count.
enum { MOST_TRIES = 64 };

// Branch 1 is the top, and the children of i are 2i and 2i + 1.
typedef struct cover_branch {
    gesso_box outer;
    gesso_vec2 largest;
    uint64_t latest;
    uint32_t node; // Of a leaf.
} cover_branch;

static gesso_vec2 size_of(gesso_box box)
{
    return (gesso_vec2){box.max_x - box.min_x, box.max_y - box.min_y};
}

static uint64_t size_class(float length)
{
    uint64_t bits = 0;
    for (uint32_t rest = (uint32_t)min_float(length, 65535.0F); rest > 0; rest /= 4) {
        bits++;
    }
    return bits;
}

// By size, and then along a Z-order curve.
static uint64_t key_of(gesso_box box)
{
    uint32_t x = (uint32_t)min_float(max_float(box.min_x + box.max_x, 0.0F), 65535.0F);
    uint32_t y = (uint32_t)min_float(max_float(box.min_y + box.max_y, 0.0F), 65535.0F);
    uint64_t key = size_class(size_of(box).x) << 4 | size_class(size_of(box).y);
    for (int bit = 15; bit >= 0; bit--) {
        key = key << 2 | (x >> bit & 1) << 1 | (y >> bit & 1);
    }
    return key;
}

cover_tree gesso__lint_index_covers(lint_job *job, const cover *covers, uint32_t count)
{
    size_t leaves = 1;
    while (leaves < count) {
        leaves *= 2;
    }
    keyed_index *order = gesso__lint_scratch(job, leaves, 2 * sizeof *order);
    cover_branch *branches = gesso__lint_scratch(job, leaves, 2 * sizeof *branches);
    if (!order || !branches) {
        return (cover_tree){0};
    }
    for (uint32_t i = 0; i < count; i++) {
        order[i] = (keyed_index){key_of(covers[i].box), i};
    }
    gesso__sort_by_key(order, order + count, count);
    for (size_t i = 0; i < leaves; i++) {
        cover leaf = i < count ? covers[order[i].index] : (cover){.box = BOX_EMPTY};
        branches[leaves + i] = (cover_branch){leaf.box, size_of(leaf.box), leaf.order, leaf.node};
    }
    for (size_t i = leaves; i-- > 1;) {
        const cover_branch *a = &branches[2 * i];
        const cover_branch *b = a + 1;
        branches[i] = (cover_branch){box_union(a->outer, b->outer),
                                     {max_float(a->largest.x, b->largest.x), max_float(a->largest.y, b->largest.y)},
                                     a->latest > b->latest ? a->latest : b->latest,
                                     0};
    }
    return (cover_tree){branches, leaves};
}

typedef struct cover_search {
    const lint_job *job;
    cover_tree tree;
    cover under;
    uint32_t tries;
} cover_search;

static bool shows_with(const lint_job *job, uint32_t over, uint32_t under)
{
    const lint_node *node = node_at(job, over);
    return node->panel == node_at(job, under)->panel &&
           (!node->shaped_clip || (under != node->shaped_clip && is_within(job, under, node->shaped_clip)));
}

static uint32_t search_branch(cover_search *search, size_t index)
{
    const cover_branch *here = &search->tree.branches[index];
    gesso_box box = search->under.box;
    if (here->latest <= search->under.order || search->tries == MOST_TRIES ||
        !same_box(box_union(here->outer, box), here->outer) || here->largest.x < size_of(box).x ||
        here->largest.y < size_of(box).y) {
        return 0;
    }
    if (index >= search->tree.leaves) {
        search->tries++;
        return shows_with(search->job, here->node, search->under.node) ? here->node : 0;
    }
    size_t later = 2 * index + (search->tree.branches[2 * index + 1].latest > search->tree.branches[2 * index].latest);
    uint32_t found = search_branch(search, later);
    return found ? found : search_branch(search, later ^ 1);
}

uint32_t gesso__lint_find_cover(const lint_job *job, cover_tree tree, cover under)
{
    under.box = box_grown(under.box, -SLACK, -SLACK);
    return tree.branches && box_area(under.box) > 0.0F ? search_branch(&(cover_search){job, tree, under, 0}, 1) : 0;
}

static uint32_t traits_on_the_way(const lint_job *job, uint32_t node, uint32_t other)
{
    uint32_t traits = 0;
    for (; !is_within(job, other, node); node = node_at(job, node)->parent) {
        traits |= node_at(job, node)->traits;
    }
    // A script on a whole canvas says little about any two nodes in it.
    return traits | (node_at(job, node)->traits & IS_CANVAS ? 0 : node_at(job, node)->traits & MAY_CHANGE);
}

uint32_t gesso__lint_traits_between(const lint_job *job, uint32_t a, uint32_t b)
{
    return traits_on_the_way(job, a, b) | traits_on_the_way(job, b, a);
}

uint32_t gesso__lint_traits_beside(const lint_job *job, uint32_t node, uint32_t other)
{
    uint32_t top = node;
    while (top && !is_within(job, other, node_at(job, top)->parent)) {
        top = node_at(job, top)->parent;
    }
    return node_at(job, top)->below | (top == node ? 0 : node_at(job, top)->traits);
}
