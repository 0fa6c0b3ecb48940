// Paints a distance-field glyph in floats, which serves for any material.
#ifndef GESSO_SOFT_KERNELS_FIELD_FLOAT_H
#define GESSO_SOFT_KERNELS_FIELD_FLOAT_H

#include "render/soft/kernels/field_shade.h"

// Premultiplied, with 1 for a full channel.
typedef struct float_colors {
    vfloat channels[4];
} float_colors;

INLINE float_colors splat_floats(gesso_color color)
{
    return (float_colors){{f_splat(color.r), f_splat(color.g), f_splat(color.b), f_splat(color.a)}};
}

INLINE float_colors times_floats(float_colors a, float_colors b)
{
    return (float_colors){{f_mul(a.channels[0], b.channels[0]), f_mul(a.channels[1], b.channels[1]),
                           f_mul(a.channels[2], b.channels[2]), f_mul(a.channels[3], b.channels[3])}};
}

INLINE float_colors scale_floats(float_colors color, vfloat share)
{
    return times_floats(color, (float_colors){{share, share, share, share}});
}

INLINE float_colors add_floats(float_colors a, float_colors b)
{
    return (float_colors){{f_add(a.channels[0], b.channels[0]), f_add(a.channels[1], b.channels[1]),
                           f_add(a.channels[2], b.channels[2]), f_add(a.channels[3], b.channels[3])}};
}

INLINE float_colors floats_of(pixels factors)
{
    const vint low = v_splat(0xFFFF);
    return scale_floats((float_colors){{f_from_int(v_and(factors.even, low)), f_from_int(v_and(factors.odd, low)),
                                        f_from_int(v_right(factors.even, 16)), f_from_int(v_right(factors.odd, 16))}},
                        f_splat(1.0F / FACTOR_ONE));
}

// The bevel's left height less its right, or its upper less its lower.
static void find_rises(const field_brush *with, const field_batch *batch, field_look first, vfloat *restrict rises)
{
    const gesso_draw_material m = *with->material;
    const field_ramp side = ramp_through(with, f_splat(1.0F / m.bevel_width), -m.bevel_offset, f_splat(1.0F));
    for (int32_t i = 0, count = batch->runs.count; i < count; i++) {
        vfloat heights[2];
        UNROLLED
        for (uint32_t k = 0; k < 2; k++) {
            vfloat t = ramp_at(side, batch->samples[first + k][i]);
            if (m.flags & GESSO_PAINT_INNER_BEVEL) {
                t = f_complement(f_abs(f_scale(t, 2.0F, -1.0F)));
            }
            if (m.bevel_roundness != 0.0F) {
                t = f_add(t, f_mul(f_sub(f_quarter_sine(t), t), f_splat(m.bevel_roundness)));
            }
            heights[k] = f_min(t, f_splat(1.0F - m.bevel_clamp));
        }
        rises[i] = f_mul(f_sub(heights[0], heights[1]), f_splat(m.bevel_height));
    }
}

typedef struct normals {
    vfloat x, y, z;
} normals;

// Scaling a normal changes nothing until a bump is taken off it, so only then is it given its length.
INLINE normals bump_normals(const field_brush *with, const field_batch *batch, int32_t i, normals n)
{
    const gesso_draw_material *m = with->material;
    const vfloat one = f_splat(1.0F);
    vfloat scale = f_div(one, f_sqrt(f_mul(f_add(f_mul(n.x, n.x), one), f_add(f_mul(n.y, n.y), one))));
    vfloat face = ramp_at(ramp_through(with, slope_at(with, batch, i), m->outline_width / 2, one),
                          batch->samples[LOOK_CENTER][i]);
    vfloat strength = f_scale(face, m->bump_face - m->bump_outline, m->bump_outline);
    float_colors bump = floats_of(batch->patterns[PATTERN_BUMP][i]);
    return (normals){f_sub(f_mul(n.x, scale), f_mul(f_scale(bump.channels[0], 2.0F, -1.0F), strength)),
                     f_sub(f_mul(n.y, scale), f_mul(f_scale(bump.channels[1], 2.0F, -1.0F), strength)),
                     f_sub(f_mul(n.z, scale), f_mul(f_scale(bump.channels[2], 2.0F, -1.0F), strength))};
}

// The highlight that a bevel adds, and what it then multiplies by.
typedef struct field_light {
    vfloat shines[FIELD_BATCH], shades[FIELD_BATCH];
} field_light;

NOT_INLINE void find_light(const field_brush *with, const field_batch *batch, field_light *restrict light)
{
    const gesso_draw_material m = *with->material;
    const int32_t count = batch->runs.count;
    find_rises(with, batch, LOOK_LEFT, light->shines);
    find_rises(with, batch, LOOK_UP, light->shades);
    for (int32_t i = 0; i < count; i++) {
        normals n = {light->shines[i], light->shades[i], f_splat(-1.0F)};
        n = with->patterns[PATTERN_BUMP] ? bump_normals(with, batch, i, n) : n;
        vfloat squared_length = f_add(f_add(f_mul(n.x, n.x), f_mul(n.y, n.y)), f_mul(n.z, n.z));
        vfloat scale = f_div(f_splat(1.0F), f_sqrt(f_max(squared_length, f_splat(1e-20F))));
        vfloat lit = f_add(f_add(f_mul(n.x, f_splat(m.light.x)), f_mul(n.y, f_splat(m.light.y))),
                           f_mul(n.z, f_splat(m.light.z)));
        light->shines[i] = f_mul(lit, scale);
        light->shades[i] = f_mul(n.z, scale);
    }
    for (int32_t i = 0; i < count; i++) {
        vfloat lit = light->shines[i];
        vfloat z = light->shades[i];
        light->shades[i] = f_mul(f_scale(lit, -m.diffuse, 1.0F), f_scale(f_mul(z, z), 1.0F - m.ambient, m.ambient));
        light->shines[i] = f_mul(f_logarithm(lit), f_splat(m.reflectivity));
    }
    for (int32_t i = 0; i < count; i++) {
        light->shines[i] = f_mul(f_exponential(light->shines[i]), f_splat(m.specular_power));
    }
}

