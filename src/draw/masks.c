// UGUI's two clipping components, and the links that they add to the chain of clips.
#include <gesso/clip.h>

#include "base/table.h"
#include "draw/clips.h"
#include "draw/items.h"
#include "tree/space.h"

static const gesso_rect_mask_2d RECT_DEFAULTS = {COMPONENT_DEFAULTS(gesso_rect_mask_2d)};

static const gesso_property RECT_PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_rect_mask_2d),
    PROPERTY(gesso_rect_mask_2d, padding, VEC4, 0),
    PROPERTY(gesso_rect_mask_2d, softness, VEC2, 0, .min = 0, .max = FLT_MAX),
};

static const gesso_component_type RECT_MASK = {COMPONENT_TABLE(rect_mask_2d, RECT_DEFAULTS, RECT_PROPERTIES)};

COMPONENT_FUNCTIONS(rect_mask_2d, RECT_MASK)

static const gesso_mask MASK_DEFAULTS = {COMPONENT_DEFAULTS(gesso_mask), .show_mask_graphic = true};

static const gesso_property MASK_PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_mask),
    PROPERTY(gesso_mask, show_mask_graphic, BOOL, 0),
    PROPERTY(gesso_mask, soft, BOOL, 0),
    PROPERTY(gesso_mask, invert, BOOL, 0),
};

static const gesso_component_type MASK = {COMPONENT_TABLE(mask, MASK_DEFAULTS, MASK_PROPERTIES)};

COMPONENT_FUNCTIONS(mask, MASK)

// What the copy of item `index` was in the frame before. It stood as far behind its original then, if at all.
static int32_t origin_of_copy(const drawing *state, uint32_t index, uint32_t distance)
{
    int32_t origin = state->origins.items[index];
    if (origin == NO_ITEM || (uint32_t)origin + distance >= state->before.items.count) {
        return NO_ITEM;
    }
    const gesso_draw_item *original = &state->before.items.items[origin];
    bool is_copy = original[distance].first_vertex == original->first_vertex;
    return is_copy ? origin + (int32_t)distance : NO_ITEM;
}

// Leaves the items from `first` on as a shape only, and shows copies of them that are faded by `alpha`.
static void show_faded_copies(const unit_walk *walk, uint32_t first, float alpha)
{
    drawing *state = walk->state;
    uint32_t end = state->now.items.count;
    for (uint32_t i = first; i < end; i++) {
        gesso_draw_item copy = state->now.items.items[i];
        state->now.items.items[i].flags |= GESSO_ITEM_HIDDEN;
        copy.tint.a *= alpha;
        if (copy.tint.a > 0) {
            gesso__list_item(walk, &copy, origin_of_copy(state, i, end - first));
        }
    }
}

// Lists the graphic, and gives a link with its shape. Canvas groups reach the descendants anyway, so they and the rect
// masks must not fade a soft shape as well.
static gesso_draw_clip draw_shape(const unit_walk *walk, const draw_scope *scope, tree_node *node, gesso_vec2 at,
                                  const gesso_mask *mask)
{
    uint32_t first = walk->state->now.items.count;
    draw_scope own = *scope;
    own.groups.alpha = mask->soft ? 1.0F : scope->groups.alpha;
    gesso__draw_graphic(walk, &own, node, at);
    gesso_draw_clip link = gesso__shape_link(walk, first, walk->state->now.items.count);
    link.flags = (mask->soft ? GESSO_CLIP_SOFT : 0U) | (mask->invert ? GESSO_CLIP_INVERT : 0U);
    link.shape_clip = mask->soft || node->flags & NODE_UNMASKABLE ? 0 : scope->rect;
    if (own.groups.alpha != scope->groups.alpha && mask->show_mask_graphic) {
        show_faded_copies(walk, first, scope->groups.alpha);
    }
    return link;
}

