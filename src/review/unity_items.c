// The walk that turns a tree into the meshes that UGUI would hand to its batcher.
#include "review/unity_items.h"

#include <gesso/gesso.h>

#include <string.h>

#include "base/box.h"
#include "base/matrix.h"

enum { STENCIL_BITS = 8 };

// In canvas units. Rounding must not make neighbours overlap, or take a graphic out of the plane.
static const float TOLERANCE = 0.001F;

// What a node hands down to its children.
typedef struct item_scope {
    gesso_node canvas; // Zero above every canvas.
    matrix to_canvas, to_root;
    gesso_rect rect;
    float alpha;
    bool is_gray;
    uint32_t mask_depth;
    rect_clip clip;
} item_scope;

typedef struct waiting_unit {
    gesso_node node;
    matrix to_root;
    float alpha;
    bool is_gray;
} waiting_unit;

typedef struct item_walk {
    gesso_context *ui;
    const gesso_allocator *allocator;
    batch_items *items;
    ARRAY(waiting_unit) units;
    uint32_t unit;
    gesso_result result;
} item_walk;

static void check_memory(item_walk *walk, bool has_memory)
{
    if (!has_memory) {
        walk->result = gesso_fail(walk->ui, GESSO_ERROR_OUT_OF_MEMORY, "out of memory");
    }
}

// `depth` counts the Masks above.
static gesso_stencil stencil_for(int32_t role, uint32_t depth)
{
    uint8_t below = (uint8_t)((1U << depth) - 1);
    uint8_t all = (uint8_t)((2U << depth) - 1);
    bool pushes = role == GESSO_ROLE_MASK_PUSH;
    if (role == GESSO_ROLE_GRAPHIC) {
        return depth == 0 ? (gesso_stencil){GESSO_STENCIL_ALWAYS, GESSO_STENCIL_KEEP, 0, 255, 255, true, false}
                          : (gesso_stencil){GESSO_STENCIL_EQUAL, GESSO_STENCIL_KEEP, below, below, 0, true, false};
    }
    if (depth == 0) {
        int32_t operation = pushes ? GESSO_STENCIL_REPLACE : GESSO_STENCIL_ZERO;
        return (gesso_stencil){GESSO_STENCIL_ALWAYS, operation, 1, 255, 255, pushes, true};
    }
    return (gesso_stencil){GESSO_STENCIL_EQUAL, GESSO_STENCIL_REPLACE, pushes ? all : below, below, all, pushes, true};
}

// A switch of the node's graphic, which is on if its type lacks it.
static bool graphic_has(gesso_context *ui, gesso_node node, const gesso_component_type *type, const char *name)
{
    for (int32_t i = 0; i < type->property_count; i++) {
        const gesso_property *row = &type->properties[i];
        if (row->type == GESSO_PROPERTY_BOOL && strcmp(row->name, name) == 0) {
            uint64_t values[512 / sizeof(uint64_t)];
            return gesso_component_get(ui, node, type, 0, values) == GESSO_OK && ((const char *)values)[row->offset];
        }
    }
    return true;
}

static const gesso_component_type *enabled_graphic(gesso_context *ui, gesso_node node)
{
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_node_component_at(ui, node, i)); i++) {
        if (type->build_mesh) {
            return graphic_has(ui, node, type, "enabled") ? type : NULL;
        }
    }
    return NULL;
}

static gesso_vec2 point_in(const matrix *space, float x, float y)
{
    return (gesso_vec2){(float)matrix_row_at(space, 0, x, y), (float)matrix_row_at(space, 1, x, y)};
}

static gesso_box box_in(const matrix *space, gesso_box box)
{
    plane_map plane = gesso__plane_of(space);
    return gesso__plane_box(&plane, box);
}

static bool is_text_mesh_pro(const gesso_component_type *graphic)
{
    return strcmp(graphic->name, "text") == 0;
}

// Unity keeps a font's glyphs in that font's own texture, wherever Gesso has put them.
static unity_paint paint_of(const gesso_mesh_data *mesh, uint32_t index, unity_paint paint)
{
    const gesso_mesh_part *part = &mesh->parts[index];
    // A highlight has no texture, and is drawn with the text's main material.
    if (paint.is_text_mesh_pro && !part->font.id && !part->texture.id) {
        part = &mesh->parts[0];
    }
    paint.font = part->font;
    paint.material = part->text_material;
    paint.texture = part->font.id ? (gesso_texture){0} : part->texture;
    return paint;
}

static void add_part(const gesso_mesh_data *mesh, const gesso_mesh_part *part, const matrix *to_canvas,
                     batch_item *item)
{
    uint32_t low = UINT32_MAX;
    uint32_t high = 0;
    for (uint32_t i = 0; i < part->index_count; i++) {
        uint32_t index = mesh->indices[part->first_index + i];
        const gesso_vertex *vertex = &mesh->vertices[index];
        gesso_vec2 point = point_in(to_canvas, vertex->x, vertex->y);
        item->box = box_with_point(item->box, point.x, point.y);
        item->out_of_plane |= fabs(matrix_row_at(to_canvas, 2, vertex->x, vertex->y)) > TOLERANCE;
        low = index < low ? index : low;
        high = index > high ? index : high;
    }
    item->shown.vertex_count += part->index_count ? high - low + 1 : 0;
}

