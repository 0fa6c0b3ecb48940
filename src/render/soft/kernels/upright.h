// Draws upright quads, in strips one vector wide. Filtering is separable here: a strip works out its columns once,
// filters each row of texels once, and blends between the two that it holds in registers.
#ifndef GESSO_SOFT_UPRIGHT_H
#define GESSO_SOFT_UPRIGHT_H

#include "render/soft/kernels/sample.h"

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

typedef enum source_kind { SOURCE_COLOR, SOURCE_BYTES, SOURCE_HALVES } source_kind;

typedef struct strip {
    pixels tint; // Transparent outside the lanes.
    vint lanes;
    ptrdiff_t offset, height;
    const uint32_t *texels;
    ptrdiff_t stride, odd_offset;
} strip;

INLINE taps upright_taps(const primitive *shape, int axis, int32_t first_pixel)
{
    vfloat position = f_scale(f_from_int(v_count_from(first_pixel)), shape->axes[axis].step, shape->axes[axis].start);
    return find_taps(shape->level, shape->axes, shape->flags, axis, position);
}

// How far along a row of texels the next tile will read, or 0 if that is not far. A tile takes short pieces of many
// rows of a large picture, which the processor does not foresee.
INLINE ptrdiff_t words_ahead(const tile_area *area, const primitive *shape)
{
    float words = shape->axes[0].step * shape->level->scale * ((float)TILE_WIDTH / (1 << FRACTION_BITS));
    return shape->box.right - area->box.right >= TILE_WIDTH && words >= MAX_LANES && words < (float)shape->level->width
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

INLINE void put_strip(const sink *to, output how, const strip *part, source_kind source)
{
    if (how == OUTPUT_BLEND) {
        put_strip_as(to, OUTPUT_BLEND, part, source);
    } else if (how == OUTPUT_COPY) {
        put_strip_as(to, OUTPUT_COPY, part, source);
    } else if (how == OUTPUT_FADE) {
        put_strip_as(to, OUTPUT_FADE, part, source);
    } else if (how == OUTPUT_FIRST_MARK) {
        put_strip_as(to, OUTPUT_FIRST_MARK, part, source);
    } else {
        put_strip_as(to, OUTPUT_MARK, part, source);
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

// A strip that is partly outside the quad is never copied.
INLINE output output_at(const tile_area *area, const sink *to, const primitive *shape, int32_t x)
{
    if (to->marks || to->coverage) {
        return to->is_first ? OUTPUT_FIRST_MARK : output_of(to);
    }
    return shape->flags & PRIMITIVE_OPAQUE && x + LANES <= area->box.right ? OUTPUT_COPY : OUTPUT_BLEND;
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
    const strip *part;
    const row_plan *rows;
    const column_plan *columns;
} filtering;

INLINE void filter_strip_as(const sink *to, output how, filtering job, fetch way, int32_t odd_offset)
{
    const strip *part = job.part;
    const row_taps x = {job.columns->nearby, job.columns->indices};
    const uint32_t *words = part->texels + (way == FETCH_ANY ? 0 : job.columns->first);
    const row_plan *rows = job.rows;
    ptrdiff_t offset = part->offset;
    for (ptrdiff_t y = 0; y < part->height;) {
        int32_t source = rows->upper[y];
        const uint32_t *row = words + source * part->stride;
        pixels lower = multiply(sample_row(row, odd_offset, way, x), part->tint);
        do { // For as long as the rows of texels follow each other.
            const pixels upper = lower;
            row += part->stride;
            lower = multiply(sample_row(row, odd_offset, way, x), part->tint);
            const pixels rise = {h_sub(lower.even, upper.even), h_sub(lower.odd, upper.odd)};
            do {
                vint weight = v_splat(rows->weights[y]);
                put(to, how, offset, add_halves(upper, multiply(rise, (pixels){weight, weight})), part->lanes);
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

INLINE void fetch_rows_ahead(filtering job, ptrdiff_t ahead)
{
    const strip *part = job.part;
    for (ptrdiff_t y = 0; y < part->height; y++) {
        const uint32_t *words = part->texels + job.rows->upper[y] * part->stride + job.columns->first + ahead;
        fetch_ahead(words, part->odd_offset);
        fetch_ahead(words + part->stride, part->odd_offset);
    }
}

// A plan is a long chain of steps on which addresses wait, so all are made first, and overlap.
INLINE void draw_filtered(const tile_area *area, sink to, const primitive *shape, int32_t odd_offset)
{
    row_plan rows;
    column_plan strips[TILE_WIDTH / LANES];
    plan_rows(shape, area->box.top, area->box.bottom - area->box.top, &rows);
    column_plan *columns = strips;
    for (int32_t x = area->box.left; x < area->box.right; x += LANES) {
        plan_columns(shape, x, columns++);
    }
    const ptrdiff_t ahead = words_ahead(area, shape);
    columns = strips;
    for (int32_t x = area->box.left; x < area->box.right; x += LANES) {
        const strip part = textured_strip_at(area, shape, x);
        const filtering job = {&part, &rows, columns++};
        if (ahead != 0) {
            fetch_rows_ahead(job, ahead);
        }
        filter_strip(&to, output_at(area, &to, shape, x), job, odd_offset);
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
        put_strip(&to, output_at(area, &to, shape, x), &part, source);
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
        put_strip(&into, output_at(area, to, shape, x), &part, SOURCE_COLOR);
    }
}

// Each kind has a function of its own, so that a small quad does not pay for the registers that the others need.
static void draw_upright(const tile_area *area, const sink *to, const primitive *shape)
{
    if (!shape->level) {
        draw_color(area, to, shape);
    } else if (shape->flags & PRIMITIVE_ONE_TO_ONE) {
        (shape->level->odd_offset ? draw_halves : draw_bytes)(area, to, shape);
    } else {
        (shape->level->odd_offset ? filter_halves : filter_bytes)(area, to, shape);
    }
}

#endif
