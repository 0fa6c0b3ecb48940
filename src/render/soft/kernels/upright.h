// Draws upright quads. Filtering is separable here: a strip one vector wide works out its columns once,
// filters each row of texels once, and then only blends between those rows.
#ifndef GESSO_SOFT_UPRIGHT_H
#define GESSO_SOFT_UPRIGHT_H

#include "render/soft/kernels/sample.h"

enum { MAX_SOURCE_ROWS = 2 * TILE_HEIGHT, BLOCK_VECTORS = 3 };

// Which rows of texels the rows of pixels blend.
typedef struct row_plan {
    ptrdiff_t ahead; // See words_ahead().
    int32_t source_count;
    int32_t sources[MAX_SOURCE_ROWS + LANES]; // Offsets into the level.
    int32_t upper[TILE_HEIGHT + LANES];       // For each row of pixels, an index into those. The lower is the next.
    uint32_t weights[TILE_HEIGHT + LANES];
} row_plan;

typedef enum source_kind { SOURCE_COLOR, SOURCE_BYTES, SOURCE_HALVES, SOURCE_FILTERED } source_kind;

// Some neighbouring columns of a quad, in one tile.
typedef struct block {
    sink to;
    output how;
    ptrdiff_t offset;
    int32_t width, height;
    pixels tint;
    const uint32_t *texels; // When one to one.
    ptrdiff_t stride, odd_offset, ahead;
    const row_plan *rows; // When filtered: each of its sources, as a row of vectors.
    const pixels *filtered;
} block;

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

INLINE void fetch_ahead(const uint32_t *words, ptrdiff_t ahead, ptrdiff_t odd_offset)
{
    if (ahead != 0) {
        prefetch_line(words + ahead);
        prefetch_line(words + ahead + odd_offset);
    }
}

INLINE void plan_rows(const primitive *shape, int32_t top, int32_t height, row_plan *rows)
{
    for (int32_t y = 0; y == 0 || y < height; y += LANES) {
        taps row = upright_taps(shape, 1, top - shape->box.top + y);
        v_store(rows->upper + y, row.index);
        v_store(rows->weights + y, row.weight);
    }
    int32_t stride = shape->level->stride;
    int32_t first = min_int(rows->upper[0], rows->upper[height - 1]);
    rows->source_count = max_int(rows->upper[0], rows->upper[height - 1]) - first + 2;
    if (rows->source_count <= 2 * height && !(shape->flags & PRIMITIVE_WRAPS_Y)) {
        for (int32_t i = 0; i < rows->source_count; i += LANES) {
            v_store(rows->sources + i, v_mul(v_count_from(first + i), v_splat((uint32_t)stride)));
        }
        for (int32_t y = 0; y < height; y += LANES) {
            v_store(rows->upper + y, v_sub(v_load(rows->upper + y), v_splat((uint32_t)first)));
        }
        return;
    }
    int32_t count = 0;
    for (int32_t y = 0; y < height; y++) {
        int32_t source = rows->upper[y] * stride;
        if (count == 0 || rows->sources[count - 2] != source) {
            if (count == 0 || rows->sources[count - 1] != source) {
                rows->sources[count++] = source;
            }
            rows->sources[count++] = source + stride;
        }
        rows->upper[y] = count - 2;
    }
    rows->source_count = count;
}

INLINE void filter_rows_by(const uint32_t *words, int32_t odd_offset, fetch how, row_taps x, const row_plan *rows,
                           pixels tint, pixels *filtered)
{
    for (ptrdiff_t i = 0, count = rows->source_count, ahead = rows->ahead; i < count; i++) {
        fetch_ahead(words + rows->sources[i], ahead, odd_offset);
        filtered[i * BLOCK_VECTORS] = multiply(sample_row(words + rows->sources[i], odd_offset, how, x), tint);
    }
}

INLINE void filter_rows(const uint32_t *words, int32_t odd_offset, taps x, const row_plan *rows, pixels tint,
                        pixels *filtered)
{
    uint32_t columns[LANES];
    v_store(columns, x.index);
    int32_t first = min_int((int32_t)columns[0], (int32_t)columns[LANES - 1]);
    row_taps nearby = {{v_sub(x.index, v_splat((uint32_t)first)), x.weight}, columns};
    if (!v_any(v_and(nearby.lanes.index, v_splat(~(LANES - 1U))))) {
        filter_rows_by(words + first, odd_offset, FETCH_NEAR, nearby, rows, tint, filtered);
    } else if (!v_any(v_and(nearby.lanes.index, v_splat(~(2 * LANES - 1U))))) {
        filter_rows_by(words + first, odd_offset, FETCH_WIDE, nearby, rows, tint, filtered);
    } else {
        filter_rows_by(words, odd_offset, FETCH_ANY, nearby, rows, tint, filtered);
    }
}

