// Where a scroll rect's content is in its view, and putting it elsewhere.
#include "tree/children.h"
#include "tree/space.h"
#include "widget/scroll.h"

gesso_node gesso__viewport_of(const gesso_call *call)
{
    gesso_node named = ((const gesso_scroll_rect *)call->component)->viewport;
    return gesso_node_exists(call->ui, named) ? named : call->node;
}

static const tree_node *common_ancestor(const gesso_context *ui, const tree_node *a, const tree_node *b)
{
    while (a != b) {
        if (depth_of(ui, a) > depth_of(ui, b)) {
            a = node_at(ui, a->parent);
        } else {
            b = node_at(ui, b->parent);
        }
    }
    return a;
}

// The box round a node's corners in another's space. Nothing above the two enters into it, so it holds while the
// whole view is scaled to nothing.
static gesso_box box_in(const gesso_context *ui, const tree_node *node, const tree_node *view)
{
    const tree_node *top = common_ancestor(ui, node, view);
    matrix to_top = gesso__to_ancestor(ui, node, top);
    plane_map map = gesso__plane_of(&to_top);
    gesso_box box = gesso__plane_box(&map, box_of_rect(gesso_node_rect(ui, handle_of(node))));
    if (top != view) {
        to_top = gesso__to_ancestor(ui, view, top);
        map = gesso__plane_of(&to_top);
        plane_map back;
        box = gesso__plane_inverse(&map, &back) ? gesso__plane_box(&back, box) : BOX_EMPTY;
    }
    return box_is_finite(box) ? box : (gesso_box){0};
}

static scroll_span span_of(gesso_box box, int axis)
{
    return axis == 0 ? (scroll_span){box.min_x, box.max_x - box.min_x}
                     : (scroll_span){box.min_y, box.max_y - box.min_y};
}

scroll_span gesso__span_in_view(const gesso_call *call, gesso_node node, int axis)
{
    const gesso_context *ui = call->ui;
    return span_of(box_in(ui, find_node(ui, node), find_node(ui, gesso__viewport_of(call))), axis);
}

bool gesso__scroll_bounds(const gesso_call *call, scroll_bounds *bounds)
{
    const gesso_context *ui = call->ui;
    const tree_node *content =
        call->component ? find_node(ui, ((const gesso_scroll_rect *)call->component)->content) : NULL;
    if (!content) {
        return false;
    }
    gesso_node viewport = gesso__viewport_of(call);
    gesso_rect view = gesso_node_rect(ui, viewport);
    gesso_box box = box_in(ui, content, find_node(ui, viewport));
    *bounds = (scroll_bounds){.view = {{view.x, view.width}, {view.y, view.height}}};
    for (int axis = 0; axis < 2; axis++) {
        scroll_span span = span_of(box, axis);
        const double *beyond = ((const scroll_state *)call->state)->beyond[axis];
        span = (scroll_span){span.min - beyond[0], span.size + beyond[0] + beyond[1]};
        double excess = bounds->view[axis].size - span.size;
        bounds->content[axis] =
            excess > 0 ? (scroll_span){span.min - excess * content->pivot[axis], bounds->view[axis].size} : span;
        bounds->position[axis] = content->position[axis];
    }
    return true;
}

float gesso__shift_to_hold(scroll_span outer, scroll_span inner, int axis)
{
    const float rounding = 0.001F;
    float low = (float)(inner.min - outer.min);
    float high = (float)((inner.min + inner.size) - (outer.min + outer.size));
    if (low < -rounding && (axis == 0 || high <= rounding)) {
        return axis == 0 ? low : max_float(low, high);
    }
    return high > rounding ? (axis == 0 ? min_float(high, low) : high) : 0;
}

float gesso__correction(const gesso_scroll_rect *scroll, const scroll_bounds *bounds, int axis, float by)
{
    if (scroll->movement_type == GESSO_MOVEMENT_UNRESTRICTED || !scrolls_along(scroll, axis)) {
        return 0;
    }
    scroll_span moved = {bounds->content[axis].min + by, bounds->content[axis].size};
    return gesso__shift_to_hold(moved, bounds->view[axis], axis);
}

float gesso__normalized_position(const scroll_bounds *bounds, int axis)
{
    double hidden = hidden_length(bounds, axis);
    double before = bounds->view[axis].min - bounds->content[axis].min;
    if (hidden <= 1e-6F * bounds->view[axis].size) {
        return before > 0 ? 1.0F : 0.0F;
    }
    return finite_or_zero((float)(before / hidden));
}

static void place_content(const gesso_call *call, scroll_bounds *bounds, float x, float y)
{
    if ((x != bounds->position[0] || y != bounds->position[1]) && is_finite(x) && is_finite(y)) {
        gesso_node_set_position(call->ui, ((const gesso_scroll_rect *)call->component)->content, x, y);
        gesso__scroll_bounds(call, bounds);
    }
}

