// The distance-field material, as gesso_draw_material describes it. A depth is c - 0.5 + W, so it is positive inside.
// Each dear step is a loop of its own over a batch, so that the long chains of sums of several runs overlap.
#ifndef GESSO_SOFT_FIELD_SHADE_H
#define GESSO_SOFT_FIELD_SHADE_H

#include "render/soft/kernels/curves.h"
#include "render/soft/kernels/field_sample.h"

enum { ANY_UNDERLAY = GESSO_PAINT_OUTER_UNDERLAY | GESSO_PAINT_INNER_UNDERLAY };

// Only what the glyph needs is filled in.
typedef struct field_batch {
    field_runs runs;
    vfloat samples[FIELD_LOOKS][FIELD_BATCH];
    vfloat slopes[FIELD_BATCH]; // S, in perspective.
    vfloat glows[FIELD_BATCH];
    pixels tints[FIELD_BATCH];                   // The colours of shaded vertices, as factors.
    pixels patterns[PATTERN_ROLES][FIELD_BATCH]; // Factors.
} field_batch;

INLINE bool in_perspective(const field_brush *with)
{
    return with->shape->flags & PRIMITIVE_PERSPECTIVE;
}

// The slope of t / d is (t' d - t d') / d^2. Across, that numerator changes only with the row, and down, with the
// column.
INLINE vfloat squared_numerators(plane t, plane d, const place *at, float weight)
{
    const float twist = t.step_x * d.step_y - t.step_y * d.step_x;
    vfloat across = f_scale(at->y, twist, t.step_x * d.start - t.start * d.step_x);
    vfloat down = f_scale(at->x, -twist, t.step_y * d.start - t.start * d.step_y);
    return f_mul(f_add(f_mul(across, across), f_mul(down, down)), f_splat(weight));
}

NOT_INLINE void find_slopes(const field_brush *with, const field_runs *runs, vfloat *restrict slopes)
{
    const polygon planes = *with->planes;
    const gesso_vec2 weights = with->glyph->paint->rate_weights;
    const vfloat slope = f_splat(with->glyph->slope);
    for (int32_t i = 0; i < runs->count; i++) {
        const place at = place_at(&planes, 0, with->left + runs->list[i].x, with->top + runs->list[i].y);
        vfloat sum = f_add(squared_numerators(planes.texel[0], planes.depth, &at, weights.x),
                           squared_numerators(planes.texel[1], planes.depth, &at, weights.y));
        vfloat depth = plane_at(&planes.depth, &at);
        slopes[i] = f_clamp(f_div(f_mul(f_mul(depth, depth), slope), f_sqrt(sum)), LEAST_SLOPE, MOST_SLOPE);
    }
}

INLINE vfloat slope_at(const field_brush *with, const field_batch *batch, int32_t i)
{
    return in_perspective(with) ? batch->slopes[i] : f_splat(with->glyph->slope);
}

// A value that is linear in the field, and may be held between 0 and `top`.
typedef struct field_ramp {
    vfloat step, start, top;
} field_ramp;

// It is half of `top` at the depth `middle`, and rises by `slope` times `top` with depth.
INLINE field_ramp ramp_through(const field_brush *with, vfloat slope, float middle, vfloat top)
{
    return (field_ramp){f_mul(slope, f_mul(top, f_splat(SAMPLE_UNIT))),
                        f_mul(f_scale(slope, with->glyph->weight - 0.5F - middle, 0.5F), top), top};
}

INLINE vfloat line_at(field_ramp line, vfloat sample)
{
    return f_add(f_mul(sample, line.step), line.start);
}

INLINE vfloat ramp_at(field_ramp line, vfloat sample)
{
    return f_min(f_max(line_at(line, sample), f_splat(0.0F)), line.top);
}

// The two variants differ in nothing but these and the order of their last steps.
typedef struct field_ramps {
    field_ramp body;    // The face and outline together.
    field_ramp outline; // Its share of that.
    field_ramp underlay;
    field_ramp window; // Where an inner underlay shows.
} field_ramps;

INLINE vfloat softened(vfloat slope, float softness)
{
    return softness == 0.0F ? slope : f_div(slope, f_scale(slope, softness, 1.0F));
}

