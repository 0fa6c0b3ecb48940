// Boxes round what subtrees draw, and what of them can be hit. They are worked out when asked for, and only where
// marked.
#ifndef GESSO_TREE_BOUNDS_H
#define GESSO_TREE_BOUNDS_H

#include "tree/tree.h"

enum { BOUNDS_FAN_BITS = 3, BOUNDS_FAN = 1 << BOUNDS_FAN_BITS, BOUNDS_MOST_LEVELS = 10 };

// A tree of boxes over a node's slots, so that the children in view are found in logarithmic time and in order.
// A box of level 0 holds BOUNDS_FAN neighbouring children, one of level 1 as many of those, and so on up to one.
typedef struct bounds_index {
    uint32_t slots, levels;
    uint32_t level_start[BOUNDS_MOST_LEVELS];
    gesso_box boxes[]; // A `min_x` of NaN marks one that is out of date.
} bounds_index;

void gesso__bounds_index_mark(bounds_index *index, uint32_t slot);

// Whether a child's bounds will be looked at when the branch's are next worked out.
static inline bool slot_is_marked(const tree_branch *branch, uint32_t slot)
{
    return !branch->index || branch->index_stale || isnan(branch->index->boxes[slot >> BOUNDS_FAN_BITS].min_x);
}

// A cheap, generous box round the node's own mesh, in its own space.
gesso_box gesso__mesh_bounds(gesso_context *ui, const tree_node *node);

// A box round what an active node and its descendants draw, in its parent's space, where its pivot is `at`.
gesso_box gesso__bounds_in_parent(gesso_context *ui, tree_node *node, gesso_vec2 at);

// Gives runs of slots, in order, that hold all the children whose bounds overlap a box.
typedef struct bounds_search {
    const tree_branch *branch;
    gesso_box box;
    uint32_t next;
} bounds_search;

// The branch of a node that has one, with its bounds up to date.
const tree_branch *gesso__fresh_bounds(gesso_context *ui, tree_node *node);

// Start from {fresh branch, box in the node's space}. False when there are no more.
bool gesso__bounds_search_next(bounds_search *search, slot_range *run);

// The same backwards. Start with `next` at the branch's end.
bool gesso__bounds_search_previous(bounds_search *search, slot_range *run);

// A second set of bounds lies round what can be hit. It is made only where a hit test comes, in a branch record of its
// own that borrows the list of children. Null when memory runs out.
const tree_branch *gesso__fresh_hit_bounds(gesso_context *ui, tree_node *node);
gesso_box gesso__hit_bounds_in_parent(gesso_context *ui, tree_node *node, gesso_vec2 at);
void gesso__free_hit_bounds(gesso_context *ui, const tree_branch *branch);

// The padded rect of a node that is a raycast target, or else an empty box.
gesso_box gesso__hit_area(const gesso_context *ui, const tree_node *node);

#endif
