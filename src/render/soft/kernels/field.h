// Draws distance-field glyphs. A batch of runs is sampled once for each place that the material looks at, and then
// painted: in 16 bits if that only blends fixed colours, and otherwise in floats.
#ifndef GESSO_SOFT_KERNELS_FIELD_H
#define GESSO_SOFT_KERNELS_FIELD_H

#include "render/soft/kernels/field_shade.h"

typedef struct field_batch {
    field_runs runs;
    vfloat depths[FIELD_BATCH];
    vfloat shifted[FIELD_BATCH]; // The underlay's depths.
    vfloat glows[FIELD_BATCH];
    vfloat rises[2][FIELD_BATCH]; // The bevel's left height less its right, and its upper less its lower.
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

// A simple material's colours on one glyph, with the vertex's counted in.
typedef struct simple_colors {
    pixels face, outline, underlay;
    pixels less_glow; // Negative, since only a difference can be saturated.
    uint32_t flags;   // Here GESSO_PAINT_OUTLINE is set for any outline, of either variant.
} simple_colors;

INLINE simple_colors find_simple_colors(const field_brush *with)
{
    const gesso_draw_material *m = with->material;
    const gesso_color fading = {1.0F, 1.0F, 1.0F, with->glyph->color.a};
    const pixels none = {v_splat(0), v_splat(0)};
    simple_colors colors = {splat_times(m->face_color, with->glyph->color), none, none, none,
                            m->flags & (ANY_UNDERLAY | GESSO_PAINT_GLOW)};
    if (m->outline_width > 0.0F) {
        colors.flags |= GESSO_PAINT_OUTLINE;
        colors.outline = splat_times(m->outline_color, fading);
    }
    if (m->flags & ANY_UNDERLAY) {
        colors.underlay = splat_times(m->underlay_color, fading);
    }
    if (m->flags & GESSO_PAINT_GLOW) {
        pixels glow = splat_times((gesso_color){m->glow_color.r, m->glow_color.g, m->glow_color.b, 0.0F}, fading);
        colors.less_glow = (pixels){h_sub(none.even, glow.even), h_sub(none.odd, glow.odd)};
    }
    return colors;
}

INLINE void paint_simply_as(const field_brush *with, field_ramps ramps, simple_colors colors, const field_batch *batch,
                            field_runs runs, uint32_t flags, bool may_fade)
{
    const sink to = with->to;
    const vfloat face_alpha = f_splat(with->material->face_color.a);
    const vfloat outline_alpha = f_splat(with->material->outline_color.a);
    for (int32_t i = 0; i < runs.count; i++) {
        vfloat depth = batch->depths[i];
        body_shares body = flags & GESSO_PAINT_OUTLINE ? share_body(&ramps, depth)
                                                       : (body_shares){ramp_at(ramps.body, depth), f_splat(0.0F)};
        pixels color = portion(colors.face, body.face);
        vfloat alpha = f_mul(body.face, face_alpha);
        if (flags & GESSO_PAINT_OUTLINE) {
            color = add_colors(color, portion(colors.outline, body.outline));
            alpha = f_add(alpha, f_mul(body.outline, outline_alpha));
        }
        if (flags & ANY_UNDERLAY) {
            vfloat share = share_underlay(&ramps, flags, depth, batch->shifted[i], alpha);
            color = add_colors(color, portion(colors.underlay, share));
        }
        if (flags & GESSO_PAINT_GLOW) {
            pixels less = portion(colors.less_glow, batch->glows[i]);
            color = (pixels){h_sub_saturated(color.even, less.even), h_sub_saturated(color.odd, less.odd)};
        }
        run part = run_at(runs, i);
        ptrdiff_t offset = runs.list ? run_offset(part) : run_offset(runs.top) + (ptrdiff_t)i * TILE_PITCH;
        vint lanes = v_first_lanes(part.length);
        color = keep_lanes(may_fade && to.coverage ? fade(color, to.coverage + offset) : color, lanes);
        if (flags & GESSO_PAINT_GLOW) {
            blend_light(to.colors, offset, color, lanes);
        } else {
            put(&to, OUTPUT_BLEND, offset, color, lanes);
        }
    }
}

// A loop of its own, so that the long chains of steps of several runs overlap.
static void find_glows(const gesso_draw_material *m, const field_ramps *ramps, field_batch *restrict batch)
{
    const glow_shape glow = find_glow(m, ramps->slope);
    for (int32_t i = 0; i < batch->runs.count; i++) {
        vint drawn = within_reach(m, ramps->slope, batch->depths[i]);
        batch->glows[i] = f_from_bits(v_and(f_bits(share_glow(m, &glow, ramps->slope, batch->depths[i])), drawn));
    }
}

static void paint_simply(const field_brush *with, const field_ramps *ramps, const simple_colors *colors,
                         field_batch *batch)
{
    const uint32_t flags = colors->flags;
    const field_runs column = {NULL, batch->runs.top, batch->runs.count};
    bool is_strip = !batch->runs.list && !with->to.coverage;
    if (flags & GESSO_PAINT_GLOW) {
        find_glows(with->material, ramps, batch);
    }
    if (is_strip && flags == 0) {
        paint_simply_as(with, *ramps, *colors, batch, column, 0, false);
    } else if (is_strip && flags == GESSO_PAINT_OUTLINE) {
        paint_simply_as(with, *ramps, *colors, batch, column, GESSO_PAINT_OUTLINE, false);
    } else if (is_strip && flags == GESSO_PAINT_OUTER_UNDERLAY) {
        paint_simply_as(with, *ramps, *colors, batch, column, GESSO_PAINT_OUTER_UNDERLAY, false);
    } else {
        paint_simply_as(with, *ramps, *colors, batch, batch->runs, flags, true);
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
    uint32_t flags = with->shape->flags;
    if (!(flags & PRIMITIVE_GRADIENT)) {
        return splat_floats(with->glyph->color);
    }
    const plane *color = with->planes->color;
    return (float_colors){{f_saturate(interpolate(&color[0], at, flags)), f_saturate(interpolate(&color[1], at, flags)),
                           f_saturate(interpolate(&color[2], at, flags)),
                           f_saturate(interpolate(&color[3], at, flags))}};
}

INLINE float_colors patterned(gesso_color color, vfloat share, const pattern_map *map, const place *at)
{
    float_colors plain = scale_floats(splat_floats(color), share);
    return map ? times_floats(plain, sample_pattern(map, at)) : plain;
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
        normals n = {batch->rises[0][i], batch->rises[1][i], f_splat(-1.0F)};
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
    const sink *to = &with->to;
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

INLINE vfloat slope_in_perspective(const field_brush *with, run part)
{
    const polygon *planes = with->planes;
    place at = field_place(with, part);
    vfloat u = interpolate(&planes->texel[0], &at, PRIMITIVE_PERSPECTIVE);
    vfloat v = interpolate(&planes->texel[1], &at, PRIMITIVE_PERSPECTIVE);
    return find_slope(with, squared_rate(planes, 0, &at, u), squared_rate(planes, 1, &at, v));
}

// Listing the runs that have anything to draw leaves the dear loop with no branch that depends on the glyph.
static void paint_fully(const field_brush *with, const field_ramps *flat, const field_batch *batch)
{
    const gesso_draw_material *m = with->material;
    bool in_perspective = with->shape->flags & PRIMITIVE_PERSPECTIVE;
    vfloat slopes[FIELD_BATCH];
    vint lanes[FIELD_BATCH];
    int32_t drawn[FIELD_BATCH];
    int32_t count = 0;
    for (int32_t i = 0; i < batch->runs.count; i++) {
        run part = run_at(batch->runs, i);
        slopes[i] = in_perspective ? slope_in_perspective(with, part) : flat->slope;
        lanes[i] = v_and(v_first_lanes(part.length), within_reach(m, slopes[i], batch->depths[i]));
        drawn[count] = i;
        count += v_any(lanes[i]);
    }
    field_ramps ramps = *flat;
    glow_shape glow = find_glow(m, ramps.slope);
    for (const int32_t *i = drawn; i < drawn + count; i++) {
        if (in_perspective) {
            ramps = find_ramps(m, slopes[*i]);
            glow = m->flags & GESSO_PAINT_GLOW ? find_glow(m, ramps.slope) : glow;
        }
        run part = run_at(batch->runs, *i);
        place at = field_place(with, part);
        float_colors vertex = vertex_colors(with, &at);
        put_field(with, run_offset(part), shade_field(with, &ramps, &glow, batch, *i, &at, vertex), vertex.channels[3],
                  lanes[*i]);
    }
}

static void sample_rises(const field_brush *with, field_batch *batch)
{
    const gesso_draw_material m = *with->material;
    for (int axis = 0; axis < 2; axis++) {
        const gesso_vec2 half = {axis == 0 ? 0.5F : 0.0F, axis == 1 ? 0.5F : 0.0F};
        vfloat *rises = batch->rises[axis];
        vfloat after[FIELD_BATCH];
        sample_depths(with, batch->runs, (gesso_vec2){-half.x, -half.y}, rises);
        sample_depths(with, batch->runs, half, after);
        for (int32_t i = 0; i < batch->runs.count; i++) {
            rises[i] = f_sub(bevel_height(&m, rises[i]), bevel_height(&m, after[i]));
        }
    }
}

// `colors` is null unless the glyph can be painted simply.
INLINE void draw_batch(const field_brush *with, const field_ramps *ramps, const simple_colors *colors, field_runs runs)
{
    const gesso_draw_material *m = with->material;
    field_batch batch;
    batch.runs = runs;
    sample_depths(with, runs, (gesso_vec2){0}, batch.depths);
    if (m->flags & ANY_UNDERLAY) { // Rows of texels go down, and v goes up.
        sample_depths(with, runs, (gesso_vec2){-m->underlay_offset.x, m->underlay_offset.y}, batch.shifted);
    }
    if (m->flags & GESSO_PAINT_BEVEL) {
        sample_rises(with, &batch);
    }
    if (colors) {
        paint_simply(with, ramps, colors, &batch);
    } else {
        paint_fully(with, ramps, &batch);
    }
}

static void draw_within_edges(const tile_area *area, const field_brush *with, const field_ramps *ramps,
                              const simple_colors *colors, const edge *edges)
{
    run runs[MAX_RUNS];
    int32_t count = find_runs(area, edges, with->planes->edge_count, runs);
    for (int32_t i = 0; i < count; i += FIELD_BATCH) {
        draw_batch(with, ramps, colors, (field_runs){.list = runs + i, .count = min_int(count - i, FIELD_BATCH)});
    }
}

INLINE vfloat flat_rate(plane texels)
{
    return f_splat(texels.step_x * texels.step_x + texels.step_y * texels.step_y);
}

static void draw_field(const tile_area *area, const sink *to, const field_shape *field)
{
    const primitive *shape = field->shape;
    const field_paint *paint = field->glyph->paint;
    field_brush with = {*to,
                        shape,
                        field->planes,
                        field->glyph,
                        &paint->material,
                        .left = area->left - shape->box.left,
                        .top = area->top - shape->box.top};
    for (uint32_t role = 0, next = field->glyph->first_pattern; role < PATTERN_ROLES; role++) {
        with.patterns[role] = paint->textures[role] ? &field->patterns[next++] : NULL;
    }
    const field_ramps ramps = find_ramps(
        with.material, find_slope(&with, flat_rate(field->planes->texel[0]), flat_rate(field->planes->texel[1])));
    simple_colors simple;
    const simple_colors *colors = NULL;
    if (paint->is_simple && !to->marks && !(shape->flags & (PRIMITIVE_GRADIENT | PRIMITIVE_PERSPECTIVE))) {
        simple = find_simple_colors(&with);
        colors = &simple;
    }
    if (field->edges) {
        draw_within_edges(area, &with, &ramps, colors, field->edges);
        return;
    }
    const gesso_pixel_box box = area->box;
    for (int32_t x = box.left; x < box.right; x += LANES) {
        const run top = {(uint8_t)(x - area->left), (uint8_t)(box.top - area->top),
                         (uint8_t)min_int(box.right - x, LANES)};
        draw_batch(&with, &ramps, colors, (field_runs){NULL, top, box.bottom - box.top});
    }
}

#endif
