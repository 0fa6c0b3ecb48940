#include "draw/items.h"

#include <gesso/clip.h>
#include <gesso/graphic.h>

#include "draw/clips.h"
#include "draw/fringe.h"
#include "draw/place.h"
#include "draw/runs.h"
#include "graphic/assets.h"
#include "tree/bounds.h"
#include "tree/space.h"

// The least alpha with which a Mask's graphic covers a pixel.
static const float MASK_CUTOFF = 0.001F;

// How one node's pieces are listed.
typedef struct item_style {
    gesso_color tint;
    float least_alpha; // A piece whose alphas all end up below this, of 255, is left out.
    uint32_t clip, flags;
    float cutoff;
    uint32_t host_material, style;
    float grayscale;
} item_style;

bool gesso__grow_items(const unit_walk *walk, size_t needed)
{
    drawing *state = walk->state;
    const gesso_allocator *allocator = &walk->ui->allocator;
    if (!ARRAY_RESERVE(allocator, state->now.items, needed) ||
        !ARRAY_RESERVE(allocator, state->now.pieces, state->now.items.capacity) ||
        !ARRAY_RESERVE(allocator, state->origins, state->now.items.capacity)) {
        walk->ui->failure = gesso__out_of_memory(walk->ui);
        return false;
    }
    state->room = state->now.items.capacity;
    return true;
}

void gesso__list_item(const unit_walk *walk, const gesso_draw_item *item, int32_t origin)
{
    drawing *state = walk->state;
    if (make_room_for_items(walk, 1)) {
        state->origins.items[state->now.items.count] = origin;
        state->now.items.items[state->now.items.count++] = *item;
    }
}

float gesso__facing_of(const unit_walk *walk, const tree_node *node)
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

static bool bound_slanted_piece(const unit_walk *walk, const draw_space *space, uint32_t clip, gesso_box box,
                                quartet *bounds)
{
    plane_map to_pixels = gesso__plane_to_pixels(walk, &space->to_screen);
    gesso_box on_screen = gesso__plane_box(&to_pixels, box);
    *bounds = pixels_in(quartet_of_box(&on_screen), limit_of(clip_bounds(walk, clip)));
    return quartet_has_area(*bounds);
}

static inline bool shows(const mesh_piece *piece, const item_style *style)
{
    return piece->vertex_count > 0 && !(piece->top_alpha * style->tint.a < style->least_alpha);
}

// False if it is out of view.
static inline bool list_piece(const unit_walk *walk, const draw_space *space, const tree_node *node, mesh_piece *piece,
                              gesso_vec2 at, const item_style *style)
{
    gesso_vec2 offset = offset_of(space, piece, at);
    upright_view view = upright_view_of(walk, space, style->clip);
    quartet bounds;
    bool in_view = space->upright ? bound_piece(&view, piece, offset, &bounds)
                                  : bound_slanted_piece(walk, space, style->clip,
                                                        box_moved(piece->box, offset.x, offset.y), &bounds);
    if (!in_view || !make_room_for_items(walk, 1)) {
        return false;
    }
    drawing *state = walk->state;
    uint32_t index = state->now.items.count++;
    bool was_listed = piece->listed_in >= state->listed_since;
    state->origins.items[index] = was_listed ? (int32_t)piece->item : NO_ITEM;
    state->now.pieces.items[index] = piece;
    piece->at = at;
    piece->listed_in = state->meshes.pass;
    piece->item = index;
    gesso_draw_item *item = &state->now.items.items[index];
    item->node = handle_of(node);
    item->first_vertex = piece->first_vertex;
    item->vertex_count = piece->vertex_count;
    item->first_index = piece->first_index;
    item->index_count = piece->index_count;
    item->transform = space->transform;
    item->clip = style->clip;
    item->texture = texture_slot(walk->ui->assets, piece->texture);
    item->flags = style->flags | (was_listed ? 0U : GESSO_ITEM_NEW_GEOMETRY);
    item->offset = offset;
    item->tint = style->tint;
    quartet_to_pixels(bounds, &item->bounds);
    item->material = piece->material;
    item->cutoff = style->cutoff;
    item->host_material = style->host_material;
    item->style = style->style;
    item->grayscale = style->grayscale;
    item->facing = piece->material ? gesso__facing_of(walk, node) : 1;
    return true;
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
    first->seen_in = store->pass;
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

// Whether a piece may get a clip of its own.
static bool is_softened(const drawing *state, const mesh_piece *piece, gesso_vec2 *softness)
{
    *softness =
        piece->material ? state->meshes.materials.kept.items[piece->material].source.mask_softness : (gesso_vec2){0};
    return softness->x != 0 || softness->y != 0;
}

void gesso__draw_graphic(const unit_walk *walk, const draw_scope *scope, tree_node *node, gesso_vec2 at)
{
    mesh_piece *first = mesh_in_view(walk, scope, node, at);
    if (!first) {
        spoil_runs(walk);
        return;
    }
    item_style style = {.tint = {1, 1, 1, scope->groups.alpha},
                        .least_alpha = 0.5F,
                        .clip = scope->clip,
                        .cutoff = MASK_CUTOFF,
                        .host_material = first->host_material,
                        .style = first->style,
                        .grayscale = scope->groups.grayscale};
    if (node->flags & (NODE_TINTED | NODE_MASK | NODE_UNMASKABLE)) {
        style_by_components(walk->ui, scope, node, &style);
    }
    const uint32_t clip = style.clip;
    const int32_t interaction = first->mask_interaction;
    bool is_plain = interaction == GESSO_MASK_INTERACTION_NONE && !(node->flags & NODE_UNMASKABLE);
    bool is_invisible = true;
    for (mesh_piece *piece = first; piece; piece = next_piece(&walk->state->meshes, piece)) {
        if (!shows(piece, &style)) {
            is_plain = false;
            continue;
        }
        is_invisible = false;
        style.clip = clip;
        gesso_vec2 softness;
        if (is_softened(walk->state, piece, &softness)) {
            style.clip = clip && clip == scope->rect ? gesso__softened_rect(walk, scope, softness) : clip;
            is_plain = false;
        }
        if (interaction != GESSO_MASK_INTERACTION_NONE) {
            style.clip = gesso__under_sprite_masks(walk, style.clip, interaction == GESSO_VISIBLE_OUTSIDE_MASK,
                                                   node->flags & NODE_MASK);
        }
        is_plain &= list_piece(walk, scope->space, node, piece, at, &style);
    }
    first->is_plain = is_plain;
    if (!is_plain && !is_invisible) {
        spoil_runs(walk);
    }
}

void gesso__list_shape(const unit_walk *walk, const draw_space *space, const tree_node *node, mesh_piece *piece,
                       gesso_vec2 at, float cutoff)
{
    item_style style = {{1, 1, 1, 1}, .flags = GESSO_ITEM_HIDDEN, .cutoff = cutoff};
    if (piece && shows(piece, &style)) {
        list_piece(walk, space, node, piece, at, &style);
    }
}
