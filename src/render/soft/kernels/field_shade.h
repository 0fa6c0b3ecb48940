// The distance-field material, as gesso_draw_material describes it, in terms of depth: c - 0.5 + W.
#ifndef GESSO_SOFT_FIELD_SHADE_H
#define GESSO_SOFT_FIELD_SHADE_H

#include "render/soft/kernels/curves.h"
#include "render/soft/kernels/field_sample.h"

enum { ANY_UNDERLAY = GESSO_PAINT_OUTER_UNDERLAY | GESSO_PAINT_INNER_UNDERLAY };

// A value that goes from 0 to 1 with depth.
typedef struct depth_ramp {
    vfloat slope, start;
} depth_ramp;

// It is a half at the depth `middle`.
INLINE depth_ramp ramp_through(vfloat slope, float middle)
{
    return (depth_ramp){slope, f_scale(slope, -middle, 0.5F)};
}

INLINE vfloat ramp_at(depth_ramp line, vfloat depth)
{
    return f_saturate(f_add(f_mul(depth, line.slope), line.start));
}

// All that depends on how large the glyph is on the screen, which varies only in perspective. The two variants
// differ in nothing else but the order of their last steps.
typedef struct field_ramps {
    vfloat slope;    // S.
    depth_ramp body; // The face and outline together.
    depth_ramp outline, underlay;
    depth_ramp window; // Where an inner underlay shows.
    vfloat outline_strength;
} field_ramps;

INLINE vfloat softened(vfloat slope, float softness)
{
    return softness == 0.0F ? slope : f_div(slope, f_scale(slope, softness, 1.0F));
}

// S, from the squares of how many texels a pixel spans on each axis.
INLINE vfloat find_slope(const field_brush *with, vfloat rate_u, vfloat rate_v)
{
    const gesso_vec2 scale = with->material->scale;
    vfloat span = f_sqrt(
        f_add(f_mul(rate_u, f_splat(1.0F / (scale.x * scale.x))), f_mul(rate_v, f_splat(1.0F / (scale.y * scale.y)))));
    return f_clamp(f_div(f_splat(2.0F * with->glyph->slope), span), 1e-6F, 1e5F);
}

// The lanes that step 1 keeps.
INLINE vint within_reach(const gesso_draw_material *m, vfloat slope, vfloat depth)
{
    if (m->flags & (GESSO_PAINT_MOBILE | GESSO_PAINT_OUTER_UNDERLAY)) {
        return v_splat(UINT32_MAX);
    }
    return f_is_positive(f_add(f_mul(f_add(depth, f_splat(m->reach / 2)), slope), f_splat(0.5F)));
}

INLINE field_ramps find_ramps(const gesso_draw_material *m, vfloat slope)
{
    vfloat soft = softened(slope, m->softness);
    bool mobile = m->flags & GESSO_PAINT_MOBILE;
    vfloat inner = mobile ? soft : slope;
    float half_width = m->outline_width / 2;
    return (field_ramps){
        .slope = slope,
        .body = ramp_through(soft, -half_width),
        .outline = ramp_through(f_sub(f_splat(0.0F), inner), half_width),
        .underlay = ramp_through(softened(slope, m->underlay_softness), -m->underlay_dilate / 2),
        .window = ramp_through(inner, mobile ? half_width : 0.0F),
        .outline_strength =
            half_width > 0.0F ? f_sqrt(f_saturate(f_mul(inner, f_splat(m->outline_width)))) : f_splat(0.0F),
    };
}

// How much there is of the face's colour and of the outline's.
typedef struct body_shares {
    vfloat face, outline;
} body_shares;

INLINE body_shares share_body(const field_ramps *ramps, vfloat depth)
{
    vfloat body = ramp_at(ramps->body, depth);
    vfloat outline = f_mul(f_mul(ramp_at(ramps->outline, depth), ramps->outline_strength), body);
    return (body_shares){f_sub(body, outline), outline};
}

// Likewise of the underlay's, behind a body of this alpha.
INLINE vfloat share_underlay(const field_ramps *ramps, uint32_t flags, vfloat depth, vfloat shifted, vfloat alpha)
{
    vfloat share = ramp_at(ramps->underlay, shifted);
    if (!(flags & GESSO_PAINT_OUTER_UNDERLAY)) {
        share = f_mul(f_complement(share), ramp_at(ramps->window, depth));
    }
    return f_mul(share, f_complement(alpha));
}

