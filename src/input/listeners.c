// The components that react to events without being controls: triggers, saved actions and the host's callbacks.
#include <gesso/input.h>

#include "base/table.h"
#include "input/events.h"

const char *const gesso__event_names[] = {"none",
                                          "pointer_enter",
                                          "pointer_exit",
                                          "pointer_move",
                                          "pointer_down",
                                          "pointer_up",
                                          "pointer_click",
                                          "initialize_potential_drag",
                                          "begin_drag",
                                          "drag",
                                          "end_drag",
                                          "drop",
                                          "scroll",
                                          "select",
                                          "deselect",
                                          "move",
                                          "submit",
                                          "cancel",
                                          "key_down",
                                          "key_up",
                                          "text",
                                          "composition",
                                          "click",
                                          "value_changed",
                                          "end_edit",
                                          "text_submitted",
                                          "page_changed",
                                          "tween_finished",
                                          NULL};

_Static_assert(COUNT_OF(gesso__event_names) == GESSO_EVENT_ENABLE + 2, "each kind before the notices has a name");

const char *gesso_event_name(int32_t kind)
{
    return (uint32_t)kind < GESSO_EVENT_ENABLE ? gesso__event_names[kind + 1] : NULL;
}

static const gesso_event_trigger TRIGGER_DEFAULTS = {COMPONENT_DEFAULTS(gesso_event_trigger),
                                                     .events = (GESSO_EVENT_BIT(GESSO_EVENT_CANCEL + 1) - 1) &
                                                               ~GESSO_EVENT_BIT(GESSO_EVENT_POINTER_MOVE)};

static const gesso_property TRIGGER_PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_event_trigger),
    PROPERTY(gesso_event_trigger, events, FLAGS, 0, .choices = gesso__event_names),
};

static uint32_t events_of_trigger(const void *component)
{
    return ((const gesso_event_trigger *)component)->events;
}

static const gesso_component_type TRIGGER = {COMPONENT_TABLE(event_trigger, TRIGGER_DEFAULTS, TRIGGER_PROPERTIES),
                                             .events_of = events_of_trigger};

COMPONENT_FUNCTIONS(event_trigger, TRIGGER)

static const char *const SWITCHES[] = {"on", "off", "by_value", NULL};

static const gesso_set_active ACTION_DEFAULTS = {COMPONENT_DEFAULTS(gesso_set_active), .event = GESSO_EVENT_CLICK};

static const gesso_property ACTION_PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_set_active),
    PROPERTY(gesso_set_active, event, ENUM, 0, .choices = gesso__event_names + 1),
    PROPERTY(gesso_set_active, target, NODE, 0),
    PROPERTY(gesso_set_active, to, ENUM, 0, .choices = SWITCHES),
};

static uint32_t events_of_action(const void *component)
{
    return GESSO_EVENT_BIT(((const gesso_set_active *)component)->event);
}

static void act(const gesso_call *call, gesso_event *event)
{
    const gesso_set_active *action = call->component;
    if (event->kind == action->event && gesso_node_exists(call->ui, action->target)) {
        bool active = action->to == GESSO_SWITCH_BY_VALUE ? event->value != 0 : action->to == GESSO_SWITCH_ON;
        gesso_node_set_active(call->ui, action->target, active);
    }
}

static const gesso_component_type ACTION = {COMPONENT_TABLE(set_active, ACTION_DEFAULTS, ACTION_PROPERTIES),
                                            .repeats = true, .handle = act, .events_of = events_of_action};

COMPONENT_FUNCTIONS(set_active, ACTION)

// What gesso_on() adds. As a component it is cloned and destroyed with its node.
typedef struct listener {
    uint32_t marker;
    int32_t event;
    gesso_event_callback callback;
    void *user;
} listener;

static const listener LISTENER_DEFAULTS = {.marker = MARKER_OF(listener)};

static const gesso_property LISTENER_PROPERTIES[] = {
    PROPERTY(listener, event, ENUM, 0, .choices = gesso__event_names + 1),
};

static uint32_t events_of_listener(const void *component)
{
    return GESSO_EVENT_BIT(((const listener *)component)->event);
}

static void call_back(const gesso_call *call, gesso_event *event)
{
    const listener *own = call->component;
    if (event->kind == own->event && own->callback) {
        own->callback(call->ui, event, own->user);
    }
}

static const gesso_component_type LISTENER = {COMPONENT_TABLE(listener, LISTENER_DEFAULTS, LISTENER_PROPERTIES),
                                              .repeats = true, .handle = call_back, .events_of = events_of_listener};

gesso_result gesso_on(gesso_context *ui, gesso_node node, int32_t kind, gesso_event_callback callback, void *user)
{
    if (!callback || !gesso_event_name(kind)) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                          "gesso_on() takes a callback, and a gesso_event_kind that is not a notice");
    }
    return gesso_component_add(ui, node, &LISTENER, &(listener){LISTENER_DEFAULTS.marker, kind, callback, user});
}

gesso_result gesso_off(gesso_context *ui, gesso_node node, int32_t kind, gesso_event_callback callback, void *user)
{
    listener found;
    gesso_result result;
    for (int32_t i = 0; (result = gesso_component_get(ui, node, &LISTENER, i, &found)) == GESSO_OK; i++) {
        if (found.event == kind && found.callback == callback && found.user == user) {
            return gesso_component_remove(ui, node, &LISTENER, i);
        }
    }
    return result == GESSO_ERROR_NOT_FOUND
               ? gesso__fail(ui, result, "'%s' has no such callback to remove", gesso_node_name(ui, node))
               : result;
}
