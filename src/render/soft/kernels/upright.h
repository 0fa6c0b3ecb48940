// Draws upright quads, in strips one vector wide. Filtering is separable here: a strip works out its columns once,
// filters each row of texels once, and then only blends between those rows.
#ifndef GESSO_SOFT_UPRIGHT_H
#define GESSO_SOFT_UPRIGHT_H

#include "render/soft/kernels/sample.h"

enum { MAX_SOURCE_ROWS = 2 * TILE_HEIGHT };

// Which rows of texels the rows of pixels blend.
typedef struct row_plan {
    _Alignas(CACHE_LINE) int32_t upper[TILE_HEIGHT]; // For each row of pixels, `first` plus an index into the sources.
    uint32_t weights[TILE_HEIGHT];                   // Of the next source.
    int32_t first, count;
    bool is_listed;                   // Otherwise the sources are the level's rows from `first` on.
    int32_t sources[MAX_SOURCE_ROWS]; // Rows of the level.
} row_plan;

// Which texels of a row a strip blends.
typedef struct column_plan {
    _Alignas(CACHE_LINE) uint32_t indices[LANES];
    taps nearby; // With indices counted from `first`.
    uint32_t first;
    fetch how;
} column_plan;

_Static_assert(TILE_HEIGHT % MAX_LANES == 0, "a row_plan is filled in whole vectors");

typedef enum source_kind { SOURCE_COLOR, SOURCE_BYTES, SOURCE_HALVES, SOURCE_FILTERED } source_kind;

typedef struct strip {
    pixels tint; // Transparent outside the lanes.
    vint lanes;
    ptrdiff_t offset, height;
    const uint32_t *texels;
    ptrdiff_t stride, odd_offset;
    const row_plan *rows; // For SOURCE_FILTERED.
    const pixels *filtered;
    ptrdiff_t first_row;
} strip;

INLINE taps upright_taps(const primitive *shape, int axis, int32_t first_pixel)
{
    vfloat position = f_scale(f_from_int(v_count_from(first_pixel)), shape->axes[axis].step, shape->axes[axis].start);
    return find_taps(shape->level, shape->axes, shape->flags, axis, position);
}

// How far along a row of texels the next tile will read, or 0. A tile takes short pieces of many rows of a large
// picture, which the processor does not foresee.
INLINE ptrdiff_t words_ahead(const tile_area *area, const primitive *shape)
{
    float words = shape->axes[0].step * shape->level->scale * ((float)TILE_WIDTH / (1 << FRACTION_BITS));
    return shape->box.right - area->box.right >= TILE_WIDTH && words > 0.0F && words < (float)shape->level->width
               ? (ptrdiff_t)words
               : 0;
}

INLINE void fetch_ahead(const uint32_t *words, ptrdiff_t odd_offset)
{
    prefetch_line(words);
    if (odd_offset != 0) {
        prefetch_line(words + odd_offset);
    }
}

INLINE pixels source_at(const strip *part, source_kind source, ptrdiff_t y)
{
    if (source == SOURCE_COLOR) {
        return part->tint;
    }
    if (source == SOURCE_FILTERED) {
        const pixels *upper = part->filtered + (part->rows->upper[y] - part->first_row);
        return mix(upper[0], upper[1], v_splat(part->rows->weights[y]));
    }
    const uint32_t *words = part->texels + y * part->stride;
    vint first = v_load(words);
    return multiply(source == SOURCE_BYTES ? widen_bytes(first) : (pixels){first, v_load(words + part->odd_offset)},
                    part->tint);
}

INLINE void put_strip_as(const sink *to, output how, const strip *part, source_kind source)
{
    for (ptrdiff_t y = 0; y < part->height; y++) {
        put(to, how, part->offset + y * TILE_PITCH, source_at(part, source, y), part->lanes);
    }
}

// A strip that is partly outside the quad is never copied.
INLINE void put_strip(const sink *to, const strip *part, source_kind source, bool is_opaque)
{
    if (to->is_first) {
        put_strip_as(to, OUTPUT_FIRST_MARK, part, source);
    } else if (to->marks) {
        put_strip_as(to, OUTPUT_MARK, part, source);
    } else if (to->coverage) {
        put_strip_as(to, OUTPUT_FADE, part, source);
    } else if (is_opaque) {
        put_strip_as(to, OUTPUT_COPY, part, source);
    } else {
        put_strip_as(to, OUTPUT_BLEND, part, source);
    }
}

