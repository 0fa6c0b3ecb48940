// The walk over what is in view, which turns nodes into items.
#include <gesso/clip.h>
#include <gesso/graphic.h>

#include "draw/scope.h"
#include "graphic/assets.h"
#include "tree/bounds.h"
#include "tree/children.h"
#include "tree/space.h"

// How one node's pieces are listed.
typedef struct item_style {
    gesso_vec2 offset;
    gesso_color tint;
    float least_alpha; // A piece whose alphas all end up below this, of 255, is left out.
    uint32_t clip, flags;
} item_style;

static gesso_box box_on_screen(const unit_walk *walk, const draw_space *space, gesso_box box)
{
    if (!space->upright) {
        plane_map to_pixels = gesso__plane_to_pixels(walk, &space->to_screen);
        return gesso__plane_box(&to_pixels, box);
    }
    float x0 = box.min_x * space->scale.x + space->shift.x;
    float x1 = box.max_x * space->scale.x + space->shift.x;
    float y0 = box.min_y * space->scale.y + space->shift.y;
    float y1 = box.max_y * space->scale.y + space->shift.y;
    bool has_area = x0 != x1 && y0 != y1;
    return has_area ? (gesso_box){min_float(x0, x1), min_float(y0, y1), max_float(x0, x1), max_float(y0, y1)}
                    : BOX_EMPTY;
}

static bool make_room_for_item(const unit_walk *walk)
{
    drawing *state = walk->state;
    size_t needed = (size_t)state->origins.count + 1;
    if (ARRAY_RESERVE(&walk->ui->allocator, state->now.items, needed) &&
        ARRAY_RESERVE(&walk->ui->allocator, state->origins, needed)) {
        return true;
    }
    walk->ui->failure = gesso__out_of_memory(walk->ui);
    return false;
}

static float facing_of(const unit_walk *walk, const tree_node *node)
{
    if (!walk->view.camera || walk->view.camera->orthographic) {
        return 1;
    }
    matrix to_canvas = gesso__to_ancestor(walk->ui, node, walk->root);
    matrix to_camera = gesso__matrix_product(&walk->view.to_camera, &to_canvas);
    const double *x = to_camera.c[0];
    const double *y = to_camera.c[1];
    const double *place = to_camera.c[3];
    double along = 0;
    double normal_squared = 0;
    double place_squared = 0;
    for (int i = 0; i < 3; i++) {
        double normal = x[(i + 1) % 3] * y[(i + 2) % 3] - x[(i + 2) % 3] * y[(i + 1) % 3];
        along += normal * place[i];
        normal_squared += normal * normal;
        place_squared += place[i] * place[i];
    }
    return saturate((float)(fabs(along) / sqrt(normal_squared * place_squared)));
}

static void list_piece(const unit_walk *walk, const draw_space *space, const tree_node *node, mesh_piece *piece,
                       const item_style *style)
{
    if (piece->vertex_count == 0 || piece->top_alpha * style->tint.a < style->least_alpha) {
        return;
    }
    gesso_box on_screen = box_on_screen(walk, space, box_moved(piece->box, style->offset.x, style->offset.y));
    gesso_pixel_box bounds = pixels_in(on_screen, clip_bounds(walk, style->clip));
    if (pixels_are_empty(bounds) || !make_room_for_item(walk)) {
        return;
    }
    drawing *state = walk->state;
    bool was_listed = piece->listed_in && piece->listed_in + 1 == state->list.frame;
    state->origins.items[state->origins.count++] = was_listed ? piece->item : NO_ITEM;
    piece->listed_in = state->list.frame;
    piece->item = (int32_t)state->now.items.count;
    state->now.items.items[state->now.items.count++] =
        (gesso_draw_item){handle_of(node),
                          piece->first_vertex,
                          piece->vertex_count,
                          piece->first_index,
                          piece->index_count,
                          space->transform,
                          style->clip,
                          texture_slot(walk->ui->assets, piece->texture),
                          style->flags | (was_listed ? 0U : GESSO_ITEM_NEW_GEOMETRY),
                          style->offset,
                          style->tint,
                          bounds,
                          piece->material,
                          piece->material ? facing_of(walk, node) : 1,
                          0.001F,
                          0};
}

