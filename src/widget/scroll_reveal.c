// Bringing a node into view, in each of the scroll rects that hold it.
#include "input/state.h"
#include "widget/scroll.h"

static float shift_to_show(const gesso_call *call, const scroll_bounds *bounds, gesso_node node, int axis)
{
    const gesso_scroll_rect *scroll = call->component;
    scroll_span span = gesso__span_in_view(call, node, axis);
    if (scroll->paging && axis == gesso__page_axis(scroll, bounds)) {
        bool shows = gesso__shift_to_hold(bounds->view[axis], span, axis) == 0;
        return shows ? 0 : gesso__turn_to_point(call, bounds, span.min + span.size / 2);
    }
    double margin = fmax(fmin(scroll->follow_margin, (bounds->view[axis].size - span.size) / 2), 0);
    float by =
        -gesso__shift_to_hold(bounds->view[axis], (scroll_span){span.min - margin, span.size + 2 * margin}, axis);
    return by != 0 ? by + gesso__correction(scroll, bounds, axis, by) : 0;
}

static void reveal_above(gesso_context *ui, gesso_node node, const tree_node *above, bool follows);

// A view that glides is put where it is bound for while the views around it take their turn, and then put back.
static void reveal_in(const gesso_call *call, scroll_bounds *bounds, gesso_node node, bool follows)
{
    const gesso_scroll_rect *scroll = call->component;
    scroll_state *state = call->state;
    bool glides = follows && (scroll->follow_selection == GESSO_FOLLOW_GLIDE || scroll->paging);
    const float start[2] = {bounds->position[0], bounds->position[1]};
    for (int axis = 0; axis < 2; axis++) {
        // A list may be bound for a place so far off that floats could not tell where the node is from there.
        const float farthest = 65536;
        float pending = state->glides[axis].is_on ? state->glides[axis].to - start[axis] : 0;
        gesso__shift_content(call, bounds, axis, fabsf(pending) < farthest ? pending : 0);
        float by = scrolls_along(scroll, axis) ? shift_to_show(call, bounds, node, axis) : 0;
        gesso__shift_content(call, bounds, axis, fabsf(by) > 0.01F ? by : 0);
    }
    reveal_above(call->ui, node, find_node(call->ui, call->node), follows);
    for (int axis = 0; axis < 2; axis++) {
        if (bounds->position[axis] == start[axis] && !state->glides[axis].is_on) {
            continue;
        }
        if (!glides || !state->glides[axis].is_on) {
            stop_along(state, axis);
        }
        if (glides) {
            start_glide(call, axis, bounds->position[axis]);
        }
        state->pages.is_turning = glides;
    }
    if (glides) {
        gesso__move_content(call, bounds, start);
    }
}

static bool takes_part(const gesso_call *call, gesso_node node, bool follows)
{
    const gesso_scroll_rect *scroll = call->component;
    return scroll && scroll->enabled && is_at_or_above(call->ui, scroll->content, node) &&
           !(follows &&
             (scroll->follow_selection == GESSO_FOLLOW_NONE || ((const scroll_state *)call->state)->dragging));
}

static void reveal_above(gesso_context *ui, gesso_node node, const tree_node *above, bool follows)
{
    // What is sorted on its own, as an open dropdown is, floats over the views that it is in.
    const uint32_t floats = NODE_CANVAS | NODE_OVERRIDES_SORTING;
    while ((above->flags & floats) != floats && (above = parent_of(ui, above))) {
        gesso_call call = gesso__call_to(ui, handle_of(above), gesso_scroll_rect_type());
        scroll_bounds bounds;
        if (takes_part(&call, node, follows) && gesso__scroll_bounds(&call, &bounds)) {
            reveal_in(&call, &bounds, node, follows);
            return;
        }
    }
}

static gesso_result reveal(gesso_context *ui, gesso_node node, bool follows)
{
    gesso_result result = gesso_settle(ui);
    const tree_node *found = find_changeable(ui, node);
    if (result != GESSO_OK || !found) {
        return result != GESSO_OK ? result : gesso__refuse_node(ui, node);
    }
    reveal_above(ui, node, found, follows);
    return GESSO_OK;
}

gesso_result gesso_scroll_into_view(gesso_context *ui, gesso_node node)
{
    return reveal(ui, node, false);
}

gesso_result gesso_scroll_follow(gesso_context *ui, gesso_node node)
{
    return reveal(ui, node, true);
}
