// The colour of a gradient, in 16 bits.
#ifndef GESSO_SOFT_KERNELS_GRADIENT_H
#define GESSO_SOFT_KERNELS_GRADIENT_H

#include "render/soft/kernels/pixels.h"

INLINE vint not_negative(vint halves)
{
    return h_sub(halves, h_min(halves, v_splat(0)));
}

// Takes channels, up to COLOR_ONE, to factors.
INLINE pixels as_factors(pixels color)
{
    const vint nearly_one = h_splat(COLOR_ONE - 1);
    return add_halves(color, (pixels){h_min(color.even, nearly_one), h_min(color.odd, nearly_one)});
}

// The part of the way from one colour to the next that `t` has reached.
INLINE pixels stride_between(const packed_color *colors, vfloat t, float start, float slope)
{
    pixels from = splat_color(colors[0]);
    pixels to = splat_color(colors[1]);
    vfloat share = f_saturate(f_mul(f_sub(t, f_splat(start)), f_splat(slope)));
    return portion((pixels){h_sub(to.even, from.even), h_sub(to.odd, from.odd)}, share);
}

// At the points (x, y), which the pixels from `column` along `row` show.
INLINE pixels gradient_color(const gradient_paint *paint, vfloat x, vfloat y, int32_t column, int32_t row)
{
    x = f_mul(f_sub(x, f_splat(paint->origin.x)), f_splat(paint->axis.x));
    y = f_mul(f_sub(y, f_splat(paint->origin.y)), f_splat(paint->axis.y));
    vfloat t = paint->is_radial ? f_sqrt(f_add(f_mul(x, x), f_mul(y, y))) : f_add(x, y);
    const packed_color *colors = paint->colors;
    pixels color = add_halves(splat_color(colors[0]), stride_between(colors, t, paint->starts.x, paint->slopes.x));
    if (colors[1].even != colors[2].even || colors[1].odd != colors[2].odd) {
        color = add_halves(color, stride_between(colors + 1, t, paint->starts.y, paint->slopes.y));
    }
    vint noise = h_both_low(v_add(v_mul(v_count_from(column), v_splat(DITHER_X)), v_splat((uint32_t)row * DITHER_Y)));
    color = add_halves(color, multiply(splat_color(paint->dither), (pixels){noise, noise}));
    color = (pixels){not_negative(color.even), not_negative(color.odd)};
    vint alpha = h_min(h_both_high(color.odd), h_splat(COLOR_ONE));
    return (pixels){h_min(color.even, alpha), h_min(color.odd, alpha)};
}

#endif