INLINE vfloat bevel_height(const gesso_draw_material *m, vfloat depth)
{
    float steepness = 1.0F / m->bevel_width;
    vfloat t = f_saturate(f_scale(depth, steepness, m->bevel_offset * steepness + 0.5F));
    if (m->flags & GESSO_PAINT_INNER_BEVEL) {
        t = f_complement(f_abs(f_scale(t, 2.0F, -1.0F)));
    }
    if (m->bevel_roundness != 0.0F) {
        t = f_add(t, f_mul(f_sub(f_quarter_sine(t), t), f_splat(m->bevel_roundness)));
    }
    return f_mul(f_min(t, f_splat(1.0F - m->bevel_clamp)), f_splat(m->bevel_height));
}

typedef struct normals {
    vfloat x, y, z;
} normals;

// Scaling a normal changes nothing until a bump is taken off it, so only then is it given its length.
INLINE normals bump_normals(const field_brush *with, const place *at, normals n, vfloat outline)
{
    const gesso_draw_material *m = with->material;
    const vfloat one = f_splat(1.0F);
    vfloat scale = f_div(one, f_sqrt(f_mul(f_add(f_mul(n.x, n.x), one), f_add(f_mul(n.y, n.y), one))));
    vfloat strength = f_scale(outline, m->bump_outline - m->bump_face, m->bump_face);
    float_colors bump = sample_pattern(with->patterns[PATTERN_BUMP], at);
    return (normals){f_sub(f_mul(n.x, scale), f_mul(f_scale(bump.channels[0], 2.0F, -1.0F), strength)),
                     f_sub(f_mul(n.y, scale), f_mul(f_scale(bump.channels[1], 2.0F, -1.0F), strength)),
                     f_sub(f_mul(n.z, scale), f_mul(f_scale(bump.channels[2], 2.0F, -1.0F), strength))};
}

// `n` need not be of length 1.
INLINE void add_light(const gesso_draw_material *m, normals n, float_colors *color)
{
    vfloat squared_length = f_add(f_add(f_mul(n.x, n.x), f_mul(n.y, n.y)), f_mul(n.z, n.z));
    vfloat scale = f_div(f_splat(1.0F), f_sqrt(f_max(squared_length, f_splat(1e-20F))));
    vfloat lit =
        f_add(f_add(f_mul(n.x, f_splat(m->light.x)), f_mul(n.y, f_splat(m->light.y))), f_mul(n.z, f_splat(m->light.z)));
    lit = f_mul(lit, scale);
    vfloat z = f_mul(n.z, scale);
    vfloat shine = f_mul(f_power(lit, m->reflectivity), f_mul(color->channels[3], f_splat(m->specular_power)));
    vfloat shade = f_mul(f_scale(lit, -m->diffuse, 1.0F), f_scale(f_mul(z, z), 1.0F - m->ambient, m->ambient));
    const float specular[3] = {m->specular_color.r, m->specular_color.g, m->specular_color.b};
    for (int i = 0; i < 3; i++) {
        color->channels[i] = f_mul(f_add(color->channels[i], f_mul(shine, f_splat(specular[i]))), shade);
    }
}

// How a glow falls away on one side of its crest.
typedef struct glow_side {
    vfloat rate, strength;
} glow_side;

typedef struct glow_shape {
    glow_side inner, outer;
} glow_shape;

INLINE glow_side find_glow_side(const gesso_draw_material *m, vfloat slope, float width)
{
    vfloat t = f_mul(slope, f_splat(width / 2));
    return (glow_side){f_div(f_splat(1.0F), f_add(t, f_splat(1.0F))),
                       f_mul(f_sqrt(f_saturate(t)), f_splat(2.0F * m->glow_color.a))};
}

INLINE glow_shape find_glow(const gesso_draw_material *m, vfloat slope)
{
    return (glow_shape){find_glow_side(m, slope, m->glow_inner), find_glow_side(m, slope, m->glow_outer)};
}

INLINE vfloat share_glow(const gesso_draw_material *m, const glow_shape *glow, vfloat slope, vfloat depth)
{
    vfloat inward = f_add(f_mul(f_add(depth, f_splat(m->glow_offset / 2)), slope), f_splat(-0.5F));
    vint inside = f_is_positive(inward);
    vfloat away = f_mul(f_abs(inward), f_select(inside, glow->inner.rate, glow->outer.rate));
    return f_saturate(f_mul(f_complement(f_power(away, m->glow_power)),
                            f_select(inside, glow->inner.strength, glow->outer.strength)));
}

#endif
