// The canvas scaler, and driving root canvases from it and the screen.
#include "base/table.h"
#include "layout/layout.h"
#include "tree/canvas.h"
#include "tree/marks.h"
#include "tree/space.h"

static const char *const SCALE_MODES[] = {"constant_pixel_size", "scale_with_screen_size", "constant_physical_size",
                                          NULL};
static const char *const MATCH_MODES[] = {"match_width_or_height", "expand", "shrink", NULL};
static const char *const UNITS[] = {"centimeters", "millimeters", "inches", "points", "picas", NULL};
static const float UNITS_PER_INCH[] = {2.54F, 25.4F, 1, 72, 6};

static const gesso_canvas_scaler DEFAULTS = {
    COMPONENT_DEFAULTS(gesso_canvas_scaler), .scale_factor = 1,           .reference_resolution = {800, 600},
    .physical_unit = GESSO_UNIT_POINTS,      .fallback_screen_dpi = 96,   .default_sprite_dpi = 96,
    .reference_pixels_per_unit = 100,        .dynamic_pixels_per_unit = 1};

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_canvas_scaler),
    PROPERTY(gesso_canvas_scaler, ui_scale_mode, ENUM, 0, .choices = SCALE_MODES),
    PROPERTY(gesso_canvas_scaler, scale_factor, FLOAT, 0, .min = 0.01F, .max = FLT_MAX),
    PROPERTY(gesso_canvas_scaler, reference_resolution, VEC2, 0, .min = 1e-5F, .max = FLT_MAX),
    PROPERTY(gesso_canvas_scaler, screen_match_mode, ENUM, 0, .choices = MATCH_MODES),
    PROPERTY(gesso_canvas_scaler, match_width_or_height, FLOAT, 0, .min = 0, .max = 1),
    PROPERTY(gesso_canvas_scaler, physical_unit, ENUM, 0, .choices = UNITS),
    PROPERTY(gesso_canvas_scaler, fallback_screen_dpi, FLOAT, 0, .min = 1, .max = FLT_MAX),
    PROPERTY(gesso_canvas_scaler, default_sprite_dpi, FLOAT, 0, .min = 1, .max = FLT_MAX),
    PROPERTY(gesso_canvas_scaler, reference_pixels_per_unit, FLOAT, 0, .min = 0.0001F, .max = FLT_MAX),
    PROPERTY(gesso_canvas_scaler, dynamic_pixels_per_unit, FLOAT, 0, .min = 0.0001F, .max = FLT_MAX),
};

static const gesso_component_type CANVAS_SCALER = {COMPONENT_TABLE(canvas_scaler, DEFAULTS, PROPERTIES)};

COMPONENT_FUNCTIONS(canvas_scaler, CANVAS_SCALER)

static float scale_with_screen(const gesso_canvas_scaler *scaler, const gesso_screen *screen)
{
    float across = (float)screen->width / scaler->reference_resolution.x;
    float down = (float)screen->height / scaler->reference_resolution.y;
    double match = scaler->match_width_or_height;
    switch (scaler->screen_match_mode) {
    case GESSO_SCREEN_MATCH_EXPAND:
        return min_float(across, down);
    case GESSO_SCREEN_MATCH_SHRINK:
        return max_float(across, down);
    default:
        return (float)(gesso__power(across, 1.0 - match) * gesso__power(down, match));
    }
}

static canvas_state wanted_state(const gesso_context *ui, const tree_node *root, const gesso_canvas *canvas)
{
    const gesso_canvas_scaler *scaler = (const void *)gesso__component_of_type(ui, root, &CANVAS_SCALER, 0).values;
    if (!scaler || !scaler->enabled) {
        return (canvas_state){canvas->scale_factor, canvas->reference_pixels_per_unit};
    }
    canvas_state state = {scaler->scale_factor, scaler->reference_pixels_per_unit};
    if (canvas->render_mode == GESSO_RENDER_MODE_WORLD_SPACE) {
        state.scale_factor = scaler->dynamic_pixels_per_unit;
    } else if (scaler->ui_scale_mode == GESSO_UI_SCALE_WITH_SCREEN_SIZE) {
        state.scale_factor = scale_with_screen(scaler, &ui->screen);
    } else if (scaler->ui_scale_mode == GESSO_UI_SCALE_CONSTANT_PHYSICAL_SIZE) {
        float units = UNITS_PER_INCH[scaler->physical_unit];
        state.scale_factor = (ui->screen.dpi > 0 ? ui->screen.dpi : scaler->fallback_screen_dpi) / units;
        state.reference_pixels_per_unit *= units / scaler->default_sprite_dpi;
    }
    return state;
}

static void drive_scale(gesso_context *ui, tree_node *root, component_ref canvas)
{
    const float least_change = 0.000005F;
    canvas_state old = gesso__canvas_state(ui, root);
    canvas_state state = wanted_state(ui, root, (const void *)canvas.values);
    // A minimised window has no size, and so no scale.
    if (!(state.scale_factor >= least_change && is_finite(state.scale_factor)) ||
        fabsf(state.scale_factor - old.scale_factor) < least_change) {
        state.scale_factor = old.scale_factor;
    }
    *(canvas_state *)state_of(canvas) = state;
    if (state.scale_factor != old.scale_factor || state.reference_pixels_per_unit != old.reference_pixels_per_unit) {
        gesso__mark_subtree(ui, root);
    }
}

static bool drive_transform(gesso_context *ui, tree_node *root)
{
    canvas_view view = gesso__canvas_view(ui, root);
    if (view.mode == GESSO_RENDER_MODE_WORLD_SPACE) {
        return true;
    }
    float scale = gesso__canvas_state(ui, root).scale_factor;
    float unit = finite_or_zero((float)view.to_camera.c[0][0]);
    gesso_transform transform = gesso_transform_default();
    transform.anchor_min = transform.anchor_max = (gesso_vec2){0, 0};
    transform.anchored_position =
        (gesso_vec2){finite_or_zero((float)view.to_world.c[3][0]), finite_or_zero((float)view.to_world.c[3][1])};
    transform.size_delta = (gesso_vec2){view.viewport.width / scale, view.viewport.height / scale};
    transform.scale = (gesso_vec3){unit, unit, unit};
    return gesso__assign_transform(ui, root, &transform);
}

bool gesso__drive_canvases(gesso_context *ui)
{
    if (!gesso__list_canvases(ui)) {
        return false;
    }
    for (uint32_t i = 0; i < ui->canvases.count; i++) {
        tree_node *node = node_at(ui, ui->canvases.items[i]);
        component_ref canvas = component_in_role(ui, node, NODE_CANVAS);
        if (canvas.values && gesso__root_canvas(ui, node) == node) {
            drive_scale(ui, node, canvas);
            if (!drive_transform(ui, node)) {
                return false;
            }
        }
    }
    return true;
}
