// A vector of colours, and the last stage of every drawing kernel: sample, shade, then put.
#ifndef GESSO_SOFT_PIXELS_H
#define GESSO_SOFT_PIXELS_H

#include "render/soft/kernels.h"
#include "render/soft/kernels/simd.h"

typedef struct pixels {
    vint even, odd;
} pixels;

INLINE vint h_splat(uint32_t half)
{
    return v_splat(half * 0x10001U);
}

INLINE pixels splat_color(packed_color color)
{
    return (pixels){v_splat(color.even), v_splat(color.odd)};
}

// Lanes outside the mask become transparent, and blending those changes nothing: no store needs a mask.
INLINE pixels keep_lanes(pixels color, vint mask)
{
    return (pixels){v_and(color.even, mask), v_and(color.odd, mask)};
}

INLINE pixels multiply(pixels color, pixels factors)
{
    return (pixels){h_mul(color.even, factors.even), h_mul(color.odd, factors.odd)};
}

INLINE pixels mix(pixels a, pixels b, vint weight)
{
    return (pixels){h_add(a.even, h_mul(h_sub(b.even, a.even), weight)),
                    h_add(a.odd, h_mul(h_sub(b.odd, a.odd), weight))};
}

INLINE pixels widen_bytes(vint bytes)
{
    return (pixels){h_scale_low_byte(bytes, BYTE_SCALE), h_scale_high_byte(bytes, BYTE_SCALE)};
}

INLINE pixels load_colors(const tile_colors *colors, ptrdiff_t offset)
{
    return (pixels){v_load(colors->even + offset), v_load(colors->odd + offset)};
}

INLINE void store_colors(tile_colors *colors, ptrdiff_t offset, pixels color)
{
    v_store(colors->even + offset, color.even);
    v_store(colors->odd + offset, color.odd);
}

// Takes one byte a lane to a factor in both halves, 255 to FACTOR_ONE.
INLINE vint load_factors(const uint8_t *bytes)
{
    return h_halve(v_spread_bytes(bytes));
}

INLINE pixels fade(pixels color, const uint8_t *coverage)
{
    vint factor = load_factors(coverage);
    return multiply(color, (pixels){factor, factor});
}

// A channel less 1, as a factor. Blending uses this and not 1 less the channel: a half can hold -1 exactly but not 1.
INLINE vint less_one(vint channels)
{
    return v_xor(h_add(channels, channels), h_splat(0x8000));
}

INLINE pixels source_over(pixels source, pixels behind)
{
    vint factor = less_one(h_both_high(source.odd));
    return (pixels){h_sub_saturated(source.even, h_mul(behind.even, factor)),
                    h_sub_saturated(source.odd, h_mul(behind.odd, factor))};
}

INLINE pixels add_halves(pixels a, pixels b)
{
    return (pixels){h_add(a.even, b.even), h_add(a.odd, b.odd)};
}

INLINE pixels portion(pixels color, vfloat share)
{
    vint factor = h_both_low(f_round_scaled(share, FACTOR_ONE));
    return multiply(color, (pixels){factor, factor});
}

// Rounding must not take the alpha past full.
INLINE pixels add_colors(pixels a, pixels b)
{
    return (pixels){h_add(a.even, b.even), h_min(h_add(a.odd, b.odd), h_splat(COLOR_ONE))};
}

// Glow and highlights add light, and what is drawn later must find no more than full channels.
INLINE void blend_light(tile_colors *colors, ptrdiff_t offset, pixels source, vint lanes)
{
    vint limit = v_select(lanes, h_splat(COLOR_ONE), h_splat(INT16_MAX));
    pixels sum = source_over(source, load_colors(colors, offset));
    store_colors(colors, offset, (pixels){h_min(sum.even, limit), h_min(sum.odd, limit)});
}

typedef enum output {
    OUTPUT_BLEND,
    OUTPUT_COPY, // What blending gives when every lane is opaque.
    OUTPUT_FADE, // Blends through the coverage.
    OUTPUT_MARK,
    OUTPUT_FIRST_MARK, // What marking gives with no coverage, on clear marks.
} output;

INLINE output output_of(const sink *to)
{
    if (to->marks) {
        return OUTPUT_MARK;
    }
    return to->coverage ? OUTPUT_FADE : OUTPUT_BLEND;
}

// `alpha` must be 0 outside `lanes`.
INLINE vint marked(vint marks, int32_t cutoff, vint alpha, vint lanes)
{
    if (cutoff != NO_CUTOFF) {
        return v_or(marks, v_right(v_and(v_greater(alpha, v_splat((uint32_t)(cutoff - 1))), lanes), 24));
    }
    vint behind = h_mul(h_scale_low_byte(marks, BYTE_SCALE), v_splat(BYTE_FACTOR_ONE));
    return h_mul(h_sub(alpha, h_mul(behind, less_one(alpha))), v_splat(TO_BYTE));
}

INLINE void mark(const sink *to, ptrdiff_t offset, vint alpha, vint lanes)
{
    v_store_bytes(to->marks + offset, marked(v_load_bytes(to->marks + offset), to->cutoff, alpha, lanes));
}

// What the tile is to hold, for an output that is not a mark.
INLINE pixels blended(const sink *to, output how, ptrdiff_t offset, pixels color)
{
    color = how == OUTPUT_FADE ? fade(color, to->coverage + offset) : color;
    return how == OUTPUT_COPY ? color : source_over(color, load_colors(to->colors, offset));
}

// `color` must be transparent outside `lanes`.
INLINE void put(const sink *to, output how, ptrdiff_t offset, pixels color, vint lanes)
{
    if (how == OUTPUT_MARK) {
        color = to->coverage ? fade(color, to->coverage + offset) : color;
        mark(to, offset, v_right(color.odd, 16), lanes);
    } else if (how == OUTPUT_FIRST_MARK) {
        vint alpha = v_right(color.odd, 16);
        v_store_bytes(to->marks + offset, to->cutoff == NO_CUTOFF ? h_mul(alpha, v_splat(TO_BYTE))
                                                                  : marked(v_splat(0), to->cutoff, alpha, lanes));
    } else {
        store_colors(to->colors, offset, blended(to, how, offset, color));
    }
}

#endif
