#include <gesso/canvas.h>

#include "base/table.h"

static const gesso_canvas_group DEFAULTS = {COMPONENT_DEFAULTS(gesso_canvas_group), .interactable = true,
                                            .blocks_raycasts = true, .alpha = 1};

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_canvas_group),
    PROPERTY(gesso_canvas_group, alpha, FLOAT, 0, .min = 0, .max = 1),
    PROPERTY(gesso_canvas_group, interactable, BOOL, GESSO_DIRTY_ROLE),
    PROPERTY(gesso_canvas_group, blocks_raycasts, BOOL, 0),
    PROPERTY(gesso_canvas_group, ignore_parent_groups, BOOL, GESSO_DIRTY_ROLE),
};

static const gesso_component_type CANVAS_GROUP = {COMPONENT_TABLE(canvas_group, DEFAULTS, PROPERTIES)};

COMPONENT_FUNCTIONS(canvas_group, CANVAS_GROUP)
