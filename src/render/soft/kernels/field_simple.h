// Paints a distance-field glyph in 16 bits, which serves unless it is lit, cut or brighter than white.
#ifndef GESSO_SOFT_KERNELS_FIELD_SIMPLE_H
#define GESSO_SOFT_KERNELS_FIELD_SIMPLE_H

#include "render/soft/kernels/field_shade.h"

// What the loop is specialised for, beside the material's flags.
enum {
    FIELD_FADED = 1 << 16,
    FIELD_SHADED = 1 << 17,
    FIELD_FACE_PATTERN = 1 << 18,
    FIELD_OUTLINE_PATTERN = 1 << 19,
    FIELD_PERSPECTIVE = 1 << 20,
    FIELD_LISTED = 1 << 21,
};

// The material's colours with the vertex's counted in.
typedef struct simple_colors {
    pixels face, outline;
    pixels less_glow; // Negative, since only a difference can be saturated.
    vint opacity;
} simple_colors;

INLINE simple_colors tint_colors(const field_paint *paint, pixels tint)
{
    const vint alpha = h_both_high(tint.odd);
    const pixels glow = scale_halves(splat_color(paint->glow), alpha);
    return (simple_colors){multiply(splat_color(paint->face), tint),
                           scale_halves(splat_color(paint->outline), alpha),
                           {h_sub(v_splat(0), glow.even), h_sub(v_splat(0), glow.odd)},
                           h_mul(h_splat(COLOR_ONE), alpha)};
}

// From what a ramp that rises to FACTOR_ONE gives.
INLINE vint factor_of(vfloat share, vint lanes)
{
    return h_both_low(v_and(f_truncate(share), lanes));
}

INLINE pixels shade_simply(uint32_t flags, const field_ramps *ramps, simple_colors colors, pixels underlay,
                           const field_batch *batch, int32_t i, vint lanes)
{
    pixels color = flags & FIELD_FACE_PATTERN ? multiply(colors.face, batch->patterns[PATTERN_FACE][i]) : colors.face;
    if (flags & GESSO_PAINT_OUTLINE) {
        pixels outline = flags & FIELD_OUTLINE_PATTERN ? multiply(colors.outline, batch->patterns[PATTERN_OUTLINE][i])
                                                       : colors.outline;
        color = mix(color, outline,
                    factor_of(ramp_at(ramps->outline, batch->samples[LOOK_CENTER][i]), v_splat(UINT32_MAX)));
    }
    color = scale_halves(color, factor_of(ramp_at(ramps->body, batch->samples[LOOK_CENTER][i]), lanes));
    if (flags & ANY_UNDERLAY) {
        vint share = factor_of(share_underlay(ramps, flags, batch, i, FACTOR_ONE), lanes);
        color = add_halves(color, scale_halves(underlay, h_mul(h_sub(colors.opacity, h_both_high(color.odd)), share)));
    }
    if (flags & GESSO_PAINT_GLOW) {
        pixels less = scale_halves(colors.less_glow, factor_of(f_mul(batch->glows[i], f_splat(FACTOR_ONE)), lanes));
        color = (pixels){h_sub_saturated(color.even, less.even), h_sub_saturated(color.odd, less.odd)};
    }
    return color;
}

INLINE void paint_simply_as(const field_brush *with, const field_batch *batch, uint32_t flags)
{
    const sink to = {with->to->colors, .coverage = with->to->coverage};
    const field_runs runs = {flags & FIELD_LISTED ? batch->runs.list : NULL, batch->runs.top,
                             .count = batch->runs.count};
    const field_paint *paint = with->glyph->paint;
    const pixels underlay = splat_color(paint->underlay);
    simple_colors colors = tint_colors(paint, splat_color(with->shape->tint));
    field_ramps ramps = find_ramps(with, flags, f_splat(with->glyph->slope), FACTOR_ONE);
    for (int32_t i = 0; i < runs.count; i++) {
        const run part = run_at(runs, i);
        if (flags & FIELD_PERSPECTIVE) {
            ramps = find_ramps(with, flags, batch->slopes[i], FACTOR_ONE);
        }
        if (flags & FIELD_SHADED) {
            colors = tint_colors(paint, batch->tints[i]);
        }
        const vint lanes = v_first_lanes(part.length);
        const ptrdiff_t offset = runs.list ? run_offset(part) : run_offset(runs.top) + (ptrdiff_t)i * TILE_PITCH;
        pixels color = shade_simply(flags, &ramps, colors, underlay, batch, i, lanes);
        color = flags & FIELD_FADED ? fade(color, to.coverage + offset) : color;
        if (flags & GESSO_PAINT_GLOW) {
            blend_light(to.colors, offset, color, lanes);
        } else {
            put(&to, OUTPUT_BLEND, offset, color, lanes);
        }
    }
}

