// A dropdown's value and caption, and the opening and closing of its list.
#include "input/focus_scope.h"
#include "widget/control.h"
#include "widget/dropdown/list.h"
#include "widget/temporary.h"

static void show_caption(const gesso_call *call)
{
    const gesso_dropdown *dropdown = call->component;
    bool has_option = dropdown->value >= 0 && dropdown->value < dropdown->options.count;
    gesso__show_option(call->ui, has_option ? &dropdown->options.items[dropdown->value] : NULL, dropdown->caption_text,
                       dropdown->caption_image);
    gesso__show_graphic(call->ui, dropdown->placeholder, !has_option);
    if (gesso_node_exists(call->ui, dropdown->list_template) && dropdown->list_template.id != call->node.id) {
        gesso_node_set_active(call->ui, dropdown->list_template, false);
    }
}

// Returns whether the value has changed.
static bool take_value(const gesso_call *call)
{
    gesso_dropdown *dropdown = own_values(call);
    dropdown_state *state = call->state;
    int32_t old = state->value;
    if (dropdown->options.count > 0) {
        state->value =
            min_int(max_int(dropdown->value, dropdown->placeholder.id ? -1 : 0), dropdown->options.count - 1);
    }
    dropdown->value = state->value;
    show_caption(call);
    return state->value != old;
}

static void changed(const gesso_call *call, uint32_t dirtied)
{
    dropdown_state *state = call->state;
    gesso_control_changed(call, dirtied);
    if (!gesso_call_is_valid(call)) {
        return;
    }
    const gesso_option *options = ((const gesso_dropdown *)call->component)->options.items;
    if (options != state->options) {
        state->options = options;
        state->is_stale = true;
        gesso_request(call, GESSO_EVENT_LAID_OUT);
    }
    // Until it is first enabled, its options and the nodes that it names may be yet to come.
    if (!state->control.order) {
        state->value = ((const gesso_dropdown *)call->component)->value;
    } else if (take_value(call)) {
        gesso__raise_value(call, (float)state->value);
    }
}

static bool is_open(const gesso_call *call)
{
    const dropdown_state *state = call->state;
    return gesso_node_exists(call->ui, state->list) && gesso_node_exists(call->ui, state->blocker);
}

static void remove_list(const gesso_call *call)
{
    dropdown_state *state = call->state;
    gesso__discard(call->ui, &state->blocker);
    gesso__discard(call->ui, &state->list);
}

static gesso_result fade(const gesso_call *call, float seconds)
{
    dropdown_state *state = call->state;
    float duration = ((const gesso_dropdown *)call->component)->alpha_fade_speed;
    float step = duration > 0 ? seconds / duration : 1;
    bool open = is_open(call);
    state->alpha = saturate(state->alpha + (open ? step : -step));
    if (!open && (state->alpha == 0 || !gesso_node_exists(call->ui, state->list))) {
        remove_list(call);
        return GESSO_OK;
    }
    if (!open || state->alpha < 1) {
        gesso_request(call, GESSO_EVENT_UPDATE);
    }
    gesso_canvas_group group;
    gesso_canvas_group_get(call->ui, state->list, &group);
    group.alpha = state->alpha;
    group.blocks_raycasts = open;
    return gesso_canvas_group_set(call->ui, state->list, &group);
}

static void watch_list(const gesso_call *call)
{
    const dropdown_state *state = call->state;
    gesso_request_on_change(call, state->list);
    gesso_request_on_change(call, state->blocker);
}

static gesso_result open_list(const gesso_call *call, float alpha)
{
    gesso_context *ui = call->ui;
    dropdown_state *state = call->state;
    if (gesso_node_exists(ui, state->list) || !gesso_is_interactable(ui, call->node)) {
        return GESSO_OK;
    }
    remove_list(call);
    state->alpha = alpha;
    state->is_stale = state->follows_moves = false;
    gesso_node current = {0};
    gesso_result result = gesso__build_list(call, &current);
    if (result != GESSO_OK || (result = fade(call, 0)) != GESSO_OK) {
        remove_list(call);
        return result;
    }
    watch_list(call);
    gesso_select(ui, current.id ? current : call->node);
    return gesso_node_exists(ui, current) ? gesso_scroll_into_view(ui, current) : GESSO_OK;
}

static void close_list(const gesso_call *call)
{
    gesso_context *ui = call->ui;
    dropdown_state *state = call->state;
    if (!state->blocker.id) {
        return;
    }
    // A handler of the new value may have selected something else.
    bool takes_selection = !gesso_selected(ui).id || gesso_node_is_within(ui, gesso_selected(ui), state->list);
    gesso__discard(ui, &state->blocker);
    fade(call, 0);
    if (takes_selection) {
        gesso_select(ui, call->node);
    }
}

