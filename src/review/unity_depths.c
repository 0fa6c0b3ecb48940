// An item's depth is the largest, over the earlier items that it overlaps, of their depth, plus 1 for another kind.
// Items are put into a binary tree in which neighbours share a branch. Each branch sums up those that it holds so far,
// so most are taken whole or passed over, and no item is compared with all the others.
#include <string.h>

#include "base/box.h"
#include "review/order.h"
#include "review/unity_items.h"

// Kinds are numbered from 1.
enum { SEVERAL_KINDS = 0 };

typedef struct branch {
    gesso_box outer; // Round its items.
    gesso_box inner; // Their innermost sides, which may cross. What overlaps this overlaps every one of them.
    uint32_t depth;  // The largest,
    uint32_t kind;   // and that of the items that have it.
} branch;

// Branch 1 is the top, and the children of i are 2i and 2i + 1. A leaf's two boxes are the same.
static uint32_t deepest_under(const branch *tree, size_t index, const batch_item *item, uint32_t found)
{
    const branch *here = &tree[index];
    uint32_t most = here->depth + (here->kind != item->kind);
    if (most <= found || !boxes_overlap(here->outer, item->box)) {
        return found;
    }
    if (boxes_overlap(here->inner, item->box)) {
        return most;
    }
    size_t deeper = 2 * index + (tree[2 * index + 1].depth > tree[2 * index].depth);
    return deepest_under(tree, deeper ^ 1, item, deepest_under(tree, deeper, item, found));
}

static void insert(branch *tree, size_t leaf, const batch_item *item)
{
    for (size_t index = leaf; index > 0; index /= 2) {
        branch *here = &tree[index];
        if (here->outer.min_x == INFINITY || item->shown.depth > here->depth) {
            here->depth = item->shown.depth;
            here->kind = item->kind;
        } else if (item->shown.depth == here->depth && item->kind != here->kind) {
            here->kind = SEVERAL_KINDS;
        }
        here->outer = box_union(here->outer, item->box);
        here->inner = box_intersection(item->box, here->inner);
    }
}

// Floats in their order, as whole numbers.
static uint32_t key_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits >> 31 ? ~bits : bits | 1U << 31;
}

// Splits the items at the middle of the axis along which their centres are spread most, and each half again.
static void arrange(const batch_item *items, keyed_index *order, keyed_index *spare, uint32_t count, uint32_t leaves)
{
    if (count <= 2) {
        return;
    }
    gesso_box spread = BOX_EMPTY;
    for (uint32_t i = 0; i < count; i++) {
        gesso_box box = items[order[i].index].box;
        spread = box_with_point(spread, box.min_x + box.max_x, box.min_y + box.max_y);
    }
    bool along_x = spread.max_x - spread.min_x > spread.max_y - spread.min_y;
    for (uint32_t i = 0; i < count; i++) {
        gesso_box box = items[order[i].index].box;
        order[i].key = key_of(along_x ? box.min_x + box.max_x : box.min_y + box.max_y);
    }
    gesso__sort_by_key(order, spare, count);
    uint32_t half = count < leaves / 2 ? count : leaves / 2;
    arrange(items, order, spare, half, leaves / 2);
    arrange(items, order + half, spare, count - half, leaves / 2);
}

bool gesso__find_depths(arena *memory, batch_item *items, uint32_t count)
{
    uint32_t leaves = 1;
    while (leaves < count) {
        leaves *= 2;
    }
    keyed_index *order = gesso__arena_alloc(memory, count, 2 * sizeof *order);
    uint32_t *places = gesso__arena_alloc(memory, count, sizeof *places);
    branch *tree = gesso__arena_alloc(memory, leaves, 2 * sizeof *tree);
    if (!order || !places || !tree) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        order[i].index = i;
    }
    arrange(items, order, order + count, count, leaves);
    for (uint32_t i = 0; i < count; i++) {
        places[order[i].index] = i;
    }
    for (size_t i = 0; i < 2 * (size_t)leaves; i++) {
        tree[i] = (branch){.outer = BOX_EMPTY, .inner = BOX_EVERYTHING};
    }
    for (uint32_t i = 0; i < count; i++) {
        items[i].shown.depth = deepest_under(tree, 1, &items[i], 0);
        insert(tree, (size_t)leaves + places[i], &items[i]);
    }
    return true;
}
