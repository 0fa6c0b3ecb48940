// Draws the upright quads that need no filter: plain colours, and those with one whole texel to each pixel.
#ifndef GESSO_SOFT_UNFILTERED_H
#define GESSO_SOFT_UNFILTERED_H

#include "render/soft/kernels/strips.h"

enum { UNFILTERED_STRIPS = 4 };

typedef enum source_kind { SOURCE_COLOR, SOURCE_BYTES, SOURCE_HALVES } source_kind;

typedef struct texel_rows {
    source_kind kind;
    const uint32_t *words; // Under the first pixel.
    ptrdiff_t stride, odd_offset;
} texel_rows;

INLINE pixels source_at(texel_rows from, ptrdiff_t index, pixels tint)
{
    if (from.kind == SOURCE_COLOR) {
        return tint;
    }
    const uint32_t *words = from.words + index;
    vint first = v_load(words);
    return multiply(from.kind == SOURCE_BYTES ? widen_bytes(first) : (pixels){first, v_load(words + from.odd_offset)},
                    tint);
}

INLINE void put_rows(const sink *to, strips group, texel_rows from)
{
    ptrdiff_t offset = group.offset;
    const ptrdiff_t end = offset + group.height * TILE_PITCH;
    for (ptrdiff_t row = 0; offset < end; offset += TILE_PITCH, row += from.stride) {
        pixels colors[UNFILTERED_STRIPS];
        UNROLLED
        for (int32_t i = 0; i < group.count; i++) {
            colors[i] = source_at(from, row + (ptrdiff_t)i * LANES, tint_of(&group, i));
        }
        put_row(to, &group, offset, colors);
    }
}

INLINE void put_strips_as(const sink *to, output how, strips group, texel_rows from)
{
    if (group.count == 1 || LANES == 1) {
        put_rows(to, strips_as(group, how, 1), from);
    } else if (group.count == 2) {
        put_rows(to, strips_as(group, how, 2), from);
    } else if (group.count == 3) {
        put_rows(to, strips_as(group, how, 3), from);
    } else {
        put_rows(to, strips_as(group, how, UNFILTERED_STRIPS), from);
    }
}

INLINE void put_strips(const sink *to, strips group, texel_rows from)
{
    if (to->marks) {
        if (group.how == OUTPUT_FIRST_MARK) {
            put_strips_as(to, OUTPUT_FIRST_MARK, group, from);
        } else {
            put_rows(to, strips_as(group, OUTPUT_MARK, 1), from);
        }
    } else if (group.how == OUTPUT_BLEND) {
        put_strips_as(to, OUTPUT_BLEND, group, from);
    } else if (group.how == OUTPUT_COPY) {
        put_strips_as(to, OUTPUT_COPY, group, from);
    } else {
        put_strips_as(to, OUTPUT_FADE, group, from);
    }
}

// Whether marking would give the very bytes of an alpha texture.
INLINE bool marks_its_alphas(const sink *to, const primitive *shape)
{
    return to->marks && to->is_first && to->cutoff == NO_CUTOFF && shape->flags & PRIMITIVE_ONE_TO_ONE &&
           shape->level && shape->level->alphas && shape->tint.odd >> 16 == BYTE_FACTOR_ONE;
}

// Whole vectors may spill into the next row of marks, but only to the left of the area.
INLINE void copy_alphas(const tile_area *area, const primitive *shape, uint8_t *marks)
{
    const uint8_t *alphas = shape->level->alphas;
    const ptrdiff_t stride = shape->level->width;
    const ptrdiff_t width = area->box.right - area->box.left;
    const ptrdiff_t last_whole = stride * shape->level->height - width - (ptrdiff_t)sizeof(vint);
    ptrdiff_t from = (shape->block.row + area->box.top - shape->box.top) * stride + shape->block.column +
                     area->box.left - shape->box.left;
    ptrdiff_t to = tile_offset(area, area->box.left, area->box.top);
    for (int32_t rows = area->box.bottom - area->box.top; rows > 0; rows--, from += stride, to += TILE_PITCH) {
        if (from > last_whole) {
            memcpy(marks + to, alphas + from, (size_t)width);
            continue;
        }
        for (ptrdiff_t x = 0; x < width; x += (ptrdiff_t)sizeof(vint)) {
            v_store(marks + to + x, v_load(alphas + from + x));
        }
    }
}

INLINE const uint32_t *words_under(const texel_block *block, gesso_pixel_box box)
{
    return block->words + (ptrdiff_t)(box.top - block->top) * block->stride + (box.left - block->left);
}

INLINE void draw_unfiltered(const tile_area *area, sink to, const primitive *shape, source_kind kind)
{
    texel_rows from = {.kind = kind};
    if (kind != SOURCE_COLOR) {
        from = (texel_rows){kind, words_under(&shape->block, area->box), shape->block.stride,
                            kind == SOURCE_HALVES ? shape->level->odd_offset : 0};
        const ptrdiff_t ahead = words_ahead(area, shape);
        for (ptrdiff_t y = 0; ahead != 0 && y < area->box.bottom - area->box.top; y++) {
            for (ptrdiff_t x = 0; x < area->box.right - area->box.left; x += MAX_LANES) {
                fetch_ahead(from.words + y * from.stride + x + ahead, from.odd_offset);
            }
        }
    }
    for (int32_t x = area->box.left; x < area->box.right;) {
        const strips group = strips_at(area, &to, shape, x, LANES > 1 ? UNFILTERED_STRIPS : 1);
        put_strips(&to, group, from);
        x += group.count * LANES;
        from.words += kind == SOURCE_COLOR ? 0 : group.count * LANES;
    }
}

#endif
