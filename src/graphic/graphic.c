// What holds for every graphic: its colour, its snapping to pixels, and the building of its mesh.
#include <gesso/graphic.h>

#include "base/table.h"
#include "graphic/mesh.h"
#include "tree/space.h"

const char *const gesso__mask_interactions[] = {"none", "visible_inside_mask", "visible_outside_mask", NULL};

static gesso_color32 color_of(component_ref graphic)
{
    gesso_color color = {1, 1, 1, 1};
    if (graphic.kind->color_at) {
        memcpy(&color, graphic.values + graphic.kind->color_at, sizeof color);
    }
    return gesso_color_to_bytes(color);
}

gesso_result gesso_node_set_color(gesso_context *ui, gesso_node node, gesso_color color)
{
    const tree_node *found = find_changeable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    component_ref graphic = component_in_role(ui, found, NODE_GRAPHIC);
    if (!graphic.kind || !graphic.kind->color_at) {
        return gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "'%s' has no graphic with a colour: give it an image first",
                           gesso_node_name(ui, node));
    }
    component_buffer values;
    memcpy(values.bytes, graphic.values, graphic.kind->type->size);
    memcpy(values.bytes + graphic.kind->color_at, &color, sizeof color);
    return gesso_component_set(ui, node, graphic.kind->type, 0, &values);
}

gesso_result gesso_node_set_sprite(gesso_context *ui, gesso_node node, gesso_sprite sprite)
{
    gesso_image image;
    gesso_image_get(ui, node, &image);
    image.sprite = sprite;
    return gesso_image_set(ui, node, &image);
}

gesso_result gesso_node_set_tint(gesso_context *ui, gesso_node node, gesso_color color)
{
    gesso_canvas_renderer renderer;
    gesso_canvas_renderer_get(ui, node, &renderer);
    renderer.color = color;
    return gesso_canvas_renderer_set(ui, node, &renderer);
}

static bool all_finite(const gesso_mesh *mesh)
{
    float poison = 0; // Infinity or NaN times 0 is NaN.
    for (uint32_t i = 0; i < mesh->vertices.count; i += mesh->is_irregular ? 1 : 2) {
        const gesso_vertex *vertex = &mesh->vertices.items[i];
        poison += (vertex->x + vertex->y + (vertex->u + vertex->v)) * 0.0F;
    }
    return poison == 0.0F;
}

static gesso_result report(gesso_context *ui, const tree_node *node, gesso_result failure)
{
    const char *name = name_text(&ui->names, node->name);
    switch (failure) {
    case GESSO_OK:
        return GESSO_OK;
    case GESSO_ERROR_LIMIT:
        return gesso__fail(
            ui, failure,
            "the mesh of '%s' has more vertices than the limit of %d: give it fewer effects or less to draw", name,
            MOST_MESH_VERTICES);
    case GESSO_ERROR_BAD_ARGUMENT:
        return gesso__fail(ui, failure, "the mesh of '%s' has indices that are not triples of its vertices", name);
    default:
        return gesso__out_of_memory(ui);
    }
}

static void choose_material(gesso_context *ui, const tree_node *node, component_ref graphic)
{
    if (graphic.kind->mask_interaction_at) {
        memcpy(&ui->mesh->mask_interaction, graphic.values + graphic.kind->mask_interaction_at, sizeof(int32_t));
    }
    for (component_ref part = first_component(ui, node); part.kind; part = next_component(ui, part)) {
        if (part.kind->type->modify_material && is_enabled(part)) {
            gesso_call call = call_of(ui, node, part);
            part.kind->type->modify_material(&call, &ui->mesh->choice);
        }
    }
}