// Those that `flags` call for, rising to `one`.
INLINE field_ramps find_ramps(const field_brush *with, uint32_t flags, vfloat slope, float one)
{
    const gesso_draw_material *m = with->material;
    const vfloat top = f_splat(one);
    vfloat soft = softened(slope, m->softness);
    bool mobile = m->flags & GESSO_PAINT_MOBILE;
    vfloat inner = mobile ? soft : slope;
    float half_width = m->outline_width / 2;
    const field_ramp body = ramp_through(with, soft, -half_width, top);
    field_ramps ramps = {body, body, body, body};
    if (flags & GESSO_PAINT_OUTLINE) {
        vfloat strength = f_sqrt(f_saturate(f_mul(inner, f_splat(m->outline_width))));
        ramps.outline = ramp_through(with, f_sub(f_splat(0.0F), inner), half_width, f_mul(strength, top));
    }
    if (flags & ANY_UNDERLAY) {
        ramps.underlay = ramp_through(with, softened(slope, m->underlay_softness), -m->underlay_dilate / 2, top);
        ramps.window = ramp_through(with, inner, mobile ? half_width : 0.0F, top);
    }
    return ramps;
}

// How much there is of the underlay's colour where the body is clear. The ramps rise to `one`.
INLINE vfloat share_underlay(const field_ramps *ramps, uint32_t flags, const field_batch *batch, int32_t i, float one)
{
    vfloat share = ramp_at(ramps->underlay, batch->samples[LOOK_UNDERLAY][i]);
    if (flags & GESSO_PAINT_OUTER_UNDERLAY) {
        return share;
    }
    return f_mul(f_saturate(f_scale(share, -1.0F / one, 1.0F)), ramp_at(ramps->window, batch->samples[LOOK_CENTER][i]));
}

// The lanes that step 1 keeps.
INLINE vint within_reach(const field_brush *with, vfloat slope, vfloat sample)
{
    if (with->material->flags & (GESSO_PAINT_MOBILE | GESSO_PAINT_OUTER_UNDERLAY)) {
        return v_splat(UINT32_MAX);
    }
    return f_is_positive(line_at(ramp_through(with, slope, -with->material->reach / 2, f_splat(1.0F)), sample));
}

// How a glow falls away on one side of its crest.
typedef struct glow_side {
    vfloat rate, strength;
} glow_side;

INLINE glow_side find_glow_side(const gesso_draw_material *m, vfloat slope, float width)
{
    vfloat t = f_mul(slope, f_splat(width / 2));
    return (glow_side){f_div(f_splat(1.0F), f_add(t, f_splat(1.0F))),
                       f_mul(f_sqrt(f_saturate(t)), f_splat(2.0F * m->glow_color.a))};
}

INLINE void find_glows_as(const field_brush *restrict with, field_batch *restrict batch, bool varies)
{
    const gesso_draw_material *m = with->material;
    const int32_t count = batch->runs.count;
    vfloat strengths[FIELD_BATCH];
    for (int32_t i = 0; i < count; i++) {
        const vfloat slope = varies ? batch->slopes[i] : f_splat(with->glyph->slope);
        const glow_side inner = find_glow_side(m, slope, m->glow_inner);
        const glow_side outer = find_glow_side(m, slope, m->glow_outer);
        field_ramp crest = ramp_through(with, slope, -m->glow_offset / 2, f_splat(1.0F));
        crest.start = f_sub(crest.start, crest.top);
        vfloat inward = line_at(crest, batch->samples[LOOK_CENTER][i]);
        vint inside = f_is_positive(inward);
        batch->glows[i] = f_mul(f_abs(inward), f_select(inside, inner.rate, outer.rate));
        strengths[i] = f_from_bits(v_and(f_bits(f_select(inside, inner.strength, outer.strength)),
                                         within_reach(with, slope, batch->samples[LOOK_CENTER][i])));
    }
    for (int32_t i = 0; i < count; i++) {
        batch->glows[i] = f_mul(f_logarithm(batch->glows[i]), f_splat(m->glow_power));
    }
    for (int32_t i = 0; i < count; i++) {
        batch->glows[i] = f_saturate(f_mul(f_complement(f_exponential(batch->glows[i])), strengths[i]));
    }
}

static void find_glows(const field_brush *restrict with, field_batch *restrict batch)
{
    const gesso_draw_material m = *with->material;
    const field_glyph glyph = *with->glyph;
    const field_brush copy = {.material = &m, .glyph = &glyph};
    if (in_perspective(with)) {
        find_glows_as(&copy, batch, true);
    } else {
        find_glows_as(&copy, batch, false);
    }
}

#endif
