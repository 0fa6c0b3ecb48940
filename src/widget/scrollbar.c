#include "widget/track.h"

typedef struct scrollbar_state {
    gesso_control_state control;
    float exact;            // The value before it was rounded to a step,
    float value;            // and after, as last acted on.
    float grab;             // From the handle's centre to where it is held.
    bool is_held, was_held; // On the track: now, and at the end of the last frame.
    gesso_vec2 held_at;
    gesso_node owner; // The scroll rect that follows it,
    int axis;         // on this axis.
} scrollbar_state;

static float stepped(const gesso_scrollbar *bar, float value)
{
    float gaps = (float)(bar->number_of_steps - 1);
    return gaps > 0 ? round_even(clamp_float(value, -1e30F / gaps, 1e30F / gaps) * gaps) / gaps : value;
}

static void drive(const gesso_call *call)
{
    const gesso_scrollbar *bar = call->component;
    float start = saturate(bar->value) * (1 - bar->size);
    gesso__span_track(call->ui, bar->handle_rect, bar->direction, start, start + bar->size);
}

static bool is_followed(const gesso_call *call)
{
    const scrollbar_state *state = call->state;
    const gesso_scroll_rect *scroll = gesso__call_to(call->ui, state->owner, gesso_scroll_rect_type()).component;
    return scroll && scroll->enabled && gesso_node_active(call->ui, state->owner) &&
           (state->axis == 0 ? scroll->horizontal_scrollbar : scroll->vertical_scrollbar).id == call->node.id;
}

// As in Unity the new value is compared, rounded, with the old one unrounded: a drag across one step repeats it.
static void set_value(const gesso_call *call, float exact, bool from_owner)
{
    gesso_scrollbar *bar = own_values(call);
    scrollbar_state *state = call->state;
    float old = state->exact;
    state->exact = exact;
    bar->value = state->value = stepped(bar, exact);
    if (state->control.order) {
        drive(call);
    }
    if (bar->value == old) {
        return;
    }
    if ((!from_owner || bar->value != exact) && is_followed(call)) {
        gesso__scroll_to(call->ui, state->owner, state->axis, bar->value);
    }
    if (gesso_call_is_valid(call)) {
        gesso__raise_value(call, bar->value);
    }
}

void gesso__drive_scrollbar(gesso_context *ui, gesso_node bar, gesso_node owner, int axis, float size, float value)
{
    gesso_call call = gesso__call_to(ui, bar, gesso_scrollbar_type());
    if (call.component) {
        scrollbar_state *state = call.state;
        state->owner = owner;
        state->axis = axis;
        ((gesso_scrollbar *)own_values(&call))->size = size;
        set_value(&call, value, true);
    }
}

static void follow(const gesso_call *call, gesso_vec2 screen)
{
    const gesso_scrollbar *bar = call->component;
    track_point point;
    if (!gesso__track_point(call->ui, bar->handle_rect, bar->direction, screen, &point)) {
        return;
    }
    float travel = point.length * (1 - bar->size);
    if (travel > 0) {
        float grab = ((const scrollbar_state *)call->state)->grab;
        float t = saturate((point.distance - grab - 0.5F * point.length * bar->size) / travel);
        set_value(call, is_reversed(bar->direction) ? 1 - t : t, false);
    }
}

static void begin_drag(const gesso_call *call, const gesso_event *event)
{
    const gesso_scrollbar *bar = call->component;
    gesso_vec2 local;
    if (gesso_node_contains(call->ui, bar->handle_rect, event->press_position) &&
        gesso_screen_to_local(call->ui, bar->handle_rect, event->press_position, &local)) {
        gesso_rect rect = gesso_node_rect(call->ui, bar->handle_rect);
        gesso_vec2 offset = {local.x - (rect.x + 0.5F * rect.width), local.y - (rect.y + 0.5F * rect.height)};
        ((scrollbar_state *)call->state)->grab = along(offset, axis_of(bar->direction));
    }
}

