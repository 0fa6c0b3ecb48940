#include "widget/control.h"

typedef struct button_state {
    gesso_control_state control;
    float flashed; // How long it has looked pressed, after a submit.
} button_state;

static void click(const gesso_call *call, const gesso_event *cause)
{
    gesso_event event = *cause;
    event.kind = GESSO_EVENT_CLICK;
    gesso_send_event(call->ui, call->node, &event);
}

static void flash(const gesso_call *call)
{
    button_state *state = call->state;
    state->flashed = 0;
    gesso_control_show(call, GESSO_STATE_PRESSED);
    gesso_request(call, GESSO_EVENT_UPDATE);
}

static void step_flash(const gesso_call *call, float seconds)
{
    button_state *state = call->state;
    if (state->flashed < control_of(call->component)->colors.fade_duration) {
        state->flashed += seconds;
        gesso_request(call, GESSO_EVENT_UPDATE);
    } else {
        gesso_control_show(call, gesso_selection_state_of(call->ui, call->node));
    }
}

static void handle(const gesso_call *call, gesso_event *event)
{
    gesso_control_handle(call, event);
    bool is_submit = event->kind == GESSO_EVENT_SUBMIT;
    if ((is_submit || event->kind == GESSO_EVENT_POINTER_CLICK) && may_act_on(call, event)) {
        click(call, event);
    }
    if (is_submit && may_act_on(call, event)) {
        flash(call);
    } else if (event->kind == GESSO_EVENT_UPDATE) {
        step_flash(call, event->seconds);
    }
}

static const gesso_button DEFAULTS = {CONTROL_DEFAULTS(gesso_button)};

static const gesso_property PROPERTIES[] = {CONTROL_PROPERTIES};

static const gesso_component_type BUTTON = {
    COMPONENT_TABLE(button, DEFAULTS, PROPERTIES),
    .state_size = sizeof(button_state),
    .is_control = true,
    .events = GESSO_CONTROL_EVENTS | GESSO_EVENT_BIT(GESSO_EVENT_POINTER_CLICK) | GESSO_EVENT_BIT(GESSO_EVENT_SUBMIT),
    .handle = handle,
    .changed = gesso_control_changed};

COMPONENT_FUNCTIONS(button, BUTTON)
