#include "input/settings.h"

#include "base/table.h"
#include "input/state.h"

static const gesso_event_system SYSTEM_DEFAULTS = {COMPONENT_DEFAULTS(gesso_event_system),
                                                   .send_navigation_events = true, .pixel_drag_threshold = 10};

static const gesso_property SYSTEM_PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_event_system),
    PROPERTY(gesso_event_system, send_navigation_events, BOOL, 0),
    PROPERTY(gesso_event_system, pixel_drag_threshold, INT, 0, .min = 0, .max = 1000000),
    PROPERTY(gesso_event_system, first_selected_game_object, NODE, 0),
};

static void handle_for_system(const gesso_call *call, gesso_event *event)
{
    const gesso_event_system *system = call->component;
    bool *started = call->state;
    if (event->kind == GESSO_EVENT_ENABLE) {
        call->ui->input->system = call->node;
        gesso_request(call, GESSO_EVENT_LAID_OUT); // By then the control to select has been enabled too.
    } else if (event->kind == GESSO_EVENT_LAID_OUT && !*started) {
        *started = true;
        if (!gesso_selected(call->ui).id && gesso_node_exists(call->ui, system->first_selected_game_object)) {
            gesso_select(call->ui, system->first_selected_game_object);
        }
    }
}

static const gesso_component_type SYSTEM = {COMPONENT_TABLE(event_system, SYSTEM_DEFAULTS, SYSTEM_PROPERTIES),
                                            .state_size = sizeof(bool), .handle = handle_for_system};

COMPONENT_FUNCTIONS(event_system, SYSTEM)

static const gesso_standalone_input_module MODULE_DEFAULTS = {COMPONENT_DEFAULTS(gesso_standalone_input_module),
                                                              .input_actions_per_second = 10, .repeat_delay = 0.5F};

static const gesso_property MODULE_PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_standalone_input_module),
    PROPERTY(gesso_standalone_input_module, input_actions_per_second, FLOAT, 0, .min = 0.001F, .max = FLT_MAX),
    PROPERTY(gesso_standalone_input_module, repeat_delay, FLOAT, 0, .min = 0, .max = FLT_MAX),
};

static void handle_for_module(const gesso_call *call, gesso_event *event)
{
    if (event->kind == GESSO_EVENT_ENABLE) {
        call->ui->input->module = call->node;
    }
}

static const gesso_component_type MODULE = {
    COMPONENT_TABLE(standalone_input_module, MODULE_DEFAULTS, MODULE_PROPERTIES), .handle = handle_for_module};

COMPONENT_FUNCTIONS(standalone_input_module, MODULE)

static const void *settings_on(const gesso_context *ui, gesso_node node, const gesso_component_type *type)
{
    component_ref part = gesso__component_of_type(ui, find_node(ui, node), type, 0);
    return part.kind && handler_record_of(part)->live ? part.values : type->defaults;
}

const gesso_event_system *gesso__event_system(const gesso_context *ui)
{
    return settings_on(ui, ui->input->system, &SYSTEM);
}

const gesso_standalone_input_module *gesso__input_module(const gesso_context *ui)
{
    return settings_on(ui, ui->input->module, &MODULE);
}
