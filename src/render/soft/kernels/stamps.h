// Draws stamps, with the very sums that an upright quad of the same texels would take.
#ifndef GESSO_SOFT_KERNELS_STAMPS_H
#define GESSO_SOFT_KERNELS_STAMPS_H

#include "render/soft/kernels/pixels.h"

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

static void draw_stamps(const tile_area *area, const sink *to, const primitive *shape, const stamp *stamps)
{
    output how = output_of(to);
    if (how == OUTPUT_BLEND) {
        draw_stamps_as(*area, *to, OUTPUT_BLEND, shape, stamps);
    } else {
        draw_stamps_as(*area, *to, how, shape, stamps);
    }
}

#endif
