#include "input/focus_scope.h"

#include "base/table.h"
#include "input/state.h"

typedef struct scope_state {
    uint64_t order; // When it was enabled; 0 while it is not.
    gesso_node last_selected;
} scope_state;

static gesso_call scope_in_force(const gesso_context *ui)
{
    gesso_call found = {0};
    uint64_t latest = 0;
    uint32_t cursor = 0;
    for (component_ref part; (part = gesso__next_of_type(ui, gesso_focus_scope_type(), &cursor)).kind;) {
        scope_state *state = state_of(part);
        if (state->order > latest) {
            latest = state->order;
            found = (gesso_call){.ui = (gesso_context *)ui,
                                 .node = handle_of(node_at(ui, header_of(part)->owner)),
                                 .component = part.values,
                                 .state = state};
        }
    }
    return found;
}

gesso_node gesso__focus_scope(const gesso_context *ui)
{
    return scope_in_force(ui).node;
}

static bool is_active_within(const gesso_context *ui, gesso_node scope, gesso_node node)
{
    return gesso_node_active(ui, node) && is_at_or_above(ui, scope, node);
}

void gesso__remember_selection(gesso_context *ui)
{
    gesso_call scope = scope_in_force(ui);
    if (scope.state && is_active_within(ui, scope.node, ui->input->selected)) {
        ((scope_state *)scope.state)->last_selected = ui->input->selected;
    }
}

bool gesso__restore_selection(gesso_context *ui)
{
    gesso_call scope = scope_in_force(ui);
    if (!scope.state || is_active_within(ui, scope.node, ui->input->selected)) {
        gesso__remember_selection(ui);
        return false;
    }
    gesso_node last = ((scope_state *)scope.state)->last_selected;
    gesso_node first = ((const gesso_focus_scope *)scope.component)->first_selected;
    gesso_node chosen = is_active_within(ui, scope.node, last) ? last : first;
    bool can_select = gesso_node_active(ui, chosen) && !same_node(chosen, ui->input->selected);
    return can_select && gesso_select(ui, chosen) == GESSO_OK;
}

bool gesso__cancel_scope(gesso_context *ui)
{
    gesso_event event = {.kind = GESSO_EVENT_CANCEL, .modifiers = ui->input->modifiers};
    gesso_node scope = gesso__focus_scope(ui);
    return !same_node(scope, ui->input->selected) && gesso_send_event(ui, scope, &event);
}

// The selection waits for LAID_OUT, by when the controls have been enabled too.
static void hand_over(const gesso_call *call, uint64_t order)
{
    ((scope_state *)call->state)->order = order;
    gesso_call next = scope_in_force(call->ui);
    if (next.state) {
        gesso_request(&next, GESSO_EVENT_LAID_OUT);
    }
}

static void handle(const gesso_call *call, gesso_event *event)
{
    if (event->kind == GESSO_EVENT_ENABLE || event->kind == GESSO_EVENT_DISABLE) {
        hand_over(call, event->kind == GESSO_EVENT_ENABLE ? ++call->ui->input->enabled_count : 0);
    } else if (event->kind == GESSO_EVENT_LAID_OUT) {
        gesso__restore_selection(call->ui);
    }
}

static const gesso_focus_scope DEFAULTS = {COMPONENT_DEFAULTS(gesso_focus_scope)};

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_focus_scope),
    PROPERTY(gesso_focus_scope, first_selected, NODE, 0),
};

static const gesso_component_type SCOPE = {COMPONENT_TABLE(focus_scope, DEFAULTS, PROPERTIES),
                                           .state_size = sizeof(scope_state), .handle = handle};

COMPONENT_FUNCTIONS(focus_scope, SCOPE)
