// Draws upright quads. Filtering is separable here: a strip one vector wide works out its columns once,
// filters each row of texels once, and then only blends between those rows.
#ifndef GESSO_SOFT_UPRIGHT_H
#define GESSO_SOFT_UPRIGHT_H

#include "render/soft/kernels/sample.h"

enum { MAX_SOURCE_ROWS = 2 * TILE_HEIGHT, BLOCK_VECTORS = 3 };

// Which rows of texels the rows of pixels blend.
typedef struct row_plan {
    bool upward; // Take the rows of pixels from the bottom, so that `upper` never goes down.

    int32_t sources[MAX_SOURCE_ROWS + LANES]; // Offsets into the level.
    int32_t upper[TILE_HEIGHT + LANES];       // For each row of pixels, an index into those. The lower is the next.
    uint32_t weights[TILE_HEIGHT + LANES];
} row_plan;

typedef enum source_kind { SOURCE_COLOR, SOURCE_BYTES, SOURCE_HALVES } source_kind;

// Some neighbouring columns of a quad, in one tile.
typedef struct block {
    sink to;
    output how;
    ptrdiff_t offset;
    int32_t width, height;
    pixels tint;
    const uint32_t *texels;
    ptrdiff_t stride, odd_offset;
    ptrdiff_t ahead; // See words_ahead().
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
    int32_t span = max_int(rows->upper[0], rows->upper[height - 1]) - first + 2;
    rows->upward = false;
    if (span <= 2 * height && !(shape->flags & PRIMITIVE_WRAPS_Y)) {
        rows->upward = rows->upper[0] != first;
        for (int32_t i = 0; i < span; i += LANES) {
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
}

INLINE pixels source_at(const block *part, source_kind source, pixels tint, ptrdiff_t vector, ptrdiff_t y)
{
    if (source == SOURCE_COLOR) {
        return tint;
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
    ptrdiff_t last = (ptrdiff_t)((uint32_t)(part->width - 1) / LANES);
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

// One vector's worth of a block's columns.
typedef struct strip {
    uint32_t columns[LANES];
    taps nearby; // With indices counted from `first`.
    int32_t first;
    pixels tint;
    vint lanes;
} strip;

// `limit` is a power of two. A negative number is not below it.
INLINE bool all_below(vint numbers, uint32_t limit)
{
    return !v_any(v_and(numbers, v_splat(~(limit - 1))));
}

// Returns the fastest way to fetch that suits all the strips.
INLINE fetch plan_strips(const primitive *shape, const block *part, int32_t left, strip *strips)
{
    vint reach = v_splat(0);
    for (int32_t x = 0; x < part->width; x += LANES, strips++) {
        taps found = upright_taps(shape, 0, left + x - shape->box.left);
        v_store(strips->columns, found.index);
        strips->first = min_int((int32_t)strips->columns[0], (int32_t)strips->columns[LANES - 1]);
        strips->nearby = (taps){v_sub(found.index, v_splat((uint32_t)strips->first)), found.weight};
        strips->lanes = v_first_lanes(part->width - x);
        strips->tint = keep_lanes(part->tint, strips->lanes);
        reach = v_or(reach, strips->nearby.index);
    }
    if (all_below(reach, LANES)) {
        return FETCH_NEAR;
    }
    return all_below(reach, 2 * LANES) ? FETCH_WIDE : FETCH_ANY;
}

INLINE pixels filter_row(const block *part, const strip *columns, fetch how, int32_t odd_offset, ptrdiff_t source)
{
    const uint32_t *words = part->texels + source;
    fetch_ahead(words + columns->first, part->ahead, odd_offset);
    words += how == FETCH_ANY ? 0 : columns->first;
    return multiply(sample_row(words, odd_offset, how, (row_taps){columns->nearby, columns->columns}), columns->tint);
}

// The two filtered rows that are being blended stay in registers.
INLINE void filter_strips(const block *part, const row_plan *rows, const strip *strips, ptrdiff_t count, fetch how,
                          int32_t odd_offset)
{
    pixels upper[BLOCK_VECTORS] = {0};
    pixels lower[BLOCK_VECTORS] = {0};
    int32_t filtered = 0;
    ptrdiff_t step = rows->upward ? -1 : 1;
    ptrdiff_t end = rows->upward ? -1 : part->height;
    for (ptrdiff_t y = rows->upward ? part->height - 1 : 0; y != end; y += step) {
        for (; filtered < rows->upper[y] + 2; filtered++) {
            for (ptrdiff_t i = 0; i < count; i++) {
                upper[i] = lower[i];
                lower[i] = filter_row(part, &strips[i], how, odd_offset, rows->sources[filtered]);
            }
        }
        vint weight = v_splat(rows->weights[y]);
        for (ptrdiff_t i = 0; i < count; i++) {
            put(&part->to, part->how, part->offset + y * TILE_PITCH + i * LANES, mix(upper[i], lower[i], weight),
                strips[i].lanes);
        }
    }
}

INLINE void filter_block_by(block part, const row_plan *rows, const strip *strips, fetch how, int32_t odd_offset)
{
    ptrdiff_t count = (ptrdiff_t)((uint32_t)(part.width + LANES - 1) / LANES);
    if (part.how == OUTPUT_COPY && part.width == BLOCK_VECTORS * LANES) {
        filter_strips(&part, rows, strips, BLOCK_VECTORS, how, odd_offset);
        return;
    }
    if (part.how == OUTPUT_FADE || part.how == OUTPUT_MARK) {
        for (ptrdiff_t i = 0; i < count; i++, part.offset += LANES) {
            filter_strips(&part, rows, strips + i, 1, how, odd_offset);
        }
        return;
    }
    part.how = OUTPUT_BLEND;
    if (count == 1) {
        filter_strips(&part, rows, strips, 1, how, odd_offset);
    } else if (count == 2) {
        filter_strips(&part, rows, strips, 2, how, odd_offset);
    } else {
        filter_strips(&part, rows, strips, BLOCK_VECTORS, how, odd_offset);
    }
}

INLINE void filter_block(const block *part, const row_plan *rows, const strip *strips, fetch how)
{
    if (part->odd_offset == 0) {
        filter_block_by(*part, rows, strips, how, 0);
    } else {
        filter_block_by(*part, rows, strips, how, (int32_t)part->odd_offset);
    }
}

static void draw_filtered(const tile_area *area, const sink *to, const primitive *shape)
{
    block part = start_block(area, to, shape);
    part.texels = shape->level->texels;
    part.odd_offset = shape->level->odd_offset;
    part.ahead = words_ahead(area, shape);
    row_plan rows;
    plan_rows(shape, area->box.top, part.height, &rows);
    for (int32_t x = area->box.left; x < area->box.right; x += part.width, part.offset += part.width) {
        part.width = min_int(area->box.right - x, BLOCK_VECTORS * LANES);
        strip strips[BLOCK_VECTORS];
        fetch how = plan_strips(shape, &part, x, strips);
        if (how == FETCH_NEAR) {
            filter_block(&part, &rows, strips, FETCH_NEAR);
        } else if (how == FETCH_WIDE) {
            filter_block(&part, &rows, strips, FETCH_WIDE);
        } else {
            filter_block(&part, &rows, strips, FETCH_ANY);
        }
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
