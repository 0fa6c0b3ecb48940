// Deciding which node of the new version each node of the old one became.
#include "review/diff.h"

#include "base/hash.h"

#include <gesso/node.h>

#include <stdlib.h>

typedef struct rule {
    bool needs_name;
    likeness like;
} rule;

// Content comes first only to choose among siblings of one name.
static const rule sibling_rules[] = {
    {true, LIKE_CONTENT}, {true, LIKE_LOOKS}, {true, LIKE_NOTHING}, {false, LIKE_CONTENT}, {false, LIKE_OWN_CONTENT},
};
static const rule distant_rules[] = {{true, LIKE_CONTENT}, {true, LIKE_LOOKS}, {false, LIKE_CONTENT}};

typedef struct candidate {
    uint64_t key;
    diff_node *node;
} candidate;

typedef ARRAY(candidate) candidates;

static int compare_candidates(const void *first, const void *second)
{
    const candidate *a = first;
    const candidate *b = second;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : (a->node > b->node) - (a->node < b->node);
}

static void offer(const diff_tree *tree, diff_node *node, uint64_t key, candidates *list)
{
    diff_have(tree->state, ARRAY_PUSH(tree->state->memory.allocator, *list, (candidate){key, node}));
}

// A node with an id that has gone was deleted, however like it another may be. Only its path can still stand for it.
static void offer_under(rule how, const diff_tree *tree, diff_node *node, candidates *list)
{
    if (!node->match && (how.needs_name || !gesso_node_source(tree->ui, node->node).id)) {
        const char *name = how.needs_name ? gesso_node_name(tree->ui, node->node) : NULL;
        offer(tree, node, hash_text(node->hashes[how.like], name), list);
    }
}

// Pairs those of equal keys in tree order, calls `then` for each pair, and frees the lists.
static void pair_up(diff_state *state, candidates *before, candidates *after, void (*then)(diff_state *, diff_node *))
{
    if (before->count > 0 && after->count > 0) {
        qsort(before->items, before->count, sizeof(candidate), compare_candidates);
        qsort(after->items, after->count, sizeof(candidate), compare_candidates);
    }
    for (uint32_t i = 0, k = 0; i < before->count && k < after->count;) {
        candidate old = before->items[i];
        candidate new = after->items[k];
        if (old.node->match || old.key < new.key) {
            i++;
        } else if (new.node->match || new.key < old.key) {
            k++;
        } else {
            old.node->match = new.node;
            new.node->match = old.node;
            if (then) {
                then(state, new.node);
            }
        }
    }
    gesso__free(state->memory.allocator, before->items);
    gesso__free(state->memory.allocator, after->items);
}

static candidates with_ids(const diff_tree *tree)
{
    candidates list = {0};
    for (uint32_t i = 1; i < tree->nodes.count; i++) {
        int64_t id = gesso_node_source(tree->ui, tree->nodes.items[i].node).id;
        if (id) {
            offer(tree, &tree->nodes.items[i], (uint64_t)id, &list);
        }
    }
    return list;
}

static candidates children_under(rule how, const diff_tree *tree, diff_node *parent)
{
    candidates list = {0};
    for (diff_node *child = parent + 1; child < parent + parent->subtree_count; child += child->subtree_count) {
        offer_under(how, tree, child, &list);
    }
    return list;
}

static void match_children(diff_state *state, diff_node *parent)
{
    for (size_t i = 0; i < COUNT_OF(sibling_rules) && parent->subtree_count > 1; i++) {
        candidates before = children_under(sibling_rules[i], &state->before, parent->match);
        candidates after = children_under(sibling_rules[i], &state->after, parent);
        pair_up(state, &before, &after, NULL);
    }
}

static void match_descendants(diff_state *state, diff_node *top)
{
    for (diff_node *node = top; node < top + top->subtree_count; node++) {
        if (node->match) {
            match_children(state, node);
        }
    }
}

static candidates leftovers(rule how, const diff_tree *tree, bool needs_matched_parent)
{
    candidates list = {0};
    for (uint32_t i = 1; i < tree->nodes.count; i++) {
        diff_node *node = &tree->nodes.items[i];
        if ((node->parent->match || !needs_matched_parent) && !gesso_node_source(tree->ui, node->node).id) {
            offer_under(how, tree, node, &list);
        }
    }
    return list;
}

// One end of such a move has to be a node that stays. Otherwise the label of every removed button would seem to have
// moved to an added one.
static void match_reparented(diff_state *state)
{
    for (size_t i = 0; i < 2 * COUNT_OF(distant_rules); i++) {
        candidates before = leftovers(distant_rules[i / 2], &state->before, i % 2 == 0);
        candidates after = leftovers(distant_rules[i / 2], &state->after, i % 2 == 1);
        pair_up(state, &before, &after, match_descendants);
    }
}

// The longest run of children that are still in their old order stays, and the rest have been reordered.
// `ends[n]` is the last of the best run of n + 1, and `earlier` has each child's predecessor in its run.
static void mark_reordered(diff_node *nodes, diff_node *parent, uint32_t *ends, uint32_t *earlier)
{
    uint32_t longest = 0;
    for (diff_node *child = parent + 1; child < parent + parent->subtree_count; child += child->subtree_count) {
        if (!child->match || child->match->parent != parent->match) {
            continue;
        }
        uint32_t low = 0;
        for (uint32_t high = longest; low < high;) {
            uint32_t middle = (low + high) / 2;
            bool extends = nodes[ends[middle]].match < child->match;
            low = extends ? middle + 1 : low;
            high = extends ? high : middle;
        }
        child->is_reordered = true;
        ends[low] = (uint32_t)(child - nodes);
        earlier[ends[low]] = low > 0 ? ends[low - 1] : 0;
        longest += low == longest;
    }
    for (uint32_t i = longest > 0 ? ends[longest - 1] : 0; i > 0; i = earlier[i]) {
        nodes[i].is_reordered = false;
    }
}

void gesso__diff_match(diff_state *state)
{
    diff_node *nodes = state->after.nodes.items;
    uint32_t count = state->after.nodes.count;
    nodes->match = state->before.nodes.items;
    nodes->match->match = nodes;
    candidates before = with_ids(&state->before);
    candidates after = with_ids(&state->after);
    pair_up(state, &before, &after, NULL);
    match_descendants(state, nodes);
    match_reparented(state);

    uint32_t *scratch = gesso__arena_alloc(&state->memory, count, 2 * sizeof(uint32_t));
    for (uint32_t i = 0; diff_have(state, scratch != NULL) && i < count; i++) {
        mark_reordered(nodes, &nodes[i], scratch, scratch + count);
    }
}
