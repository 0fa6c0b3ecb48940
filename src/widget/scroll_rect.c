// A scroll rect's input and motion.
#include "widget/scroll.h"

static float rubber_band(float pull, float view_size)
{
    return view_size > 0 ? copysignf(view_size * (1 - 1 / (1 + 0.55F * fabsf(pull) / view_size)), pull) : 0;
}

static bool owns_drag(const scroll_state *state, const gesso_event *event)
{
    return state->dragging && state->pointer == event->pointer;
}

static void grab(const gesso_call *call, const gesso_event *event, const scroll_bounds *bounds)
{
    scroll_state *state = call->state;
    gesso_screen_to_local(call->ui, gesso__viewport_of(call), event->position, &state->grabbed_at);
    memcpy(state->grabbed_position, bounds->position, sizeof bounds->position);
    memcpy(state->last_position, bounds->position, sizeof bounds->position);
    state->is_grabbed = true;
}

// Other content inherits neither the speed nor the place of the last.
static void forget_content(scroll_state *state)
{
    state->is_grabbed = false;
    stop_along(state, 0);
    stop_along(state, 1);
}

static void drag(const gesso_call *call, const gesso_event *event, scroll_bounds *bounds)
{
    const gesso_scroll_rect *scroll = call->component;
    const scroll_state *state = call->state;
    gesso_vec2 local;
    if (!gesso_screen_to_local(call->ui, gesso__viewport_of(call), event->position, &local)) {
        return;
    }
    float position[2];
    for (int axis = 0; axis < 2; axis++) {
        float wanted = state->grabbed_position[axis] + (along(local, axis) - along(state->grabbed_at, axis));
        float correction = gesso__correction(scroll, bounds, axis, wanted - bounds->position[axis]);
        bool stretches = scroll->movement_type == GESSO_MOVEMENT_ELASTIC;
        position[axis] =
            wanted + correction - (stretches ? rubber_band(correction, (float)bounds->view[axis].size) : 0);
    }
    gesso__move_content(call, bounds, position);
}

static void wheel(const gesso_call *call, gesso_vec2 ticks, scroll_bounds *bounds)
{
    const gesso_scroll_rect *scroll = call->component;
    scroll_state *state = call->state;
    const float by[2] = {ticks.x, -ticks.y};
    if (scroll->paging) {
        // Toward the user is onward, also in a horizontal view.
        gesso__turn_by_wheel(call, bounds, fabsf(ticks.x) > fabsf(ticks.y) ? -ticks.x : -ticks.y);
        return;
    }
    float position[2];
    for (int axis = 0; axis < 2; axis++) {
        bool takes_other = !scrolls_along(scroll, 1 - axis) && fabsf(by[1 - axis]) > fabsf(by[axis]);
        float shift = by[takes_other ? 1 - axis : axis] * scroll->scroll_sensitivity;
        if (state->glides[axis].is_on) {
            stop_along(state, axis);
        }
        bool clamps = scroll->movement_type == GESSO_MOVEMENT_CLAMPED;
        position[axis] = bounds->position[axis] + shift + (clamps ? gesso__correction(scroll, bounds, axis, shift) : 0);
    }
    state->wheeled = true;
    gesso__move_content(call, bounds, position);
}

static float zero_if_slow(float velocity)
{
    return fabsf(velocity) >= 1 && is_finite(velocity) ? velocity : 0;
}

// A critically damped spring toward a point `distance` away. Returns how far it moves.
static float spring(float distance, float *velocity, float time, float seconds)
{
    float omega = 2 / max_float(time, 0.0001F);
    float z = omega * seconds;
    float decay = 1 / (1 + z + 0.48F * z * z + 0.235F * z * z * z);
    float push = (*velocity - omega * distance) * seconds;
    float moved = distance + (push - distance) * decay;
    bool overshoots = distance > 0 ? moved > distance : moved < distance;
    *velocity = overshoots ? 0 : zero_if_slow((*velocity - omega * push) * decay);
    return overshoots ? distance : moved;
}

// Returns the content's next position.
static float glide_along(const gesso_call *call, const scroll_bounds *bounds, int axis, float seconds)
{
    const float near_enough = 0.25F;
    const gesso_scroll_rect *scroll = call->component;
    scroll_state *state = call->state;
    float position = bounds->position[axis];
    float to = state->glides[axis].to;
    to += gesso__correction(scroll, bounds, axis, to - position);
    float next = position + spring(to - position, &state->velocity[axis], scroll->glide_time, seconds);
    if (scrolls_along(scroll, axis) && fabsf(to - next) > near_enough &&
        (next != position || state->velocity[axis] != 0)) {
        return next;
    }
    stop_along(state, axis);
    return to;
}

