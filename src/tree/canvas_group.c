#include <gesso/canvas.h>

#include "base/table.h"
#include "tree/marks.h"

static const gesso_canvas_group DEFAULTS = {COMPONENT_DEFAULTS(gesso_canvas_group), .interactable = true,
                                            .blocks_raycasts = true, .alpha = 1};

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_canvas_group),
    PROPERTY(gesso_canvas_group, alpha, FLOAT, 0, .min = 0, .max = 1),
    PROPERTY(gesso_canvas_group, grayscale, FLOAT, 0, .min = 0, .max = 1),
    PROPERTY(gesso_canvas_group, interactable, BOOL, 0),
    PROPERTY(gesso_canvas_group, blocks_raycasts, BOOL, 0),
    PROPERTY(gesso_canvas_group, ignore_parent_groups, BOOL, 0),
};

// The controls below hear of a change to what concerns them, and not of each step of a fade.
static void changed(const gesso_call *call, uint32_t dirtied)
{
    (void)dirtied;
    const gesso_canvas_group *group = call->component;
    int *told = call->state;
    int now = group->interactable + 2 * group->ignore_parent_groups;
    if (now != *told) {
        *told = now;
        gesso__mark_stirred(call->ui, find_node(call->ui, call->node));
    }
}

static const gesso_component_type CANVAS_GROUP = {COMPONENT_TABLE(canvas_group, DEFAULTS, PROPERTIES),
                                                  .state_size = sizeof(int), .changed = changed};

COMPONENT_FUNCTIONS(canvas_group, CANVAS_GROUP)
