// The first stage of drawing a distance-field glyph: from runs of pixels to how deep in the glyph they are.
#ifndef GESSO_SOFT_FIELD_SAMPLE_H
#define GESSO_SOFT_FIELD_SAMPLE_H

#include "render/soft/kernels/filtered.h"
#include "render/soft/kernels/spans.h"

enum { FIELD_BATCH = TILE_HEIGHT }; // Runs that are sampled together. An upright glyph's are one strip.

// One glyph in one tile.
typedef struct field_brush {
    sink to;
    const primitive *shape;
    const polygon *planes;
    const field_glyph *glyph;
    const gesso_draw_material *material;
    const pattern_map *patterns[PATTERN_ROLES]; // Null for none.
    int32_t left, top;                          // The tile's corner, from that of the primitive's box.
} field_brush;

// Some runs of a glyph.
typedef struct field_runs {
    const run *list; // Null for a strip: `top` and those right below it.
    run top;
    int32_t count;
} field_runs;

INLINE run run_at(field_runs runs, int32_t i)
{
    return runs.list ? runs.list[i] : (run){runs.top.x, (uint8_t)(runs.top.y + i), runs.top.length};
}

INLINE place field_place(const field_brush *with, run part)
{
    return place_at(with->planes, with->shape->flags, with->left + part.x, with->top + part.y);
}

INLINE taps field_taps(const field_brush *with, int axis, vfloat position)
{
    taps found = find_taps(with->shape->level, with->glyph->axes, 0, axis, position);
    return (taps){v_add(found.index, v_splat((uint32_t)with->glyph->origin[axis])), found.weight};
}

// A depth is the field's value less that at the glyph's edge, so it is positive inside.
// The two rows are filtered together, one in each half.
INLINE vfloat filter_depth(vint alphas, vint weight_x, vint weight_y, vfloat edge_value)
{
    pixels sides = widen_bytes(alphas);
    vint rows = h_add(sides.even, h_mul(h_sub(sides.odd, sides.even), weight_x));
    vint value = h_add(rows, h_mul(h_sub(h_both_high(rows), rows), weight_y));
    return f_sub(f_mul(f_from_int(v_and(value, v_splat(0xFFFF))), f_splat(1.0F / (255 * BYTE_SCALE))), edge_value);
}

// The rows of texels of a strip.
typedef struct strip_rows {
    uint32_t offsets[FIELD_BATCH + LANES], weights[FIELD_BATCH + LANES];
    int32_t count;
} strip_rows;

INLINE void sample_strip_by(const uint32_t *words, fetch how, row_taps x, const strip_rows *rows, vfloat edge_value,
                            vfloat *restrict depths)
{
    for (int32_t y = 0; y < rows->count; y++) {
        vint alphas;
        vint unused;
        fetch_pairs(words + rows->offsets[y], how, x, &alphas, &unused);
        depths[y] = filter_depth(alphas, x.lanes.weight, v_splat(rows->weights[y]), edge_value);
    }
}

// The runs lie one below another, so they share their columns of texels.
INLINE void sample_strip(const field_brush *with, field_runs runs, gesso_vec2 shift, vfloat edge_value, vfloat *depths)
{
    const texture_level *level = with->shape->level;
    const plane *u = &with->planes->texel[0];
    const plane *v = &with->planes->texel[1];
    strip_rows rows;
    rows.count = runs.count;
    for (int32_t y = 0; y < runs.count; y += LANES) {
        vfloat position = f_scale(f_from_int(v_count_from(with->top + runs.top.y + y)), v->step_y, v->start + shift.y);
        taps found = field_taps(with, 1, position);
        v_store(rows.offsets + y, v_mul(found.index, v_splat((uint32_t)level->stride)));
        v_store(rows.weights + y, found.weight);
    }
    // Lanes past the end of the run repeat its last, so that they do not widen what is fetched.
    int32_t left = with->left + runs.top.x;
    vfloat pixel = f_min(f_from_int(v_count_from(left)), f_splat((float)(left + runs.top.length - 1)));
    taps x = field_taps(with, 0, f_scale(pixel, u->step_x, u->start + shift.x));
    uint32_t columns[LANES];
    v_store(columns, x.index);
    uint32_t first = columns[0] < columns[LANES - 1] ? columns[0] : columns[LANES - 1];
    const row_taps nearby = {{v_sub(x.index, v_splat(first)), x.weight}, columns};
    if (all_below(nearby.lanes.index, LANES)) {
        sample_strip_by(level->texels + first, FETCH_NEAR, nearby, &rows, edge_value, depths);
    } else if (all_below(nearby.lanes.index, 2 * LANES)) {
        sample_strip_by(level->texels + first, FETCH_WIDE, nearby, &rows, edge_value, depths);
    } else {
        sample_strip_by(level->texels, FETCH_ANY, nearby, &rows, edge_value, depths);
    }
}

INLINE void sample_anywhere(const field_brush *with, field_runs runs, gesso_vec2 shift, vfloat edge_value,
                            vfloat *restrict depths)
{
    footprint under[FIELD_BATCH];
    const texture_level *level = with->shape->level;
    uint32_t flags = with->shape->flags;
    for (int32_t i = 0; i < runs.count; i++) {
        place at = field_place(with, runs.list[i]);
        vfloat u = f_add(interpolate(&with->planes->texel[0], &at, flags), f_splat(shift.x));
        vfloat v = f_add(interpolate(&with->planes->texel[1], &at, flags), f_splat(shift.y));
        join_taps(level, field_taps(with, 0, u), field_taps(with, 1, v), &under[i]);
    }
    for (int32_t i = 0; i < runs.count; i++) {
        vint alphas;
        vint unused;
        v_gather_pairs(level->texels, under[i].indices, &alphas, &unused);
        depths[i] = filter_depth(alphas, under[i].weight_x, under[i].weight_y, edge_value);
    }
}

// Samples `shift` texels to the right of and below each pixel.
static void sample_depths(const field_brush *with, field_runs runs, gesso_vec2 shift, vfloat *depths)
{
    const vfloat edge_value = f_splat(0.5F - with->glyph->weight);
    if (runs.list) {
        sample_anywhere(with, runs, shift, edge_value, depths);
    } else {
        sample_strip(with, runs, shift, edge_value, depths);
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
    const vfloat scale = f_splat(map->level->odd_offset ? 1.0F / COLOR_ONE : 1.0F / (255 * BYTE_SCALE));
    return (float_colors){
        {f_mul(f_from_int(v_and(texel.even, low)), scale), f_mul(f_from_int(v_and(texel.odd, low)), scale),
         f_mul(f_from_int(v_right(texel.even, 16)), scale), f_mul(f_from_int(v_right(texel.odd, 16)), scale)}};
}

#endif