gesso_result gesso__build_mesh(gesso_context *ui, const tree_node *node, gesso_rect rect, canvas_state canvas,
                               float pixels_per_unit)
{
    gesso_mesh *mesh = ui->mesh;
    gesso__mesh_start(mesh, pixels_per_unit);
    component_ref graphic = component_in_role(ui, node, NODE_GRAPHIC);
    if (!graphic.kind || node->size[0] < 0 || node->size[1] < 0) {
        return GESSO_OK;
    }
    const gesso_mesh_input input = {handle_of(node),     rect,
                                    rect_of(node),       {node->pivot[0], node->pivot[1]},
                                    color_of(graphic),   canvas.reference_pixels_per_unit,
                                    canvas.scale_factor, pixels_per_unit};
    choose_material(ui, node, graphic);
    gesso_call call = call_of(ui, node, graphic);
    graphic.kind->type->build_mesh(&call, &input, mesh);
    for (component_ref part = first_component(ui, node); part.kind; part = next_component(ui, part)) {
        if (part.kind->type->modify_mesh && is_enabled(part) && !graphic.kind->type->ignores_effects) {
            call = call_of(ui, node, part);
            part.kind->type->modify_mesh(&call, &input, mesh);
        }
    }
    if (mesh->failure != GESSO_OK || !all_finite(mesh)) {
        gesso_mesh_clear(mesh);
    }
    return mesh->has_told_why ? mesh->failure : report(ui, node, mesh->failure);
}

bool gesso__is_pixel_perfect(const gesso_context *ui, const tree_node *node)
{
    const gesso_canvas *root = NULL;
    const gesso_canvas *deciding = NULL;
    for (; node; node = parent_of(ui, node)) {
        if (node->flags & NODE_CANVAS) {
            root = values_in_role(ui, node, NODE_CANVAS);
            deciding = !deciding && root->override_pixel_perfect ? root : deciding;
        }
    }
    return root && root->render_mode != GESSO_RENDER_MODE_WORLD_SPACE && (deciding ? deciding : root)->pixel_perfect;
}

static bool snap(gesso_vec2 *point, const plane_map *to_screen, const plane_map *back)
{
    gesso_vec2 pixel;
    return gesso__plane_point(to_screen, *point, &pixel) &&
           gesso__plane_point(back, (gesso_vec2){round_even(pixel.x), round_even(pixel.y)}, point);
}

gesso_rect gesso__snapped_rect(gesso_rect rect, const plane_map *to_screen)
{
    gesso_vec2 low = {rect.x, rect.y};
    gesso_vec2 high = {rect.x + rect.width, rect.y + rect.height};
    plane_map back;
    if (!gesso__plane_inverse(to_screen, &back) || !snap(&low, to_screen, &back) || !snap(&high, to_screen, &back)) {
        return rect;
    }
    return (gesso_rect){low.x, low.y, max_float(high.x - low.x, 0), max_float(high.y - low.y, 0)};
}

gesso_result gesso_node_mesh(gesso_context *ui, gesso_node node, gesso_mesh_data *data)
{
    *data = (gesso_mesh_data){0};
    const tree_node *found = find_node(ui, node);
    if (!found || ui->building) {
        return gesso__refuse_node(ui, node);
    }
    if (!(found->flags & NODE_GRAPHIC)) {
        return GESSO_OK;
    }
    gesso_rect rect = rect_of(found);
    if (gesso__is_pixel_perfect(ui, found)) {
        plane_map to_screen = gesso__plane_to_screen(ui, found);
        rect = gesso__snapped_rect(rect, &to_screen);
    }
    bool was_busy = ui->busy;
    ui->busy = ui->building = true;
    gesso_result result = gesso__build_mesh(ui, found, rect, gesso__canvas_state(ui, gesso__root_canvas(ui, found)), 0);
    ui->busy = was_busy;
    ui->building = false;
    *data = gesso_mesh_get(ui->mesh);
    return result;
}

static const gesso_canvas_renderer DEFAULTS = {COMPONENT_DEFAULTS(gesso_canvas_renderer), .cull_transparent_mesh = true,
                                               .color = {1, 1, 1, 1}};

static const char *const BLENDS[] = {"normal", "additive", "multiply", NULL};

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_canvas_renderer),
    PROPERTY(gesso_canvas_renderer, color, COLOR, 0),
    PROPERTY(gesso_canvas_renderer, blend, ENUM, 0, .choices = BLENDS),
    PROPERTY(gesso_canvas_renderer, grayscale, FLOAT, 0, .min = 0, .max = 1),
    PROPERTY(gesso_canvas_renderer, cull_transparent_mesh, BOOL, 0),
};

static const gesso_component_type CANVAS_RENDERER = {COMPONENT_TABLE(canvas_renderer, DEFAULTS, PROPERTIES)};

COMPONENT_FUNCTIONS(canvas_renderer, CANVAS_RENDERER)
