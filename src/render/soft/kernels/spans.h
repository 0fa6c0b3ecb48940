// Draws convex polygons, a row at a time.
#ifndef GESSO_SOFT_SPANS_H
#define GESSO_SOFT_SPANS_H

#include "render/soft/kernels/sample.h"

// One vector's worth of a row, within the tile.
typedef struct run {
    _Alignas(uint32_t) uint8_t x;
    uint8_t y, length;
} run;

enum { MAX_RUNS = TILE_HEIGHT * (TILE_WIDTH / LANES) + LANES }; // They are written a vector at a time.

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
    const uint32_t step = (uint32_t)LANES - (LANES << 16); // To the right, with that much less left to go.
    const vint steps = v_mul(v_count_from(0), v_splat(step));
    for (int32_t y = box.top; y < box.bottom; y++) {
        const int32_t left = min_int(max_int(lefts[y - box.top], box.left), box.right);
        int32_t width = max_int(min_int(rights[y - box.top], box.right) - left, 0);
        uint32_t first = (uint32_t)(left - area->left) | (uint32_t)(y - area->top) << 8 | (uint32_t)width << 16;
        do {
            v_store(runs + count, h_min(v_add(v_splat(first), steps), v_splat(LANES << 16 | INT16_MAX)));
            count += min_int((width + LANES - 1) / LANES, LANES);
            first += LANES * step;
            width -= LANES * LANES;
        } while (width > 0);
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
    vint alpha = h_both_low(f_round_scaled(f_saturate(interpolate(&planes->color[3], at, flags)), FACTOR_ONE));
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

// Copies of all that a polygon's loops read, which the compiler can keep in registers while pixels are stored.
typedef struct brush {
    sink to;
    primitive shape;
    polygon planes;
    texture_level level;
    int32_t left, top; // The tile's corner, from that of the primitive's box.
} brush;

// What the loops are specialised for.
typedef struct variant {
    output how;
    uint32_t flags;
    bool textured;
    int32_t odd_offset;
} variant;

INLINE place place_at(const polygon *planes, uint32_t flags, int32_t x, int32_t y)
{
    place at = {f_from_int(v_count_from(x)), f_splat((float)y), f_splat(1.0F)};
    if (flags & PRIMITIVE_PERSPECTIVE) {
        at.w = f_div(at.w, plane_at(&planes->depth, &at));
    }
    return at;
}

INLINE place place_of(const brush *with, uint32_t flags, run part)
{
    return place_at(&with->planes, flags, with->left + part.x, with->top + part.y);
}

// Each pixel has a level of its own, by the rule of choose_level(). Most vectors need only one.
static pixels sample_levels(const brush *with, run part)
{
    const primitive *shape = &with->shape;
    place at = place_of(with, shape->flags, part);
    vfloat u = interpolate(&with->planes.texel[0], &at, shape->flags);
    vfloat v = interpolate(&with->planes.texel[1], &at, shape->flags);
    vfloat rate = f_min(squared_rate(&with->planes, 0, &at, u), squared_rate(&with->planes, 1, &at, v));
    rate = f_clamp(rate, 1.0F, (float)(1 << 2 * (shape->level->number + with->planes.extra_levels)));
    vint wanted = v_right(v_sub(v_right(f_bits(rate), 23), v_splat(126)), 1);
    pixels color = {v_splat(0), v_splat(0)};
    vint remaining = v_first_lanes(part.length);
    for (const texture_level *level = shape->level; v_any(remaining); level++) {
        vint lanes = v_and(remaining, v_greater(v_splat((uint32_t)level->number + 1), wanted));
        if (v_any(lanes)) {
            footprint under;
            find_footprint(level, shape->axes, shape->flags, u, v, &under);
            pixels texels = keep_lanes(sample_footprint(level, level->odd_offset, &under), lanes);
            color = (pixels){v_or(color.even, texels.even), v_or(color.odd, texels.odd)};
            remaining = v_xor(remaining, lanes);
        }
    }
    return color;
}

INLINE pixels shade(const brush *with, variant kind, run part, const footprint *under)
{
    pixels color = splat_color(with->shape.tint);
    if (kind.flags & PRIMITIVE_LEVEL_VARIES) {
        color = multiply(sample_levels(with, part), color);
    } else if (kind.textured) {
        color = multiply(sample_footprint(&with->level, kind.odd_offset, under), color);
    }
    if (kind.flags & PRIMITIVE_GRADIENT) {
        place at = place_of(with, kind.flags, part);
        color = multiply(color, gradient_at(&with->planes, &at, kind.flags));
    }
    return color;
}

// Finding a batch's texels before reading any makes two short chains of steps, which overlap, out of one long one.
INLINE void draw_runs(brush with, variant kind, const run *runs, int32_t count)
{
    enum { BATCH = 32 };
    footprint under[BATCH];
    for (; count > 0; runs += BATCH, count -= BATCH) {
        int32_t size = min_int(count, BATCH);
        for (int32_t i = 0; i < size && kind.textured && !(kind.flags & PRIMITIVE_LEVEL_VARIES); i++) {
            place at = place_of(&with, kind.flags, runs[i]);
            find_footprint(&with.level, with.shape.axes, kind.flags,
                           interpolate(&with.planes.texel[0], &at, kind.flags),
                           interpolate(&with.planes.texel[1], &at, kind.flags), &under[i]);
        }
        for (int32_t i = 0; i < size; i++) {
            vint lanes = v_first_lanes(runs[i].length);
            pixels color = keep_lanes(shade(&with, kind, runs[i], &under[i]), lanes);
            put(&with.to, kind.how, (ptrdiff_t)runs[i].y * TILE_PITCH + runs[i].x, color, lanes);
        }
    }
}

static void draw_polygon(const tile_area *area, const sink *to, const primitive *shape, const polygon *planes,
                         const edge *edges)
{
    run runs[MAX_RUNS];
    int32_t count = find_runs(area, edges, planes->edge_count, runs);
    static const texture_level none = {0};
    const brush with = {*to,
                        *shape,
                        *planes,
                        shape->level ? *shape->level : none,
                        area->left - shape->box.left,
                        area->top - shape->box.top};
    const variant kind = {output_of(to), shape->flags & ~(uint32_t)(PRIMITIVE_POLYGON | PRIMITIVE_OPAQUE),
                          shape->level != NULL, with.level.odd_offset};
    if (kind.how != OUTPUT_BLEND || kind.flags != 0 || !kind.textured) {
        draw_runs(with, kind, runs, count);
    } else if (kind.odd_offset == 0) {
        draw_runs(with, (variant){OUTPUT_BLEND, 0, true, 0}, runs, count);
    } else {
        draw_runs(with, (variant){OUTPUT_BLEND, 0, true, kind.odd_offset}, runs, count);
    }
}

#endif