INLINE strip strip_at(const tile_area *area, packed_color tint, int32_t x)
{
    vint lanes = v_first_lanes(area->box.right - x);
    return (strip){.tint = keep_lanes(splat_color(tint), lanes),
                   .lanes = lanes,
                   .offset = tile_offset(area, x, area->box.top),
                   .height = area->box.bottom - area->box.top};
}

INLINE strip textured_strip_at(const tile_area *area, const primitive *shape, int32_t x)
{
    strip part = strip_at(area, shape->tint, x);
    part.texels = shape->level->texels;
    part.stride = shape->level->stride;
    part.odd_offset = shape->level->odd_offset;
    return part;
}

INLINE bool is_opaque_from(const tile_area *area, const primitive *shape, int32_t x)
{
    return shape->flags & PRIMITIVE_OPAQUE && x + LANES <= area->box.right;
}

static void list_rows(row_plan *rows, int32_t height)
{
    int32_t count = 0;
    for (int32_t y = 0; y < height; y++) {
        int32_t source = rows->upper[y];
        if (count == 0 || rows->sources[count - 2] != source) {
            if (count == 0 || rows->sources[count - 1] != source) {
                rows->sources[count++] = source;
            }
            rows->sources[count++] = source + 1;
        }
        rows->upper[y] = count - 2;
    }
    rows->first = 0;
    rows->count = count;
}

INLINE void plan_rows(const primitive *shape, int32_t top, int32_t height, row_plan *rows)
{
    for (int32_t y = 0; y < TILE_HEIGHT && (LANES * 2 >= TILE_HEIGHT || y == 0 || y < height); y += LANES) {
        taps row = upright_taps(shape, 1, top - shape->box.top + y);
        v_store(rows->upper + y, row.index);
        v_store(rows->weights + y, row.weight);
    }
    rows->first = min_int(rows->upper[0], rows->upper[height - 1]);
    rows->count = max_int(rows->upper[0], rows->upper[height - 1]) - rows->first + 2;
    rows->is_listed = rows->count > 2 * height || shape->flags & PRIMITIVE_WRAPS_Y;
    if (rows->is_listed) {
        list_rows(rows, height);
    }
}

// `limit` is a power of two. A negative number is not below it.
INLINE bool all_below(vint numbers, uint32_t limit)
{
    return !v_any(v_and(numbers, v_splat(~(limit - 1))));
}

INLINE void plan_columns(const primitive *shape, int32_t x, column_plan *columns)
{
    taps found = upright_taps(shape, 0, x - shape->box.left);
    vint first = v_permute(found.index, v_splat(shape->axes[0].step < 0.0F ? LANES - 1 : 0));
    v_store(columns->indices, found.index);
    columns->first = columns->indices[shape->axes[0].step < 0.0F ? LANES - 1 : 0];
    columns->nearby = (taps){v_sub(found.index, first), found.weight};
    columns->how = FETCH_NEAR;
    if (!all_below(columns->nearby.index, LANES)) {
        columns->how = all_below(columns->nearby.index, 2 * LANES) ? FETCH_WIDE : FETCH_ANY;
    }
}

INLINE ptrdiff_t source_row(const row_plan *rows, bool is_listed, ptrdiff_t i)
{
    return is_listed ? rows->sources[i] : rows->first + i;
}

INLINE void filter_rows_as(const strip *part, const column_plan *columns, fetch how, int32_t odd_offset, bool is_listed,
                           pixels *restrict filtered)
{
    const row_taps x = {columns->nearby, columns->indices};
    const uint32_t *words = part->texels + (how == FETCH_ANY ? 0 : columns->first);
    for (ptrdiff_t i = 0, count = part->rows->count; i < count; i++) {
        const uint32_t *row = words + source_row(part->rows, is_listed, i) * part->stride;
        filtered[i] = multiply(sample_row(row, odd_offset, how, x), part->tint);
    }
}

INLINE void filter_rows_by(const strip *part, const column_plan *columns, fetch how, pixels *filtered)
{
    if (part->rows->is_listed) {
        filter_rows_as(part, columns, how, (int32_t)part->odd_offset, true, filtered);
    } else if (part->odd_offset == 0) {
        filter_rows_as(part, columns, how, 0, false, filtered);
    } else {
        filter_rows_as(part, columns, how, (int32_t)part->odd_offset, false, filtered);
    }
}

