// Draws convex polygons, a row at a time.
#ifndef GESSO_SOFT_SPANS_H
#define GESSO_SOFT_SPANS_H

#include "render/soft/kernels/sample.h"

// One vector's worth of a row, within the tile.
typedef struct run {
    uint8_t x, y, length;
} run;

enum { MAX_RUNS = TILE_HEIGHT * (TILE_WIDTH / LANES) };

// Listing the runs first leaves the loop over pixels with no branch that depends on the shape.
static int32_t find_runs(const tile_area *area, const edge *edges, uint32_t edge_count, run *runs)
{
    gesso_pixel_box box = area->box;
    int32_t lefts[TILE_HEIGHT];
    int32_t rights[TILE_HEIGHT];
    for (int32_t y = 0; y < TILE_HEIGHT; y++) {
        lefts[y] = INT32_MAX;
        rights[y] = 0;
    }
    for (const edge *side = edges; side < edges + edge_count; side++) {
        int32_t top = max_int(side->top, box.top);
        int32_t bottom = min_int(side->bottom, box.bottom);
        for (int32_t y = top; y < bottom; y++) {
            int32_t x = (int32_t)((side->x + side->step * (y - side->top)) >> EDGE_BITS);
            lefts[y - box.top] = min_int(lefts[y - box.top], x);
            rights[y - box.top] = max_int(rights[y - box.top], x);
        }
    }
    int32_t count = 0;
    for (int32_t y = box.top; y < box.bottom; y++) {
        int32_t right = min_int(rights[y - box.top], box.right);
        for (int32_t x = max_int(lefts[y - box.top], box.left); x < right; x += LANES) {
            runs[count++] =
                (run){(uint8_t)(x - area->left), (uint8_t)(y - area->top), (uint8_t)min_int(right - x, LANES)};
        }
    }
    return count;
}

// Pixels, counted from the corner of the primitive's box.
typedef struct place {
    vfloat x, y;
    vfloat w; // In perspective.
} place;

INLINE vfloat plane_at(const plane *values, const place *at)
{
    return f_add(f_mul(at->x, f_splat(values->step_x)), f_scale(at->y, values->step_y, values->start));
}

INLINE vfloat interpolate(const plane *values, const place *at, uint32_t flags)
{
    vfloat value = plane_at(values, at);
    return flags & PRIMITIVE_PERSPECTIVE ? f_mul(value, at->w) : value;
}

INLINE pixels gradient_at(const polygon *planes, const place *at, uint32_t flags)
{
    vint channels[3];
    for (int i = 0; i < 3; i++) {
        channels[i] = f_round_scaled(f_clamp(interpolate(&planes->color[i], at, flags), 0.0F, 1.0F), FACTOR_ONE);
    }
    vint alpha = byte_factor(f_round_scaled(f_clamp(interpolate(&planes->color[3], at, flags), 0.0F, 1.0F), 255.0F));
    vint green = v_and(h_mul(channels[1], alpha), v_splat(0xFFFF));
    return (pixels){h_mul(v_or(channels[0], v_left(channels[2], 16)), alpha), v_or(green, v_left(alpha, 16))};
}

// The square of how many texels one pixel spans, on one axis of the texture.
INLINE vfloat squared_rate(const polygon *planes, int axis, const place *at, vfloat position)
{
    vfloat along_x = f_mul(f_scale(position, -planes->depth.step_x, planes->texel[axis].step_x), at->w);
    vfloat along_y = f_mul(f_scale(position, -planes->depth.step_y, planes->texel[axis].step_y), at->w);
    return f_add(f_mul(along_x, along_x), f_mul(along_y, along_y));
}

INLINE pixels sample_level(const texture_level *level, int32_t odd_offset, const primitive *shape, uint32_t flags,
                           vfloat u, vfloat v)
{
    return sample_anywhere(level, odd_offset, find_taps(level, shape->axes, flags, 0, u),
                           find_taps(level, shape->axes, flags, 1, v));
}

