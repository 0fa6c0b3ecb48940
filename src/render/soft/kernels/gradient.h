// The colour of a gradient, in 16 bits.
#ifndef GESSO_SOFT_KERNELS_GRADIENT_H
#define GESSO_SOFT_KERNELS_GRADIENT_H

#include "render/soft/kernels/spans.h"

INLINE vint not_negative(vint halves)
{
    return h_max(halves, v_splat(0));
}

INLINE pixels scale_halves(pixels color, vint factor)
{
    return multiply(color, (pixels){factor, factor});
}

INLINE ptrdiff_t run_offset(run part)
{
    return (ptrdiff_t)part.y * TILE_PITCH + part.x;
}

// Takes channels, up to COLOR_ONE, to factors.
INLINE pixels as_factors(pixels color)
{
    const vint nearly_one = h_splat(COLOR_ONE - 1);
    return add_halves(color, (pixels){h_min(color.even, nearly_one), h_min(color.odd, nearly_one)});
}

// The part of the way from one colour to the next that `t` has reached.
INLINE pixels stride_between(const packed_color *colors, vfloat t, float start, float slope)
{
    pixels from = splat_color(colors[0]);
    pixels to = splat_color(colors[1]);
    vfloat share = f_saturate(f_mul(f_sub(t, f_splat(start)), f_splat(slope)));
    return portion((pixels){h_sub(to.even, from.even), h_sub(to.odd, from.odd)}, share);
}

// At the points (x, y), before dithering.
INLINE pixels gradient_color(const gradient_paint *paint, vfloat x, vfloat y)
{
    x = f_mul(f_sub(x, f_splat(paint->origin.x)), f_splat(paint->axis.x));
    y = f_mul(f_sub(y, f_splat(paint->origin.y)), f_splat(paint->axis.y));
    vfloat t = paint->is_radial ? f_sqrt(f_add(f_mul(x, x), f_mul(y, y))) : f_add(x, y);
    const packed_color *colors = paint->colors;
    pixels color = add_halves(splat_color(colors[0]), stride_between(colors, t, paint->starts.x, paint->slopes.x));
    if (paint->has_third) {
        color = add_halves(color, stride_between(colors + 1, t, paint->starts.y, paint->slopes.y));
    }
    return color;
}

// From a pixel to the point of an item that it shows.
typedef struct point_map {
    plane u, v, depth;
    int32_t left, top; // The tile's corner, from where the planes start.
    bool in_perspective;
} point_map;

typedef struct points {
    vfloat u, v;
} points;

// `x` and `y` are within the tile.
INLINE points points_at(const point_map *map, vint x, vint y)
{
    const place at = {f_from_int(v_add(x, v_splat((uint32_t)map->left))),
                      f_from_int(v_add(y, v_splat((uint32_t)map->top))), f_splat(1.0F)};
    const points flat = {plane_at(&map->u, &at), plane_at(&map->v, &at)};
    if (!map->in_perspective) {
        return flat;
    }
    const vfloat w = f_div(at.w, plane_at(&map->depth, &at));
    return (points){f_mul(flat.u, w), f_mul(flat.v, w)};
}

INLINE points points_along(const point_map *map, int32_t x, int32_t y)
{
    return points_at(map, v_count_from(x), v_splat((uint32_t)y));
}

typedef enum fill_kind {
    FILL_PLAIN,
    FILL_LEVEL, // A gradient that is the same along each row, as most are.
    FILL_ANY,
} fill_kind;

// A gradient in one tile. Loops take a copy, which the compiler can keep in registers.
typedef struct fill_brush {
    gradient_paint paint;
    point_map map;
    fill_kind kind;
    uint32_t noise;       // At the tile's corner.
    const uint32_t *rows; // Under FILL_LEVEL, each one's even half, and ROW_ROOM further on its odd one.
} fill_brush;

enum { ROW_ROOM = TILE_HEIGHT + LANES };

// `rows` must have twice ROW_ROOM.
INLINE fill_brush start_fill(const gradient_paint *paint, point_map map, const tile_area *area, uint32_t *rows)
{
    fill_brush fill = {*paint, map, paint->varies ? FILL_ANY : FILL_PLAIN,
                       (uint32_t)area->left * DITHER_X + (uint32_t)area->top * DITHER_Y, rows};
    if (paint->varies && !map.in_perspective && map.u.step_x * paint->axis.x == 0.0F &&
        map.v.step_x * paint->axis.y == 0.0F) {
        fill.kind = FILL_LEVEL;
        for (int32_t y = area->box.top - area->top; y < area->box.bottom - area->top; y += LANES) {
            const points at = points_at(&map, v_splat((uint32_t)-map.left), v_count_from(y));
            const pixels colors = gradient_color(paint, at.u, at.v);
            v_store(rows + y, colors.even);
            v_store(rows + ROW_ROOM + y, colors.odd);
        }
    }
    return fill;
}

// The pixels from (x, y) in the tile. `kind` is the brush's, so that a loop can give it as a constant.
INLINE pixels fill_at(const fill_brush *fill, fill_kind kind, int32_t x, int32_t y)
{
    if (kind == FILL_PLAIN) {
        return splat_color(fill->paint.colors[0]);
    }
    pixels color;
    if (kind == FILL_LEVEL) {
        color = (pixels){v_splat(fill->rows[y]), v_splat(fill->rows[ROW_ROOM + y])};
    } else {
        const points at = points_along(&fill->map, x, y);
        color = gradient_color(&fill->paint, at.u, at.v);
    }
    const vint noise = h_both_low(v_add(v_mul(v_count_from(0), v_splat(DITHER_X)),
                                        v_splat(fill->noise + (uint32_t)x * DITHER_X + (uint32_t)y * DITHER_Y)));
    const vint alpha = h_min(h_both_high(color.odd), h_splat(COLOR_ONE));
    color = add_halves(color, scale_halves(splat_color(fill->paint.dither), noise));
    return (pixels){not_negative(h_min(color.even, alpha)), not_negative(h_min(color.odd, alpha))};
}

// The part of the tile to draw, from its corner.
INLINE gesso_pixel_box within_tile(const tile_area *area, gesso_pixel_box box)
{
    return (gesso_pixel_box){box.left - area->left, box.top - area->top, box.right - area->left,
                             box.bottom - area->top};
}

#endif