INLINE void filter_rows(const strip *part, const column_plan *columns, ptrdiff_t ahead, pixels *filtered)
{
    for (int32_t i = 0; ahead != 0 && i < part->rows->count; i++) {
        ptrdiff_t row = source_row(part->rows, part->rows->is_listed, i);
        fetch_ahead(part->texels + row * part->stride + columns->first + ahead, part->odd_offset);
    }
    if (columns->how == FETCH_NEAR) {
        filter_rows_by(part, columns, FETCH_NEAR, filtered);
    } else if (columns->how == FETCH_WIDE) {
        filter_rows_by(part, columns, FETCH_WIDE, filtered);
    } else {
        filter_rows_by(part, columns, FETCH_ANY, filtered);
    }
}

// A plan is a long chain of steps on which addresses wait, so all are made first, and overlap.
NOT_INLINE void draw_filtered(const tile_area *restrict area, const sink *restrict to, const primitive *restrict shape)
{
    row_plan rows;
    column_plan strips[TILE_WIDTH / LANES];
    plan_rows(shape, area->box.top, area->box.bottom - area->box.top, &rows);
    column_plan *columns = strips;
    for (int32_t x = area->box.left; x < area->box.right; x += LANES) {
        plan_columns(shape, x, columns++);
    }
    const sink into = *to;
    const ptrdiff_t ahead = words_ahead(area, shape);
    pixels filtered[MAX_SOURCE_ROWS];
    columns = strips;
    for (int32_t x = area->box.left; x < area->box.right; x += LANES) {
        strip part = textured_strip_at(area, shape, x);
        part.rows = &rows;
        part.filtered = filtered;
        part.first_row = rows.first;
        filter_rows(&part, columns++, ahead, filtered);
        put_strip(&into, &part, SOURCE_FILTERED, is_opaque_from(area, shape, x));
    }
}

INLINE void draw_one_to_one(const tile_area *area, sink to, const primitive *shape, source_kind source)
{
    const texture_level *level = shape->level;
    const ptrdiff_t ahead = words_ahead(area, shape);
    // A position is the middle of a texel, and the border comes before the first.
    const uint32_t *row = level_row(level, (int32_t)shape->axes[1].start + 1 + area->box.top - shape->box.top);
    const int32_t shift = (int32_t)shape->axes[0].start + 1 - shape->box.left;
    for (int32_t x = area->box.left; x < area->box.right; x += LANES) {
        strip part = textured_strip_at(area, shape, x);
        part.texels = row + (x + shift);
        for (ptrdiff_t y = 0; ahead != 0 && y < part.height; y++) {
            fetch_ahead(part.texels + y * part.stride + ahead, part.odd_offset);
        }
        put_strip(&to, &part, source, is_opaque_from(area, shape, x));
    }
}

NOT_INLINE void draw_bytes(const tile_area *restrict area, const sink *restrict to, const primitive *restrict shape)
{
    draw_one_to_one(area, *to, shape, SOURCE_BYTES);
}

NOT_INLINE void draw_halves(const tile_area *restrict area, const sink *restrict to, const primitive *restrict shape)
{
    draw_one_to_one(area, *to, shape, SOURCE_HALVES);
}

NOT_INLINE void draw_color(const tile_area *restrict area, const sink *restrict to, const primitive *restrict shape)
{
    const sink into = *to;
    for (int32_t x = area->box.left; x < area->box.right; x += LANES) {
        const strip part = strip_at(area, shape->tint, x);
        put_strip(&into, &part, SOURCE_COLOR, is_opaque_from(area, shape, x));
    }
}

// Each kind has a function of its own, so that a small quad does not pay for the registers that the others need.
static void draw_upright(const tile_area *area, const sink *to, const primitive *shape)
{
    if (!shape->level) {
        draw_color(area, to, shape);
    } else if (!(shape->flags & PRIMITIVE_ONE_TO_ONE)) {
        draw_filtered(area, to, shape);
    } else if (shape->level->odd_offset == 0) {
        draw_bytes(area, to, shape);
    } else {
        draw_halves(area, to, shape);
    }
}

#endif
