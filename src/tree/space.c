#include "tree/space.h"

#include "tree/canvas.h"

static gesso_rect rect_within(const tree_node *node, gesso_rect parent)
{
    float width = finite_or_zero(size_within(node, 0, parent.width));
    float height = finite_or_zero(size_within(node, 1, parent.height));
    return (gesso_rect){finite_or_zero(-node->pivot[0] * width), finite_or_zero(-node->pivot[1] * height), width,
                        height};
}

static gesso_rect present_rect(const gesso_context *ui, const tree_node *node)
{
    bool stretches = node->anchor_min[0] != node->anchor_max[0] || node->anchor_min[1] != node->anchor_max[1];
    return rect_within(node, stretches ? present_rect(ui, node_at(ui, node->parent)) : (gesso_rect){0});
}

gesso_rect gesso_node_rect(const gesso_context *ui, gesso_node node)
{
    const tree_node *found = find_node(ui, node);
    return found ? present_rect(ui, found) : (gesso_rect){0};
}

// Gives the node's rect too, so that each level is worked out once.
static gesso_rect descend(const gesso_context *ui, const tree_node *node, const tree_node *ancestor, matrix *result)
{
    if (node == ancestor) {
        return present_rect(ui, node);
    }
    gesso_rect parent = descend(ui, node_at(ui, node->parent), ancestor, result);
    *result = placed(ui, result, node, position_within(node, parent));
    return rect_within(node, parent);
}

matrix gesso__to_ancestor(const gesso_context *ui, const tree_node *node, const tree_node *ancestor)
{
    matrix result = MATRIX_IDENTITY;
    descend(ui, node, ancestor, &result);
    return result;
}

static void apply_rotations(const gesso_context *ui, const tree_node *node, matrix *result)
{
    if (node->parent) {
        apply_rotations(ui, node_at(ui, node->parent), result);
        basis turn = gesso__basis((gesso_vec3){1, 1, 1}, extra_of(ui, node)->rotation);
        *result = gesso__matrix_place(result, (gesso_vec3){0}, &turn);
    }
}

matrix gesso__rigid_to_world(const gesso_context *ui, const tree_node *node)
{
    matrix scaled = gesso__to_ancestor(ui, node, node_at(ui, WORLD_INDEX));
    matrix result = MATRIX_IDENTITY;
    memcpy(result.c[3], scaled.c[3], sizeof result.c[3]);
    apply_rotations(ui, node, &result);
    return result;
}

typedef struct placement {
    canvas_view view;
    matrix to_canvas;
} placement;

static placement placement_of(const gesso_context *ui, const tree_node *node)
{
    const tree_node *canvas = gesso__root_canvas(ui, node);
    return (placement){gesso__canvas_view(ui, canvas),
                       gesso__to_ancestor(ui, node, canvas ? canvas : node_at(ui, WORLD_INDEX))};
}

plane_map gesso__plane_to_screen(const gesso_context *ui, const tree_node *node)
{
    placement place = placement_of(ui, node);
    matrix to_screen = gesso__matrix_product(&place.view.to_screen, &place.to_canvas);
    return gesso__plane_of(&to_screen);
}

gesso_mat4 gesso_node_to_world(const gesso_context *ui, gesso_node node)
{
    const tree_node *found = find_node(ui, node);
    matrix result = MATRIX_IDENTITY;
    if (found) {
        placement place = placement_of(ui, found);
        result = gesso__matrix_product(&place.view.to_world, &place.to_canvas);
    }
    return gesso__matrix_to_floats(&result);
}

bool gesso_node_corners(const gesso_context *ui, gesso_node node, gesso_vec2 corners[4])
{
    memset(corners, 0, 4 * sizeof *corners);
    const tree_node *found = find_node(ui, node);
    if (!found) {
        return false;
    }
    plane_map to_screen = gesso__plane_to_screen(ui, found);
    gesso_box box = box_of_rect(present_rect(ui, found));
    bool seen = true;
    for (int i = 0; i < 4; i++) {
        gesso_vec2 corner = {i < 2 ? box.min_x : box.max_x, i == 0 || i == 3 ? box.min_y : box.max_y};
        seen &= gesso__plane_point(&to_screen, corner, &corners[i]);
    }
    return seen;
}

bool gesso_local_to_screen(const gesso_context *ui, gesso_node node, gesso_vec2 local, gesso_vec2 *screen)
{
    *screen = (gesso_vec2){0};
    const tree_node *found = find_node(ui, node);
    if (!found) {
        return false;
    }
    plane_map to_screen = gesso__plane_to_screen(ui, found);
    return gesso__plane_point(&to_screen, local, screen);
}

bool gesso_screen_to_local(const gesso_context *ui, gesso_node node, gesso_vec2 screen, gesso_vec2 *local)
{
    *local = (gesso_vec2){0};
    const tree_node *found = find_node(ui, node);
    if (!found) {
        return false;
    }
    placement place = placement_of(ui, found);
    matrix to_screen = gesso__matrix_product(&place.view.to_screen, &place.to_canvas);
    plane_map forward = gesso__plane_of(&to_screen);
    plane_map back;
    if (!gesso__plane_inverse(&forward, &back) || !gesso__plane_point(&back, screen, local)) {
        return false;
    }
    if (place.view.camera) {
        return matrix_row_at(&to_screen, 2, local->x, local->y) >= 0.0;
    }
    matrix to_world = gesso__matrix_product(&place.view.to_world, &place.to_canvas);
    return matrix_row_at(&to_world, 2, local->x, local->y) >= RAY_START_Z;
}

bool gesso_node_contains(const gesso_context *ui, gesso_node node, gesso_vec2 screen)
{
    gesso_vec2 local;
    gesso_box box = box_of_rect(gesso_node_rect(ui, node));
    return gesso_screen_to_local(ui, node, screen, &local) && local.x >= box.min_x && local.x <= box.max_x &&
           local.y >= box.min_y && local.y <= box.max_y;
}
