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

// A large tree does not fit in the cache, so what comes later is asked for early.
static inline tree_node *take_child(child_span *span)
{
    enum { BYTES_AHEAD = 3072, SIBLINGS_AHEAD = 24, CACHE_LINE = 64 };
    tree_node *child = pool_at(&span->nodes, *span->next++);
    if (!child->branch) {
        // Leaves mostly lie in the order in which they are visited, whoever's they are.
        PREFETCH((char *)child + BYTES_AHEAD);
        PREFETCH((char *)child + BYTES_AHEAD + CACHE_LINE);
    } else if (span->end - span->next > SIBLINGS_AHEAD) {
        const tree_node *later = pool_at(&span->nodes, span->next[SIBLINGS_AHEAD]);
        PREFETCH(&later->flags);
        PREFETCH(&later->position);
        PREFETCH(&later->offer[1].max);
    }
    return child;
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

// What a group's members come to.
typedef struct line_tally {
    line_sums sums;   // On the main axis,
    float limit;      // with the largest maximum there.
    gesso_offer most; // On the cross axis.
    uint32_t count;
    uint32_t flags; // That any has.
} line_tally;

// `along` is by axis.
ALWAYS_INLINE line_tally add_up(child_span span, const line along[2], int main_axis, uint32_t axes)
{
    line_tally tally = {.limit = -1, .count = (uint32_t)(span.end - span.next)};
    while (span.next < span.end) {
        const tree_node *child = take_child(&span);
        if (!is_member(child)) {
            tally.count--;
            continue;
        }
        tally.flags |= child->flags;
        if (axes >> main_axis & 1) {
            add_on_main(&along[main_axis], &tally.sums, &child->offer[main_axis], 1);
            tally.limit = max_float(tally.limit, child->offer[main_axis].max);
        }
        if (axes >> (1 - main_axis) & 1) {
            add_on_cross(&along[1 - main_axis], &tally.most, &child->offer[1 - main_axis], 1);
        }
    }
    return tally;
}

// Returns those of `axes` that it has measured. The first of them is `axis`.
ALWAYS_INLINE uint32_t measure_on(gesso_context *ui, const tree_node *node, const component_ref *part, int main_axis,
                                  int axis, uint32_t axes, gesso_offer offers[2])
{
    const gesso_line_layout_group *group = (const gesso_line_layout_group *)part->values;
    const line along[2] = {line_of(group, (gesso_vec2){0}, 0), line_of(group, (gesso_vec2){0}, 1)};
    if (!is_ordinary(&along[axis])) {
        return 0;
    }
    const tree_branch *branch = children_of(ui, node);
    line_tally tally;
    while ((tally = add_up(span_of(ui, branch), along, main_axis, axes)).flags & (uint32_t)NODE_STALE << axis) {
        measure_members(ui, branch, axis);
    }
    if (axes == AXES_BOTH && (!is_ordinary(&along[1]) || tally.flags & (NODE_STALE * AXES_Y | NODE_FOLLOWS_WIDTH))) {
        axes = AXES_X;
    }
    if (axes >> main_axis & 1) {
        offers[main_axis] = main_offer(&along[main_axis], tally.sums, tally.count);
        *(line_state *)state_of(*part) = (line_state){offers[main_axis], tally.limit >= 0};
    }
    offers[1 - main_axis] = cross_offer(&along[1 - main_axis], tally.most);
    return axes;
}

ALWAYS_INLINE uint32_t measure_along(gesso_context *ui, const tree_node *node, const component_ref *part, int main_axis,
                                     uint32_t axes, gesso_offer offers[2])
{
    switch (axes) {
    case AXES_X:
        return measure_on(ui, node, part, main_axis, 0, AXES_X, offers);
    case AXES_Y:
        return measure_on(ui, node, part, main_axis, 1, AXES_Y, offers);
    default:
        return measure_on(ui, node, part, main_axis, 0, AXES_BOTH, offers);
    }
}

uint32_t gesso__measure_line(gesso_context *ui, const tree_node *node, const component_ref *part, uint32_t axes,
                             gesso_offer offers[2])
{
    return is_main_axis(part->kind->type->user, 0) ? measure_along(ui, node, part, 0, axes, offers)
                                                   : measure_along(ui, node, part, 1, axes, offers);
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

ALWAYS_INLINE slot_range place_on_main(child_span span, const line *along, int axis, const gesso_offer *total)
{
    line_plan plan = plan_line(along, total);
    double at = first_cell_start(along, total, &plan);
    slot_range unfinished = NO_SLOTS;
    while (span.next < span.end) {
        tree_node *child = take_child(&span);
        if (!is_member(child)) {
            widen_range(&unfinished, child->slot);
            continue;
        }
        float cell = main_cell(along, &plan, &child->offer[axis]);
        if (!place(child, axis, (float)at, cell)) {
            widen_range(&unfinished, child->slot);
        }
        at += cell + along->spacing;
    }
    return unfinished;
}

ALWAYS_INLINE slot_range place_on_cross(child_span span, const line *along, int axis)
{
    slot_range unfinished = NO_SLOTS;
    while (span.next < span.end) {
        tree_node *child = take_child(&span);
        if (!is_member(child)) {
            widen_range(&unfinished, child->slot);
            continue;
        }
        float cell = cross_cell(along, &child->offer[axis]);
        if (!place(child, axis, aligned_start(&along->room, cell), cell)) {
            widen_range(&unfinished, child->slot);
        }
    }
    return unfinished;
}

ALWAYS_INLINE bool place_on(gesso_context *ui, const tree_node *node, const tree_branch *branch, int axis,
                            slot_range *slots)
{
    component_ref part = component_in_role(ui, node, NODE_LINE_GROUP);
    if (!part.kind) {
        return false;
    }
    line along =
        line_of((const gesso_line_layout_group *)part.values, (gesso_vec2){node->size[0], node->size[1]}, axis);
    if (!is_ordinary(&along) ||
        (axis == 0 && node->flags & NODE_CONTENT_FITTER && gesso__width_is_overruled(ui, node))) {
        return false;
    }
    // A group whose offer nothing reads has not been measured, and so neither may its members.
    if (node->flags & (uint32_t)NODE_STALE << axis) {
        gesso_offer unread[2];
        gesso__measure_line(ui, node, &part, 1U << axis, unread);
    }
    if (!is_main_axis(part.kind->type->user, axis)) {
        *slots = place_on_cross(span_of(ui, branch), &along, axis);
        return true;
    }
    const line_state *state = state_of(part);
    if (state->has_limits) {
        return false;
    }
    *slots = place_on_main(span_of(ui, branch), &along, axis, &state->total);
    return true;
}

bool gesso__place_line(gesso_context *ui, const tree_node *node, const tree_branch *branch, int axis, slot_range *slots)
{
    return axis == 0 ? place_on(ui, node, branch, 0, slots) : place_on(ui, node, branch, 1, slots);
}
