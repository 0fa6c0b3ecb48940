// Running a layout group's callbacks over its members.
#ifndef GESSO_LAYOUT_GROUP_H
#define GESSO_LAYOUT_GROUP_H

#include "layout/layout.h"
#include "tree/space.h"

typedef struct layout_group {
    tree_node *node;
    component_ref part;
    int axis;
    uint32_t rules; // gesso_group_rule bits.
} layout_group;

// `node` has the group role.
layout_group gesso__group_of(const gesso_context *ui, tree_node *node, int axis);

static inline bool is_member(const tree_node *child)
{
    return (child->flags & (NODE_ACTIVE | NODE_IGNORES_LAYOUT)) == NODE_ACTIVE;
}

// Members hang from the upper-left corner: y runs the other way, and is counted from the pivot's other side.
static inline void hang_member(tree_node *child, int axis, float start, float size, float scale)
{
    float anchor = (float)axis;
    float position = (axis == 0 ? start : -start) + size * scale * (child->pivot[axis] - anchor);
    if (!is_finite(position)) {
        position = 0;
        size = finite_or_zero(size);
    }
    child->anchor_min[axis] = child->anchor_max[axis] = anchor;
    child->position[axis] = position;
    child->size_delta[axis] = size;
}

// Whether the node has a content size fitter and is a member of a grid. In Unity a grid sets widths once more as it
// places its members on y. So the fitted width is the one within which the node's own members are placed and at which
// its height is measured, but the cell's width is the one that it ends with.
bool gesso__width_is_overruled(const gesso_context *ui, const tree_node *node);

// Tells a group that a member's offer, size or scale is not what it was.
void gesso__member_changed(gesso_context *ui, const layout_group *group, tree_node *member);

// Has the group place those of its members in `slots` that have any of the flags `wanted`.
void gesso__place_members(gesso_context *ui, const layout_group *group, slot_range slots, uint32_t wanted);

// The short way for a node with NODE_LINE_GROUP and a branch. Returns those of `axes` whose `offers` it has filled in:
// none if the group's settings need its callbacks, and of both only x if a member's height is yet to be found.
uint32_t gesso__measure_line(gesso_context *ui, const tree_node *node, const component_ref *part, uint32_t axes,
                             gesso_offer offers[2]);

// Likewise for placing all the members; false if that needs its callbacks. `branch` is the node's, and has no gaps.
// `slots` shrinks to a range round the children that have anything more to be arranged.
bool gesso__place_line(gesso_context *ui, const tree_node *node, const tree_branch *branch, int axis,
                       slot_range *slots);

#endif
