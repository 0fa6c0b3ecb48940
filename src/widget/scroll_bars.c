// Showing a scroll rect's bars, and making room for them.
#include "widget/scroll.h"

static int32_t visibility_of(const gesso_scroll_rect *scroll, int axis)
{
    return axis == 0 ? scroll->horizontal_scrollbar_visibility : scroll->vertical_scrollbar_visibility;
}

static bool is_needed(const scroll_bounds *bounds, int axis)
{
    return bounds->content[axis].size > bounds->view[axis].size + 0.01F;
}

void gesso__show_bars(const gesso_call *call, const scroll_bounds *bounds)
{
    const gesso_scroll_rect *scroll = call->component;
    for (int axis = 0; axis < 2; axis++) {
        if (gesso_node_exists(call->ui, bar_of(scroll, axis))) {
            bool permanent = visibility_of(scroll, axis) == GESSO_SCROLLBAR_PERMANENT;
            gesso_node_set_active(call->ui, bar_of(scroll, axis),
                                  permanent ? scrolls_along(scroll, axis) : is_needed(bounds, axis));
        }
    }
}

// Arrays of two are indexed by the axis of the bar.
typedef struct fitting {
    const gesso_call *call;
    gesso_node viewport;
    bool expands[2];
    float room[2]; // A bar's thickness and spacing.
    scroll_bounds bounds;
} fitting;

static bool is_child_or_none(const gesso_call *call, gesso_node node)
{
    return !gesso_node_exists(call->ui, node) || gesso_node_parent(call->ui, node).id == call->node.id;
}

// False if the viewport gives way to no bar.
static bool plan(fitting *job)
{
    const gesso_call *call = job->call;
    const gesso_scroll_rect *scroll = call->component;
    for (int axis = 0; axis < 2; axis++) {
        job->expands[axis] = visibility_of(scroll, axis) == GESSO_SCROLLBAR_AUTO_HIDE_AND_EXPAND_VIEWPORT &&
                             gesso_node_exists(call->ui, bar_of(scroll, axis));
    }
    job->room[0] =
        gesso_node_rect(call->ui, scroll->horizontal_scrollbar).height + scroll->horizontal_scrollbar_spacing;
    job->room[1] = gesso_node_rect(call->ui, scroll->vertical_scrollbar).width + scroll->vertical_scrollbar_spacing;
    return (job->expands[0] || job->expands[1]) && is_child_or_none(call, job->viewport) &&
           is_child_or_none(call, scroll->horizontal_scrollbar) && is_child_or_none(call, scroll->vertical_scrollbar) &&
           gesso__scroll_bounds(call, &job->bounds);
}

static fitted_sizes sizes_of(const fitting *job)
{
    const gesso_context *ui = job->call->ui;
    gesso_rect own = gesso_node_rect(ui, job->call->node);
    gesso_rect content = gesso_node_rect(ui, ((const gesso_scroll_rect *)job->call->component)->content);
    const scroll_bounds *bounds = &job->bounds;
    return (fitted_sizes){{own.width, own.height, (float)bounds->view[0].size, (float)bounds->view[1].size,
                           content.width, content.height, job->room[0], job->room[1], (float)is_needed(bounds, 0),
                           (float)is_needed(bounds, 1)}};
}

static bool same_sizes(const fitted_sizes *a, const fitted_sizes *b)
{
    for (size_t i = 0; i < COUNT_OF(a->numbers); i++) {
        if (a->numbers[i] != b->numbers[i]) {
            return false;
        }
    }
    return true;
}

// Lays the content out in a viewport that leaves room for those bars. False if the scroll rect is gone after that.
static bool try_viewport(fitting *job, bool horizontal, bool vertical)
{
    gesso_context *ui = job->call->ui;
    gesso_transform transform;
    gesso_transform_get(ui, job->viewport, &transform);
    transform.anchor_min = transform.anchored_position = (gesso_vec2){0};
    transform.anchor_max = (gesso_vec2){1, 1};
    transform.size_delta = (gesso_vec2){vertical ? -job->room[1] : 0, horizontal ? -job->room[0] : 0};
    gesso_transform_set(ui, job->viewport, &transform);
    return gesso_settle(ui) == GESSO_OK && gesso_call_is_valid(job->call) &&
           gesso__scroll_bounds(job->call, &job->bounds);
}

static bool wants_bar(const fitting *job, int axis)
{
    return job->expands[axis] && is_needed(&job->bounds, axis);
}

static bool choose_viewport(fitting *job)
{
    // The width of a bar at most doubles the height of wrapped text or a grid. So a list that is much longer than that
    // needs its bar at any width, and is spared being laid out at the full one whenever it grows.
    float own_height = gesso_node_rect(job->call->ui, job->call->node).height;
    bool vertical = job->expands[1] && ((const scroll_state *)job->call->state)->is_fitted &&
                    job->bounds.content[1].size > 4 * max_float(own_height, job->room[1]) &&
                    job->bounds.view[0].size > 4 * job->room[1];
    if (!try_viewport(job, false, vertical)) {
        return false;
    }
    if (vertical != wants_bar(job, 1) && !try_viewport(job, false, vertical = !vertical)) {
        return false;
    }
    if (!wants_bar(job, 0)) {
        return true;
    }
    return try_viewport(job, true, vertical) && (vertical || !wants_bar(job, 1) || try_viewport(job, true, true));
}

// Stretches a bar along the view, up to the other bar.
static void stretch_bar(const fitting *job, int axis)
{
    gesso_context *ui = job->call->ui;
    gesso_node bar = bar_of(job->call->component, axis);
    gesso_transform transform;
    if (!job->expands[1 - axis] || !gesso_node_exists(ui, bar) ||
        gesso_transform_get(ui, bar, &transform) != GESSO_OK) {
        return;
    }
    float delta = is_needed(&job->bounds, 1 - axis) ? -job->room[1 - axis] : 0;
    if (axis == 0) {
        transform.anchor_min.x = transform.anchored_position.x = 0;
        transform.anchor_max.x = 1;
        transform.size_delta.x = delta;
    } else {
        transform.anchor_min.y = transform.anchored_position.y = 0;
        transform.anchor_max.y = 1;
        transform.size_delta.y = delta;
    }
    gesso_transform_set(ui, bar, &transform);
}

void gesso__fit_viewport(const gesso_call *call)
{
    scroll_state *state = call->state;
    fitting job = {.call = call, .viewport = gesso__viewport_of(call)};
    if (!plan(&job) || job.viewport.id == call->node.id) {
        return;
    }
    fitted_sizes sizes = sizes_of(&job);
    if (state->is_fitted && same_sizes(&sizes, &state->fitted)) {
        return;
    }
    // A list learns its length only afterwards. One that gets shorter as it gets narrower would flip for ever, and is
    // left narrow.
    const uint32_t most_fits = 4;
    bool flips = ++state->fits > most_fits && !wants_bar(&job, 0) && !wants_bar(&job, 1);
    if (!flips && !choose_viewport(&job)) {
        return;
    }
    stretch_bar(&job, 0);
    stretch_bar(&job, 1);
    state->fitted = sizes_of(&job);
    state->is_fitted = true;
}