// Brings the handle to a press on the track, for as long as it is not there.
static void chase_press(const gesso_call *call)
{
    scrollbar_state *state = call->state;
    state->is_held =
        !gesso_node_contains(call->ui, ((const gesso_scrollbar *)call->component)->handle_rect, state->held_at);
    if (state->is_held) {
        gesso_request(call, GESSO_EVENT_FRAME_END);
        follow(call, state->held_at);
    }
}

static void handle(const gesso_call *call, gesso_event *event)
{
    const gesso_scrollbar *bar = call->component;
    scrollbar_state *state = call->state;
    float steps = gesso__step_of_move(call, bar->direction, event);
    if (steps != 0) {
        float step = bar->number_of_steps > 1 ? 1.0F / (float)(bar->number_of_steps - 1) : 0.1F;
        set_value(call, saturate(bar->value + steps * step), false);
        return;
    }
    if (event->kind == GESSO_EVENT_POINTER_DOWN && !may_act_on(call, event)) {
        return;
    }
    gesso_control_handle(call, event);
    if (!gesso_call_is_valid(call)) {
        return;
    }
    switch (event->kind) {
    case GESSO_EVENT_POINTER_DOWN:
        state->grab = 0;
        state->was_held = false;
        state->held_at = event->position;
        chase_press(call);
        break;
    case GESSO_EVENT_FRAME_END:
        if (state->is_held && state->was_held) {
            chase_press(call);
        } else if (state->is_held) {
            state->was_held = true;
            gesso_request(call, GESSO_EVENT_FRAME_END);
        }
        break;
    case GESSO_EVENT_BEGIN_DRAG:
        state->is_held = false;
        if (may_act_on(call, event)) {
            begin_drag(call, event);
        }
        break;
    case GESSO_EVENT_DRAG:
        if (may_act_on(call, event)) {
            follow(call, event->position);
        }
        break;
    case GESSO_EVENT_POINTER_UP:
    case GESSO_EVENT_DISABLE:
        state->is_held = false;
        break;
    case GESSO_EVENT_INITIALIZE_POTENTIAL_DRAG:
        event->skip_drag_threshold = true;
        break;
    case GESSO_EVENT_ENABLE:
        drive(call);
        break;
    default:
        break;
    }
}

static void changed(const gesso_call *call, uint32_t dirtied)
{
    gesso_scrollbar *bar = own_values(call);
    scrollbar_state *state = call->state;
    gesso_control_changed(call, dirtied);
    if (!gesso_call_is_valid(call)) {
        return;
    }
    if (bar->value != state->value || stepped(bar, state->exact) != state->value) {
        set_value(call, bar->value != state->value ? bar->value : state->exact, false);
    } else if (state->control.order) {
        drive(call);
    }
}

static const gesso_scrollbar DEFAULTS = {CONTROL_DEFAULTS(gesso_scrollbar), .size = 0.2F};

static const gesso_property PROPERTIES[] = {
    CONTROL_PROPERTIES,
    PROPERTY(gesso_scrollbar, handle_rect, NODE, 0),
    PROPERTY(gesso_scrollbar, direction, ENUM, 0, .choices = TRACK_DIRECTIONS),
    PROPERTY(gesso_scrollbar, number_of_steps, INT, 0, .min = 0, .max = 1000000),
    PROPERTY(gesso_scrollbar, value, FLOAT, 0),
    PROPERTY(gesso_scrollbar, size, FLOAT, 0, .min = 0, .max = 1),
};

static const gesso_component_type SCROLLBAR = {COMPONENT_TABLE(scrollbar, DEFAULTS, PROPERTIES),
                                               .state_size = sizeof(scrollbar_state),
                                               .is_control = true,
                                               .events = TRACK_EVENTS | GESSO_EVENT_BIT(GESSO_EVENT_BEGIN_DRAG),
                                               .handle = handle,
                                               .changed = changed};

COMPONENT_FUNCTIONS(scrollbar, SCROLLBAR)