void gesso__enter_mask(const unit_walk *walk, draw_scope *scope, tree_node *node, gesso_vec2 at)
{
    const gesso_mask *mask = values_in_role(walk->ui, node, NODE_MASK);
    gesso_draw_clip link = draw_shape(walk, scope, node, at, mask);
    if (mask->invert) {
        if (link.item_count == 0) {
            return;
        }
        link.bounds = walk->viewport;
    }
    uint32_t masks = gesso__add_link(walk, link, scope->masks);
    scope->hard_masks = scope->hard_masks == scope->masks ? masks : gesso__add_link(walk, link, scope->hard_masks);
    gesso__set_masks(walk, scope, masks);
}

// Half a pixel, which widens every fade. Under a camera Unity takes it in world units and adds it to canvas units
// unconverted, which makes the edges of most such canvases hard.
static float half_pixel(const unit_walk *walk, const matrix *to_canvas)
{
    const canvas_view *view = &walk->view;
    if (!view->camera) {
        return view->mode == GESSO_RENDER_MODE_WORLD_SPACE ? 0.5F : 0.5F / walk->canvas.scale_factor;
    }
    double distance = gesso__matrix_product(&view->to_camera, to_canvas).c[3][2];
    return (float)(fabs(gesso__half_view_height(view->camera, distance)) / fmax(view->viewport.height, 1));
}

// As in Unity, only two corners count, so a rotated mask stays upright and a mirrored one hides everything.
static gesso_box box_in_canvas(const tree_node *node, const matrix *to_canvas)
{
    gesso_box own = box_of_rect(rect_of(node));
    return (gesso_box){(float)matrix_row_at(to_canvas, 0, own.min_x, own.min_y),
                       (float)matrix_row_at(to_canvas, 1, own.min_x, own.min_y),
                       (float)matrix_row_at(to_canvas, 0, own.max_x, own.max_y),
                       (float)matrix_row_at(to_canvas, 1, own.max_x, own.max_y)};
}

static float slope_of(float softness, float half_a_pixel)
{
    return 1.0F / max_float(0.5F * softness + 2.0F * half_a_pixel, 1e-20F);
}

void gesso__enter_rect_mask(const unit_walk *walk, draw_scope *scope, const tree_node *node)
{
    const float far_away = 2e10F;
    const gesso_rect_mask_2d *mask = values_in_role(walk->ui, node, NODE_RECT_MASK);
    matrix to_canvas = gesso__to_ancestor(walk->ui, node, walk->root);
    gesso_box outer = scope->rect ? walk->state->now.clips.items[scope->rect].box
                                  : (gesso_box){-far_away, -far_away, far_away, far_away};
    float half_a_pixel = half_pixel(walk, &to_canvas);
    gesso_draw_clip link = {.kind = GESSO_CLIP_RECT,
                            .box = box_intersection(box_inset(box_in_canvas(node, &to_canvas), mask->padding), outer),
                            .slope = {slope_of(round_even(mask->softness.x), half_a_pixel),
                                      slope_of(round_even(mask->softness.y), half_a_pixel)}};
    gesso__map_rect_link(walk, &link, &walk->view.to_screen);
    scope->clip = scope->rect = gesso__add_link(walk, link, scope->masks);
    scope->half_a_pixel = half_a_pixel;
    gesso__narrow_view(walk, scope);
}

uint32_t gesso__softened_rect(const unit_walk *walk, const draw_scope *scope, gesso_vec2 softness)
{
    gesso_draw_clip link = walk->state->now.clips.items[scope->rect];
    gesso_vec2 slope = {slope_of(softness.x, scope->half_a_pixel), slope_of(softness.y, scope->half_a_pixel)};
    if (slope.x >= link.slope.x && slope.y >= link.slope.y) {
        return scope->rect;
    }
    link.slope = (gesso_vec2){min_float(slope.x, link.slope.x), min_float(slope.y, link.slope.y)};
    return gesso__add_link(walk, link, link.parent);
}
