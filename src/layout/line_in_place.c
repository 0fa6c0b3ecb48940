// Most members of most screens are in a horizontal or vertical group that sets their sizes. Such a group works on the
// nodes themselves, in one loop to measure and one to place, with no list of members and no callback.
#include "base/inline.h"
#include "layout/group.h"
#include "layout/line.h"
#include "tree/children.h"

static bool is_ordinary(const line *along)
{
    return along->controls && !along->scales && !along->reversed;
}

// The children of a node, with what it takes to find them held where no store to a node can be thought to change it.
typedef struct child_span {
    pool nodes;
    const uint32_t *next, *end;
} child_span;

static inline child_span span_of(const gesso_context *ui, const tree_branch *branch)
{
    return (child_span){ui->nodes, branch->children + branch->first, branch->children + branch->end};
}

static inline tree_node *take_child(child_span *span)
{
    return POOL_AT(tree_node, &span->nodes, *span->next++);
}

NEVER_INLINE void measure_members(gesso_context *ui, const tree_branch *branch, int axis)
{
    for (child_span span = span_of(ui, branch); span.next < span.end;) {
        tree_node *child = take_child(&span);
        if (is_member(child) && child->flags & (uint32_t)NODE_STALE << axis) {
            gesso__offer_of(ui, child, axis);
        }
    }
}

// Returns the flags that any member has. If one is stale, the total is of no use.
ALWAYS_INLINE uint32_t add_up(child_span span, const line *along, int axis, bool is_main, gesso_offer *total)
{
    line_sums sums = {0};
    gesso_offer most = {.max = -1};
    uint32_t count = (uint32_t)(span.end - span.next);
    uint32_t flags = 0;
    while (span.next < span.end) {
        const tree_node *child = take_child(&span);
        if (!is_member(child)) {
            count--;
            continue;
        }
        flags |= child->flags;
        if (is_main) {
            add_on_main(along, &sums, &child->offer[axis], 1);
            most.max = max_float(most.max, child->offer[axis].max);
        } else {
            add_on_cross(along, &most, &child->offer[axis], 1);
        }
    }
    *total = is_main ? main_offer(along, sums, count) : cross_offer(along, most);
    total->max = most.max;
    return flags;
}

ALWAYS_INLINE bool measure_on(gesso_context *ui, const tree_node *node, component_ref part, int axis,
                              gesso_offer *offer)
{
    line along = line_of((const gesso_line_layout_group *)part.values, (gesso_vec2){0}, axis);
    if (!is_ordinary(&along)) {
        return false;
    }
    const tree_branch *branch = children_of(ui, node);
    bool is_main = is_main_axis(part.kind->type->user, axis);
    gesso_offer total;
    while ((is_main ? add_up(span_of(ui, branch), &along, axis, true, &total)
                    : add_up(span_of(ui, branch), &along, axis, false, &total)) &
           (uint32_t)NODE_STALE << axis) {
        measure_members(ui, branch, axis);
    }
    if (is_main) {
        ((line_state *)state_of(part))->total = total;
    }
    *offer = (gesso_offer){total.min, total.preferred, total.flexible, -1};
    return true;
}

bool gesso__measure_line(gesso_context *ui, const tree_node *node, const component_ref *part, int axis,
                         gesso_offer *offer)
{
    return axis == 0 ? measure_on(ui, node, *part, 0, offer) : measure_on(ui, node, *part, 1, offer);
}

// Gives a member its place. Returns true if that is all there is to arranging it, as it is for a plain leaf.
ALWAYS_INLINE bool place(tree_node *child, int axis, float start, float size)
{
    hang_member(child, axis, start, size, 1);
    size = child->size_delta[axis];
    const uint32_t work = (uint32_t)(NODE_QUEUED | NODE_REARRANGE) << axis;
    uint32_t flags = child->flags;
    if (flags & (NODE_CONTENT_FITTER | NODE_ASPECT_FITTER | (axis == 0 ? NODE_FOLLOWS_WIDTH : 0))) {
        return false;
    }
    if (child->branch) {
        if (flags & work || size != child->size[axis]) {
            return false;
        }
    } else if (size != child->size[axis]) {
        child->size[axis] = size;
        flags |= NODE_MESH_STALE;
    }
    child->flags = flags & ~(work | (uint32_t)NODE_TOUCHED << axis);
    return true;
}

ALWAYS_INLINE bool place_on_main(child_span span, const line *along, int axis, const gesso_offer *total)
{
    line_plan plan = plan_line(along, total);
    double at = first_cell_start(along, total, &plan);
    bool finished = true;
    while (span.next < span.end) {
        tree_node *child = take_child(&span);
        if (!is_member(child)) {
            finished = false;
            continue;
        }
        float cell = main_cell(along, &plan, &child->offer[axis]);
        finished &= place(child, axis, (float)at, cell);
        at += cell + along->spacing;
    }
    return finished;
}

ALWAYS_INLINE bool place_on_cross(child_span span, const line *along, int axis)
{
    bool finished = true;
    while (span.next < span.end) {
        tree_node *child = take_child(&span);
        if (!is_member(child)) {
            finished = false;
            continue;
        }
        float cell = cross_cell(along, &child->offer[axis]);
        finished &= place(child, axis, aligned_start(&along->room, cell), cell);
    }
    return finished;
}

ALWAYS_INLINE line_progress place_on(gesso_context *ui, const tree_node *node, const tree_branch *branch, int axis)
{
    component_ref part = gesso__component_in_role(ui, node, NODE_LINE_GROUP);
    line along =
        line_of((const gesso_line_layout_group *)part.values, (gesso_vec2){node->size[0], node->size[1]}, axis);
    if (!is_ordinary(&along) ||
        (axis == 0 && node->flags & NODE_CONTENT_FITTER && gesso__width_is_overruled(ui, node))) {
        return LINE_NOT_PLACED;
    }
    // A group whose offer nothing reads has not been measured, and so neither may its members.
    if (node->flags & (uint32_t)NODE_STALE << axis) {
        gesso_offer unread;
        gesso__measure_line(ui, node, &part, axis, &unread);
    }
    if (!is_main_axis(part.kind->type->user, axis)) {
        return place_on_cross(span_of(ui, branch), &along, axis) ? LINE_FINISHED : LINE_PLACED;
    }
    const gesso_offer *total = &((const line_state *)state_of(part))->total;
    if (total->max >= 0) {
        return LINE_NOT_PLACED;
    }
    return place_on_main(span_of(ui, branch), &along, axis, total) ? LINE_FINISHED : LINE_PLACED;
}

line_progress gesso__place_line(gesso_context *ui, const tree_node *node, const tree_branch *branch, int axis)
{
    return axis == 0 ? place_on(ui, node, branch, 0) : place_on(ui, node, branch, 1);
}
