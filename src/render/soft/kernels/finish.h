// Takes a primitive that has been drawn alone on a clear tile to the real one, with a gradient, greyed, added or
// multiplied. So no other kernel has to know of those.
#ifndef GESSO_SOFT_KERNELS_FINISH_H
#define GESSO_SOFT_KERNELS_FINISH_H

#include "render/soft/kernels/gradient.h"

// In both halves.
INLINE vint luma_of(pixels color)
{
    const packed_color weights = {6966 | 2366 << 16, 23436};
    const vint sum = v_add(h_dot(color.even, v_splat(weights.even)), h_dot(color.odd, v_splat(weights.odd)));
    return h_both_low(v_right(v_add(sum, v_splat(1U << 14)), 15));
}

INLINE vint with_high_half(vint low, vint high)
{
    return v_select(v_splat(0xFFFF), low, high);
}

INLINE pixels multiplied_onto(pixels source, pixels behind)
{
    vint alpha = h_both_high(source.odd);
    pixels loss = {not_negative(h_sub(alpha, source.even)), not_negative(h_sub(alpha, source.odd))};
    vint darkness = h_min(luma_of(loss), h_splat(COLOR_ONE));
    loss.odd = with_high_half(loss.odd, darkness);
    pixels less = multiply(behind, (pixels){less_one(loss.even), less_one(loss.odd)});
    return (pixels){h_sub(v_splat(0), less.even), h_sub(with_high_half(v_splat(0), darkness), less.odd)};
}

// What the loop is specialised for, beside the item's way of blending.
enum {
    FINISH_GRADIENT = 1 << 16,
    FINISH_GRAY = 1 << 17,
    FINISH_FADED = 1 << 18,
    FINISH_MARKS = 1 << 19,
};

INLINE void put_finished(const sink *to, uint32_t flags, ptrdiff_t offset, pixels color, vint lanes)
{
    if (flags & FINISH_MARKS) {
        put(to, OUTPUT_MARK, offset, color, lanes);
        return;
    }
    color = flags & FINISH_FADED ? fade(color, to->coverage + offset) : color;
    if (flags & GESSO_ITEM_MULTIPLY) {
        store_colors(to->colors, offset, multiplied_onto(color, load_colors(to->colors, offset)));
    } else if (flags & GESSO_ITEM_ADDITIVE) {
        blend_light(to->colors, offset, (pixels){color.even, with_high_half(color.odd, v_splat(0))}, lanes);
    } else { // Text may glow.
        blend_light(to->colors, offset, color, lanes);
    }
}

typedef struct finish_brush {
    sink to;
    gesso_pixel_box box;
    const tile_colors *drawn;
    fill_brush fill;
    uint32_t grayscale;
} finish_brush;

INLINE void finish_as(finish_brush with, uint32_t flags, fill_kind kind)
{
    for (int32_t x = with.box.left; x < with.box.right; x += LANES) {
        const vint lanes = v_first_lanes(with.box.right - x);
        for (int32_t y = with.box.top; y < with.box.bottom; y++) {
            const ptrdiff_t offset = (ptrdiff_t)y * TILE_PITCH + x;
            pixels color = keep_lanes(load_colors(with.drawn, offset), lanes);
            color = flags & FINISH_GRADIENT ? multiply(color, as_factors(fill_at(&with.fill, kind, x, y))) : color;
            if (flags & FINISH_GRAY) {
                vint luma = luma_of(color);
                color = (pixels){h_add(color.even, h_mul(h_sub(luma, color.even), h_splat(with.grayscale))),
                                 h_add(color.odd, h_mul(h_sub(luma, color.odd), v_splat(with.grayscale)))};
            }
            put_finished(&with.to, flags, offset, color, lanes);
        }
    }
}

static void draw_finished(const tile_area *area, const sink *to, const tile_colors *drawn, const finish *how)
{
    const plane *map = how->map;
    const bool in_perspective = map[2].step_x != 0.0F || map[2].step_y != 0.0F;
    fill_rows rows;
    finish_brush with;
    with.to = *to;
    with.box = within_tile(area, area->box);
    with.drawn = drawn;
    with.grayscale = how->grayscale;
    start_fill(&with.fill, &how->gradient, (point_map){map[0], map[1], map[2], area->left, area->top, in_perspective},
               area, &rows);
    const uint32_t flags = (how->flags & OTHER_BLENDS) | (how->has_gradient ? FINISH_GRADIENT : 0U) |
                           (how->grayscale != 0 ? FINISH_GRAY : 0U) | (to->coverage ? FINISH_FADED : 0U) |
                           (to->marks ? FINISH_MARKS : 0U);
    if (flags == FINISH_GRADIENT && with.fill.kind == FILL_LEVEL) {
        finish_as(with, FINISH_GRADIENT, FILL_LEVEL);
    } else if (flags == FINISH_GRADIENT && with.fill.kind == FILL_FLAT) {
        finish_as(with, FINISH_GRADIENT, FILL_FLAT);
    } else if (flags == FINISH_GRAY) {
        finish_as(with, FINISH_GRAY, FILL_PLAIN);
    } else if (flags == GESSO_ITEM_ADDITIVE) {
        finish_as(with, GESSO_ITEM_ADDITIVE, FILL_PLAIN);
    } else if (flags == GESSO_ITEM_MULTIPLY) {
        finish_as(with, GESSO_ITEM_MULTIPLY, FILL_PLAIN);
    } else {
        finish_as(with, flags, with.fill.kind);
    }
}

#endif