void gesso__move_content(const gesso_call *call, scroll_bounds *bounds, const float position[2])
{
    const gesso_scroll_rect *scroll = call->component;
    place_content(call, bounds, scroll->horizontal ? position[0] : bounds->position[0],
                  scroll->vertical ? position[1] : bounds->position[1]);
}

void gesso__shift_content(const gesso_call *call, scroll_bounds *bounds, int axis, float by)
{
    place_content(call, bounds, bounds->position[0] + (axis == 0 ? by : 0), bounds->position[1] + (axis == 1 ? by : 0));
}

double gesso__recentre_content(const gesso_call *call, int axis)
{
    scroll_state *state = call->state;
    gesso_node content = ((const gesso_scroll_rect *)call->component)->content;
    float position = find_node(call->ui, content)->position[axis];
    gesso_node_set_position(call->ui, content, 0, 0);
    state->grabbed_position[axis] -= position;
    state->last_position[axis] -= position;
    state->reported.position[axis] -= position;
    state->glides[axis].to -= position;
    double carried = state->carried[axis];
    state->carried[axis] = 0;
    return position + carried;
}

// Leaves `call` alone, or empty, if it fails.
static gesso_result find_scroll(gesso_context *ui, gesso_node node, gesso_call *call)
{
    if (!find_changeable(ui, node)) {
        return gesso__refuse_node(ui, node);
    }
    *call = gesso__call_to(ui, node, gesso_scroll_rect_type());
    return call->component
               ? GESSO_OK
               : gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "'%s' has no scroll rect", gesso_node_name(ui, node));
}

gesso_vec2 gesso_scroll_position(gesso_context *ui, gesso_node node)
{
    gesso_call call = gesso__call_to(ui, node, gesso_scroll_rect_type());
    scroll_bounds bounds;
    return gesso__scroll_bounds(&call, &bounds)
               ? (gesso_vec2){gesso__normalized_position(&bounds, 0), gesso__normalized_position(&bounds, 1)}
               : (gesso_vec2){0};
}

// A list's jump may be too long for a float, and would then miss its end by what is lost.
static void carry_rest(scroll_state *state, int axis, double rest)
{
    if (state->beyond[axis][0] != 0 || state->beyond[axis][1] != 0) {
        state->beyond[axis][0] -= rest;
        state->beyond[axis][1] += rest;
        state->carried[axis] += rest;
    }
}

void gesso__scroll_to(gesso_context *ui, gesso_node node, int axis, float position)
{
    gesso_call call = gesso__call_to(ui, node, gesso_scroll_rect_type());
    scroll_bounds bounds;
    if (!gesso__scroll_bounds(&call, &bounds)) {
        return;
    }
    scroll_state *state = call.state;
    double by = bounds.view[axis].min - position * hidden_length(&bounds, axis) - bounds.content[axis].min;
    if (fabs(by) > 0.01) {
        stop_along(state, axis);
        state->pages.is_loose = state->was_placed = true;
        gesso__shift_content(&call, &bounds, axis, (float)by);
        carry_rest(state, axis, by - (float)by);
    }
}

gesso_result gesso_scroll_set_position(gesso_context *ui, gesso_node node, int32_t axis, float position)
{
    if ((uint32_t)axis > GESSO_AXIS_Y || !is_finite(position)) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "scrolling takes a gesso_axis and a finite position");
    }
    gesso_call call;
    gesso_result result = gesso_settle(ui); // The content may just have grown.
    result = result == GESSO_OK ? find_scroll(ui, node, &call) : result;
    if (result == GESSO_OK) {
        gesso__scroll_to(ui, node, axis, position);
    }
    return result;
}

gesso_vec2 gesso_scroll_velocity(const gesso_context *ui, gesso_node node)
{
    const scroll_state *state = gesso__call_to(ui, node, gesso_scroll_rect_type()).state;
    return state ? (gesso_vec2){state->velocity[0], state->velocity[1]} : (gesso_vec2){0};
}

gesso_result gesso_scroll_set_velocity(gesso_context *ui, gesso_node node, float x, float y)
{
    if (!is_finite(x) || !is_finite(y)) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "a velocity must be finite");
    }
    gesso_call call = {0};
    gesso_result result = find_scroll(ui, node, &call);
    scroll_state *state = call.state;
    if (state) {
        state->glides[0].is_on = state->glides[1].is_on = false;
        state->pages.is_loose = true;
        state->velocity[0] = x;
        state->velocity[1] = y;
        gesso_request(&call, GESSO_EVENT_LATE_UPDATE);
    }
    return result;
}
