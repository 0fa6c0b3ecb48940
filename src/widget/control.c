// A control's states and transitions.
#include "widget/control.h"

#include <gesso/graphic.h>

#include "input/events.h"
#include "widget/list/list.h"
#include "widget/look.h"

gesso_call gesso__call_to(const gesso_context *ui, gesso_node node, const gesso_component_type *type)
{
    const tree_node *found = find_node(ui, node);
    component_ref part = gesso__component_of_type(ui, found, type, 0);
    return part.kind ? call_of((gesso_context *)ui, found, part) : (gesso_call){0};
}

gesso_result gesso__started_call(gesso_context *ui, gesso_node node, const gesso_component_type *type, gesso_call *call)
{
    gesso_result result = gesso_settle(ui);
    *call = gesso__call_to(ui, node, type);
    if (result != GESSO_OK || call->component) {
        return result;
    }
    return find_node(ui, node)
               ? gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "'%s' has no %s", gesso_node_name(ui, node), type->name)
               : gesso__refuse_node(ui, node);
}

component_ref gesso__control_on(const gesso_context *ui, const tree_node *node)
{
    component_ref part = component_of_link(ui, node ? node->components : 0);
    while (part.kind && !part.kind->type->is_control) {
        part = next_component(ui, part);
    }
    return part;
}

void gesso__raise_value(const gesso_call *call, float value)
{
    if (((const gesso_control_state *)call->state)->order) {
        gesso_send_event(call->ui, call->node, &(gesso_event){.kind = GESSO_EVENT_VALUE_CHANGED, .value = value});
    }
}

static bool is_allowed(const gesso_context *ui, gesso_node node, const void *component)
{
    return control_of(component)->interactable && gesso_groups_allow_interaction(ui, node);
}

bool gesso_is_interactable(const gesso_context *ui, gesso_node node)
{
    component_ref part = gesso__control_on(ui, find_node(ui, node));
    return part.kind && is_enabled(part) && gesso_node_active(ui, node) && is_allowed(ui, node, part.values);
}

gesso_result gesso_set_interactable(gesso_context *ui, gesso_node node, bool interactable)
{
    const tree_node *found = find_changeable(ui, node);
    component_ref part = gesso__control_on(ui, found);
    if (!part.kind) {
        return found ? gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "'%s' has no control, such as a button",
                                   gesso_node_name(ui, node))
                     : gesso__refuse_node(ui, node);
    }
    component_buffer values;
    memcpy(values.bytes, part.values, part.kind->type->size);
    values.bytes[offsetof(gesso_selectable, control.interactable)] = (char)interactable;
    return gesso_component_set(ui, node, part.kind->type, 0, &values);
}

static gesso_selection_state state_from(const gesso_control_state *state, bool interactable)
{
    if (!interactable) {
        return GESSO_STATE_DISABLED;
    }
    if (state->pressed) {
        return GESSO_STATE_PRESSED;
    }
    if (state->selected) {
        return GESSO_STATE_SELECTED;
    }
    return state->hovered ? GESSO_STATE_HIGHLIGHTED : GESSO_STATE_NORMAL;
}

int32_t gesso_selection_state_of(const gesso_context *ui, gesso_node node)
{
    component_ref part = gesso__control_on(ui, find_node(ui, node));
    return (int32_t)(part.kind ? state_from(state_of(part), is_allowed(ui, node, part.values)) : GESSO_STATE_NORMAL);
}

static gesso_color color_for(const gesso_color_block *colors, int32_t shown)
{
    const gesso_color all[] = {colors->normal_color, colors->highlighted_color, colors->selected_color,
                               colors->pressed_color, colors->disabled_color};
    gesso_color color = all[shown];
    float times = colors->color_multiplier;
    return (gesso_color){color.r * times, color.g * times, color.b * times, color.a * times};
}

static void swap_sprite(gesso_context *ui, gesso_node node, gesso_sprite sprite)
{
    gesso_image image;
    if (gesso_node_exists(ui, node) && gesso_image_get(ui, node, &image) == GESSO_OK) {
        image.override_sprite = sprite;
        gesso_image_set(ui, node, &image);
    }
}

static gesso_node target_of(const gesso_call *call)
{
    gesso_node named = control_of(call->component)->target_graphic;
    return named.id ? named : call->node;
}

// Takes back what the transitions have done to their graphic.
static void clear_transition(const gesso_call *call)
{
    gesso_control_state *state = call->state;
    if (state->shown_by == GESSO_TRANSITION_COLOR_TINT) {
        gesso__fade_start(call, &state->fade, (gesso_fade){.target = state->shown_on, .to = {1, 1, 1, 1}});
    } else if (state->shown_by == GESSO_TRANSITION_SPRITE_SWAP) {
        swap_sprite(call->ui, state->shown_on, (gesso_sprite){0});
    }
    state->shown_by = GESSO_TRANSITION_NONE;
}

static void show(const gesso_call *call, int32_t shown, bool at_once)
{
    const gesso_control *control = control_of(call->component);
    gesso_control_state *state = call->state;
    gesso_node target = target_of(call);
    if (!same_node(target, state->shown_on) || control->transition != state->shown_by) {
        clear_transition(call);
    }
    state->shown_on = target;
    state->shown_by = control->transition;
    state->shown_color = color_for(&control->colors, shown);
    if (control->transition == GESSO_TRANSITION_COLOR_TINT) {
        float duration = at_once ? 0 : control->colors.fade_duration;
        gesso__fade_start(call, &state->fade,
                          (gesso_fade){.target = target, .to = state->shown_color, .duration = duration});
    } else if (control->transition == GESSO_TRANSITION_SPRITE_SWAP) {
        const gesso_sprite_state *sprites = &control->sprite_state;
        const gesso_sprite all[] = {{0},
                                    sprites->highlighted_sprite,
                                    sprites->selected_sprite,
                                    sprites->pressed_sprite,
                                    sprites->disabled_sprite};
        swap_sprite(call->ui, target, all[shown]);
    }
}

