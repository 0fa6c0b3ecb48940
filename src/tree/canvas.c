#include "tree/canvas.h"

#include "base/table.h"

static const char *const RENDER_MODES[] = {"screen_space_overlay", "screen_space_camera", "world_space", NULL};

static const gesso_canvas DEFAULTS = {COMPONENT_DEFAULTS(gesso_canvas), .plane_distance = 100, .scale_factor = 1,
                                      .reference_pixels_per_unit = 100};

// Root canvases are looked at in every frame that has a change, so most of these need no marks.
static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_canvas),
    PROPERTY(gesso_canvas, render_mode, ENUM, GESSO_DIRTY_LAYOUT, .choices = RENDER_MODES),
    PROPERTY(gesso_canvas, world_camera, NODE, 0),
    PROPERTY(gesso_canvas, plane_distance, FLOAT, 0),
    PROPERTY(gesso_canvas, scale_factor, FLOAT, 0, .min = 0.0001F, .max = FLT_MAX),
    PROPERTY(gesso_canvas, reference_pixels_per_unit, FLOAT, 0, .min = 0.0001F, .max = FLT_MAX),
    PROPERTY(gesso_canvas, pixel_perfect, BOOL, 0),
    PROPERTY(gesso_canvas, override_pixel_perfect, BOOL, 0),
    PROPERTY(gesso_canvas, override_sorting, BOOL, GESSO_DIRTY_ROLE),
    PROPERTY(gesso_canvas, sorting_layer, INT, 0),
    PROPERTY(gesso_canvas, sorting_order, INT, 0, .min = INT16_MIN, .max = INT16_MAX),
    PROPERTY(gesso_canvas, vertex_color_always_gamma_space, BOOL, 0),
};

static const gesso_component_type CANVAS = {COMPONENT_TABLE(canvas, DEFAULTS, PROPERTIES),
                                            .state_size = sizeof(canvas_state)};

COMPONENT_FUNCTIONS(canvas, CANVAS)

const tree_node *gesso__root_canvas(const gesso_context *ui, const tree_node *node)
{
    const tree_node *root = NULL;
    for (; node; node = parent_of(ui, node)) {
        root = node->flags & NODE_CANVAS ? node : root;
    }
    return root;
}

canvas_state gesso__canvas_state(const gesso_context *ui, const tree_node *root)
{
    component_ref canvas = component_in_role(ui, root, NODE_CANVAS);
    const canvas_state *state = canvas.kind ? state_of(canvas) : NULL;
    return state && state->scale_factor > 0.0F ? *state : (canvas_state){1, 100};
}

float gesso_node_scale_factor(const gesso_context *ui, gesso_node node)
{
    return gesso__canvas_state(ui, gesso__root_canvas(ui, find_node(ui, node))).scale_factor;
}

float gesso_node_reference_pixels_per_unit(const gesso_context *ui, gesso_node node)
{
    return gesso__canvas_state(ui, gesso__root_canvas(ui, find_node(ui, node))).reference_pixels_per_unit;
}

bool gesso__list_canvases(gesso_context *ui)
{
    if (!ui->canvases_stale) {
        return true;
    }
    ui->canvases.count = 0;
    uint32_t cursor = 0;
    for (component_ref canvas; (canvas = gesso__next_of_type(ui, &CANVAS, &cursor)).kind;) {
        const tree_node *node = node_at(ui, header_of(canvas)->owner);
        bool listed = node->flags & NODE_OVERRIDES_SORTING || gesso__root_canvas(ui, node) == node;
        if (listed && !ARRAY_PUSH(&ui->allocator, ui->canvases, node->index)) {
            return false;
        }
    }
    ui->canvases_stale = false;
    return true;
}
