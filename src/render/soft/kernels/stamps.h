// Draws stamps, with the very sums that an upright quad of the same texels would take.
#ifndef GESSO_SOFT_KERNELS_STAMPS_H
#define GESSO_SOFT_KERNELS_STAMPS_H

#include "render/soft/kernels/gradient.h"

INLINE void draw_stamps_as(tile_area area, sink to, output how, const primitive *shape, const stamp *stamps)
{
    const pixels tint = splat_color(shape->tint);
    const ptrdiff_t stride = shape->level->width;
    for (const stamp *each = stamps, *end = stamps + shape->stamp_count; each < end; each++) {
        gesso_pixel_box box =
            pixels_intersection((gesso_pixel_box){each->left, each->top, each->right, each->bottom}, area.box);
        for (int32_t x = box.left; x < box.right; x += LANES) {
            vint lanes = v_first_lanes(box.right - x);
            pixels color = keep_lanes(tint, lanes);
            ptrdiff_t source = (box.top - each->top) * stride + (x - each->left);
            const uint8_t *texels = each->texels;
            for (ptrdiff_t offset = tile_offset(&area, x, box.top), last = tile_offset(&area, x, box.bottom);
                 offset < last; offset += TILE_PITCH, source += stride) {
                vint alpha = h_scale_low_byte(v_spread_bytes(texels + source), BYTE_SCALE);
                put(&to, how, offset, multiply((pixels){alpha, alpha}, color), lanes);
            }
        }
    }
}

// Tints for the pixels from `first` on, of the `count` between a shaded stamp's ends.
INLINE pixels tints_between(const gesso_color *ends, int32_t first, int32_t count)
{
    const gesso_color a = ends[0];
    const gesso_color b = ends[1];
    const polygon planes = {
        .color = {{a.r, b.r - a.r, 0}, {a.g, b.g - a.g, 0}, {a.b, b.b - a.b, 0}, {a.a, b.a - a.a, 0}}};
    const float step = 1.0F / (float)count;
    const place at = {f_scale(f_from_int(v_count_from(first)), step, step / 2), f_splat(0.0F), f_splat(1.0F)};
    return scale_halves(gradient_at(&planes, &at, 0), h_splat(BYTE_FACTOR_ONE));
}

INLINE void draw_shaded_stamp_as(tile_area area, sink to, output how, const primitive *shape, stamp glyph)
{
    const gesso_pixel_box box = area.box;
    const bool is_sideways = shape->flags & PRIMITIVE_SIDEWAYS;
    const ptrdiff_t stride = shape->level->width;
    uint32_t rows[2][TILE_HEIGHT];
    for (int32_t y = 0; y < box.bottom - box.top && !is_sideways; y += LANES) {
        const pixels tints = tints_between(shape->ends, box.top + y - glyph.top, glyph.bottom - glyph.top);
        v_store(rows[0] + y, tints.even);
        v_store(rows[1] + y, tints.odd);
    }
    for (int32_t x = box.left; x < box.right; x += LANES) {
        const vint lanes = v_first_lanes(box.right - x);
        const pixels columns =
            is_sideways ? tints_between(shape->ends, x - glyph.left, glyph.right - glyph.left) : (pixels){lanes, lanes};
        const uint8_t *texels = glyph.texels + (box.top - glyph.top) * stride + (x - glyph.left);
        const ptrdiff_t offset = tile_offset(&area, x, box.top);
        for (ptrdiff_t y = 0; y < box.bottom - box.top; y++) {
            const vint alpha = v_and(h_scale_low_byte(v_spread_bytes(texels + y * stride), BYTE_SCALE), lanes);
            const pixels tint = is_sideways ? columns : (pixels){v_splat(rows[0][y]), v_splat(rows[1][y])};
            put(&to, how, offset + y * TILE_PITCH, scale_halves(tint, alpha), lanes);
        }
    }
}

NOT_INLINE void draw_shaded_stamp(const tile_area *area, const sink *to, const primitive *shape, const stamp *glyph)
{
    if (output_of(to) == OUTPUT_BLEND) {
        draw_shaded_stamp_as(*area, *to, OUTPUT_BLEND, shape, *glyph);
    } else {
        draw_shaded_stamp_as(*area, *to, output_of(to), shape, *glyph);
    }
}

static void draw_stamps(const tile_area *area, const sink *to, const primitive *shape, const stamp *stamps)
{
    output how = output_of(to);
    if (shape->flags & PRIMITIVE_GRADIENT) {
        draw_shaded_stamp(area, to, shape, stamps);
    } else if (how == OUTPUT_BLEND) {
        draw_stamps_as(*area, *to, OUTPUT_BLEND, shape, stamps);
    } else {
        draw_stamps_as(*area, *to, how, shape, stamps);
    }
}

#endif
