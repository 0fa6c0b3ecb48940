// Draws upright quads, in strips one vector wide. Filtering is separable here: a strip works out its columns once,
// filters each row of texels once, and then only blends between those rows.
#ifndef GESSO_SOFT_UPRIGHT_H
#define GESSO_SOFT_UPRIGHT_H

#include "render/soft/kernels/sample.h"

enum { MAX_SOURCE_ROWS = 2 * TILE_HEIGHT };

// Which rows of texels the rows of pixels blend.
typedef struct row_plan {
    int32_t source_count;
    int32_t sources[MAX_SOURCE_ROWS + LANES]; // Offsets into the level.
    int32_t upper[TILE_HEIGHT + LANES];       // For each row of pixels, an index into those. The lower is the next.
    uint32_t weights[TILE_HEIGHT + LANES];
} row_plan;

typedef enum strip_source { SOURCE_COLOR, SOURCE_BYTES, SOURCE_HALVES, SOURCE_FILTERED } strip_source;

typedef struct strip {
    pixels tint;
    vint lanes;
    ptrdiff_t offset;
    int32_t height;
    output how;
    const uint32_t *texels; // When one to one.
    int32_t stride, odd_offset;
    const row_plan *rows; // When filtered.
    const pixels *filtered;
} strip;

INLINE taps upright_taps(const primitive *shape, int axis, int32_t first_pixel)
{
    vfloat position = f_scale(f_from_int(v_count_from(first_pixel)), shape->axes[axis].step, shape->axes[axis].start);
    return find_taps(shape->level, shape->axes, shape->flags, axis, position);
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

INLINE void filter_rows_by(const uint32_t *words, int32_t odd_offset, fetch how, row_taps x, const strip *part,
                           pixels *filtered)
{
    const int32_t *sources = part->rows->sources;
    for (int32_t i = 0, count = part->rows->source_count; i < count; i++) {
        filtered[i] = multiply(sample_row(words + sources[i], odd_offset, how, x), part->tint);
    }
}

INLINE void filter_rows(const uint32_t *words, int32_t odd_offset, taps x, const strip *part, pixels *filtered)
{
    uint32_t columns[LANES];
    v_store(columns, x.index);
    int32_t first = min_int((int32_t)columns[0], (int32_t)columns[LANES - 1]);
    row_taps nearby = {{v_sub(x.index, v_splat((uint32_t)first)), x.weight}, columns};
    if (!v_any(v_and(nearby.lanes.index, v_splat(~(LANES - 1U))))) {
        filter_rows_by(words + first, odd_offset, FETCH_NEAR, nearby, part, filtered);
    } else if (!v_any(v_and(nearby.lanes.index, v_splat(~(2 * LANES - 1U))))) {
        filter_rows_by(words + first, odd_offset, FETCH_WIDE, nearby, part, filtered);
    } else {
        filter_rows_by(words, odd_offset, FETCH_ANY, nearby, part, filtered);
    }
}

INLINE pixels strip_row(const strip *part, strip_source source, ptrdiff_t y)
{
    if (source == SOURCE_COLOR) {
        return part->tint;
    }
    if (source == SOURCE_FILTERED) {
        const pixels *upper = part->filtered + part->rows->upper[y];
        return mix(upper[0], upper[1], v_splat(part->rows->weights[y]));
    }
    const uint32_t *words = part->texels + y * part->stride;
    vint first = v_load(words);
    return multiply(source == SOURCE_BYTES ? widen_bytes(first) : (pixels){first, v_load(words + part->odd_offset)},
                    part->tint);
}

INLINE void put_strip_by(const sink *to, output how, const strip *part, strip_source source)
{
    for (ptrdiff_t y = 0; y < part->height; y++) {
        put(to, how, part->offset + y * TILE_PITCH, strip_row(part, source, y), part->lanes);
    }
}

INLINE void put_strip(const sink *to, const strip *part, strip_source source)
{
    if (part->how == OUTPUT_BLEND) {
        put_strip_by(to, OUTPUT_BLEND, part, source);
    } else if (part->how == OUTPUT_COPY) {
        put_strip_by(to, OUTPUT_COPY, part, source);
    } else if (part->how == OUTPUT_FADE) {
        put_strip_by(to, OUTPUT_FADE, part, source);
    } else {
        put_strip_by(to, OUTPUT_MARK, part, source);
    }
}

INLINE strip start_strip(const tile_area *area, const sink *to, const primitive *shape, int32_t x)
{
    strip part = {.lanes = v_first_lanes(area->box.right - x),
                  .offset = tile_offset(area, x, area->box.top),
                  .height = area->box.bottom - area->box.top,
                  .how = output_of(to)};
    part.tint = keep_lanes(splat_color(shape->tint), part.lanes);
    if (part.how == OUTPUT_BLEND && (shape->flags & PRIMITIVE_OPAQUE) && x + LANES <= area->box.right) {
        part.how = OUTPUT_COPY;
    }
    return part;
}

static void draw_color(const tile_area *area, sink to, const primitive *shape)
{
    for (int32_t x = area->box.left; x < area->box.right; x += LANES) {
        strip part = start_strip(area, &to, shape, x);
        put_strip(&to, &part, SOURCE_COLOR);
    }
}

static void draw_one_to_one(const tile_area *area, sink to, const primitive *shape)
{
    const texture_level *level = shape->level;
    ptrdiff_t column = (level_index(level, shape->axes[0].start) >> FRACTION_BITS) - shape->box.left;
    ptrdiff_t row = (level_index(level, shape->axes[1].start) >> FRACTION_BITS) + area->box.top - shape->box.top;
    for (int32_t x = area->box.left; x < area->box.right; x += LANES) {
        strip part = start_strip(area, &to, shape, x);
        part.texels = level->texels + (row * level->stride + column + x);
        part.stride = level->stride;
        part.odd_offset = level->odd_offset;
        if (part.odd_offset == 0) {
            put_strip(&to, &part, SOURCE_BYTES);
        } else {
            put_strip(&to, &part, SOURCE_HALVES);
        }
    }
}

static void draw_filtered(const tile_area *area, sink to, const primitive *shape)
{
    const texture_level *level = shape->level;
    row_plan rows;
    pixels filtered[MAX_SOURCE_ROWS];
    plan_rows(shape, area->box.top, area->box.bottom - area->box.top, &rows);
    for (int32_t x = area->box.left; x < area->box.right; x += LANES) {
        strip part = start_strip(area, &to, shape, x);
        part.rows = &rows;
        part.filtered = filtered;
        taps columns = upright_taps(shape, 0, x - shape->box.left);
        if (level->odd_offset == 0) {
            filter_rows(level->texels, 0, columns, &part, filtered);
        } else {
            filter_rows(level->texels, level->odd_offset, columns, &part, filtered);
        }
        put_strip(&to, &part, SOURCE_FILTERED);
    }
}

// The sink is passed on by value so that the compiler knows that storing pixels does not change it.
static void draw_upright(const tile_area *area, const sink *to, const primitive *shape)
{
    if (!shape->level) {
        draw_color(area, *to, shape);
    } else if (shape->flags & PRIMITIVE_ONE_TO_ONE) {
        draw_one_to_one(area, *to, shape);
    } else {
        draw_filtered(area, *to, shape);
    }
}

#endif
