// A scroll rect that comes to rest on whole pages.
#include "widget/scroll.h"

// Lengths are counted from the left or the top.
typedef struct pages {
    int axis;
    double length, offset, most;
    int32_t last; // It may be shorter than the others.
} pages;

static pages pages_of(const gesso_scroll_rect *scroll, const scroll_bounds *bounds)
{
    const double rounding = 0.01;
    int axis = !scroll->horizontal || (scroll->vertical && hidden_length(bounds, 0) < rounding);
    double most = hidden_length(bounds, axis);
    double below = bounds->view[axis].min - bounds->content[axis].min;
    double length = fmax(scroll->page_size > 0 ? scroll->page_size : bounds->view[axis].size, 1);
    return (pages){axis, length, axis == 0 ? below : most - below, most,
                   (int32_t)fmin(fmax(ceil((most - rounding) / length), 0), 1e9)};
}

int gesso__page_axis(const gesso_scroll_rect *scroll, const scroll_bounds *bounds)
{
    return pages_of(scroll, bounds).axis;
}

static double way_to(const pages *all, double page)
{
    return fmin(page * all->length, all->most) - all->offset;
}

// Returns the shift that leads there.
static float choose(const gesso_call *call, const pages *all, double page)
{
    page_state *state = &((scroll_state *)call->state)->pages;
    state->page = (int32_t)fmin(fmax(page, 0), all->last);
    state->is_loose = false;
    ((gesso_scroll_rect *)own_values(call))->page = state->page;
    return onward(all->axis) * (float)way_to(all, state->page);
}

// The nearest, or after a flick the next.
static double page_to_rest_on(const pages *all, float velocity)
{
    const float flick = 150;
    float speed = onward(all->axis) * velocity;
    double place = all->offset / all->length;
    if (fabsf(speed) >= flick) {
        return speed > 0 ? floor(place) + 1 : ceil(place) - 1;
    }
    double before = floor(place);
    return fabs(way_to(all, before)) <= fabs(way_to(all, before + 1)) && all->offset < all->most ? before : before + 1;
}

void gesso__keep_to_page(const gesso_call *call, scroll_bounds *bounds)
{
    const gesso_scroll_rect *scroll = call->component;
    scroll_state *state = call->state;
    if (!scroll->paging || state->dragging) {
        return;
    }
    pages all = pages_of(scroll, bounds);
    bool is_set = scroll->page != state->pages.page;
    if (!is_set && gesso_selection_state_of(call->ui, bar_of(scroll, all.axis)) == GESSO_STATE_PRESSED) {
        gesso_request(call, GESSO_EVENT_LATE_UPDATE);
        return;
    }
    bool is_loose = state->pages.is_loose && !is_set;
    state->pages.is_turning |= state->pages.is_shown && (is_set || is_loose);
    float by = choose(call, &all, is_loose ? page_to_rest_on(&all, state->velocity[all.axis]) : scroll->page);
    state->pages.is_turning &= fabsf(by) > 0.01F;
    if (state->pages.is_turning) {
        start_glide(call, all.axis, bounds->position[all.axis] + by);
    } else {
        stop_along(state, all.axis);
        gesso__shift_content(call, bounds, all.axis, fabsf(by) > 0.01F ? by : 0);
    }
}

float gesso__turn_to_point(const gesso_call *call, const scroll_bounds *bounds, double point)
{
    pages all = pages_of(call->component, bounds);
    scroll_span view = bounds->view[all.axis];
    double within = all.axis == 0 ? point - view.min : view.min + view.size - point;
    return choose(call, &all, floor((all.offset + within) / all.length));
}

void gesso__turn_to_offset(const gesso_call *call, double offset)
{
    scroll_bounds bounds;
    if (gesso__scroll_bounds(call, &bounds)) {
        pages all = pages_of(call->component, &bounds);
        all.offset = offset;
        choose(call, &all, page_to_rest_on(&all, 0));
        ((scroll_state *)call->state)->pages.is_turning = true;
        gesso_request(call, GESSO_EVENT_LATE_UPDATE);
    }
}

void gesso__turn_by_wheel(const gesso_call *call, const scroll_bounds *bounds, float ticks)
{
    const gesso_scroll_rect *scroll = call->component;
    page_state *state = &((scroll_state *)call->state)->pages;
    // A touchpad gives many small parts of a tick.
    state->ticks = ticks + (ticks * state->ticks > 0 ? state->ticks : 0);
    if (fabsf(state->ticks) >= 1) {
        pages all = pages_of(scroll, bounds);
        choose(call, &all, (double)scroll->page + (state->ticks > 0 ? 1 : -1));
        state->ticks = 0;
        state->is_turning = true;
    }
}

void gesso__tell_page(const gesso_call *call)
{
    page_state *state = &((scroll_state *)call->state)->pages;
    bool is_change = state->is_shown && state->page != state->told;
    state->is_shown = ((const gesso_scroll_rect *)call->component)->paging;
    state->told = state->page;
    if (is_change) {
        gesso_send_event(call->ui, call->node, &(gesso_event){.kind = GESSO_EVENT_PAGE_CHANGED, .index = state->page});
    }
}

gesso_result gesso_scroll_to_page(gesso_context *ui, gesso_node node, int32_t page, bool glide)
{
    gesso_call call;
    gesso_result result = gesso__started_call(ui, node, gesso_scroll_rect_type(), &call);
    if (result != GESSO_OK) {
        return result;
    }
    gesso_scroll_rect *scroll = own_values(&call);
    if (!scroll->paging) {
        return gesso__fail(ui, GESSO_ERROR_BAD_ARGUMENT, "'%s' has no pages: set its scroll_rect.paging",
                           gesso_node_name(ui, node));
    }
    page_state *state = &((scroll_state *)call.state)->pages;
    scroll->page = state->page = max_int(page, 0);
    state->is_loose = false;
    state->is_turning = glide && state->is_shown;
    gesso_request(&call, GESSO_EVENT_LATE_UPDATE);
    return GESSO_OK;
}

int32_t gesso_scroll_page_count(const gesso_context *ui, gesso_node node)
{
    gesso_call call = gesso__call_to(ui, node, gesso_scroll_rect_type());
    const gesso_scroll_rect *scroll = call.component;
    scroll_bounds bounds;
    return scroll && scroll->paging && gesso__scroll_bounds(&call, &bounds) ? pages_of(scroll, &bounds).last + 1 : 0;
}