// Lets go of the content for a frame. For clamped movement, `corrections` become those that were added.
static void coast(const gesso_call *call, scroll_bounds *bounds, float corrections[2], float seconds)
{
    const gesso_scroll_rect *scroll = call->component;
    scroll_state *state = call->state;
    float position[2];
    for (int axis = 0; axis < 2; axis++) {
        if (state->glides[axis].is_on) {
            position[axis] = glide_along(call, bounds, axis, seconds);
            continue;
        }
        float *velocity = &state->velocity[axis];
        float moved = 0;
        if (scroll->movement_type == GESSO_MOVEMENT_ELASTIC && corrections[axis] != 0) {
            moved = spring(corrections[axis], velocity, scroll->elasticity * (state->wheeled ? 3.0F : 1.0F), seconds);
            // Far down a long list, the spring's last steps are too small to change the position.
            bool is_stuck = *velocity == 0 && bounds->position[axis] + moved == bounds->position[axis];
            moved = is_stuck ? corrections[axis] : moved;
        } else {
            *velocity =
                scroll->inertia ? zero_if_slow(*velocity * (float)gesso__power(scroll->deceleration_rate, seconds)) : 0;
            moved = *velocity * seconds;
        }
        if (scroll->movement_type == GESSO_MOVEMENT_CLAMPED) {
            corrections[axis] = gesso__correction(scroll, bounds, axis, moved);
            moved += corrections[axis];
        }
        position[axis] = bounds->position[axis] + moved;
    }
    gesso__move_content(call, bounds, position);
}

static void measure_velocity(const gesso_call *call, const scroll_bounds *bounds, float seconds)
{
    scroll_state *state = call->state;
    const gesso_scroll_rect *scroll = call->component;
    for (int axis = 0; (scroll->inertia || scroll->paging) && axis < 2; axis++) {
        float speed = (bounds->position[axis] - state->last_position[axis]) / seconds;
        float velocity = lerp(state->velocity[axis], speed, saturate(10 * seconds));
        state->velocity[axis] = fabsf(velocity) > 0.01F && is_finite(velocity) ? velocity : 0;
    }
    memcpy(state->last_position, bounds->position, sizeof bounds->position);
}

static bool is_moving(const gesso_call *call, const scroll_bounds *bounds)
{
    const gesso_scroll_rect *scroll = call->component;
    const scroll_state *state = call->state;
    bool moving = state->wheeled;
    for (int axis = 0; axis < 2; axis++) {
        float position = bounds->position[axis];
        if (state->is_grabbed) {
            moving |= position != state->last_position[axis] ||
                      ((scroll->inertia || scroll->paging) && state->velocity[axis] != 0);
        } else {
            moving |= state->glides[axis].is_on || state->velocity[axis] != 0 ||
                      position + gesso__correction(scroll, bounds, axis, 0) != position;
        }
    }
    return moving;
}

static bool differ(double a, double b)
{
    return fabs(a - b) > 0.001;
}

static bool bounds_differ(const scroll_bounds *a, const scroll_bounds *b)
{
    bool different = false;
    for (int axis = 0; axis < 2; axis++) {
        different |= differ(a->view[axis].min, b->view[axis].min) || differ(a->view[axis].size, b->view[axis].size) ||
                     differ(a->content[axis].min, b->content[axis].min) ||
                     differ(a->content[axis].size, b->content[axis].size) ||
                     differ(a->position[axis], b->position[axis]);
    }
    return different;
}

// Tells the bars and the handlers, which may destroy anything.
static void report(const gesso_call *call, const scroll_bounds *bounds, const float corrections[2])
{
    scroll_state *state = call->state;
    bool is_change = state->has_reported;
    state->reported = *bounds;
    state->has_reported = true;
    float position[2];
    for (int axis = 0; axis < 2 && gesso_call_is_valid(call); axis++) {
        double length = bounds->content[axis].size;
        float size = length > 0 ? saturate((float)((bounds->view[axis].size - fabsf(corrections[axis])) / length)) : 1;
        position[axis] = gesso__normalized_position(bounds, axis);
        gesso__drive_scrollbar(call->ui, bar_of(call->component, axis), call->node, axis, size, position[axis]);
    }
    if (is_change && gesso_call_is_valid(call)) {
        gesso_vec2 values = gesso_scroll_position(call->ui, call->node);
        gesso_send_event(call->ui, call->node, &(gesso_event){.kind = GESSO_EVENT_VALUE_CHANGED, .values = values});
    }
}

