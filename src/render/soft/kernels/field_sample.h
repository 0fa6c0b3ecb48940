// The first stage of drawing a distance-field glyph: from runs of pixels to the values of the field and the textures
// there.
#ifndef GESSO_SOFT_FIELD_SAMPLE_H
#define GESSO_SOFT_FIELD_SAMPLE_H

#include "render/soft/kernels/filtered.h"
#include "render/soft/kernels/gradient.h"
#include "render/soft/kernels/spans.h"

enum { FIELD_BATCH = TILE_HEIGHT }; // Runs that are sampled together. An upright glyph's are one strip.

// One glyph in one tile.
typedef struct field_brush {
    const sink *to;
    const primitive *shape;
    const polygon *planes;
    const field_glyph *glyph;
    const gesso_draw_material *material;
    const pattern_map *patterns[PATTERN_ROLES]; // Null for none.
    int32_t left, top;                          // The tile's corner, from that of the primitive's box.
    gesso_pixel_box box;                        // What is to be drawn, likewise.
} field_brush;

// Some runs of a glyph.
typedef struct field_runs {
    const run *list; // Null for a strip: `top` and those right below it.
    run top;
    int32_t count;
    int32_t strip; // How many are to its left.
} field_runs;

INLINE run run_at(field_runs runs, int32_t i)
{
    return runs.list ? runs.list[i] : (run){runs.top.x, (uint8_t)(runs.top.y + i), runs.top.length};
}

INLINE place field_place(const field_brush *with, run part)
{
    return place_at(with->planes, with->shape->flags, with->left + part.x, with->top + part.y);
}

// The weights of an upper row and a lower one, in a half each. They are negative, since a half can hold -1 but not 1.
INLINE vint both_weights(vint weight)
{
    return v_xor(weight, v_splat(0xFFFF8000));
}

// Takes a sample to the field's value, from 0 to 1.
static const float SAMPLE_UNIT = -1.0F / (255.0F * BYTE_SCALE * 32769);

// The two rows are filtered together, one in each half.
INLINE vfloat filter_field(vint alphas, vint weight_x, vint weights_y)
{
    pixels sides = widen_bytes(alphas);
    return f_from_int(h_dot(h_add(sides.even, h_mul(h_sub(sides.odd, sides.even), weight_x)), weights_y));
}

// Where the columns and rows of an upright glyph read a level, in one tile. Finding them takes a long chain of steps,
// so it is done for all strips at once.
typedef struct tap_grid {
    uint32_t offsets[TILE_HEIGHT], weights[TILE_HEIGHT]; // Of each row.
    uint32_t columns[TILE_WIDTH];
    vint column_weights[TILE_WIDTH / LANES];
} tap_grid;

// How to get from pixels to texels of a level.
typedef struct texel_map {
    const texture_level *level;
    const texel_axis *axes;
    const plane *texel;
    uint32_t flags;
    gesso_vec2 shift;
    int32_t origin[2];
} texel_map;

INLINE taps map_taps(const texel_map *map, int axis, vfloat position)
{
    taps found = find_taps(map->level, map->axes, map->flags, axis, position);
    return (taps){v_add(found.index, v_splat((uint32_t)map->origin[axis])), found.weight};
}

// Columns past the end repeat the last, so that they do not widen what is fetched.
INLINE void find_grid(const field_brush *with, const texel_map *map, tap_grid *restrict grid)
{
    const plane u = map->texel[0];
    const plane v = map->texel[1];
    const gesso_pixel_box box = with->box;
    for (int32_t x = 0; x < box.right - box.left; x += LANES) {
        vfloat pixel = f_min(f_from_int(v_count_from(box.left + x)), f_splat((float)(box.right - 1)));
        taps found = map_taps(map, 0, f_scale(pixel, u.step_x, u.start + map->shift.x));
        v_store(grid->columns + x, found.index);
        grid->column_weights[x / LANES] = found.weight;
    }
    for (int32_t y = 0; y < box.bottom - box.top; y += LANES) {
        taps found = map_taps(map, 1, f_scale(f_from_int(v_count_from(box.top + y)), v.step_y, v.start + map->shift.y));
        v_store(grid->offsets + y, v_mul(found.index, v_splat((uint32_t)map->level->stride)));
        v_store(grid->weights + y, found.weight);
    }
}

// Gives the quickest way to fetch some texels, and moves `words` to suit it.
INLINE fetch choose_fetch(const uint32_t *indices, vint weight, row_taps *x, const uint32_t **words)
{
    const uint32_t first = indices[0] < indices[LANES - 1] ? indices[0] : indices[LANES - 1];
    *x = (row_taps){{v_sub(v_load(indices), v_splat(first)), weight}, indices};
    if (!all_below(x->lanes.index, 2 * LANES)) {
        return FETCH_ANY;
    }
    *words += first;
    return all_below(x->lanes.index, LANES) ? FETCH_NEAR : FETCH_WIDE;
}