// The program may change the options of an open list, or destroy the list or the blocker and leave the other.
static void follow_changes(const gesso_call *call)
{
    const dropdown_state *state = call->state;
    if (!is_open(call)) {
        close_list(call);
    } else if (state->is_stale) {
        remove_list(call);
        open_list(call, state->alpha);
    } else {
        watch_list(call);
    }
}

void gesso__choose_option(gesso_context *ui, gesso_node dropdown, int32_t index)
{
    gesso_call call = gesso__call_to(ui, dropdown, gesso_dropdown_type());
    if (!call.component || !is_open(&call)) {
        return;
    }
    if (index >= 0) {
        ((gesso_dropdown *)own_values(&call))->value = index;
        changed(&call, 0);
    }
    if (gesso_call_is_valid(&call)) {
        close_list(&call);
    }
}

static void handle(const gesso_call *call, gesso_event *event)
{
    gesso_control_handle(call, event);
    if (!gesso_call_is_valid(call)) {
        return;
    }
    switch (event->kind) {
    case GESSO_EVENT_POINTER_CLICK:
    case GESSO_EVENT_SUBMIT:
        open_list(call, 0);
        break;
    case GESSO_EVENT_CANCEL:
        if (((dropdown_state *)call->state)->blocker.id) {
            close_list(call);
        } else {
            gesso__cancel_scope(call->ui);
        }
        break;
    case GESSO_EVENT_ENABLE:
    case GESSO_EVENT_RECOVER:
        take_value(call);
        break;
    case GESSO_EVENT_DISABLE:
        remove_list(call);
        break;
    case GESSO_EVENT_LAID_OUT:
        follow_changes(call);
        break;
    case GESSO_EVENT_UPDATE:
        fade(call, event->seconds);
        break;
    default:
        break;
    }
}

static void release(const gesso_call *call)
{
    const dropdown_state *state = call->state;
    gesso__dismiss(call->ui, state->blocker);
    gesso__dismiss(call->ui, state->list);
}

static const gesso_dropdown DEFAULTS = {CONTROL_DEFAULTS(gesso_dropdown), .alpha_fade_speed = 0.15F};

static const gesso_property PROPERTIES[] = {
    CONTROL_PROPERTIES,
    PROPERTY(gesso_dropdown, options, OPTIONS, 0),
    PROPERTY(gesso_dropdown, value, INT, 0),
    {.name = "template", .type = GESSO_PROPERTY_NODE, .offset = offsetof(gesso_dropdown, list_template)},
    PROPERTY(gesso_dropdown, caption_text, NODE, 0),
    PROPERTY(gesso_dropdown, caption_image, NODE, 0),
    PROPERTY(gesso_dropdown, item_text, NODE, 0),
    PROPERTY(gesso_dropdown, item_image, NODE, 0),
    PROPERTY(gesso_dropdown, placeholder, NODE, 0),
    PROPERTY(gesso_dropdown, alpha_fade_speed, FLOAT, 0, .min = 0, .max = FLT_MAX),
};

static const gesso_component_type DROPDOWN = {
    COMPONENT_TABLE(dropdown, DEFAULTS, PROPERTIES),
    .state_size = sizeof(dropdown_state),
    .is_control = true,
    .events = GESSO_CONTROL_EVENTS | GESSO_EVENT_BIT(GESSO_EVENT_POINTER_CLICK) | GESSO_EVENT_BIT(GESSO_EVENT_SUBMIT) |
              GESSO_EVENT_BIT(GESSO_EVENT_CANCEL),
    .handle = handle,
    .changed = changed,
    .release = release};

COMPONENT_FUNCTIONS(dropdown, DROPDOWN)

gesso_result gesso_dropdown_open(gesso_context *ui, gesso_node node)
{
    gesso_call call;
    gesso_result result = gesso__started_call(ui, node, &DROPDOWN, &call);
    return result == GESSO_OK ? open_list(&call, 0) : result;
}

gesso_result gesso_dropdown_close(gesso_context *ui, gesso_node node)
{
    gesso_call call;
    gesso_result result = gesso__started_call(ui, node, &DROPDOWN, &call);
    if (result == GESSO_OK) {
        close_list(&call);
    }
    return result;
}

gesso_node gesso_dropdown_list(gesso_context *ui, gesso_node node)
{
    gesso_call call = gesso__call_to(ui, node, &DROPDOWN);
    return call.component && is_open(&call) ? ((const dropdown_state *)call.state)->list : (gesso_node){0};
}
