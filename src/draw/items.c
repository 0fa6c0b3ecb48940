#include "draw/items.h"

#include <gesso/clip.h>
#include <gesso/graphic.h>

#include "draw/clips.h"
#include "draw/fringe.h"
#include "graphic/assets.h"
#include "tree/bounds.h"
#include "tree/space.h"

// The least alpha with which a Mask's graphic covers a pixel.
static const float MASK_CUTOFF = 0.001F;

// How one node's pieces are listed.
typedef struct item_style {
    gesso_vec2 offset;
    gesso_color tint;
    float least_alpha; // A piece whose alphas all end up below this, of 255, is left out.
    uint32_t clip, flags;
    float cutoff;
    uint32_t host_material, style;
    float grayscale;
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

void gesso__list_item(const unit_walk *walk, const gesso_draw_item *item, int32_t origin)
{
    drawing *state = walk->state;
    if (make_room_for_item(walk)) {
        state->origins.items[state->origins.count++] = origin;
        state->now.items.items[state->now.items.count++] = *item;
    }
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
                          style->cutoff,
                          style->host_material,
                          style->style,
                          style->grayscale};
}

static bool same_rect(gesso_rect a, gesso_rect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static float fringe_at(const unit_walk *walk, const draw_space *space, gesso_rect rect, gesso_vec2 at)
{
    return gesso__fringe_for(walk, space, box_moved(box_of_rect(rect), at.x, at.y));
}

static bool still_fits(const unit_walk *walk, const draw_space *space, const mesh_piece *first, gesso_rect rect,
                       gesso_vec2 at)
{
    const mesh_needs *needs = &first->needs;
    return same_rect(rect, first->rect) && !(needs->materials & walk->ui->assets->changed_materials) &&
           (!needs->follows_pixels || needs->pixels_per_unit == space->pixels_per_unit) &&
           (first->fringe == 0 || first->fringe == fringe_at(walk, space, rect, at));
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
        !still_fits(walk, scope->space, piece_at(store, node->mesh), rect, at)) {
        gesso_box estimate = box_moved(gesso__mesh_bounds(walk->ui, node), at.x, at.y);
        if (!boxes_overlap(estimate, node->flags & NODE_UNMASKABLE ? scope->in_viewport : scope->in_clip) ||
            !gesso__store_mesh(walk->ui, store, node, rect, walk->canvas, scope->space->pixels_per_unit)) {
            return NULL;
        }
        if (walk->ui->mesh->style.flags & GESSO_STYLE_BOX) {
            gesso__add_fringe(store, piece_at(store, node->mesh), fringe_at(walk, scope->space, rect, at));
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
        style->tint.a = max_float(style->tint.a, 0) * scope->groups.alpha;
        style->grayscale = both_grayscales(style->grayscale, renderer->grayscale);
        style->flags |= renderer->blend == GESSO_BLEND_ADDITIVE ? GESSO_ITEM_ADDITIVE : 0U;
        style->flags |= renderer->blend == GESSO_BLEND_MULTIPLY ? GESSO_ITEM_MULTIPLY : 0U;
        style->least_alpha = renderer->cull_transparent_mesh ? style->least_alpha : 0.0F;
    }
    if (node->flags & NODE_MASK) {
        const gesso_mask *mask = values_in_role(ui, node, NODE_MASK);
        style->flags |= mask->show_mask_graphic ? 0U : GESSO_ITEM_HIDDEN;
    }
    if (node->flags & NODE_UNMASKABLE) {
        style->clip = node->flags & NODE_MASK ? scope->hard_masks : 0; // A mask always nests in those above it.
    }
}

void gesso__draw_graphic(const unit_walk *walk, const draw_scope *scope, tree_node *node, gesso_vec2 at)
{
    mesh_piece *piece = mesh_in_view(walk, scope, node, at);
    if (!piece) {
        return;
    }
    item_style style = {piece->needs.snaps ? snapped(scope->space, at) : at,
                        {1, 1, 1, scope->groups.alpha},
                        0.5F,
                        scope->clip,
                        0,
                        MASK_CUTOFF,
                        piece->host_material,
                        piece->style,
                        scope->groups.grayscale};
    if (node->flags & (NODE_TINTED | NODE_MASK | NODE_UNMASKABLE)) {
        style_by_components(walk->ui, scope, node, &style);
    }
    uint32_t clip = style.clip;
    int32_t interaction = piece->mask_interaction;
    for (; piece; piece = piece->next ? piece_at(&walk->state->meshes, piece->next) : NULL) {
        style.clip = clip;
        if (piece->material && clip && clip == scope->rect) {
            const kept_material *material = &walk->state->meshes.materials.kept.items[piece->material];
            style.clip = gesso__softened_rect(walk, scope, material->source.mask_softness);
        }
        if (interaction != GESSO_MASK_INTERACTION_NONE) {
            style.clip = gesso__under_sprite_masks(walk, style.clip, interaction == GESSO_VISIBLE_OUTSIDE_MASK,
                                                   node->flags & NODE_MASK);
        }
        list_piece(walk, scope->space, node, piece, &style);
    }
}

void gesso__list_shape(const unit_walk *walk, const draw_space *space, const tree_node *node, mesh_piece *piece,
                       gesso_vec2 at, float cutoff)
{
    if (piece) {
        list_piece(walk, space, node, piece,
                   &(item_style){at, {1, 1, 1, 1}, .flags = GESSO_ITEM_HIDDEN, .cutoff = cutoff});
    }
}
