#include <gesso/graphic.h>

#include "widget/track.h"

typedef struct slider_state {
    gesso_control_state control;
    float value; // As last acted on.
    float grab;  // From the handle's pivot to where it is held.
} slider_state;

static void drive(const gesso_call *call)
{
    const gesso_slider *slider = call->component;
    double range = (double)slider->max_value - slider->min_value;
    float t = range != 0 ? saturate((float)(((double)slider->value - slider->min_value) / range)) : 0;
    gesso_image image;
    if (gesso_node_exists(call->ui, slider->fill_rect) &&
        gesso_image_get(call->ui, slider->fill_rect, &image) == GESSO_OK && image.type == GESSO_IMAGE_FILLED) {
        image.fill_amount = t;
        gesso_image_set(call->ui, slider->fill_rect, &image);
        gesso__span_track(call->ui, slider->fill_rect, slider->direction, 0, 1);
    } else {
        gesso__span_track(call->ui, slider->fill_rect, slider->direction, 0, t);
    }
    gesso__span_track(call->ui, slider->handle_rect, slider->direction, t, t);
}

static void set_value(const gesso_call *call, double wanted)
{
    gesso_slider *slider = own_values(call);
    slider_state *state = call->state;
    float value = (float)(wanted < slider->min_value ? slider->min_value : fmin(wanted, slider->max_value));
    // With the least above the greatest, clamping would swap one end for the other at each change of any property.
    value = wanted == slider->min_value || wanted == slider->max_value ? (float)wanted : value;
    value = slider->whole_numbers ? round_even(value) : value;
    bool differs = value != state->value;
    slider->value = state->value = value;
    if (state->control.order) {
        drive(call);
    }
    if (differs) {
        gesso__raise_value(call, value);
    }
}

static void follow(const gesso_call *call, gesso_vec2 screen)
{
    const gesso_slider *slider = call->component;
    gesso_node part = gesso_node_exists(call->ui, slider->handle_rect) ? slider->handle_rect : slider->fill_rect;
    track_point point;
    if (gesso__track_point(call->ui, part, slider->direction, screen, &point) && point.length > 0) {
        float t = saturate((point.distance - ((const slider_state *)call->state)->grab) / point.length);
        t = is_reversed(slider->direction) ? 1 - t : t;
        set_value(call, slider->min_value + ((double)slider->max_value - slider->min_value) * t);
    }
}

static void press(const gesso_call *call, gesso_vec2 screen)
{
    const gesso_slider *slider = call->component;
    slider_state *state = call->state;
    gesso_vec2 local;
    if (gesso_node_contains(call->ui, slider->handle_rect, screen) &&
        gesso_screen_to_local(call->ui, slider->handle_rect, screen, &local)) {
        state->grab = along(local, axis_of(slider->direction));
    } else {
        state->grab = 0;
        follow(call, screen);
    }
}

static void handle(const gesso_call *call, gesso_event *event)
{
    const gesso_slider *slider = call->component;
    float steps = gesso__step_of_move(call, slider->direction, event);
    if (steps != 0) {
        set_value(call,
                  slider->value +
                      steps * (slider->whole_numbers ? 1 : 0.1 * ((double)slider->max_value - slider->min_value)));
        return;
    }
    if (event->kind == GESSO_EVENT_POINTER_DOWN && !may_act_on(call, event)) {
        return;
    }
    gesso_control_handle(call, event);
    if (event->kind == GESSO_EVENT_POINTER_DOWN && gesso_call_is_valid(call)) {
        press(call, event->position);
    } else if (event->kind == GESSO_EVENT_DRAG && may_act_on(call, event)) {
        follow(call, event->position);
    } else if (event->kind == GESSO_EVENT_INITIALIZE_POTENTIAL_DRAG) {
        event->skip_drag_threshold = true;
    } else if (event->kind == GESSO_EVENT_ENABLE || event->kind == GESSO_EVENT_RECOVER) {
        drive(call);
    }
}

static void changed(const gesso_call *call, uint32_t dirtied)
{
    gesso_control_changed(call, dirtied);
    if (gesso_call_is_valid(call)) {
        set_value(call, ((const gesso_slider *)call->component)->value);
    }
}

static const gesso_slider DEFAULTS = {CONTROL_DEFAULTS(gesso_slider), .max_value = 1};

static const gesso_property PROPERTIES[] = {
    CONTROL_PROPERTIES,
    PROPERTY(gesso_slider, fill_rect, NODE, 0),
    PROPERTY(gesso_slider, handle_rect, NODE, 0),
    PROPERTY(gesso_slider, direction, ENUM, 0, .choices = TRACK_DIRECTIONS),
    PROPERTY(gesso_slider, whole_numbers, BOOL, 0),
    PROPERTY(gesso_slider, min_value, FLOAT, 0),
    PROPERTY(gesso_slider, max_value, FLOAT, 0),
    PROPERTY(gesso_slider, value, FLOAT, 0),
};

static const gesso_component_type SLIDER = {COMPONENT_TABLE(slider, DEFAULTS, PROPERTIES),
                                            .state_size = sizeof(slider_state),
                                            .is_control = true,
                                            .events = TRACK_EVENTS,
                                            .handle = handle,
                                            .changed = changed};

COMPONENT_FUNCTIONS(slider, SLIDER)
