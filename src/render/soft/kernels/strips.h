// An upright quad is drawn in strips one vector wide. Where it needs no filter, neighbouring strips go down the tile
// together: a row's stores then join up, and the strips share the branches that the processor cannot foresee.
#ifndef GESSO_SOFT_STRIPS_H
#define GESSO_SOFT_STRIPS_H

#include "render/soft/kernels/pixels.h"

typedef struct strips {
    pixels tint, last_tint; // The last strip's is transparent outside its lanes.
    vint last_lanes;
    ptrdiff_t offset, height;
    int32_t count;
    output how;
} strips;

// As many as `most` from `x` on. Those that are copied over others are wholly inside the quad.
INLINE strips strips_at(const tile_area *area, const sink *to, const primitive *shape, int32_t x, int32_t most)
{
    const int32_t width = area->box.right - x;
    int32_t count = (int32_t)((uint32_t)(width + LANES - 1) / LANES);
    output how = output_of(to);
    if (to->is_first) {
        how = to->marks ? OUTPUT_FIRST_MARK : OUTPUT_COPY;
    }
    if (how == OUTPUT_BLEND && shape->flags & PRIMITIVE_OPAQUE && width >= LANES) {
        how = OUTPUT_COPY;
        count = (int32_t)((uint32_t)width / LANES);
    }
    count = how == OUTPUT_MARK ? 1 : min_int(count, most);
    const pixels tint = splat_color(shape->tint);
    const vint lanes = v_first_lanes(width - (count - 1) * LANES);
    return (strips){tint,
                    keep_lanes(tint, lanes),
                    lanes,
                    tile_offset(area, x, area->box.top),
                    area->box.bottom - area->box.top,
                    count,
                    how};
}

INLINE pixels tint_of(const strips *group, int32_t strip)
{
    return strip == group->count - 1 ? group->last_tint : group->tint;
}

// Puts one row of each strip. Stores join up only if they follow each other.
INLINE void put_row(const sink *to, const strips *group, ptrdiff_t offset, pixels *colors)
{
    if (group->how == OUTPUT_MARK || group->how == OUTPUT_FIRST_MARK) {
        UNROLLED
        for (ptrdiff_t i = 0; i < group->count; i++) {
            put(to, group->how, offset + i * LANES, colors[i],
                i == group->count - 1 ? group->last_lanes : v_splat(UINT32_MAX));
        }
        return;
    }
    UNROLLED
    for (ptrdiff_t i = 0; i < group->count; i++) {
        colors[i] = blended(to, group->how, offset + i * LANES, colors[i]);
        v_store(to->colors->even + offset + i * LANES, colors[i].even);
    }
    UNROLLED
    for (ptrdiff_t i = 0; i < group->count; i++) {
        v_store(to->colors->odd + offset + i * LANES, colors[i].odd);
    }
}

// The same strips, with constants for the compiler to specialise a loop by.
INLINE strips strips_as(strips group, output how, int32_t count)
{
    group.how = how;
    group.count = count;
    return group;
}

// How far along a row of texels the next tile will read, or 0 if that is not far. A tile takes short pieces of many
// rows of a large picture, which the processor does not foresee.
INLINE ptrdiff_t words_ahead(const tile_area *area, const primitive *shape)
{
    if (shape->box.right - area->box.right < TILE_WIDTH) {
        return 0;
    }
    if (shape->flags & PRIMITIVE_ONE_TO_ONE) {
        return TILE_WIDTH;
    }
    float words = shape->axes[0].step * shape->level->scale * ((float)TILE_WIDTH / (1 << FRACTION_BITS));
    return words >= MAX_LANES && words < (float)shape->level->width ? (ptrdiff_t)words : 0;
}

INLINE void fetch_ahead(const uint32_t *words, ptrdiff_t odd_offset)
{
    prefetch_line(words);
    if (odd_offset != 0) {
        prefetch_line(words + odd_offset);
    }
}

#endif