// In perspective each pixel has a level of its own, by the rule of choose_level(). Most vectors need one.
INLINE pixels sample_levels(const primitive *shape, const polygon *planes, const place *at, vfloat u, vfloat v)
{
    vfloat rate = f_min(squared_rate(planes, 0, at, u), squared_rate(planes, 1, at, v));
    rate = f_clamp(rate, 1.0F, (float)(1 << 2 * shape->level->smaller_count));
    vint wanted = v_right(v_sub(v_right(f_bits(rate), 23), v_splat(126)), 1);
    pixels color = {v_splat(0), v_splat(0)};
    vint remaining = v_splat(UINT32_MAX);
    for (uint32_t number = 0; v_any(remaining); number++) {
        vint lanes = v_and(remaining, v_greater(v_splat(number + 1), wanted));
        if (v_any(lanes)) {
            const texture_level *level = shape->level + number;
            pixels texels = keep_lanes(sample_level(level, level->odd_offset, shape, shape->flags, u, v), lanes);
            color = (pixels){v_or(color.even, texels.even), v_or(color.odd, texels.odd)};
            remaining = v_xor(remaining, lanes);
        }
    }
    return color;
}

INLINE pixels shade(const primitive *shape, const polygon *planes, const texture_level *level, uint32_t flags, place at)
{
    if (flags & PRIMITIVE_PERSPECTIVE) {
        at.w = f_div(f_splat(1.0F), plane_at(&planes->depth, &at));
    }
    pixels color = splat_color(shape->tint);
    if (level) {
        vfloat u = interpolate(&planes->texel[0], &at, flags);
        vfloat v = interpolate(&planes->texel[1], &at, flags);
        bool level_varies = (flags & PRIMITIVE_PERSPECTIVE) && level->smaller_count > 0;
        color = multiply(level_varies ? sample_levels(shape, planes, &at, u, v)
                                      : sample_level(level, level->odd_offset, shape, flags, u, v),
                         color);
    }
    return flags & PRIMITIVE_GRADIENT ? multiply(color, gradient_at(planes, &at, flags)) : color;
}

INLINE void draw_runs(const tile_area *area, const sink *to, output how, const primitive *shape, const polygon *planes,
                      const texture_level *level, uint32_t flags, const run *runs, int32_t count)
{
    int32_t left = area->left - shape->box.left;
    int32_t top = area->top - shape->box.top;
    for (const run *part = runs; part < runs + count; part++) {
        place at = {f_from_int(v_count_from(left + part->x)), f_splat((float)(top + part->y)), f_splat(1.0F)};
        vint lanes = v_first_lanes(part->length);
        put(to, how, (ptrdiff_t)part->y * TILE_PITCH + part->x,
            keep_lanes(shade(shape, planes, level, flags, at), lanes), lanes);
    }
}

static void draw_polygon(const tile_area *area, const sink *to, const primitive *shape, const polygon *planes,
                         const edge *edges)
{
    run runs[MAX_RUNS];
    int32_t count = find_runs(area, edges + planes->first_edge, planes->edge_count, runs);
    const uint32_t costly = PRIMITIVE_WRAPS_X | PRIMITIVE_WRAPS_Y | PRIMITIVE_GRADIENT | PRIMITIVE_PERSPECTIVE;
    if (shape->level && !(shape->flags & costly) && output_of(to) == OUTPUT_BLEND) {
        // Copies, which the compiler can keep in registers while pixels are stored.
        const sink own_sink = *to;
        const primitive own_shape = *shape;
        const polygon own_planes = *planes;
        const texture_level own_level = *shape->level;
        draw_runs(area, &own_sink, OUTPUT_BLEND, &own_shape, &own_planes, &own_level, 0, runs, count);
    } else {
        draw_runs(area, to, output_of(to), shape, planes, shape->level, shape->flags, runs, count);
    }
}

#endif