// Appends a copy of `model` for each paint of the mesh.
static void add_sub_meshes(item_walk *walk, const item_scope *scope, const gesso_mesh_data *mesh, batch_item model)
{
    // A text's parts come grouped by font and material, so a short look back finds the rest of a group.
    enum { RECENT = 16 };
    batch_items *items = walk->items;
    uint32_t first = items->count;
    for (uint32_t i = 0; i < mesh->part_count && walk->result == GESSO_OK; i++) {
        model.paint = paint_of(mesh, i, model.paint);
        uint32_t place = items->count - first > RECENT ? items->count - RECENT : first;
        while (place < items->count && memcmp(&items->items[place].paint, &model.paint, sizeof model.paint) != 0) {
            place++;
        }
        check_memory(walk, place < items->count || ARRAY_PUSH(walk->allocator, *items, model));
        if (walk->result == GESSO_OK) {
            add_part(mesh, &mesh->parts[i], &scope->to_canvas, &items->items[place]);
        }
    }
    for (uint32_t i = first; i < items->count; i++) {
        batch_item *item = &items->items[i];
        item->box = item->out_of_plane ? BOX_EVERYTHING : box_grown(item->box, -TOLERANCE, -TOLERANCE);
    }
}

static bool is_transparent(gesso_context *ui, gesso_node node, const gesso_mesh_data *mesh, float alpha)
{
    gesso_canvas_renderer renderer;
    if (gesso_canvas_renderer_get(ui, node, &renderer) == GESSO_OK && renderer.enabled) {
        if (!renderer.cull_transparent_mesh) {
            return false;
        }
        alpha *= renderer.color.a;
    }
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        if ((float)mesh->vertices[i].color.a * alpha >= 0.5F) {
            return false;
        }
    }
    return true;
}

static bool is_culled(const item_scope *scope, gesso_box own)
{
    gesso_box clip = scope->clip.box;
    return !(box_has_area(clip) && boxes_overlap(box_in(&scope->to_root, own), clip));
}

static gesso_box box_of_mesh(const gesso_mesh_data *mesh)
{
    gesso_box box = BOX_EMPTY;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        box = box_with_point(box, mesh->vertices[i].x, mesh->vertices[i].y);
    }
    return box;
}

// `mask` is the node's working Mask, or null.
static void add_graphic(item_walk *walk, const item_scope *scope, gesso_node node, const gesso_component_type *graphic,
                        const gesso_mask *mask)
{
    bool maskable = graphic_has(walk->ui, node, graphic, "maskable");
    bool is_clipped = maskable && scope->clip.is_set;
    bool is_culled_by_mesh = is_text_mesh_pro(graphic);
    if (is_clipped && !is_culled_by_mesh && is_culled(scope, box_of_rect(scope->rect))) {
        return;
    }
    gesso_mesh_data mesh;
    walk->result = gesso_node_mesh(walk->ui, node, &mesh);
    if (mesh.index_count == 0 || is_transparent(walk->ui, node, &mesh, scope->alpha) ||
        (is_clipped && is_culled_by_mesh && is_culled(scope, box_of_mesh(&mesh)))) {
        return;
    }
    batch_item model = {.shown.node = node, .canvas = scope->canvas, .unit = walk->unit, .box = BOX_EMPTY};
    model.clip = is_clipped ? scope->clip : (rect_clip){0};
    if (mask && scope->mask_depth < STENCIL_BITS) {
        model.role = GESSO_ROLE_MASK_PUSH;
        model.stencil = stencil_for(model.role, scope->mask_depth);
        model.stencil.writes_color = mask->show_mask_graphic;
    } else {
        model.stencil = stencil_for(GESSO_ROLE_GRAPHIC, maskable && !mask ? scope->mask_depth : 0);
    }
    gesso_canvas_renderer renderer;
    bool has_renderer = gesso_canvas_renderer_get(walk->ui, node, &renderer) == GESSO_OK && renderer.enabled;
    model.paint = (unity_paint){.host_material = mesh.host_material,
                                .is_text_mesh_pro = is_text_mesh_pro(graphic),
                                .is_box = graphic == gesso_box_type(),
                                .blend = has_renderer ? (uint32_t)renderer.blend : 0,
                                .is_gray = scope->is_gray || (has_renderer && renderer.grayscale > 0)};
    add_sub_meshes(walk, scope, &mesh, model);
}

static void add_pops(item_walk *walk, uint32_t first_push, uint32_t end, uint32_t mask_depth)
{
    for (uint32_t i = first_push; i < end && walk->result == GESSO_OK; i++) {
        batch_item pop = walk->items->items[i];
        pop.role = GESSO_ROLE_MASK_POP;
        pop.stencil = stencil_for(pop.role, mask_depth);
        check_memory(walk, ARRAY_PUSH(walk->allocator, *walk->items, pop));
    }
}

