// A control's focus ring, and its dimming.
#include "widget/look.h"

#include <gesso/canvas.h>
#include <gesso/node.h>
#include <gesso/skin.h>

#include "widget/control.h"

// The state is whether it has dimmed the node, so that a group's alpha is otherwise left to the program.
static void dim(const gesso_call *call, bool dimmed)
{
    const gesso_control_look *look = call->component;
    bool *is_dimmed = call->state;
    gesso_canvas_group group;
    gesso_canvas_group_get(call->ui, call->node, &group);
    // A clone has the alpha without the state.
    if (dimmed || *is_dimmed || group.alpha == look->disabled_alpha) {
        *is_dimmed = dimmed;
        group.alpha = dimmed ? look->disabled_alpha : 1;
        gesso_canvas_group_set(call->ui, call->node, &group);
    }
}

static void changed(const gesso_call *call, uint32_t dirtied)
{
    (void)dirtied;
    const gesso_control_look *look = call->component;
    component_ref control = gesso__control_on(call->ui, find_node(call->ui, call->node));
    const gesso_control_state *state = control.kind ? state_of(control) : NULL;
    if (!state || !state->order) {
        return;
    }
    bool is_live = look->enabled && state->live;
    if (gesso_node_exists(call->ui, look->focus_ring)) {
        gesso_node_set_active(call->ui, look->focus_ring, is_live && state->selected && state->interactable);
    }
    dim(call, is_live && !state->interactable);
}

static const gesso_control_look DEFAULTS = {COMPONENT_DEFAULTS(gesso_control_look), .disabled_alpha = 0.4F};

static const gesso_property PROPERTIES[] = {
    PROPERTY(gesso_control_look, enabled, BOOL, 0),
    PROPERTY(gesso_control_look, focus_ring, NODE, 0),
    PROPERTY(gesso_control_look, disabled_alpha, FLOAT, 0, .min = 0, .max = 1),
};

static const gesso_component_type LOOK = {COMPONENT_TABLE(control_look, DEFAULTS, PROPERTIES),
                                          .state_size = sizeof(bool), .changed = changed};

COMPONENT_FUNCTIONS(control_look, LOOK)

void gesso__show_look(gesso_context *ui, gesso_node node)
{
    gesso_call call = gesso__call_to(ui, node, &LOOK);
    if (call.component) {
        changed(&call, 0);
    }
}
