// Cameras, and the view of a canvas through one.
#include "base/table.h"
#include "tree/canvas.h"
#include "tree/children.h"
#include "tree/space.h"

static const gesso_camera DEFAULTS = {COMPONENT_DEFAULTS(gesso_camera),
                                      .orthographic_size = 5,
                                      .field_of_view = 60,
                                      .near_clip_plane = 0.3F,
                                      .far_clip_plane = 1000,
                                      .rect = {0, 0, 1, 1},
                                      .background_color = {49 / 255.0F, 77 / 255.0F, 121 / 255.0F, 0}};

static const char *const CLEAR_FLAGS[] = {"skybox", "solid_color", "depth", "nothing", NULL};

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_camera),
    PROPERTY(gesso_camera, orthographic, BOOL, 0),
    PROPERTY(gesso_camera, orthographic_size, FLOAT, 0, .min = 1e-6F, .max = FLT_MAX),
    PROPERTY(gesso_camera, field_of_view, FLOAT, 0, .min = 1e-5F, .max = 179),
    PROPERTY(gesso_camera, near_clip_plane, FLOAT, 0),
    PROPERTY(gesso_camera, far_clip_plane, FLOAT, 0),
    PROPERTY(gesso_camera, depth, FLOAT, 0),
    PROPERTY(gesso_camera, rect, VEC4, 0),
    PROPERTY(gesso_camera, clear_flags, ENUM, 0, .choices = CLEAR_FLAGS),
    PROPERTY(gesso_camera, background_color, COLOR, 0),
};

static const gesso_component_type CAMERA = {COMPONENT_TABLE(camera, DEFAULTS, PROPERTIES)};

COMPONENT_FUNCTIONS(camera, CAMERA)

double gesso__half_view_height(const gesso_camera *camera, double distance)
{
    if (camera->orthographic) {
        return camera->orthographic_size;
    }
    double sine;
    double cosine;
    gesso__sin_cos_degrees(0.5 * camera->field_of_view, &sine, &cosine);
    return distance * sine / cosine;
}

static const tree_node *owner_of(const gesso_context *ui, component_ref part)
{
    return node_at(ui, header_of(part)->owner);
}

static bool draws_before(const gesso_context *ui, component_ref a, component_ref b)
{
    float a_depth = ((const gesso_camera *)a.values)->depth;
    float b_depth = ((const gesso_camera *)b.values)->depth;
    return a_depth != b_depth ? a_depth < b_depth : gesso__precedes(ui, owner_of(ui, a), owner_of(ui, b));
}

static component_ref first_active_camera(const gesso_context *ui)
{
    component_ref first = {0};
    uint32_t cursor = 0;
    for (component_ref camera; (camera = gesso__next_of_type(ui, &CAMERA, &cursor)).kind;) {
        if (is_enabled(camera) && gesso_node_active(ui, handle_of(owner_of(ui, camera))) &&
            (!first.kind || draws_before(ui, camera, first))) {
            first = camera;
        }
    }
    return first;
}

static component_ref camera_of(const gesso_context *ui, const gesso_canvas *canvas)
{
    if (canvas->render_mode == GESSO_RENDER_MODE_SCREEN_SPACE_OVERLAY) {
        return (component_ref){0};
    }
    component_ref named = gesso__component_of_type(ui, find_node(ui, canvas->world_camera), &CAMERA, 0);
    return named.kind || canvas->render_mode != GESSO_RENDER_MODE_WORLD_SPACE ? named : first_active_camera(ui);
}

static gesso_rect viewport_of(const gesso_camera *camera, gesso_rect screen)
{
    gesso_box part = box_of_rect(camera->rect);
    float left = round_even(saturate(part.min_x) * screen.width);
    float bottom = round_even(saturate(part.min_y) * screen.height);
    return (gesso_rect){left, bottom, max_float(round_even(saturate(part.max_x) * screen.width) - left, 0),
                        max_float(round_even(saturate(part.max_y) * screen.height) - bottom, 0)};
}

