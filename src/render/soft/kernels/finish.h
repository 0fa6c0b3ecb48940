// Takes a primitive that has been drawn alone on a clear tile to the real one, with a gradient, greyed, added or
// multiplied. So no other kernel has to know of those.
#ifndef GESSO_SOFT_KERNELS_FINISH_H
#define GESSO_SOFT_KERNELS_FINISH_H

#include "render/soft/kernels/gradient.h"
#include "render/soft/kernels/spans.h"

// In both halves.
INLINE vint luma_of(pixels color)
{
    const packed_color weights = {6966 | 2366 << 16, 23436};
    pixels parts = multiply(color, splat_color(weights));
    return h_add(h_add(h_both_low(parts.even), h_both_high(parts.even)), h_both_low(parts.odd));
}

INLINE vint with_high_half(vint low, vint high)
{
    return v_select(v_splat(0xFFFF), low, high);
}

INLINE pixels times_gradient(const finish *how, pixels color, int32_t x, int32_t y)
{
    pixels by = splat_color(how->gradient.colors[0]);
    if (how->gradient.varies) {
        const place at = {f_from_int(v_count_from(x)), f_splat((float)y), f_splat(1.0F)};
        vfloat across = plane_at(&how->map[0], &at);
        vfloat up = plane_at(&how->map[1], &at);
        if (how->map[2].step_x != 0.0F || how->map[2].step_y != 0.0F) {
            vfloat w = plane_at(&how->map[2], &at);
            across = f_div(across, w);
            up = f_div(up, w);
        }
        by = gradient_color(&how->gradient, across, up, x, y);
    }
    return multiply(color, as_factors(by));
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

INLINE void put_blended(const sink *to, uint32_t flags, ptrdiff_t offset, pixels color, vint lanes)
{
    color = to->coverage ? fade(color, to->coverage + offset) : color;
    if (flags & GESSO_ITEM_MULTIPLY) {
        store_colors(to->colors, offset, multiplied_onto(color, load_colors(to->colors, offset)));
    } else {
        blend_light(to->colors, offset, (pixels){color.even, with_high_half(color.odd, v_splat(0))}, lanes);
    }
}

static void draw_finished(const tile_area *area, const sink *to, const tile_colors *drawn, const finish *finishing)
{
    const tile_area part = *area;
    const sink into = *to;
    const finish how = *finishing;
    for (int32_t x = part.box.left; x < part.box.right; x += LANES) {
        vint lanes = v_first_lanes(part.box.right - x);
        for (int32_t y = part.box.top; y < part.box.bottom; y++) {
            ptrdiff_t offset = tile_offset(&part, x, y);
            pixels color = keep_lanes(load_colors(drawn, offset), lanes);
            color = how.has_gradient ? times_gradient(&how, color, x, y) : color;
            if (how.grayscale != 0) {
                vint luma = luma_of(color);
                color = mix(color, (pixels){luma, with_high_half(luma, color.odd)}, h_splat(how.grayscale));
            }
            if (how.flags & OTHER_BLENDS) {
                put_blended(&into, how.flags, offset, color, lanes);
            } else if (into.marks) {
                put(&into, OUTPUT_MARK, offset, color, lanes);
            } else { // Text may glow.
                blend_light(into.colors, offset, into.coverage ? fade(color, into.coverage + offset) : color, lanes);
            }
        }
    }
}

#endif
