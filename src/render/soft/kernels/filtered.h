// Draws the upright quads that are filtered. That is separable here: a strip works out its columns once, filters each
// row of texels once, and blends between the two that it holds in registers.
#ifndef GESSO_SOFT_FILTERED_H
#define GESSO_SOFT_FILTERED_H

#include "render/soft/kernels/sample.h"
#include "render/soft/kernels/strips.h"

// For each row of pixels: the upper of the two rows of texels that it blends, and the weight of the lower.
typedef struct row_plan {
    _Alignas(CACHE_LINE) uint32_t weights[TILE_HEIGHT];
    int32_t upper[TILE_HEIGHT + 1]; // It ends in -1.
} row_plan;

// Which texels of a row a strip blends.
typedef struct column_plan {
    _Alignas(CACHE_LINE) uint32_t indices[LANES];
    taps nearby; // With indices counted from `first`.
    uint32_t first;
    fetch how;
} column_plan;

_Static_assert(TILE_HEIGHT % MAX_LANES == 0, "a row_plan is filled in whole vectors");

INLINE taps upright_taps(const primitive *shape, int axis, int32_t first_pixel)
{
    vfloat position = f_scale(f_from_int(v_count_from(first_pixel)), shape->axes[axis].step, shape->axes[axis].start);
    return find_taps(shape->level, shape->axes, shape->flags, axis, position);
}

INLINE void plan_rows(const primitive *shape, int32_t top, int32_t height, row_plan *rows)
{
    for (int32_t y = 0; y < height; y += LANES) {
        taps row = upright_taps(shape, 1, top - shape->box.top + y);
        v_store(rows->upper + y, row.index);
        v_store(rows->weights + y, row.weight);
    }
    rows->upper[height] = -1;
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

// A strip and its plans.
typedef struct filtering {
    const strips *part;
    const uint32_t *texels;
    ptrdiff_t stride;
    const row_plan *rows;
    const column_plan *columns;
} filtering;

INLINE void filter_strip_as(const sink *to, output how, filtering job, fetch way, int32_t odd_offset)
{
    const strips *part = job.part;
    const row_taps x = {job.columns->nearby, job.columns->indices};
    const uint32_t *words = job.texels + (way == FETCH_ANY ? 0 : job.columns->first);
    const row_plan *rows = job.rows;
    ptrdiff_t offset = part->offset;
    for (ptrdiff_t y = 0; y < part->height;) {
        int32_t source = rows->upper[y];
        const uint32_t *row = words + source * job.stride;
        pixels lower = multiply(sample_row(row, odd_offset, way, x), part->last_tint);
        do { // For as long as the rows of texels follow each other.
            const pixels upper = lower;
            row += job.stride;
            lower = multiply(sample_row(row, odd_offset, way, x), part->last_tint);
            const pixels rise = {h_sub(lower.even, upper.even), h_sub(lower.odd, upper.odd)};
            do {
                vint weight = v_splat(rows->weights[y]);
                put(to, how, offset, add_halves(upper, multiply(rise, (pixels){weight, weight})), part->last_lanes);
                offset += TILE_PITCH;
            } while (rows->upper[++y] == source);
        } while (rows->upper[y] == ++source);
    }
}

INLINE void filter_strip_of(const sink *to, output how, filtering job, fetch way, int32_t odd_offset)
{
    if (how == OUTPUT_BLEND) {
        filter_strip_as(to, OUTPUT_BLEND, job, way, odd_offset);
    } else if (how == OUTPUT_COPY) {
        filter_strip_as(to, OUTPUT_COPY, job, way, odd_offset);
    } else if (how == OUTPUT_FADE) {
        filter_strip_as(to, OUTPUT_FADE, job, way, odd_offset);
    } else {
        filter_strip_as(to, how, job, way, odd_offset);
    }
}

INLINE void filter_strip(const sink *to, output how, filtering job, int32_t odd_offset)
{
    if (job.columns->how == FETCH_NEAR) {
        filter_strip_of(to, how, job, FETCH_NEAR, odd_offset);
    } else if (job.columns->how == FETCH_WIDE) {
        filter_strip_of(to, how, job, FETCH_WIDE, odd_offset);
    } else {
        filter_strip_of(to, how, job, FETCH_ANY, odd_offset);
    }
}

INLINE void fetch_rows_ahead(filtering job, ptrdiff_t ahead, int32_t odd_offset)
{
    const strips *part = job.part;
    for (ptrdiff_t y = 0; y < part->height; y++) {
        const uint32_t *words = job.texels + job.rows->upper[y] * job.stride + job.columns->first + ahead;
        fetch_ahead(words, odd_offset);
        fetch_ahead(words + job.stride, odd_offset);
    }
}

// A plan is a long chain of steps on which addresses wait, so all are made first, and overlap.
INLINE void draw_filtered(const tile_area *area, sink to, const primitive *shape, int32_t odd_offset)
{
    row_plan rows;
    column_plan plans[TILE_WIDTH / LANES];
    plan_rows(shape, area->box.top, area->box.bottom - area->box.top, &rows);
    column_plan *columns = plans;
    for (int32_t x = area->box.left; x < area->box.right; x += LANES) {
        plan_columns(shape, x, columns++);
    }
    const ptrdiff_t ahead = words_ahead(area, shape);
    columns = plans;
    for (int32_t x = area->box.left; x < area->box.right; x += LANES) {
        const strips part = strips_at(area, &to, shape, x, 1);
        const filtering job = {&part, shape->level->texels, shape->level->stride, &rows, columns++};
        if (ahead != 0) {
            fetch_rows_ahead(job, ahead, odd_offset);
        }
        filter_strip(&to, part.how, job, odd_offset);
    }
}

NOT_INLINE void filter_bytes(const tile_area *restrict area, const sink *restrict to, const primitive *restrict shape)
{
    draw_filtered(area, *to, shape, 0);
}

NOT_INLINE void filter_halves(const tile_area *restrict area, const sink *restrict to, const primitive *restrict shape)
{
    draw_filtered(area, *to, shape, shape->level->odd_offset);
}

#endif
