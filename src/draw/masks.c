// UGUI's two clipping components, and the links that they add to the chain of clips.
#include <gesso/clip.h>

#include "base/table.h"
#include "draw/clips.h"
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
};

static const gesso_component_type MASK = {COMPONENT_TABLE(mask, MASK_DEFAULTS, MASK_PROPERTIES)};

COMPONENT_FUNCTIONS(mask, MASK)

void gesso__enter_mask(const unit_walk *walk, draw_scope *scope, const tree_node *node, uint32_t first_item)
{
    gesso_draw_clip link = gesso__shape_link(walk, first_item, walk->state->now.items.count);
    link.shape_clip = node->flags & NODE_UNMASKABLE ? 0 : scope->rect;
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