INLINE pixels source_at(const block *part, source_kind source, pixels tint, ptrdiff_t vector, ptrdiff_t y)
{
    if (source == SOURCE_COLOR) {
        return tint;
    }
    if (source == SOURCE_FILTERED) {
        const pixels *upper = part->filtered + (ptrdiff_t)part->rows->upper[y] * BLOCK_VECTORS + vector;
        return mix(upper[0], upper[BLOCK_VECTORS], v_splat(part->rows->weights[y]));
    }
    const uint32_t *words = part->texels + y * part->stride + vector * LANES;
    fetch_ahead(words, part->ahead, part->odd_offset);
    vint first = v_load(words);
    return multiply(source == SOURCE_BYTES ? widen_bytes(first) : (pixels){first, v_load(words + part->odd_offset)},
                    tint);
}

// The last vector of a row may be partly outside the quad, so it is never copied.
INLINE void put_rows(const block *part, output how, source_kind source, ptrdiff_t last)
{
    vint last_lanes = v_first_lanes(part->width - (int32_t)last * LANES);
    pixels last_tint = keep_lanes(part->tint, last_lanes);
    for (ptrdiff_t y = 0; y < part->height; y++) {
        ptrdiff_t offset = part->offset + y * TILE_PITCH;
        for (ptrdiff_t i = 0; i < last; i++) {
            put(&part->to, how, offset + i * LANES, source_at(part, source, part->tint, i, y), v_splat(UINT32_MAX));
        }
        put(&part->to, how == OUTPUT_COPY ? OUTPUT_BLEND : how, offset + last * LANES,
            source_at(part, source, last_tint, last, y), last_lanes);
    }
}

INLINE void put_block(const block *part, source_kind source)
{
    ptrdiff_t last = (uint32_t)(part->width - 1) / LANES;
    if (part->how == OUTPUT_BLEND && last == 0) { // Narrow quads are many, and gain from having no inner loop.
        put_rows(part, OUTPUT_BLEND, source, 0);
    } else if (part->how == OUTPUT_BLEND && last == 1) {
        put_rows(part, OUTPUT_BLEND, source, 1);
    } else if (part->how == OUTPUT_BLEND && last == 2) {
        put_rows(part, OUTPUT_BLEND, source, 2);
    } else if (part->how == OUTPUT_BLEND) {
        put_rows(part, OUTPUT_BLEND, source, last);
    } else if (part->how == OUTPUT_COPY) {
        put_rows(part, OUTPUT_COPY, source, last);
    } else if (part->how == OUTPUT_FADE) {
        put_rows(part, OUTPUT_FADE, source, last);
    } else {
        put_rows(part, OUTPUT_MARK, source, last);
    }
}

INLINE block start_block(const tile_area *area, const sink *to, const primitive *shape)
{
    output how = output_of(to);
    return (block){.to = *to,
                   .how = how == OUTPUT_BLEND && (shape->flags & PRIMITIVE_OPAQUE) ? OUTPUT_COPY : how,
                   .offset = tile_offset(area, area->box.left, area->box.top),
                   .width = area->box.right - area->box.left,
                   .height = area->box.bottom - area->box.top,
                   .tint = splat_color(shape->tint)};
}

static void draw_filtered(const tile_area *area, const sink *to, const primitive *shape)
{
    const texture_level *level = shape->level;
    row_plan rows;
    pixels filtered[MAX_SOURCE_ROWS * BLOCK_VECTORS];
    block part = start_block(area, to, shape);
    rows.ahead = words_ahead(area, shape);
    rows.ahead = rows.ahead ? rows.ahead : MAX_LANES * 7 / 4; // Where the next strip will end.
    part.rows = &rows;
    part.filtered = filtered;
    plan_rows(shape, area->box.top, part.height, &rows);
    for (int32_t x = area->box.left; x < area->box.right; part.offset += part.width) {
        part.width = min_int(area->box.right - x, BLOCK_VECTORS * LANES);
        for (int32_t i = 0; i * LANES < part.width; i++, x += LANES) {
            taps columns = upright_taps(shape, 0, x - shape->box.left);
            pixels tint = keep_lanes(part.tint, v_first_lanes(area->box.right - x));
            if (level->odd_offset == 0) {
                filter_rows(level->texels, 0, columns, &rows, tint, filtered + i);
            } else {
                filter_rows(level->texels, level->odd_offset, columns, &rows, tint, filtered + i);
            }
        }
        put_block(&part, SOURCE_FILTERED);
    }
}

static void draw_upright(const tile_area *area, const sink *to, const primitive *shape)
{
    const texture_level *level = shape->level;
    if (level && !(shape->flags & PRIMITIVE_ONE_TO_ONE)) {
        draw_filtered(area, to, shape);
        return;
    }
    block part = start_block(area, to, shape);
    if (!level) {
        put_block(&part, SOURCE_COLOR);
        return;
    }
    // A position is the middle of a texel, and the border comes before the first.
    ptrdiff_t column = (int32_t)shape->axes[0].start + 1 + area->box.left - shape->box.left;
    ptrdiff_t row = (int32_t)shape->axes[1].start + 1 + area->box.top - shape->box.top;
    part.ahead = words_ahead(area, shape);
    part.stride = level->stride;
    part.odd_offset = level->odd_offset;
    part.texels = level->texels + row * part.stride + column;
    if (part.odd_offset == 0) {
        put_block(&part, SOURCE_BYTES);
    } else {
        put_block(&part, SOURCE_HALVES);
    }
}

#endif