void gesso_control_show(const gesso_call *call, int32_t state)
{
    if ((uint32_t)state <= GESSO_STATE_DISABLED && ((const gesso_control_state *)call->state)->live) {
        show(call, state, false);
    }
}

static void show_present_state(const gesso_call *call, bool at_once)
{
    gesso_control_state *state = call->state;
    state->interactable = is_allowed(call->ui, call->node, call->component);
    show(call, (int32_t)state_from(state, state->interactable), at_once);
    gesso__show_look(call->ui, call->node);
}

static void set_flag(const gesso_call *call, bool *flag, bool value)
{
    const gesso_control_state *state = call->state;
    *flag = value;
    if (state->live && is_allowed(call->ui, call->node, call->component)) {
        show_present_state(call, false);
    }
}

// A tint that is already on its way to the right colour is left alone, since values change in every frame of a drag.
static bool looks_right(const gesso_call *call)
{
    const gesso_control *control = control_of(call->component);
    const gesso_control_state *state = call->state;
    bool interactable = is_allowed(call->ui, call->node, call->component);
    gesso_color color = color_for(&control->colors, (int32_t)state_from(state, interactable));
    return interactable == state->interactable && control->transition == state->shown_by &&
           same_node(target_of(call), state->shown_on) && control->transition != GESSO_TRANSITION_SPRITE_SWAP &&
           same_color(color, state->shown_color);
}

void gesso_control_changed(const gesso_call *call, uint32_t dirtied)
{
    (void)dirtied;
    gesso_control_state *state = call->state;
    bool switched_off = state->own_interactable && !control_of(call->component)->interactable;
    state->own_interactable = control_of(call->component)->interactable;
    if (switched_off && same_node(gesso_selected(call->ui), call->node)) {
        gesso_select(call->ui, (gesso_node){0});
    }
    if (gesso_call_is_valid(call) && state->live && !looks_right(call)) {
        show_present_state(call, false);
    }
}

static void press(const gesso_call *call)
{
    if (control_of(call->component)->navigation.mode != GESSO_NAVIGATION_NONE &&
        gesso_is_interactable(call->ui, call->node)) {
        gesso_select(call->ui, call->node);
    }
    if (gesso_call_is_valid(call)) {
        set_flag(call, &((gesso_control_state *)call->state)->pressed, true);
    }
}

static void navigate(const gesso_call *call, int32_t direction)
{
    gesso_context *ui = call->ui;
    gesso_node next = gesso__neighbor_in_lists(ui, call->node, direction);
    next = next.id ? next : gesso_neighbor(ui, call->node, direction);
    component_ref control = gesso__control_on(ui, find_node(ui, next));
    if (gesso_node_active(ui, next) && (!control.kind || is_enabled(control)) && gesso_select(ui, next) == GESSO_OK &&
        gesso_node_exists(ui, next)) {
        gesso_scroll_follow(ui, next);
    }
}

void gesso_control_handle(const gesso_call *call, gesso_event *event)
{
    gesso_control_state *state = call->state;
    switch (event->kind) {
    case GESSO_EVENT_POINTER_ENTER:
    case GESSO_EVENT_POINTER_EXIT:
        set_flag(call, &state->hovered, event->kind == GESSO_EVENT_POINTER_ENTER);
        break;
    case GESSO_EVENT_SELECT:
    case GESSO_EVENT_DESELECT:
        set_flag(call, &state->selected, event->kind == GESSO_EVENT_SELECT);
        break;
    case GESSO_EVENT_POINTER_DOWN:
        if (event->button == GESSO_MOUSE_LEFT) {
            press(call);
        }
        break;
    case GESSO_EVENT_POINTER_UP:
        if (event->button == GESSO_MOUSE_LEFT) {
            set_flag(call, &state->pressed, false);
        }
        break;
    case GESSO_EVENT_MOVE:
        navigate(call, event->direction);
        break;
    case GESSO_EVENT_ENABLE:
        state->live = true;
        state->order = ++call->ui->input->enabled_count;
        state->selected = same_node(gesso_selected(call->ui), call->node);
        show_present_state(call, true);
        break;
    case GESSO_EVENT_DISABLE:
        state->live = state->hovered = state->pressed = state->selected = false;
        clear_transition(call);
        gesso__show_look(call->ui, call->node);
        break;
    case GESSO_EVENT_GROUPS_CHANGED:
    case GESSO_EVENT_RECOVER:
        show_present_state(call, false);
        break;
    case GESSO_EVENT_FRAME_END:
        gesso__fade_step(call, &state->fade);
        break;
    default:
        break;
    }
}

static const gesso_selectable DEFAULTS = {CONTROL_DEFAULTS(gesso_selectable)};

static const gesso_property PROPERTIES[] = {CONTROL_PROPERTIES};

static const gesso_component_type SELECTABLE = {COMPONENT_TABLE(selectable, DEFAULTS, PROPERTIES),
                                                .state_size = sizeof(gesso_control_state),
                                                .is_control = true,
                                                .events = GESSO_CONTROL_EVENTS,
                                                .handle = gesso_control_handle,
                                                .changed = gesso_control_changed};

COMPONENT_FUNCTIONS(selectable, SELECTABLE)