// Under a gradient that runs down, all strips have the first one's.
NOT_INLINE void find_tints(const field_brush *with, const field_runs *runs, pixels *restrict tints)
{
    const polygon planes = *with->planes;
    const plane *color = planes.color;
    if (runs->list || color[0].step_x != 0.0F || color[1].step_x != 0.0F || color[2].step_x != 0.0F ||
        color[3].step_x != 0.0F) {
        for (int32_t i = 0; i < runs->count; i++) {
            const place at = field_place(with, run_at(*runs, i));
            tints[i] = gradient_at(&planes, &at, with->shape->flags);
        }
    } else if (runs->strip == 0) {
        uint32_t rows[2][FIELD_BATCH];
        for (int32_t y = 0; y < runs->count; y += LANES) {
            const place at = {f_splat(0.0F), f_from_int(v_count_from(with->box.top + y)), f_splat(1.0F)};
            const pixels column = gradient_at(&planes, &at, 0);
            v_store(rows[0] + y, column.even);
            v_store(rows[1] + y, column.odd);
        }
        for (int32_t y = 0; y < runs->count; y++) {
            tints[y] = (pixels){v_splat(rows[0][y]), v_splat(rows[1][y])};
        }
    }
}

NOT_INLINE void paint_simply_anyhow(const field_brush *with, const field_batch *batch, uint32_t flags)
{
    const uint32_t cheap = flags & (FIELD_FADED | FIELD_SHADED | FIELD_FACE_PATTERN | FIELD_LISTED);
    if (flags == (FIELD_LISTED | FIELD_PERSPECTIVE)) {
        paint_simply_as(with, batch, FIELD_LISTED | FIELD_PERSPECTIVE);
    } else if (flags == cheap) {
        paint_simply_as(with, batch, cheap);
    } else if (flags == (cheap | GESSO_PAINT_OUTLINE)) {
        paint_simply_as(with, batch, cheap | GESSO_PAINT_OUTLINE);
    } else if (flags == (cheap | GESSO_PAINT_OUTER_UNDERLAY)) {
        paint_simply_as(with, batch, cheap | GESSO_PAINT_OUTER_UNDERLAY);
    } else if (flags & FIELD_PERSPECTIVE) {
        paint_simply_as(with, batch, flags);
    } else {
        paint_simply_as(with, batch, flags & ~(uint32_t)FIELD_PERSPECTIVE);
    }
}

INLINE uint32_t simple_flags(const field_brush *with)
{
    const uint32_t shape = with->shape->flags;
    return (with->material->flags & (GESSO_PAINT_OUTLINE | ANY_UNDERLAY | GESSO_PAINT_GLOW)) |
           (with->to->coverage ? FIELD_FADED : 0U) | (shape & PRIMITIVE_GRADIENT ? FIELD_SHADED : 0U) |
           (with->patterns[PATTERN_FACE] ? FIELD_FACE_PATTERN : 0U) |
           (with->patterns[PATTERN_OUTLINE] ? FIELD_OUTLINE_PATTERN : 0U) |
           (shape & PRIMITIVE_PERSPECTIVE ? FIELD_PERSPECTIVE : 0U) | (shape & PRIMITIVE_POLYGON ? FIELD_LISTED : 0U);
}

INLINE void paint_simply(const field_brush *with, field_batch *batch)
{
    const uint32_t flags = simple_flags(with);
    if (flags & FIELD_SHADED) {
        find_tints(with, &batch->runs, batch->tints);
    }
    if (flags == 0) {
        paint_simply_as(with, batch, 0);
    } else if (flags == GESSO_PAINT_OUTLINE) {
        paint_simply_as(with, batch, GESSO_PAINT_OUTLINE);
    } else if (flags == GESSO_PAINT_OUTER_UNDERLAY) {
        paint_simply_as(with, batch, GESSO_PAINT_OUTER_UNDERLAY);
    } else if (flags == (GESSO_PAINT_OUTLINE | GESSO_PAINT_OUTER_UNDERLAY)) {
        paint_simply_as(with, batch, GESSO_PAINT_OUTLINE | GESSO_PAINT_OUTER_UNDERLAY);
    } else {
        paint_simply_anyhow(with, batch, flags);
    }
}

#endif
