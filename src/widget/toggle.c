// Toggles and their groups.
#include "widget/control.h"

static const float CHECK_FADE_SECONDS = 0.1F;

typedef struct toggle_state {
    gesso_control_state control;
    gesso_fade check;
    gesso_node graphic; // These two are as last acted on.
    bool is_on;
    gesso_node group;          // The one that it has joined,
    gesso_node previous, next; // and its neighbours there, in the order in which they joined.
} toggle_state;

typedef struct group_state {
    gesso_node first, last;
    gesso_node search_from; // All members before it are off. None if that is not known.
} group_state;

static gesso_call toggle_at(const gesso_context *ui, gesso_node node)
{
    return gesso__call_to(ui, node, gesso_toggle_type());
}

static gesso_call group_at(const gesso_context *ui, gesso_node node)
{
    return gesso__call_to(ui, node, gesso_toggle_group_type());
}

static void leave_group(const gesso_call *call)
{
    toggle_state *state = call->state;
    group_state *group = group_at(call->ui, state->group).state;
    toggle_state *previous = toggle_at(call->ui, state->previous).state;
    toggle_state *next = toggle_at(call->ui, state->next).state;
    if (previous) {
        previous->next = state->next;
    }
    if (next) {
        next->previous = state->previous;
    }
    if (group) {
        group->search_from = (gesso_node){0};
        group->first = group->first.id == call->node.id ? state->next : group->first;
        group->last = group->last.id == call->node.id ? state->previous : group->last;
    }
    state->group = state->previous = state->next = (gesso_node){0};
}

// Returns whether it has joined another.
static bool join_group(const gesso_call *call)
{
    toggle_state *state = call->state;
    gesso_node named = ((const gesso_toggle *)call->component)->group;
    if (!state->control.live || named.id == state->group.id) {
        return false;
    }
    leave_group(call);
    group_state *group = group_at(call->ui, named).state;
    if (!group) {
        return false;
    }
    toggle_state *last = toggle_at(call->ui, group->last).state;
    *(last ? &last->next : &group->first) = call->node;
    state->previous = group->last;
    state->group = named;
    group->last = call->node;
    return true;
}

// The first member of a group that is on, other than `except`. Its `component` is null if there is none.
static gesso_call member_that_is_on(const gesso_context *ui, gesso_node group, gesso_node except)
{
    group_state *members = group_at(ui, group).state;
    if (!members) {
        return (gesso_call){0};
    }
    gesso_call member = toggle_at(ui, members->search_from.id ? members->search_from : members->first);
    for (bool all_off = true; member.component;) {
        const toggle_state *state = member.state;
        members->search_from = all_off ? member.node : members->search_from;
        if (state->is_on && member.node.id != except.id) {
            break;
        }
        all_off = all_off && !state->is_on;
        member = toggle_at(ui, state->next);
    }
    return member;
}

// The settings of the toggle's group, if that has a say.
static const gesso_toggle_group *ruling_group(const gesso_call *call)
{
    gesso_node node = ((const toggle_state *)call->state)->group;
    const gesso_toggle_group *group = group_at(call->ui, node).component;
    return group && group->enabled && gesso_node_active(call->ui, node) && gesso_node_active(call->ui, call->node)
               ? group
               : NULL;
}

static void show_check(const gesso_call *call, bool at_once)
{
    const gesso_toggle *toggle = call->component;
    toggle_state *state = call->state;
    bool fades = !at_once && state->control.live && toggle->toggle_transition == GESSO_TOGGLE_TRANSITION_FADE;
    state->graphic = toggle->graphic;
    // A graphic follows one fade at a time.
    if (state->control.fade.target.id == toggle->graphic.id) {
        state->control.fade.target = (gesso_node){0};
    }
    gesso__fade_start(call, &state->check,
                      (gesso_fade){.target = toggle->graphic,
                                   .to = {.a = state->is_on ? 1.0F : 0.0F},
                                   .duration = fades ? CHECK_FADE_SECONDS : 0,
                                   .alpha_only = true});
}

static void turn(const gesso_call *call, bool on);

// Each search starts afresh, since handlers may change the members. They may also turn one back on, which ends it.
static void turn_others_off(const gesso_call *call)
{
    const toggle_state *state = call->state;
    for (gesso_call other; (other = member_that_is_on(call->ui, state->group, call->node)).component;) {
        turn(&other, false);
        if (!gesso_call_is_valid(call) || !state->is_on ||
            (gesso_call_is_valid(&other) && ((const toggle_state *)other.state)->is_on)) {
            return;
        }
    }
}

