#include "draw/clips.h"

#include "draw/place.h"
#include "draw/runs.h"

uint32_t gesso__add_link(const unit_walk *walk, gesso_draw_clip link, uint32_t parent)
{
    spoil_runs(walk);
    link.parent = parent;
    link.bounds = pixels_intersection(link.bounds, *clip_bounds(walk, parent));
    if (pixels_are_empty(link.bounds)) {
        link.bounds = (gesso_pixel_box){0};
    }
    if (!ARRAY_PUSH(&walk->ui->allocator, walk->state->now.clips, link)) {
        walk->ui->failure = gesso__out_of_memory(walk->ui);
        return parent;
    }
    return walk->state->now.clips.count - 1;
}

gesso_draw_clip gesso__shape_link(const unit_walk *walk, uint32_t first, uint32_t end)
{
    gesso_draw_clip link = {.kind = GESSO_CLIP_SHAPE, .first_item = first, .item_count = end - first};
    for (uint32_t i = first; i < end; i++) {
        gesso_pixel_box bounds = walk->state->now.items.items[i].bounds;
        link.bounds = i == first ? bounds : pixels_union(link.bounds, bounds);
    }
    return link;
}

void gesso__map_rect_link(const unit_walk *walk, gesso_draw_clip *link, const matrix *to_screen)
{
    plane_map to_pixels = gesso__plane_to_pixels(walk, to_screen);
    plane_map back;
    if (!box_has_area(link->box) || !gesso__plane_inverse(&to_pixels, &back)) {
        link->box = (gesso_box){0};
        return;
    }
    double w = back.r[2][0] == 0 && back.r[2][1] == 0 && back.r[2][2] > 0 ? back.r[2][2] : 1.0;
    for (int i = 0; i < 9; i++) {
        link->map[i] = (float)(back.r[i / 3][i % 3] / w);
    }
    gesso_box on_screen = gesso__plane_box(&to_pixels, link->box);
    quartet_to_pixels(pixels_in(quartet_of_box(&on_screen), limit_of(&walk->viewport)), &link->bounds);
}

void gesso__narrow_view(const unit_walk *walk, draw_scope *scope)
{
    scope->in_clip = gesso__visible_box(walk, scope->space, *clip_bounds(walk, scope->clip));
}

void gesso__set_masks(const unit_walk *walk, draw_scope *scope, uint32_t masks)
{
    scope->clip = scope->masks = masks;
    if (scope->rect) {
        scope->clip = scope->rect = gesso__add_link(walk, walk->state->now.clips.items[scope->rect], masks);
    }
    gesso__narrow_view(walk, scope);
}
