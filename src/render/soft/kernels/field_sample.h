// The first stage of drawing a distance-field glyph: from runs of pixels to how deep in the glyph they are.
#ifndef GESSO_SOFT_FIELD_SAMPLE_H
#define GESSO_SOFT_FIELD_SAMPLE_H

#include "render/soft/kernels/spans.h"
#include "render/soft/kernels/upright.h"

enum { FIELD_BATCH = TILE_HEIGHT }; // Runs that are sampled together. An upright glyph's are one strip.

// One glyph in one tile. The brush's level is bilinear, whatever the texture's filter.
typedef struct field_brush {
    brush base;
    const field_glyph *glyph;
    const gesso_draw_material *material;
    const pattern_map *patterns[PATTERN_ROLES]; // Null for none.
} field_brush;

// The value that a filtered texel has for a full channel.
INLINE float texel_one(const texture_level *level)
{
    return level->odd_offset ? (float)COLOR_ONE : 255.0F * BYTE_SCALE;
}

// A depth is the field's value less that at the glyph's edge, so it is positive inside.
typedef struct depth_scale {
    float scale, shift;
} depth_scale;

INLINE vfloat depth_of(pixels texel, depth_scale by)
{
    return f_scale(f_from_int(v_right(texel.odd, 16)), by.scale, by.shift);
}

INLINE taps field_taps(const field_brush *with, int axis, vfloat position)
{
    taps found = find_taps(&with->base.level, with->glyph->axes, 0, axis, position);
    return (taps){v_add(found.index, v_splat((uint32_t)with->glyph->origin[axis])), found.weight};
}

INLINE void sample_strip_by(const uint32_t *words, ptrdiff_t stride, fetch how, row_taps x, const row_plan *rows,
                            int32_t count, depth_scale by, vfloat *depths)
{
    for (int32_t y = 0; y < count; y++) {
        const uint32_t *row = words + rows->upper[y] * stride;
        depths[y] = depth_of(
            mix(sample_row(row, 0, how, x), sample_row(row + stride, 0, how, x), v_splat(rows->weights[y])), by);
    }
}

// The runs lie one below another, so they share their columns of texels.
INLINE void sample_strip(const field_brush *field, run top, int32_t count, gesso_vec2 shift, depth_scale by,
                         vfloat *depths)
{
    const brush *with = &field->base;
    const texture_level *level = &with->level;
    const plane *u = &with->planes.texel[0];
    const plane *v = &with->planes.texel[1];
    row_plan rows;
    for (int32_t y = 0; y < count; y += LANES) {
        vfloat position = f_scale(f_from_int(v_count_from(with->top + top.y + y)), v->step_y, v->start + shift.y);
        taps found = field_taps(field, 1, position);
        v_store(rows.upper + y, found.index);
        v_store(rows.weights + y, found.weight);
    }
    vfloat position = f_scale(f_from_int(v_count_from(with->left + top.x)), u->step_x, u->start + shift.x);
    taps x = field_taps(field, 0, position);
    uint32_t columns[LANES];
    v_store(columns, x.index);
    uint32_t first = columns[0] < columns[LANES - 1] ? columns[0] : columns[LANES - 1];
    const row_taps nearby = {{v_sub(x.index, v_splat(first)), x.weight}, columns};
    if (all_below(nearby.lanes.index, LANES)) {
        sample_strip_by(level->texels + first, level->stride, FETCH_NEAR, nearby, &rows, count, by, depths);
    } else if (all_below(nearby.lanes.index, 2 * LANES)) {
        sample_strip_by(level->texels + first, level->stride, FETCH_WIDE, nearby, &rows, count, by, depths);
    } else {
        sample_strip_by(level->texels, level->stride, FETCH_ANY, nearby, &rows, count, by, depths);
    }
}

INLINE void sample_anywhere(const field_brush *field, const run *runs, int32_t count, gesso_vec2 shift, depth_scale by,
                            vfloat *depths)
{
    const brush *with = &field->base;
    footprint under[FIELD_BATCH];
    uint32_t flags = with->shape.flags;
    for (int32_t i = 0; i < count; i++) {
        place at = place_of(with, flags, runs[i]);
        vfloat u = f_add(interpolate(&with->planes.texel[0], &at, flags), f_splat(shift.x));
        vfloat v = f_add(interpolate(&with->planes.texel[1], &at, flags), f_splat(shift.y));
        join_taps(&with->level, field_taps(field, 0, u), field_taps(field, 1, v), &under[i]);
    }
    for (int32_t i = 0; i < count; i++) {
        depths[i] = depth_of(sample_footprint(&with->level, with->level.odd_offset, &under[i]), by);
    }
}

// Samples `shift` texels to the right of and below each pixel.
static void sample_depths(const field_brush *with, const run *runs, int32_t count, gesso_vec2 shift, vfloat *depths)
{
    const brush *base = &with->base;
    const depth_scale by = {1.0F / texel_one(&base->level), with->glyph->weight - 0.5F};
    if (with->glyph->is_upright && base->level.odd_offset == 0) {
        sample_strip(with, runs[0], count, shift, by, depths);
    } else {
        sample_anywhere(with, runs, count, shift, by, depths);
    }
}

// Premultiplied, with 1 for a full channel.
typedef struct float_colors {
    vfloat channels[4];
} float_colors;

INLINE float_colors sample_pattern(const pattern_map *map, const place *at)
{
    footprint under;
    find_footprint(map->level, map->axes, map->flags, interpolate(&map->texel[0], at, map->flags),
                   interpolate(&map->texel[1], at, map->flags), &under);
    pixels texel = sample_footprint(map->level, map->level->odd_offset, &under);
    const vint low = v_splat(0xFFFF);
    const vfloat scale = f_splat(1.0F / texel_one(map->level));
    return (float_colors){
        {f_mul(f_from_int(v_and(texel.even, low)), scale), f_mul(f_from_int(v_and(texel.odd, low)), scale),
         f_mul(f_from_int(v_right(texel.even, 16)), scale), f_mul(f_from_int(v_right(texel.odd, 16)), scale)}};
}

#endif