INLINE void sample_strip_by(const uint32_t *words, fetch how, row_taps x, const tap_grid *grid, int32_t count,
                            vfloat *restrict samples)
{
    for (int32_t y = 0; y < count; y++) {
        vint alphas;
        vint unused;
        fetch_pairs(words + grid->offsets[y], how, x, &alphas, &unused);
        samples[y] = filter_field(alphas, x.lanes.weight, both_weights(v_splat(grid->weights[y])));
    }
}

INLINE void sample_strip(const uint32_t *words, const tap_grid *grid, const field_runs *runs, vfloat *samples)
{
    row_taps x;
    const fetch how =
        choose_fetch(grid->columns + (ptrdiff_t)runs->strip * LANES, grid->column_weights[runs->strip], &x, &words);
    if (how == FETCH_NEAR) {
        sample_strip_by(words, FETCH_NEAR, x, grid, runs->count, samples);
    } else if (how == FETCH_WIDE) {
        sample_strip_by(words, FETCH_WIDE, x, grid, runs->count, samples);
    } else {
        sample_strip_by(words, FETCH_ANY, x, grid, runs->count, samples);
    }
}

INLINE texel_map field_map(const field_brush *with, uint32_t look)
{
    const field_glyph *glyph = with->glyph;
    return (texel_map){with->shape->level,         glyph->axes,
                       with->planes->texel,        with->shape->flags & PRIMITIVE_PERSPECTIVE,
                       glyph->paint->shifts[look], {glyph->origin[0], glyph->origin[1]}};
}

INLINE texel_map pattern_map_of(const pattern_map *map)
{
    return (texel_map){map->level, map->axes, map->texel, .flags = map->flags};
}

INLINE void find_footprints(const field_brush *with, const field_runs *runs, const texel_map *map,
                            footprint *restrict under)
{
    const int32_t count = runs->count;
    points texels[FIELD_BATCH];
    for (int32_t i = 0; i < count; i++) {
        place at = field_place(with, run_at(*runs, i));
        texels[i] =
            (points){interpolate(&map->texel[0], &at, map->flags), interpolate(&map->texel[1], &at, map->flags)};
    }
    for (int32_t i = 0; i < count; i++) {
        join_taps(map->level, map_taps(map, 0, f_add(texels[i].u, f_splat(map->shift.x))),
                  map_taps(map, 1, f_add(texels[i].v, f_splat(map->shift.y))), &under[i]);
    }
}

NOT_INLINE void sample_anywhere(const field_brush *with, const field_runs *runs, uint32_t look,
                                vfloat *restrict samples)
{
    footprint under[FIELD_BATCH];
    const texel_map map = field_map(with, look);
    const uint32_t *words = map.level->texels;
    find_footprints(with, runs, &map, under);
    for (int32_t i = 0, count = runs->count; i < count; i++) {
        vint alphas;
        vint unused;
        // Under a glyph that is slanted or leans back, a run still reads a short piece of one row.
        row_taps x;
        const uint32_t *from = words;
        const bool is_scattered = choose_fetch(under[i].indices, under[i].weight_x, &x, &from) == FETCH_ANY;
        fetch_pairs(from, is_scattered ? FETCH_ANY : FETCH_WIDE, x, &alphas, &unused);
        samples[i] = filter_field(alphas, under[i].weight_x, both_weights(under[i].weight_y));
    }
}

// Takes what filtering a level gives to factors.
INLINE pixels filtered_factors(const texture_level *level, pixels texel)
{
    const vint unit = h_splat(level->odd_offset ? FACTOR_ONE : BYTE_FACTOR_ONE);
    return as_factors(multiply(texel, (pixels){unit, unit}));
}

INLINE void sample_pattern_by(const uint32_t *words, fetch how, row_taps x, const texture_level *level,
                              const tap_grid *grid, int32_t count, pixels *restrict factors)
{
    for (int32_t y = 0; y < count; y++) {
        const uint32_t *upper = words + grid->offsets[y];
        pixels texel = mix(sample_row(upper, level->odd_offset, how, x),
                           sample_row(upper + level->stride, level->odd_offset, how, x), v_splat(grid->weights[y]));
        factors[y] = filtered_factors(level, texel);
    }
}

NOT_INLINE void sample_pattern(const field_brush *with, const field_runs *runs, const pattern_map *pattern,
                               pixels *restrict factors)
{
    const texel_map map = pattern_map_of(pattern);
    const texture_level level = *map.level;
    if (!runs->list && map.texel[0].step_y == 0.0F && map.texel[1].step_x == 0.0F) {
        field_brush strip = *with;
        strip.box.left = with->left + runs->top.x;
        strip.box.right = strip.box.left + runs->top.length;
        tap_grid grid;
        find_grid(&strip, &map, &grid);
        row_taps x;
        const uint32_t *words = level.texels;
        const fetch how = choose_fetch(grid.columns, grid.column_weights[0], &x, &words);
        sample_pattern_by(words, how, x, &level, &grid, runs->count, factors);
        return;
    }
    footprint under[FIELD_BATCH];
    find_footprints(with, runs, &map, under);
    for (int32_t i = 0; i < runs->count; i++) {
        factors[i] = filtered_factors(&level, sample_footprint(&level, level.odd_offset, &under[i]));
    }
}

#endif
