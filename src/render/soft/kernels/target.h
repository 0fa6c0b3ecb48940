// Starts a tile, and writes it to the target.
#ifndef GESSO_SOFT_TARGET_H
#define GESSO_SOFT_TARGET_H

#include "render/soft/kernels/convert.h"

INLINE uint8_t *surface_at(const surface *image, int32_t x, int32_t y)
{
    return image->pixels + (size_t)y * image->stride + (size_t)x * 4;
}

static void load_tile(const tile_area *area, const surface *from, tile_colors *colors)
{
    for (int32_t y = area->box.top; y < area->box.bottom; y++) {
        ptrdiff_t offset = tile_offset(area, area->box.left, y);
        read_row(surface_at(from, area->box.left, y), from->format, area->box.right - area->box.left,
                 colors->even + offset, colors->odd + offset);
    }
}

// Writes no more than `count` pixels.
INLINE void store_some(uint8_t *bytes, vint words, ptrdiff_t count)
{
    if (count >= LANES) {
        v_store(bytes, words);
    } else {
        uint32_t copy[LANES];
        v_store(copy, words);
        memcpy(bytes, copy, (size_t)count * 4);
    }
}

// A row of the target, within one tile.
typedef struct target_row {
    uint8_t *bytes;
    ptrdiff_t count;
    ptrdiff_t streamed; // So many go past the caches.
} target_row;

INLINE void store_at(target_row row, ptrdiff_t x, vint words)
{
    if (LANES > 1 && x < row.streamed) {
        v_stream(row.bytes + 4 * x, words);
    } else {
        store_some(row.bytes + 4 * x, words, LANES > 1 ? row.count - x : 1);
    }
}

INLINE void store_rows(finished_tile tile, surface to, byte_format format)
{
    const gesso_pixel_box busy = tile.busy.box;
    const ptrdiff_t count = tile.whole.right - tile.whole.left;
    target_row row = {surface_at(&to, tile.whole.left, tile.whole.top), count, to.streams ? count & -LINE_WORDS : 0};
    pixels last = splat_color(tile.base);
    const vint flat = to_bytes(last, format);
    vint words = flat;
    ptrdiff_t offset = tile_offset(&tile.busy, tile.whole.left, tile.whole.top);
    for (int32_t y = tile.whole.top; y < tile.whole.bottom; y++, row.bytes += to.stride, offset += TILE_PITCH) {
        ptrdiff_t x = 0;
        if (y >= busy.top && y < busy.bottom) {
            for (; x < busy.left - tile.whole.left; x += LANES) {
                store_at(row, x, flat);
            }
            for (; x < busy.right - tile.whole.left; x += LANES) {
                pixels color = load_colors(tile.colors, offset + x);
                // Encoding is dear, and much of a screen is flat.
                if (!format.encoded || v_any(v_or(v_xor(color.even, last.even), v_xor(color.odd, last.odd)))) {
                    words = to_bytes(color, format);
                    last = color;
                }
                store_at(row, x, words);
            }
        }
        for (; x < count; x += LANES) {
            store_at(row, x, flat);
        }
    }
}

static void store_tile(const finished_tile *tile, const surface *to)
{
    const byte_format format = to->format;
    if (format.encoded) {
        store_rows(*tile, *to, (byte_format){format.swapped, format.straight, true});
    } else if (format.straight) {
        store_rows(*tile, *to, (byte_format){format.swapped, true, false});
    } else if (format.swapped) {
        store_rows(*tile, *to, (byte_format){true, false, false});
    } else {
        store_rows(*tile, *to, (byte_format){false, false, false});
    }
}

static void end_stores(void)
{
    v_end_streams();
}

static packed_color blend_color(packed_color source, packed_color behind)
{
    pixels color = source_over(splat_color(source), splat_color(behind));
    uint32_t even[LANES];
    uint32_t odd[LANES];
    v_store(even, color.even);
    v_store(odd, color.odd);
    return (packed_color){even[0], odd[0]};
}

static void clear_tile(const tile_area *area, packed_color color, tile_colors *colors)
{
    const tile_area part = *area;
    for (int32_t y = part.box.top; y < part.box.bottom; y++) {
        for (int32_t x = part.box.left; x < part.box.right; x += LANES) {
            store_colors(colors, tile_offset(&part, x, y), splat_color(color));
        }
    }
}

#endif