INLINE float_colors vertex_colors(const field_brush *with, run part)
{
    uint32_t flags = with->shape->flags;
    if (!(flags & PRIMITIVE_GRADIENT)) {
        return splat_floats(with->glyph->color);
    }
    const place at = field_place(with, part);
    float_colors color;
    UNROLLED
    for (int i = 0; i < 4; i++) {
        color.channels[i] = f_saturate(interpolate(&with->planes->color[i], &at, flags));
    }
    return color;
}

INLINE float_colors patterned(const field_brush *with, const field_batch *batch, int32_t i, pattern_role role,
                              float_colors color)
{
    return with->patterns[role] ? times_floats(color, floats_of(batch->patterns[role][i])) : color;
}

// The material's steps 2 to 5, for run `i`.
INLINE float_colors shade_fully(const field_brush *with, const field_ramps *ramps, const field_batch *batch,
                                const field_light *light, int32_t i, float_colors vertex)
{
    const gesso_draw_material *m = with->material;
    vertex.channels[3] = f_splat(1.0F);
    float_colors color = patterned(with, batch, i, PATTERN_FACE, times_floats(splat_floats(m->face_color), vertex));
    if (m->flags & GESSO_PAINT_OUTLINE) {
        vfloat share = ramp_at(ramps->outline, batch->samples[LOOK_CENTER][i]);
        color =
            add_floats(scale_floats(color, f_complement(share)),
                       scale_floats(patterned(with, batch, i, PATTERN_OUTLINE, splat_floats(m->outline_color)), share));
    }
    color = scale_floats(color, ramp_at(ramps->body, batch->samples[LOOK_CENTER][i]));
    if (m->flags & GESSO_PAINT_BEVEL) {
        const vfloat alpha = color.channels[3];
        color = add_floats(color, scale_floats(splat_floats(m->specular_color), f_mul(light->shines[i], alpha)));
        color = scale_floats(color, light->shades[i]);
        color.channels[3] = alpha;
    }
    if (m->flags & ANY_UNDERLAY) {
        vfloat share = f_mul(share_underlay(ramps, m->flags, batch, i, 1.0F), f_complement(color.channels[3]));
        color = add_floats(color, scale_floats(splat_floats(m->underlay_color), share));
    }
    if (m->flags & GESSO_PAINT_GLOW) {
        const gesso_color glow = {m->glow_color.r, m->glow_color.g, m->glow_color.b, 0.0F};
        color = add_floats(color, scale_floats(splat_floats(glow), batch->glows[i]));
    }
    return color;
}

INLINE vint pack_channel(vfloat value)
{
    return f_round_scaled(f_saturate(value), COLOR_ONE);
}

// The last step: the clip factor, the alpha clip and the vertex's alpha, in the variant's order.
INLINE void put_field(const field_brush *with, ptrdiff_t offset, float_colors color, vfloat vertex_alpha, vint lanes)
{
    const sink *to = with->to;
    uint32_t flags = with->material->flags;
    vfloat clip = f_splat(1.0F);
    if (to->coverage) {
        clip = f_mul(f_from_int(v_load_bytes(to->coverage + offset)), f_splat(1.0F / 255));
    }
    vfloat factor = f_mul(clip, vertex_alpha);
    vfloat tested = f_mul(color.channels[3], flags & GESSO_PAINT_MOBILE ? factor : clip);
    if (flags & GESSO_PAINT_ALPHA_CLIP) {
        lanes = v_and(lanes, f_is_positive(f_sub(tested, f_splat(0.001F))));
    }
    if (to->marks) {
        mark(to, offset, v_and(pack_channel(tested), lanes), lanes);
        return;
    }
    color = scale_floats(color, factor);
    pixels source = {v_or(pack_channel(color.channels[0]), v_left(pack_channel(color.channels[2]), 16)),
                     v_or(pack_channel(color.channels[1]), v_left(pack_channel(color.channels[3]), 16))};
    blend_light(to->colors, offset, keep_lanes(source, lanes), lanes);
}

NOT_INLINE void paint_fully(const field_brush *with, const field_batch *batch)
{
    const uint32_t flags = with->material->flags;
    field_light light;
    if (flags & GESSO_PAINT_BEVEL) {
        find_light(with, batch, &light);
    }
    field_ramps ramps = find_ramps(with, flags, f_splat(with->glyph->slope), 1.0F);
    for (int32_t i = 0; i < batch->runs.count; i++) {
        if (in_perspective(with)) {
            ramps = find_ramps(with, flags, batch->slopes[i], 1.0F);
        }
        const run part = run_at(batch->runs, i);
        const float_colors vertex = vertex_colors(with, part);
        vint lanes = v_and(v_first_lanes(part.length),
                           within_reach(with, slope_at(with, batch, i), batch->samples[LOOK_CENTER][i]));
        put_field(with, run_offset(part), shade_fully(with, &ramps, batch, &light, i, vertex), vertex.channels[3],
                  lanes);
    }
}

#endif