static bool same_rect(gesso_rect a, gesso_rect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static bool still_fits(const unit_walk *walk, const draw_space *space, const mesh_piece *first, gesso_rect rect)
{
    const mesh_needs *needs = &first->needs;
    return same_rect(rect, first->rect) && !(needs->materials & walk->ui->assets->changed_materials) &&
           (!needs->follows_pixels || needs->pixels_per_unit == space->pixels_per_unit);
}

// The nearest point that lies on a corner of a pixel.
static gesso_vec2 snapped(const draw_space *space, gesso_vec2 point)
{
    return (gesso_vec2){(floorf(point.x * space->scale.x + space->shift.x + 0.5F) - space->shift.x) / space->scale.x,
                        (floorf(point.y * space->scale.y + space->shift.y + 0.5F) - space->shift.y) / space->scale.y};
}

// The first piece of the node's mesh, built now if need be. Null if it is out of view, or after a failure.
static mesh_piece *mesh_in_view(const unit_walk *walk, const draw_scope *scope, tree_node *node, gesso_vec2 at)
{
    geometry *store = &walk->state->meshes;
    gesso_rect rect = rect_of(node);
    if (scope->pixel_perfect) {
        matrix to_screen = gesso__matrix_place(&scope->space->to_screen, (gesso_vec3){at.x, at.y, 0}, NULL);
        plane_map plane = gesso__plane_of(&to_screen);
        rect = gesso__snapped_rect(rect, &plane);
    }
    if (!node->mesh || node->flags & NODE_MESH_STALE ||
        !still_fits(walk, scope->space, piece_at(store, node->mesh), rect)) {
        gesso_box estimate = box_moved(gesso__mesh_bounds(walk->ui, node), at.x, at.y);
        if (!boxes_overlap(estimate, node->flags & NODE_UNMASKABLE ? scope->in_viewport : scope->in_clip) ||
            !gesso__store_mesh(walk->ui, store, node, rect, walk->canvas, scope->space->pixels_per_unit)) {
            return NULL;
        }
    }
    mesh_piece *first = piece_at(store, node->mesh);
    first->seen_in = store->frame;
    store->seen++;
    return first;
}

static void style_by_components(const gesso_context *ui, const draw_scope *scope, const tree_node *node,
                                item_style *style)
{
    if (node->flags & NODE_TINTED) {
        const gesso_canvas_renderer *renderer = values_in_role(ui, node, NODE_TINTED);
        style->tint = renderer->color;
        style->tint.a = max_float(style->tint.a, 0) * scope->alpha;
        style->least_alpha = renderer->cull_transparent_mesh ? style->least_alpha : 0.0F;
    }
    if (node->flags & NODE_MASK) {
        const gesso_mask *mask = values_in_role(ui, node, NODE_MASK);
        style->flags = mask->show_mask_graphic ? 0U : GESSO_ITEM_HIDDEN;
    }
    if (node->flags & NODE_UNMASKABLE) {
        style->clip = node->flags & NODE_MASK ? scope->masks : 0; // A mask always nests in those above it.
    }
}

static void draw_graphic(const unit_walk *walk, const draw_scope *scope, tree_node *node, gesso_vec2 at)
{
    mesh_piece *piece = mesh_in_view(walk, scope, node, at);
    if (!piece) {
        return;
    }
    item_style style = {
        piece->needs.snaps ? snapped(scope->space, at) : at, {1, 1, 1, scope->alpha}, 0.5F, scope->clip, 0};
    if (node->flags & (NODE_TINTED | NODE_MASK | NODE_UNMASKABLE)) {
        style_by_components(walk->ui, scope, node, &style);
    }
    for (; piece; piece = piece->next ? piece_at(&walk->state->meshes, piece->next) : NULL) {
        list_piece(walk, scope->space, node, piece, &style);
    }
}

static void draw_node(const unit_walk *walk, const draw_scope *outer, tree_node *node, gesso_vec2 at,
                      bool parent_clips);

// `at` is where the node's pivot is in the scope's space.
static void draw_children(const unit_walk *walk, const draw_scope *scope, tree_node *node, gesso_vec2 at)
{
    const uint32_t needs_scope = NODE_TRANSFORMED | NODE_CANVAS | NODE_CANVAS_GROUP;
    gesso_context *ui = walk->ui;
    const tree_branch *branch = gesso__fresh_bounds(ui, node);
    bounds_search search = {
        .branch = branch, .box = box_moved(branch->has_unmaskable ? scope->in_viewport : scope->in_clip, -at.x, -at.y)};
    gesso_rect rect = rect_of(node);
    bool clips = node->flags & (NODE_MASK | NODE_RECT_MASK);
    for (slot_range run; gesso__bounds_search_next(&search, &run);) {
        ui->stats.nodes_visited += run.high - run.low;
        for (uint32_t slot = run.low; slot < run.high; slot++) {
            tree_node *child = node_at(ui, branch->children[slot]);
            if (!(child->flags & NODE_ACTIVE)) {
                continue;
            }
            gesso_vec2 within = position_within(child, rect);
            gesso_vec2 child_at = {at.x + within.x, at.y + within.y};
            if (child->branch || child->flags & needs_scope) {
                gesso_box bounds = gesso__bounds_in_parent(ui, child, within);
                if (boxes_overlap(bounds, search.box) || bounds.min_x == -INFINITY) {
                    draw_node(walk, scope, child, child_at, clips);
                }
            } else if (child->flags & NODE_GRAPHIC) {
                draw_graphic(walk, scope, child, child_at);
            }
        }
    }
}

static float faded(const gesso_context *ui, const tree_node *node, float alpha)
{
    if (!(node->flags & NODE_CANVAS_GROUP)) {
        return alpha;
    }
    const gesso_canvas_group *group = values_in_role(ui, node, NODE_CANVAS_GROUP);
    return group->ignore_parent_groups ? group->alpha : alpha * group->alpha;
}

// Draws a node whose scope is its own to narrow.
static void draw_in_scope(const unit_walk *walk, draw_scope *scope, tree_node *node, gesso_vec2 at)
{
    uint32_t first_item = walk->state->now.items.count;
    if (node->flags & NODE_GRAPHIC) {
        draw_graphic(walk, scope, node, at);
    }
    if (child_count_of(walk->ui, node) == 0) {
        return;
    }
    if (node->flags & NODE_MASK && node->flags & NODE_GRAPHIC) {
        gesso__enter_mask(walk, scope, node, first_item);
    }
    if (node->flags & NODE_RECT_MASK) {
        gesso__enter_rect_mask(walk, scope, node);
    }
    draw_children(walk, scope, node, at);
}

static void draw_in_space(const unit_walk *walk, draw_scope scope, tree_node *node, const matrix *to_screen)
{
    draw_space space = {.to_screen = *to_screen};
    if (!gesso__enter_space(walk, &space)) {
        return;
    }
    scope.space = &space;
    // A lone graphic has been culled in its parent's space already.
    scope.in_clip = scope.in_viewport = BOX_EVERYTHING;
    if (node->branch) {
        scope.in_viewport = gesso__visible_box(walk, &space, walk->viewport);
        scope.in_clip =
            scope.clip ? gesso__visible_box(walk, &space, clip_bounds(walk, scope.clip)) : scope.in_viewport;
    }
    draw_in_scope(walk, &scope, node, (gesso_vec2){0});
}

static void draw_node(const unit_walk *walk, const draw_scope *outer, tree_node *node, gesso_vec2 at, bool parent_clips)
{
    gesso_context *ui = walk->ui;
    draw_scope scope = *outer;
    scope.alpha = faded(ui, node, scope.alpha);
    if (node->flags & NODE_CANVAS) {
        const gesso_canvas *canvas = values_in_role(ui, node, NODE_CANVAS);
        if (!canvas->enabled) {
            return;
        }
        if (canvas->override_pixel_perfect) {
            scope.pixel_perfect = gesso__is_pixel_perfect(ui, node);
        }
    }
    // What sits in a clip is likely to be scrolled, and a space of its own makes that a change of one entry.
    if (node->flags & (NODE_TRANSFORMED | NODE_CANVAS) || (parent_clips && child_count_of(ui, node) > 0)) {
        matrix to_screen = placed(ui, &scope.space->to_screen, node, at);
        draw_in_space(walk, scope, node, &to_screen);
    } else {
        draw_in_scope(walk, &scope, node, at);
    }
}

static float alpha_at(const gesso_context *ui, const tree_node *node)
{
    return node ? faded(ui, node, alpha_at(ui, parent_of(ui, node))) : 1.0F;
}

void gesso__draw_unit(gesso_context *ui, tree_node *canvas)
{
    const tree_node *root = gesso__root_canvas(ui, canvas);
    unit_walk walk = {ui, ui->drawing, root, gesso__canvas_view(ui, root), gesso__canvas_state(ui, root), {0}};
    gesso_box viewport = box_of_rect(walk.view.viewport);
    walk.viewport = (gesso_pixel_box){(int32_t)viewport.min_x, ui->screen.height - (int32_t)viewport.max_y,
                                      (int32_t)viewport.max_x, ui->screen.height - (int32_t)viewport.min_y};
    matrix to_canvas = gesso__to_ancestor(ui, canvas, root);
    matrix to_screen = gesso__matrix_product(&walk.view.to_screen, &to_canvas);
    ui->stats.nodes_visited++;
    draw_in_space(&walk,
                  (draw_scope){.alpha = alpha_at(ui, canvas), .pixel_perfect = gesso__is_pixel_perfect(ui, canvas)},
                  canvas, &to_screen);
}