static void enter_rect_mask(gesso_context *ui, item_scope *scope, gesso_node node)
{
    gesso_rect_mask_2d mask;
    if (gesso_rect_mask_2d_get(ui, node, &mask) != GESSO_OK || !mask.enabled) {
        return;
    }
    gesso_box own = box_of_rect(scope->rect);
    gesso_vec2 low = point_in(&scope->to_root, own.min_x, own.min_y);
    gesso_vec2 high = point_in(&scope->to_root, own.max_x, own.max_y);
    gesso_box box = box_inset((gesso_box){low.x, low.y, high.x, high.y}, mask.padding);
    scope->clip = (rect_clip){true, scope->clip.is_set ? box_intersection(box, scope->clip.box) : box, mask.softness};
}

static void visit(item_walk *walk, const item_scope *outer, gesso_node node);

static void add_subtree(item_walk *walk, item_scope *scope, gesso_node node)
{
    gesso_context *ui = walk->ui;
    const gesso_component_type *graphic = scope->canvas.id ? enabled_graphic(ui, node) : NULL;
    gesso_mask mask;
    bool masks = graphic && gesso_mask_get(ui, node, &mask) == GESSO_OK && mask.enabled;
    uint32_t first = walk->items->count;
    if (graphic) {
        add_graphic(walk, scope, node, graphic, masks ? &mask : NULL);
    }
    uint32_t end = walk->items->count;
    bool pushes = masks && scope->mask_depth < STENCIL_BITS;
    scope->mask_depth += pushes;
    enter_rect_mask(ui, scope, node);
    for (int32_t i = 0, count = gesso_node_child_count(ui, node); i < count && walk->result == GESSO_OK; i++) {
        visit(walk, scope, gesso_node_child(ui, node, i));
    }
    if (pushes) {
        add_pops(walk, first, end, scope->mask_depth - 1);
    }
}

static void enter_node(gesso_context *ui, item_scope *scope, gesso_node node)
{
    gesso_transform own;
    gesso_transform_get(ui, node, &own);
    gesso_rect parent = scope->rect;
    gesso_vec3 at = {
        parent.x + lerp(own.anchor_min.x, own.anchor_max.x, own.pivot.x) * parent.width + own.anchored_position.x,
        parent.y + lerp(own.anchor_min.y, own.anchor_max.y, own.pivot.y) * parent.height + own.anchored_position.y,
        own.z};
    basis turn = gesso__basis(own.scale, own.rotation);
    scope->to_canvas = gesso__matrix_place(&scope->to_canvas, at, &turn);
    scope->to_root = gesso__matrix_place(&scope->to_root, at, &turn);
    scope->rect = gesso_node_rect(ui, node);
    gesso_canvas_group group;
    if (gesso_canvas_group_get(ui, node, &group) == GESSO_OK && group.enabled) {
        scope->alpha = group.ignore_parent_groups ? group.alpha : scope->alpha * group.alpha;
        scope->is_gray = group.grayscale > 0 || (scope->is_gray && !group.ignore_parent_groups);
    }
}

static void visit(item_walk *walk, const item_scope *outer, gesso_node node)
{
    gesso_canvas canvas;
    bool is_canvas = gesso_canvas_get(walk->ui, node, &canvas) == GESSO_OK;
    if (!gesso_node_active_self(walk->ui, node) || (is_canvas && !canvas.enabled)) {
        return;
    }
    item_scope scope = *outer;
    enter_node(walk->ui, &scope, node);
    if (is_canvas && (!outer->canvas.id || canvas.override_sorting)) {
        waiting_unit unit = {node, outer->canvas.id ? scope.to_root : MATRIX_IDENTITY, scope.alpha, scope.is_gray};
        check_memory(walk, ARRAY_PUSH(walk->allocator, walk->units, unit));
        return;
    }
    if (is_canvas) {
        scope.canvas = node;
        scope.to_canvas = MATRIX_IDENTITY;
    }
    add_subtree(walk, &scope, node);
}

gesso_result gesso__collect_unity_items(gesso_context *ui, batch_items *items)
{
    item_walk walk = {.ui = ui, .allocator = gesso_context_allocator(ui), .items = items};
    add_subtree(&walk, &(item_scope){.alpha = 1}, gesso_world(ui));
    for (; walk.unit < walk.units.count && walk.result == GESSO_OK; walk.unit++) {
        waiting_unit unit = walk.units.items[walk.unit];
        item_scope scope = {.canvas = unit.node,
                            .to_canvas = MATRIX_IDENTITY,
                            .to_root = unit.to_root,
                            .rect = gesso_node_rect(ui, unit.node),
                            .alpha = unit.alpha,
                            .is_gray = unit.is_gray};
        add_subtree(&walk, &scope, unit.node);
    }
    gesso__free(walk.allocator, walk.units.items);
    return walk.result;
}
