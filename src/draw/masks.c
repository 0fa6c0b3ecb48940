// The two clipping components, and the links that they add to the chain of clips.
#include <gesso/clip.h>

#include "base/table.h"
#include "draw/scope.h"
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

// Hangs a link from a chain and returns its index. After a failure the chain is as it was.
static uint32_t add_link(const unit_walk *walk, gesso_draw_clip link, uint32_t parent)
{
    link.parent = parent;
    link.bounds = pixels_intersection(link.bounds, clip_bounds(walk, parent));
    if (pixels_are_empty(link.bounds)) {
        link.bounds = (gesso_pixel_box){0};
    }
    if (!ARRAY_PUSH(&walk->ui->allocator, walk->state->now.clips, link)) {
        walk->ui->failure = gesso__out_of_memory(walk->ui);
        return parent;
    }
    return walk->state->now.clips.count - 1;
}

static void narrow_view(const unit_walk *walk, draw_scope *scope)
{
    scope->in_clip = gesso__visible_box(walk, scope->space, clip_bounds(walk, scope->clip));
}

// A rect mask further in replaces the rect link rather than adding one, so that link is kept at the chain's end.
void gesso__enter_mask(const unit_walk *walk, draw_scope *scope, const tree_node *node, uint32_t first_item)
{
    const frame_tables *tables = &walk->state->now;
    gesso_draw_clip link = {.kind = GESSO_CLIP_SHAPE,
                            .first_item = first_item,
                            .item_count = tables->items.count - first_item,
                            .shape_clip = node->flags & NODE_UNMASKABLE ? 0 : scope->rect};
    for (uint32_t i = first_item; i < tables->items.count; i++) {
        gesso_pixel_box bounds = tables->items.items[i].bounds;
        link.bounds = i == first_item ? bounds : pixels_union(link.bounds, bounds);
    }
    scope->clip = scope->masks = add_link(walk, link, scope->masks);
    if (scope->rect) {
        scope->clip = scope->rect = add_link(walk, tables->clips.items[scope->rect], scope->masks);
    }
    narrow_view(walk, scope);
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
    return 1.0F / max_float(0.5F * round_even(softness) + 2.0F * half_a_pixel, 1e-20F);
}

void gesso__enter_rect_mask(const unit_walk *walk, draw_scope *scope, const tree_node *node)
{
    const float far_away = 2e10F;
    const gesso_rect_mask_2d *mask = values_in_role(walk->ui, node, NODE_RECT_MASK);
    matrix to_canvas = gesso__to_ancestor(walk->ui, node, walk->root);
    gesso_box outer = scope->rect ? walk->state->now.clips.items[scope->rect].box
                                  : (gesso_box){-far_away, -far_away, far_away, far_away};
    float half_a_pixel = half_pixel(walk, &to_canvas);
    gesso_draw_clip link = {
        .kind = GESSO_CLIP_RECT,
        .box = box_intersection(box_inset(box_in_canvas(node, &to_canvas), mask->padding), outer),
        .slope = {slope_of(mask->softness.x, half_a_pixel), slope_of(mask->softness.y, half_a_pixel)}};
    plane_map to_pixels = gesso__plane_to_pixels(walk, &walk->view.to_screen);
    plane_map back;
    if (link.box.min_x < link.box.max_x && link.box.min_y < link.box.max_y && gesso__plane_inverse(&to_pixels, &back)) {
        double w = back.r[2][0] == 0 && back.r[2][1] == 0 && back.r[2][2] > 0 ? back.r[2][2] : 1.0;
        for (int i = 0; i < 9; i++) {
            link.map[i] = (float)(back.r[i / 3][i % 3] / w);
        }
        link.bounds = pixels_in(gesso__plane_box(&to_pixels, link.box), walk->viewport);
    } else {
        link.box = (gesso_box){0};
    }
    scope->clip = scope->rect = add_link(walk, link, scope->masks);
    narrow_view(walk, scope);
}
