// The first stage of the drawing kernels: from positions in a texture to its filtered texels.
#ifndef GESSO_SOFT_SAMPLE_H
#define GESSO_SOFT_SAMPLE_H

#include "render/soft/kernels/pixels.h"

// On one axis: the first of the two texels to blend, and the weight of the second.
typedef struct taps {
    vint index, weight;
} taps;

INLINE vfloat remainder_of(vfloat position, float period)
{
    return f_sub(position, f_mul(f_floor(f_mul(position, f_splat(1.0F / period))), f_splat(period)));
}

INLINE vfloat fold(vfloat position, int axis, int32_t wrap, float period)
{
    if (wrap == GESSO_WRAP_REPEAT) {
        return remainder_of(position, period);
    }
    if (wrap == GESSO_WRAP_MIRROR) {
        position = remainder_of(position, 2.0F * period);
    } else if (axis == 0) {
        return f_abs(position); // Mirroring once is about the left edge, and about the bottom one.
    }
    return f_sub(f_splat(period), f_abs(f_sub(position, f_splat(period))));
}

INLINE taps find_taps(const texture_level *level, const texel_axis *axes, uint32_t flags, int axis, vfloat position)
{
    if (flags & ((uint32_t)PRIMITIVE_WRAPS_X << axis)) {
        position = fold(position, axis, level->wrap[axis], level->period[axis]);
    }
    position = f_clamp(position, axes[axis].low, axes[axis].high);
    vint fixed = f_truncate(f_scale(position, level->scale, level->shift));
    return (taps){v_right(fixed, FRACTION_BITS), h_both_low(v_and(fixed, v_splat(level->fraction_mask)))};
}

// Ways to read the texels at some indices, and those after them. All give the same; the earlier are faster.
typedef enum fetch {
    FETCH_NEAR, // The indices are below LANES.
    FETCH_WIDE, // They are below twice that.
    FETCH_ANY,
} fetch;

// Where the lanes read in a row.
typedef struct row_taps {
    taps lanes;              // For FETCH_NEAR and FETCH_WIDE. Only the weights for FETCH_ANY,
    const uint32_t *indices; // which takes these.
} row_taps;

INLINE void fetch_pairs(const uint32_t *words, fetch how, row_taps x, vint *first, vint *second)
{
    if (how == FETCH_NEAR) {
        *first = v_permute(v_load(words), x.lanes.index);
        *second = v_permute(v_load(words + 1), x.lanes.index);
    } else if (how == FETCH_WIDE) {
        *first = v_permute_two(v_load(words), v_load(words + LANES), x.lanes.index);
        *second = v_permute_two(v_load(words + 1), v_load(words + LANES + 1), x.lanes.index);
    } else {
        v_gather_pairs(words, x.indices, first, second);
    }
}

// Filters along a row.
INLINE pixels sample_row(const uint32_t *words, int32_t odd_offset, fetch how, row_taps x)
{
    pixels first;
    pixels second;
    fetch_pairs(words, how, x, &first.even, &second.even);
    if (odd_offset == 0) {
        return mix(widen_bytes(first.even), widen_bytes(second.even), x.lanes.weight);
    }
    fetch_pairs(words + odd_offset, how, x, &first.odd, &second.odd);
    return mix(first, second, x.lanes.weight);
}

// The four texels under each lane, anywhere in a level.
typedef struct footprint {
    uint32_t indices[LANES];
    vint weight_x, weight_y;
} footprint;

INLINE void join_taps(const texture_level *level, taps x, taps y, footprint *found)
{
    v_store(found->indices, v_add(x.index, v_mul(y.index, v_splat((uint32_t)level->stride))));
    found->weight_x = x.weight;
    found->weight_y = y.weight;
}

INLINE void find_footprint(const texture_level *level, const texel_axis *axes, uint32_t flags, vfloat u, vfloat v,
                           footprint *found)
{
    join_taps(level, find_taps(level, axes, flags, 0, u), find_taps(level, axes, flags, 1, v), found);
}

INLINE pixels sample_footprint(const texture_level *level, int32_t odd_offset, const footprint *under)
{
    row_taps x = {{v_splat(0), under->weight_x}, under->indices};
    return mix(sample_row(level->texels, odd_offset, FETCH_ANY, x),
               sample_row(level->texels + level->stride, odd_offset, FETCH_ANY, x), under->weight_y);
}

#endif
