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
    return parent ? h_mul(coverage, byte_factor(v_load_bytes(parent + offset))) : coverage;
}

static void cover_rect(const tile_area *area, const gesso_draw_clip *rect, const uint8_t *parent, uint8_t *coverage)
{
    const gesso_draw_clip link = *rect;
    const tile_area part = *area;
    bool by_minimum = link.flags & GESSO_CLIP_BY_MINIMUM;
    bool divides = link.map[6] != 0.0F || link.map[7] != 0.0F || link.map[8] != 1.0F;
    for (int32_t y = part.box.top; y < part.box.bottom; y++) {
        float center_y = (float)y + 0.5F;
        for (int32_t x = part.box.left; x < part.box.right; x += LANES) {
            vfloat center_x = f_add(f_from_int(v_count_from(x)), f_splat(0.5F));
            vfloat across = map_row(link.map, center_x, center_y);
            vfloat down = map_row(link.map + 3, center_x, center_y);
            vint in_front = v_splat(UINT32_MAX);
            if (divides) {
                vfloat w = f_max(map_row(link.map + 6, center_x, center_y), f_splat(0.0F));
                in_front = f_greater(w, f_splat(0.0F));
                across = f_div(across, w);
                down = f_div(down, w);
            }
            across = ramp(across, link.box.min_x, link.box.max_x, link.slope.x);
            down = ramp(down, link.box.min_y, link.box.max_y, link.slope.y);
            vfloat factor = by_minimum ? f_min(across, down) : f_mul(across, down);
            ptrdiff_t offset = tile_offset(&part, x, y);
            vint bytes = v_and(f_round_scaled(factor, 255.0F), in_front);
            bytes = by_minimum && parent ? h_min(bytes, v_load_bytes(parent + offset))
                                         : times_parent(bytes, parent, offset);
            v_store_bytes(coverage + offset, bytes);
        }
    }
}

static void intersect(const tile_area *area, const uint8_t *parent, bool invert, uint8_t *coverage)
{
    const tile_area part = *area;
    const vint flip = v_splat(invert ? 255 : 0);
    for (int32_t y = part.box.top; y < part.box.bottom; y++) {
        for (int32_t x = part.box.left; x < part.box.right; x += LANES) {
            ptrdiff_t offset = tile_offset(&part, x, y);
            v_store_bytes(coverage + offset,
                          times_parent(v_xor(v_load_bytes(coverage + offset), flip), parent, offset));
        }
    }
}

#endif