// From the camera's space to the screen.
static matrix projection_of(const gesso_camera *camera, gesso_rect viewport)
{
    double x = viewport.x + 0.5 * viewport.width;
    double y = viewport.y + 0.5 * viewport.height;
    double zoom = 0.5 * viewport.height / gesso__half_view_height(camera, 1.0);
    double nearest = camera->orthographic ? camera->near_clip_plane : fmax(camera->near_clip_plane, 1e-5);
    double range = fmax(camera->far_clip_plane - nearest, 1e-5);
    if (camera->orthographic) {
        return (matrix){{{zoom, 0, 0, 0}, {0, zoom, 0, 0}, {0, 0, 1 / range, 0}, {x, y, -nearest / range, 1}}};
    }
    double slope = (nearest + range) / range;
    return (matrix){{{zoom, 0, 0, 0}, {0, zoom, 0, 0}, {x, y, slope, 1}, {0, 0, -nearest * slope, 0}}};
}

static matrix scaled_at(double scale, double x, double y, double z)
{
    return (matrix){{{scale, 0, 0, 0}, {0, scale, 0, 0}, {0, 0, scale, 0}, {x, y, z, 1}}};
}

static void look_through(canvas_view *view, const matrix *camera_to_world, const gesso_canvas *canvas, float scale)
{
    if (view->mode == GESSO_RENDER_MODE_WORLD_SPACE) {
        matrix world_to_camera = gesso__matrix_rigid_inverse(camera_to_world);
        view->to_camera = gesso__matrix_product(&world_to_camera, &view->to_world);
    } else {
        // Not by way of the world, so that a far camera costs its canvas no precision.
        double unit =
            2 * gesso__half_view_height(view->camera, canvas->plane_distance) / fmax(view->viewport.height, 1);
        view->to_camera = scaled_at(unit * scale, 0, 0, canvas->plane_distance);
        view->to_world = gesso__matrix_product(camera_to_world, &view->to_camera);
    }
    matrix projection = projection_of(view->camera, view->viewport);
    view->to_screen = gesso__matrix_product(&projection, &view->to_camera);
}

canvas_view gesso__canvas_view(const gesso_context *ui, const tree_node *root)
{
    canvas_view view = {.mode = GESSO_RENDER_MODE_WORLD_SPACE,
                        .viewport = {0, 0, (float)ui->screen.width, (float)ui->screen.height},
                        .to_world = MATRIX_IDENTITY,
                        .camera_to_world = MATRIX_IDENTITY};
    const gesso_canvas *canvas = values_in_role(ui, root, NODE_CANVAS);
    if (canvas) {
        component_ref camera = camera_of(ui, canvas);
        float scale = gesso__canvas_state(ui, root).scale_factor;
        if (canvas->render_mode == GESSO_RENDER_MODE_WORLD_SPACE) {
            view.to_world = gesso__to_ancestor(ui, root, node_at(ui, WORLD_INDEX));
        } else {
            view.mode = camera.kind ? GESSO_RENDER_MODE_SCREEN_SPACE_CAMERA : GESSO_RENDER_MODE_SCREEN_SPACE_OVERLAY;
            view.to_world = scaled_at(scale, 0.5 * view.viewport.width, 0.5 * view.viewport.height, 0);
        }
        if (camera.kind) {
            view.camera = (const gesso_camera *)camera.values;
            view.viewport = viewport_of(view.camera, view.viewport);
            view.camera_to_world = gesso__rigid_to_world(ui, owner_of(ui, camera));
            look_through(&view, &view.camera_to_world, canvas, scale);
            return view;
        }
    }
    view.to_camera = view.to_screen = view.to_world;
    for (int i = 0; i < 4; i++) {
        view.to_screen.c[i][2] = 0;
    }
    return view;
}