static void turn(const gesso_call *call, bool on)
{
    toggle_state *state = call->state;
    join_group(call); // The group may be newer than the toggle.
    const gesso_toggle_group *group = ruling_group(call);
    on |= group && !group->allow_switch_off && !member_that_is_on(call->ui, state->group, call->node).component;
    ((gesso_toggle *)own_values(call))->is_on = state->is_on = on;
    group_state *members = group_at(call->ui, state->group).state;
    if (on && members && members->last.id != call->node.id) {
        members->search_from = (gesso_node){0};
    }
    if (on && group) {
        turn_others_off(call);
    }
    if (gesso_call_is_valid(call) && state->control.order) {
        show_check(call, false);
        gesso__raise_value(call, state->is_on ? 1.0F : 0.0F);
    }
}

static void join_and_turn_others_off(const gesso_call *call)
{
    if (join_group(call) && ((const toggle_state *)call->state)->is_on && ruling_group(call)) {
        turn_others_off(call);
    }
}

static void changed(const gesso_call *call, uint32_t dirtied)
{
    const gesso_toggle *toggle = call->component;
    toggle_state *state = call->state;
    if (state->control.live && state->graphic.id != toggle->graphic.id) {
        show_check(call, true);
    }
    gesso_control_changed(call, dirtied);
    if (gesso_call_is_valid(call) && toggle->is_on != state->is_on) {
        turn(call, toggle->is_on);
    } else if (gesso_call_is_valid(call)) {
        join_and_turn_others_off(call);
    }
}

static void handle(const gesso_call *call, gesso_event *event)
{
    toggle_state *state = call->state;
    gesso_control_handle(call, event);
    if ((event->kind == GESSO_EVENT_POINTER_CLICK || event->kind == GESSO_EVENT_SUBMIT) && may_act_on(call, event)) {
        turn(call, !state->is_on);
    } else if (event->kind == GESSO_EVENT_ENABLE) {
        show_check(call, true);
        join_and_turn_others_off(call);
    } else if (event->kind == GESSO_EVENT_RECOVER) {
        show_check(call, true);
    } else if (event->kind == GESSO_EVENT_DISABLE) {
        gesso__fade_start(call, &state->check, (gesso_fade){0});
        leave_group(call);
    } else if (event->kind == GESSO_EVENT_FRAME_END) {
        gesso__fade_step(call, &state->check);
    }
}

static const char *const TRANSITIONS[] = {"none", "fade", NULL};

static const gesso_toggle DEFAULTS = {CONTROL_DEFAULTS(gesso_toggle),
                                      .toggle_transition = GESSO_TOGGLE_TRANSITION_FADE};

static const gesso_property PROPERTIES[] = {
    CONTROL_PROPERTIES,
    PROPERTY(gesso_toggle, is_on, BOOL, 0),
    PROPERTY(gesso_toggle, toggle_transition, ENUM, 0, .choices = TRANSITIONS),
    PROPERTY(gesso_toggle, graphic, NODE, 0),
    PROPERTY(gesso_toggle, group, NODE, 0),
};

static const gesso_component_type TOGGLE = {
    COMPONENT_TABLE(toggle, DEFAULTS, PROPERTIES),
    .state_size = sizeof(toggle_state),
    .is_control = true,
    .events = GESSO_CONTROL_EVENTS | GESSO_EVENT_BIT(GESSO_EVENT_POINTER_CLICK) | GESSO_EVENT_BIT(GESSO_EVENT_SUBMIT),
    .handle = handle,
    .changed = changed,
    .release = leave_group};

COMPONENT_FUNCTIONS(toggle, TOGGLE)

static void start_group(const gesso_call *call)
{
    gesso_call on = member_that_is_on(call->ui, call->node, (gesso_node){0});
    gesso_call first = toggle_at(call->ui, ((const group_state *)call->state)->first);
    if (on.component) {
        turn_others_off(&on);
    } else if (first.component && !((const gesso_toggle_group *)call->component)->allow_switch_off) {
        turn(&first, true);
    }
}

static void handle_for_group(const gesso_call *call, gesso_event *event)
{
    if (event->kind == GESSO_EVENT_ENABLE) {
        gesso_request(call, GESSO_EVENT_LAID_OUT); // By then its members have joined.
    } else if (event->kind == GESSO_EVENT_LAID_OUT) {
        start_group(call);
    }
}

static const gesso_toggle_group GROUP_DEFAULTS = {COMPONENT_DEFAULTS(gesso_toggle_group)};

static const gesso_property GROUP_PROPERTIES[] = {
    PROPERTY(gesso_toggle_group, enabled, BOOL, 0),
    PROPERTY(gesso_toggle_group, allow_switch_off, BOOL, 0),
};

static const gesso_component_type GROUP = {COMPONENT_TABLE(toggle_group, GROUP_DEFAULTS, GROUP_PROPERTIES),
                                           .state_size = sizeof(group_state), .handle = handle_for_group};

COMPONENT_FUNCTIONS(toggle_group, GROUP)
