// Recognises the quads that copy whole texels to whole pixels, which need little setting up.
#ifndef GESSO_SOFT_COPIES_H
#define GESSO_SOFT_COPIES_H

#include <string.h>

#include "render/soft/setup.h"

// Takes one axis of a vertex to a position in subpixels, or in that fraction of a texel.
typedef struct axis_map {
    double scale, shift;
} axis_map;

enum { WHOLE_BITS = 15 };

// Rounds a position. The result has none of the bits of NOT_WHOLE only if that is a whole number of pixels from 0 to
// 2^WHOLE_BITS. From 2^52 up a double has no fraction, and its low bits are the number.
static const uint64_t NOT_WHOLE = ~((((uint64_t)1 << WHOLE_BITS) - 1) * SUBPIXELS);

static inline uint64_t round_position(axis_map map, float value)
{
    const double whole = 0x1.8p52;
    double sum = (value * map.scale + map.shift) + whole;
    uint64_t bits;
    uint64_t zero;
    memcpy(&bits, &sum, sizeof bits);
    memcpy(&zero, &whole, sizeof zero);
    return bits - zero;
}

// For the quads of one item, whose transform is plain.
typedef struct copy_finder {
    axis_map x, y, u, v;
    int32_t width, height; // Of the texture.
} copy_finder;

// Pixels are counted from this far above and left of the screen, so that a quad may hang over its edge.
enum { COPY_MARGIN = 1024 };

static inline copy_finder start_finder(const item_setup *setup)
{
    const float *m = setup->matrix;
    const gesso_draw_texture *source = &setup->texture->source;
    const gesso_vec2 offset = setup->item->offset;
    const double one = SUBPIXELS;
    return (copy_finder){{m[0] * one, ((double)offset.x * m[0] + m[12] + COPY_MARGIN) * one},
                         {m[5] * one, ((double)offset.y * m[5] + m[13] + COPY_MARGIN) * one},
                         {source->width * one, 0.0},
                         {-source->height * one, source->height * one},
                         source->width,
                         source->height};
}

typedef struct copy {
    gesso_pixel_box box;
    int32_t shift_x, shift_y; // From a pixel to its texel.
} copy;

static inline bool find_copy(const copy_finder *finder, const gesso_vertex *quad, copy *found)
{
    uint64_t left = round_position(finder->x, quad[0].x);
    uint64_t top = round_position(finder->y, quad[2].y);
    if ((left | top) & NOT_WHOLE) {
        return false;
    }
    uint64_t width = round_position(finder->x, quad[2].x) - left;
    uint64_t height = round_position(finder->y, quad[0].y) - top;
    uint64_t first_column = round_position(finder->u, quad[0].u);
    uint64_t end_column = round_position(finder->u, quad[2].u);
    uint64_t first_row = round_position(finder->v, quad[2].v);
    uint64_t end_row = round_position(finder->v, quad[0].v);
    if (((first_column | first_row | width | height) & NOT_WHOLE) | (width ^ (end_column - first_column)) |
            (height ^ (end_row - first_row)) ||
        end_column / SUBPIXELS > (uint64_t)finder->width || end_row / SUBPIXELS > (uint64_t)finder->height) {
        return false;
    }
    const int32_t x = (int32_t)(left / SUBPIXELS) - COPY_MARGIN;
    const int32_t y = (int32_t)(top / SUBPIXELS) - COPY_MARGIN;
    *found = (copy){{x, y, x + (int32_t)(width / SUBPIXELS), y + (int32_t)(height / SUBPIXELS)},
                    (int32_t)(first_column / SUBPIXELS) - x,
                    (int32_t)(first_row / SUBPIXELS) - y};
    return true;
}

#endif
