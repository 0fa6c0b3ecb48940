// Works out clip factors, a byte a pixel.
#ifndef GESSO_SOFT_COVERAGE_H
#define GESSO_SOFT_COVERAGE_H

#include "render/soft/kernels/pixels.h"

INLINE vfloat ramp(vfloat position, float low, float high, float slope)
{
    vfloat inside = f_min(f_sub(position, f_splat(low)), f_sub(f_splat(high), position));
    return f_clamp(f_mul(inside, f_splat(slope)), 0.0F, 1.0F);
}

INLINE vfloat map_row(const float *row, vfloat x, float y)
{
    return f_scale(x, row[0], row[1] * y + row[2]);
}

INLINE vint times_parent(vint coverage, const uint8_t *parent, ptrdiff_t offset)
{
    return parent ? h_mul(coverage, load_factors(parent + offset)) : coverage;
}

INLINE vfloat centers_from(int32_t pixel)
{
    return f_add(f_from_int(v_count_from(pixel)), f_splat(0.5F));
}

INLINE vint join_ramps(vfloat across, vfloat down, bool by_minimum, const uint8_t *parent, ptrdiff_t offset)
{
    vint bytes = f_round_scaled(by_minimum ? f_min(across, down) : f_mul(across, down), 255.0F);
    return by_minimum && parent ? h_min(bytes, v_load_bytes(parent + offset)) : times_parent(bytes, parent, offset);
}

// Each ramp is worked out once for a row or a column.
INLINE void cover_upright_rect(tile_area part, gesso_draw_clip link, const uint8_t *parent, uint8_t *coverage)
{
    float downs[TILE_HEIGHT + LANES];
    for (int32_t y = part.box.top; y < part.box.bottom; y += LANES) {
        vfloat down = f_scale(centers_from(y), link.map[4], link.map[5]);
        v_store(downs + (y - part.box.top), f_bits(ramp(down, link.box.min_y, link.box.max_y, link.slope.y)));
    }
    for (int32_t x = part.box.left; x < part.box.right; x += LANES) {
        vfloat across =
            ramp(f_scale(centers_from(x), link.map[0], link.map[2]), link.box.min_x, link.box.max_x, link.slope.x);
        for (int32_t y = part.box.top; y < part.box.bottom; y++) {
            ptrdiff_t offset = tile_offset(&part, x, y);
            v_store_bytes(coverage + offset, join_ramps(across, f_splat(downs[y - part.box.top]),
                                                        link.flags & GESSO_CLIP_BY_MINIMUM, parent, offset));
        }
    }
}

static void cover_rect(const tile_area *area, const gesso_draw_clip *rect, const uint8_t *parent, uint8_t *coverage)
{
    const gesso_draw_clip link = *rect;
    const tile_area part = *area;
    bool divides = link.map[6] != 0.0F || link.map[7] != 0.0F || link.map[8] != 1.0F;
    if (!divides && link.map[1] == 0.0F && link.map[3] == 0.0F) {
        cover_upright_rect(part, link, parent, coverage);
        return;
    }
    for (int32_t y = part.box.top; y < part.box.bottom; y++) {
        float center_y = (float)y + 0.5F;
        for (int32_t x = part.box.left; x < part.box.right; x += LANES) {
            vfloat center_x = centers_from(x);
            vfloat across = map_row(link.map, center_x, center_y);
            vfloat down = map_row(link.map + 3, center_x, center_y);
            vint in_front = v_splat(UINT32_MAX);
            if (divides) {
                vfloat w = f_max(map_row(link.map + 6, center_x, center_y), f_splat(0.0F));
                in_front = f_greater(w, f_splat(0.0F));
                across = f_div(across, w);
                down = f_div(down, w);
            }
            ptrdiff_t offset = tile_offset(&part, x, y);
            vint bytes = join_ramps(ramp(across, link.box.min_x, link.box.max_x, link.slope.x),
                                    ramp(down, link.box.min_y, link.box.max_y, link.slope.y),
                                    link.flags & GESSO_CLIP_BY_MINIMUM, parent, offset);
            v_store_bytes(coverage + offset, v_and(bytes, in_front));
        }
    }
}

static void intersect(const tile_area *area, const uint8_t *marks, const uint8_t *parent, bool invert,
                      uint8_t *coverage)
{
    const tile_area part = *area;
    const vint flip = v_splat(invert ? 255 : 0);
    for (int32_t y = part.box.top; y < part.box.bottom; y++) {
        for (int32_t x = part.box.left; x < part.box.right; x += LANES) {
            ptrdiff_t offset = tile_offset(&part, x, y);
            v_store_bytes(coverage + offset, times_parent(v_xor(v_load_bytes(marks + offset), flip), parent, offset));
        }
    }
}

#endif
