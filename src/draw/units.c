// The order in which canvases are drawn.
#include "draw/drawing.h"
#include "tree/children.h"
#include "tree/space.h"

static bool is_shown(const gesso_context *ui, const tree_node *node)
{
    for (; node; node = parent_of(ui, node)) {
        if (!(node->flags & NODE_ACTIVE) || is_disabled_canvas(ui, node)) {
            return false;
        }
    }
    return true;
}

static sorting_unit unit_of(const gesso_context *ui, const tree_node *node)
{
    const gesso_canvas *canvas = values_in_role(ui, node, NODE_CANVAS);
    const tree_node *root = gesso__root_canvas(ui, node);
    const gesso_canvas *root_canvas = values_in_role(ui, root, NODE_CANVAS);
    sorting_unit unit = {.node = node, .overlay = true, .order = canvas->sorting_order};
    if (root_canvas->render_mode != GESSO_RENDER_MODE_SCREEN_SPACE_OVERLAY) {
        canvas_view view = gesso__canvas_view(ui, root);
        unit.overlay = view.mode == GESSO_RENDER_MODE_SCREEN_SPACE_OVERLAY;
        if (!unit.overlay) {
            matrix to_canvas = gesso__to_ancestor(ui, node, root);
            unit.camera_depth = view.camera ? view.camera->depth : 0.0F;
            unit.layer = canvas->sorting_layer;
            unit.distance = gesso__matrix_product(&view.to_camera, &to_canvas).c[3][2];
        }
    }
    return unit;
}

static bool draws_before(const gesso_context *ui, const sorting_unit *a, const sorting_unit *b)
{
    if (a->overlay != b->overlay) {
        return b->overlay;
    }
    if (a->camera_depth != b->camera_depth) {
        return a->camera_depth < b->camera_depth;
    }
    if (a->layer != b->layer) {
        return a->layer < b->layer;
    }
    if (a->order != b->order) {
        return a->order < b->order;
    }
    return a->distance != b->distance ? a->distance > b->distance : gesso__precedes(ui, a->node, b->node);
}

// Shell's sort, since qsort() takes no context and may allocate.
static void sort(const gesso_context *ui, sorting_unit *units, uint32_t count)
{
    for (uint32_t gap = count; gap > 1;) {
        gap = gap / 3 | 1;
        for (uint32_t i = gap; i < count; i++) {
            sorting_unit unit = units[i];
            uint32_t place = i;
            for (; place >= gap && draws_before(ui, &unit, &units[place - gap]); place -= gap) {
                units[place] = units[place - gap];
            }
            units[place] = unit;
        }
    }
}

bool gesso__sort_units(gesso_context *ui)
{
    drawing *state = ui->drawing;
    state->units.count = 0;
    for (uint32_t i = 0; i < ui->canvases.count; i++) {
        const tree_node *node = node_at(ui, ui->canvases.items[i]);
        bool has_content = node->flags & NODE_GRAPHIC || child_count_of(ui, node) > 0;
        if (has_content && is_shown(ui, node) && !ARRAY_PUSH(&ui->allocator, state->units, unit_of(ui, node))) {
            return false;
        }
    }
    sort(ui, state->units.items, state->units.count);
    return true;
}