static void step(const gesso_call *call, scroll_bounds *bounds, float seconds)
{
    const gesso_scroll_rect *scroll = call->component;
    scroll_state *state = call->state;
    state->fits = 0;
    gesso__keep_to_page(call, bounds);
    float corrections[2] = {gesso__correction(scroll, bounds, 0, 0), gesso__correction(scroll, bounds, 1, 0)};
    if (seconds > 0) {
        if (state->is_grabbed) {
            measure_velocity(call, bounds, seconds);
        } else {
            coast(call, bounds, corrections, seconds);
        }
        state->wheeled = false;
    }
    if (is_moving(call, bounds)) {
        gesso_request(call, GESSO_EVENT_LATE_UPDATE);
    }
    gesso__show_bars(call, bounds);
    if (!state->has_reported || bounds_differ(bounds, &state->reported)) {
        report(call, bounds, corrections);
    }
    if (gesso_call_is_valid(call)) {
        gesso__tell_page(call);
    }
}

// So a scroll rect at rest costs nothing.
static void watch_parts(const gesso_call *call)
{
    const gesso_scroll_rect *scroll = call->component;
    gesso_node viewport = gesso__viewport_of(call);
    for (gesso_node node = scroll->content; node.id && node.id != viewport.id;
         node = gesso_node_parent(call->ui, node)) {
        gesso_request_on_change(call, node);
    }
    const gesso_node others[] = {call->node, viewport, scroll->horizontal_scrollbar, scroll->vertical_scrollbar};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        gesso_request_on_change(call, others[i]);
    }
}

static void follow_owner(const gesso_call *call, const gesso_event *event)
{
    scroll_state *state = call->state;
    if (event->button != GESSO_MOUSE_LEFT || (state->dragging && !owns_drag(state, event))) {
        return;
    }
    if (event->kind == GESSO_EVENT_INITIALIZE_POTENTIAL_DRAG) {
        gesso__catch_views(call);
    } else if (event->kind == GESSO_EVENT_BEGIN_DRAG || event->kind == GESSO_EVENT_END_DRAG) {
        state->dragging = event->kind == GESSO_EVENT_BEGIN_DRAG;
        state->glides[0].is_on = state->glides[1].is_on = false;
        state->pages.is_loose = true;
        state->pointer = event->pointer;
        state->is_grabbed = false;
    }
}

static void take_input(const gesso_call *call, const gesso_event *event, scroll_bounds *bounds)
{
    const scroll_state *state = call->state;
    if (event->kind == GESSO_EVENT_SCROLL) {
        wheel(call, event->delta, bounds);
    } else if (owns_drag(state, event) && !state->is_grabbed) {
        grab(call, event, bounds);
    } else if (owns_drag(state, event) && event->kind == GESSO_EVENT_DRAG) {
        drag(call, event, bounds);
    }
    gesso_request(call, GESSO_EVENT_LATE_UPDATE);
}

static void handle(const gesso_call *call, gesso_event *event)
{
    scroll_state *state = call->state;
    scroll_bounds bounds;
    follow_owner(call, event);
    if (event->kind == GESSO_EVENT_ENABLE) {
        gesso_request(call, GESSO_EVENT_LAID_OUT);
    } else if (event->kind == GESSO_EVENT_DISABLE) {
        scroll_state rested = {.content = state->content};
        memcpy(rested.beyond, state->beyond, sizeof rested.beyond);
        *state = rested;
    } else if (event->kind == GESSO_EVENT_LAID_OUT) {
        gesso__fit_viewport(call);
        if (gesso_call_is_valid(call)) {
            watch_parts(call);
            gesso_request(call, GESSO_EVENT_LATE_UPDATE);
        }
    } else if (!gesso__scroll_bounds(call, &bounds)) {
        forget_content(state);
    } else if (event->kind == GESSO_EVENT_LATE_UPDATE) {
        step(call, &bounds, event->seconds);
    } else if (event->kind < GESSO_EVENT_ENABLE) {
        take_input(call, event, &bounds);
    }
}

