// Makes the rows of prepared textures.
#ifndef GESSO_SOFT_TEXTURE_ROWS_H
#define GESSO_SOFT_TEXTURE_ROWS_H

#include "render/soft/kernels/convert.h"

// Each half's (product + 127) / 255, for products of two bytes.
INLINE vint divide_by_255(vint products)
{
    vint low_bytes = h_splat(0xFF);
    products = v_add(products, h_splat(128));
    return v_and(v_right(v_add(products, v_and(v_right(products, 8), low_bytes)), 8), low_bytes);
}

INLINE vint premultiply_bytes(vint bytes)
{
    vint alpha = v_right(bytes, 24);
    vint even = v_and(bytes, h_splat(0xFF));
    vint odd = v_or(v_and(v_right(bytes, 8), v_splat(0xFF)), v_splat(0xFF0000));
    return v_or(divide_by_255(v_mul(even, alpha)), v_left(divide_by_255(v_mul(odd, alpha)), 8));
}

static void convert_row(const uint8_t *bytes, byte_format format, int32_t count, uint32_t *row, int32_t odd_offset)
{
    if (odd_offset != 0) {
        read_row(bytes, format, count, row, row + odd_offset);
        return;
    }
    for (ptrdiff_t x = 0; x < count; x += LANES) {
        vint words = load_some(bytes + 4 * x, count - x);
        v_store(row + x, format.straight ? premultiply_bytes(words) : words);
    }
}

// Adds neighbours in the row that `a` and `b` make together. No half overflows.
INLINE vint add_neighbors(vint a, vint b)
{
    vint evens = v_left(v_count_from(0), 1);
    return v_add(v_permute_two(a, b, evens), v_permute_two(a, b, v_add(evens, v_splat(1))));
}

INLINE vint average_bytes(const vint words[4], uint8_t shift)
{
    vint mask = h_splat(0xFF);
    vint first = v_add(v_and(v_right(words[0], shift), mask), v_and(v_right(words[1], shift), mask));
    vint second = v_add(v_and(v_right(words[2], shift), mask), v_and(v_right(words[3], shift), mask));
    return v_left(h_mul(add_neighbors(first, second), h_splat(32768 / 4)), shift);
}

static void halve_row(const uint32_t *upper, const uint32_t *lower, bool bytes, int32_t count, uint32_t *row)
{
    for (ptrdiff_t x = 0; x < count; x += LANES) {
        const vint words[4] = {v_load(upper + 2 * x), v_load(lower + 2 * x), v_load(upper + 2 * x + LANES),
                               v_load(lower + 2 * x + LANES)};
        if (bytes) {
            v_store(row + x, v_or(average_bytes(words, 0), average_bytes(words, 8)));
        } else {
            // Two full channels overflow a signed half, so each sum is taken as an unsigned one.
            vint sum = add_neighbors(h_halve(h_add(words[0], words[1])), h_halve(h_add(words[2], words[3])));
            v_store(row + x, h_halve(h_add(sum, h_splat(1))));
        }
    }
}

#endif
