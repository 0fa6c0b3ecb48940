// Draws distance-field glyphs. A batch of runs is sampled once for each place that the material looks at, and then
// painted: in 16 bits if that only blends three fixed colours, and otherwise in floats.
#ifndef GESSO_SOFT_KERNELS_FIELD_H
#define GESSO_SOFT_KERNELS_FIELD_H

#include "render/soft/kernels/field_shade.h"

typedef struct field_batch {
    const run *runs;
    int32_t count;
    vfloat depths[FIELD_BATCH];
    vfloat shifted[FIELD_BATCH];   // The underlay's depths.
    vfloat slopes[2][FIELD_BATCH]; // The bevel's left height less its right, and its upper less its lower.
} field_batch;

INLINE ptrdiff_t run_offset(run part)
{
    return (ptrdiff_t)part.y * TILE_PITCH + part.x;
}

INLINE pixels splat_times(gesso_color color, gesso_color by)
{
    const float r = color.r * by.r * by.a;
    const float g = color.g * by.g * by.a;
    const float b = color.b * by.b * by.a;
    const float one = COLOR_ONE;
    return splat_color((packed_color){(uint32_t)(r * one + 0.5F) | (uint32_t)(b * one + 0.5F) << 16,
                                      (uint32_t)(g * one + 0.5F) | (uint32_t)(color.a * by.a * one + 0.5F) << 16});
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

// Here GESSO_PAINT_OUTLINE is set for any outline, of either variant.
INLINE void paint_simply_as(const field_brush *with, field_ramps ramps, const field_batch *batch, uint32_t flags,
                            output how)
{
    const gesso_draw_material *m = with->material;
    const sink to = with->base.to;
    const gesso_color fading = {1.0F, 1.0F, 1.0F, with->glyph->color.a};
    const pixels face = splat_times(m->face_color, with->glyph->color);
    const pixels outline = splat_times(m->outline_color, fading);
    const pixels underlay = splat_times(m->underlay_color, fading);
    const vfloat face_alpha = f_splat(m->face_color.a);
    const vfloat outline_alpha = f_splat(m->outline_color.a);
    const run *runs = batch->runs;
    for (int32_t i = 0, count = batch->count; i < count; i++) {
        vfloat depth = batch->depths[i];
        body_shares body = flags & GESSO_PAINT_OUTLINE ? share_body(&ramps, depth)
                                                       : (body_shares){ramp_at(ramps.body, depth), f_splat(0.0F)};
        pixels color = portion(face, body.face);
        vfloat alpha = f_mul(body.face, face_alpha);
        if (flags & GESSO_PAINT_OUTLINE) {
            color = add_colors(color, portion(outline, body.outline));
            alpha = f_add(alpha, f_mul(body.outline, outline_alpha));
        }
        if (flags & ANY_UNDERLAY) {
            vfloat share = share_underlay(&ramps, flags, depth, batch->shifted[i], alpha);
            color = add_colors(color, portion(underlay, share));
        }
        vint lanes = v_first_lanes(runs[i].length);
        put(&to, how, run_offset(runs[i]), keep_lanes(color, lanes), lanes);
    }
}

static void paint_simply(const field_brush *with, const field_ramps *ramps, const field_batch *batch)
{
    const uint32_t outline = GESSO_PAINT_OUTLINE;
    const uint32_t underlay = GESSO_PAINT_OUTER_UNDERLAY;
    uint32_t flags = (with->material->flags & ANY_UNDERLAY) | (with->material->outline_width > 0.0F ? outline : 0);
    if (with->base.to.coverage) {
        paint_simply_as(with, *ramps, batch, flags, OUTPUT_FADE);
    } else if (flags == 0) {
        paint_simply_as(with, *ramps, batch, 0, OUTPUT_BLEND);
    } else if (flags == outline) {
        paint_simply_as(with, *ramps, batch, outline, OUTPUT_BLEND);
    } else if (flags == underlay) {
        paint_simply_as(with, *ramps, batch, underlay, OUTPUT_BLEND);
    } else {
        paint_simply_as(with, *ramps, batch, flags, OUTPUT_BLEND);
    }
}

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

INLINE float_colors vertex_colors(const field_brush *with, const place *at)
{
    uint32_t flags = with->base.shape.flags;
    if (!(flags & PRIMITIVE_GRADIENT)) {
        return splat_floats(with->glyph->color);
    }
    const plane *color = with->base.planes.color;
    return (float_colors){{f_saturate(interpolate(&color[0], at, flags)), f_saturate(interpolate(&color[1], at, flags)),
                           f_saturate(interpolate(&color[2], at, flags)),
                           f_saturate(interpolate(&color[3], at, flags))}};
}

INLINE float_colors patterned(gesso_color color, vfloat share, const pattern_map *map, const place *at)
{
    float_colors plain = scale_floats(splat_floats(color), share);
    return map && v_any(f_is_positive(share)) ? times_floats(plain, sample_pattern(map, at)) : plain;
}

// The material's steps 2 to 5, for run `i`.
INLINE float_colors shade_field(const field_brush *with, const field_ramps *ramps, const glow_shape *glow,
                                const field_batch *batch, int32_t i, const place *at, float_colors vertex)
{
    const gesso_draw_material *m = with->material;
    vfloat depth = batch->depths[i];
    body_shares body = share_body(ramps, depth);
    vertex.channels[3] = f_splat(1.0F);
    float_colors color =
        add_floats(times_floats(patterned(m->face_color, body.face, with->patterns[PATTERN_FACE], at), vertex),
                   patterned(m->outline_color, body.outline, with->patterns[PATTERN_OUTLINE], at));
    if (m->flags & GESSO_PAINT_BEVEL) {
        normals n = {batch->slopes[0][i], batch->slopes[1][i], f_splat(-1.0F)};
        add_light(m, with->patterns[PATTERN_BUMP] ? bump_normals(with, at, n, ramp_at(ramps->outline, depth)) : n,
                  &color);
    }
    if (m->flags & ANY_UNDERLAY) {
        vfloat share = share_underlay(ramps, m->flags, depth, batch->shifted[i], color.channels[3]);
        color = add_floats(color, scale_floats(splat_floats(m->underlay_color), share));
    }
    if (m->flags & GESSO_PAINT_GLOW) {
        const gesso_color light = {m->glow_color.r, m->glow_color.g, m->glow_color.b, 0.0F};
        color = add_floats(color, scale_floats(splat_floats(light), share_glow(m, glow, ramps->slope, depth)));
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
    const sink *to = &with->base.to;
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
    // Glow and highlights add light, and what is drawn later must find no more than full channels.
    pixels sum = source_over(keep_lanes(source, lanes), load_colors(to->colors, offset));
    const vint full = h_splat(COLOR_ONE);
    store_colors(
        to->colors, offset,
        (pixels){v_select(lanes, h_min(sum.even, full), sum.even), v_select(lanes, h_min(sum.odd, full), sum.odd)});
}

static field_ramps ramps_in_perspective(const field_brush *with, const place *at)
{
    const polygon *planes = &with->base.planes;
    vfloat u = interpolate(&planes->texel[0], at, PRIMITIVE_PERSPECTIVE);
    vfloat v = interpolate(&planes->texel[1], at, PRIMITIVE_PERSPECTIVE);
    return find_ramps(with, squared_rate(planes, 0, at, u), squared_rate(planes, 1, at, v));
}

static void paint_fully(const field_brush *with, const field_ramps *flat, const field_batch *batch)
{
    const gesso_draw_material *m = with->material;
    uint32_t flags = with->base.shape.flags;
    field_ramps ramps = *flat;
    glow_shape glow = find_glow(m, ramps.slope);
    for (int32_t i = 0; i < batch->count; i++) {
        run part = batch->runs[i];
        place at = place_of(&with->base, flags, part);
        if (flags & PRIMITIVE_PERSPECTIVE) {
            ramps = ramps_in_perspective(with, &at);
            glow = m->flags & GESSO_PAINT_GLOW ? find_glow(m, ramps.slope) : glow;
        }
        vint lanes = v_and(v_first_lanes(part.length), f_is_positive(f_sub(batch->depths[i], ramps.least)));
        if (v_any(lanes)) {
            float_colors vertex = vertex_colors(with, &at);
            put_field(with, run_offset(part), shade_field(with, &ramps, &glow, batch, i, &at, vertex),
                      vertex.channels[3], lanes);
        }
    }
}

static void sample_slopes(const field_brush *with, field_batch *batch)
{
    const gesso_draw_material m = *with->material;
    for (int axis = 0; axis < 2; axis++) {
        const gesso_vec2 half = {axis == 0 ? 0.5F : 0.0F, axis == 1 ? 0.5F : 0.0F};
        vfloat *slopes = batch->slopes[axis];
        vfloat after[FIELD_BATCH];
        sample_depths(with, batch->runs, batch->count, (gesso_vec2){-half.x, -half.y}, slopes);
        sample_depths(with, batch->runs, batch->count, half, after);
        for (int32_t i = 0; i < batch->count; i++) {
            slopes[i] = f_sub(bevel_height(&m, slopes[i]), bevel_height(&m, after[i]));
        }
    }
}

static void draw_batch(const field_brush *with, const field_ramps *ramps, const run *runs, int32_t count)
{
    const gesso_draw_material *m = with->material;
    field_batch batch;
    batch.runs = runs;
    batch.count = count;
    sample_depths(with, runs, count, (gesso_vec2){0}, batch.depths);
    if (m->flags & ANY_UNDERLAY) { // Rows of texels go down, and v goes up.
        sample_depths(with, runs, count, (gesso_vec2){-m->underlay_offset.x, m->underlay_offset.y}, batch.shifted);
    }
    if (m->flags & GESSO_PAINT_BEVEL) {
        sample_slopes(with, &batch);
    }
    if (with->glyph->paint->is_simple && !with->base.to.marks &&
        !(with->base.shape.flags & (PRIMITIVE_GRADIENT | PRIMITIVE_PERSPECTIVE))) {
        paint_simply(with, ramps, &batch);
    } else {
        paint_fully(with, ramps, &batch);
    }
}

INLINE vfloat flat_rate(plane texels)
{
    return f_splat(texels.step_x * texels.step_x + texels.step_y * texels.step_y);
}

static void draw_field(const tile_area *area, const sink *to, const field_shape *field)
{
    const field_paint *paint = field->glyph->paint;
    field_brush with = {start_brush(area, to, field->shape, field->planes), field->glyph, &paint->material, {0}};
    with.base.level.shift = 1 << (FRACTION_BITS - 1);
    with.base.level.fraction_mask = (1U << FRACTION_BITS) - 1;
    for (uint32_t role = 0, next = field->glyph->first_pattern; role < PATTERN_ROLES; role++) {
        with.patterns[role] = paint->textures[role] ? &field->patterns[next++] : NULL;
    }
    const field_ramps ramps = find_ramps(&with, flat_rate(field->planes->texel[0]), flat_rate(field->planes->texel[1]));
    run runs[MAX_RUNS];
    if (!field->glyph->is_upright) {
        int32_t count = find_runs(area, field->edges, field->planes->edge_count, runs);
        for (int32_t i = 0; i < count; i += FIELD_BATCH) {
            draw_batch(&with, &ramps, runs + i, min_int(count - i, FIELD_BATCH));
        }
        return;
    }
    const gesso_pixel_box box = area->box;
    for (int32_t x = box.left; x < box.right; x += LANES) {
        for (int32_t y = box.top; y < box.bottom; y++) {
            runs[y - box.top] =
                (run){(uint8_t)(x - area->left), (uint8_t)(y - area->top), (uint8_t)min_int(box.right - x, LANES)};
        }
        draw_batch(&with, &ramps, runs, box.bottom - box.top);
    }
}

#endif