static void changed(const gesso_call *call, uint32_t dirtied)
{
    (void)dirtied;
    scroll_state *state = call->state;
    gesso_node content = ((const gesso_scroll_rect *)call->component)->content;
    if (content.id != state->content.id) {
        state->content = content;
        forget_content(state);
        memset(state->beyond, 0, sizeof state->beyond);
        gesso_node_invalidate(call->ui, call->node, GESSO_DIRTY_BOUNDS); // Wakes a list on the node.
    }
    state->is_fitted = state->has_reported = false;
    gesso_request(call, GESSO_EVENT_LAID_OUT);
}

static const char *const MOVEMENTS[] = {"unrestricted", "elastic", "clamped", NULL};
static const char *const VISIBILITIES[] = {"permanent", "auto_hide", "auto_hide_and_expand_viewport", NULL};
static const char *const FOLLOWS[] = {"none", "jump", "glide", NULL};

static const gesso_scroll_rect DEFAULTS = {COMPONENT_DEFAULTS(gesso_scroll_rect),
                                           .horizontal = true,
                                           .vertical = true,
                                           .inertia = true,
                                           .movement_type = GESSO_MOVEMENT_ELASTIC,
                                           .elasticity = 0.1F,
                                           .deceleration_rate = 0.135F,
                                           .scroll_sensitivity = 1,
                                           .follow_selection = GESSO_FOLLOW_JUMP,
                                           .glide_time = 0.08F};

static const gesso_property PROPERTIES[] = {
    PROPERTY(gesso_scroll_rect, enabled, BOOL, 0),
    PROPERTY(gesso_scroll_rect, content, NODE, 0),
    PROPERTY(gesso_scroll_rect, viewport, NODE, 0),
    PROPERTY(gesso_scroll_rect, horizontal, BOOL, 0),
    PROPERTY(gesso_scroll_rect, vertical, BOOL, 0),
    PROPERTY(gesso_scroll_rect, movement_type, ENUM, 0, .choices = MOVEMENTS),
    PROPERTY(gesso_scroll_rect, elasticity, FLOAT, 0, .min = 0, .max = FLT_MAX),
    PROPERTY(gesso_scroll_rect, inertia, BOOL, 0),
    PROPERTY(gesso_scroll_rect, deceleration_rate, FLOAT, 0, .min = 0, .max = FLT_MAX),
    PROPERTY(gesso_scroll_rect, scroll_sensitivity, FLOAT, 0),
    PROPERTY(gesso_scroll_rect, horizontal_scrollbar, NODE, 0),
    PROPERTY(gesso_scroll_rect, horizontal_scrollbar_visibility, ENUM, 0, .choices = VISIBILITIES),
    PROPERTY(gesso_scroll_rect, horizontal_scrollbar_spacing, FLOAT, 0),
    PROPERTY(gesso_scroll_rect, vertical_scrollbar, NODE, 0),
    PROPERTY(gesso_scroll_rect, vertical_scrollbar_visibility, ENUM, 0, .choices = VISIBILITIES),
    PROPERTY(gesso_scroll_rect, vertical_scrollbar_spacing, FLOAT, 0),
    PROPERTY(gesso_scroll_rect, hand_off, BOOL, 0),
    PROPERTY(gesso_scroll_rect, paging, BOOL, 0),
    PROPERTY(gesso_scroll_rect, page_size, FLOAT, 0, .min = 0, .max = FLT_MAX),
    PROPERTY(gesso_scroll_rect, page, INT, 0, .min = 0, .max = 1e9F),
    PROPERTY(gesso_scroll_rect, follow_selection, ENUM, 0, .choices = FOLLOWS),
    PROPERTY(gesso_scroll_rect, follow_margin, FLOAT, 0, .min = 0, .max = FLT_MAX),
    PROPERTY(gesso_scroll_rect, glide_time, FLOAT, 0, .min = 0, .max = 10),
};

static const gesso_component_type SCROLL_RECT = {
    COMPONENT_TABLE(scroll_rect, DEFAULTS, PROPERTIES),
    .state_size = sizeof(scroll_state),
    .events = GESSO_EVENT_BIT(GESSO_EVENT_INITIALIZE_POTENTIAL_DRAG) | GESSO_EVENT_BIT(GESSO_EVENT_BEGIN_DRAG) |
              GESSO_EVENT_BIT(GESSO_EVENT_DRAG) | GESSO_EVENT_BIT(GESSO_EVENT_END_DRAG) |
              GESSO_EVENT_BIT(GESSO_EVENT_SCROLL),
    .handle = handle,
    .redirect = gesso__hand_off,
    .changed = changed};

COMPONENT_FUNCTIONS(scroll_rect, SCROLL_RECT)
