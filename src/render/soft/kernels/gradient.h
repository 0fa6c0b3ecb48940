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

// Before dithering.
INLINE pixels gradient_color(const gradient_paint *paint, vfloat t)
{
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

typedef enum fill_kind {
    FILL_PLAIN,
    FILL_LEVEL, // A gradient that is the same along each row, as most are.
    FILL_FLAT,
    FILL_TILTED, // In perspective.
} fill_kind;

enum { ROW_ROOM = TILE_HEIGHT + LANES };

// Under FILL_LEVEL, the halves of each row's colour. Under FILL_FLAT and FILL_TILTED, where it starts on each plane.
typedef struct fill_rows {
    uint32_t words[2][ROW_ROOM];
} fill_rows;

// A gradient in one tile. Loops take a copy, which the compiler can keep in registers.
typedef struct fill_brush {
    gradient_paint paint;
    point_map map; // To the gradient's t, in `u`; or if it is radial, to the point whose length that is.
    fill_kind kind;
    uint32_t noise; // At the tile's corner.
    const fill_rows *rows;
} fill_brush;

INLINE plane plane_sum(plane a, float scale_a, plane b, float scale_b)
{
    return (plane){a.start * scale_a + b.start * scale_b, a.step_x * scale_a + b.step_x * scale_b,
                   a.step_y * scale_a + b.step_y * scale_b};
}

INLINE point_map map_to_gradient(const gradient_paint *paint, point_map map)
{
    const plane one = map.in_perspective ? map.depth : (plane){1.0F, 0.0F, 0.0F};
    const plane u = plane_sum(map.u, 1.0F, one, -paint->origin.x);
    const plane v = plane_sum(map.v, 1.0F, one, -paint->origin.y);
    map.u = plane_sum(u, paint->axis.x, v, paint->is_radial ? 0.0F : paint->axis.y);
    map.v = plane_sum(u, 0.0F, v, paint->axis.y);
    return map;
}

// Where the planes start on the rows from `y` of the tile, which are the lanes.
INLINE points row_starts(const point_map *map, int32_t y)
{
    const vfloat rows = f_from_int(v_count_from(map->top + y));
    return (points){f_scale(rows, map->u.step_y, map->u.start), f_scale(rows, map->v.step_y, map->v.start)};
}

INLINE void start_fill(fill_brush *fill, const gradient_paint *paint, point_map map, const tile_area *area,
                       fill_rows *rows)
{
    fill->paint = *paint;
    fill->map = paint->varies ? map_to_gradient(paint, map) : map;
    fill->kind = FILL_PLAIN;
    fill->noise = (uint32_t)area->left * DITHER_X + (uint32_t)area->top * DITHER_Y;
    fill->rows = rows;
    if (!paint->varies) {
        return;
    }
    const bool is_level = !map.in_perspective && !paint->is_radial && fill->map.u.step_x == 0.0F;
    fill->kind = map.in_perspective ? FILL_TILTED : FILL_FLAT;
    fill->kind = is_level ? FILL_LEVEL : fill->kind;
    for (int32_t y = area->box.top - area->top; y < area->box.bottom - area->top; y += LANES) {
        const points starts = row_starts(&fill->map, y);
        const pixels words = is_level ? gradient_color(paint, starts.u) : (pixels){f_bits(starts.u), f_bits(starts.v)};
        v_store(rows->words[0] + y, words.even);
        v_store(rows->words[1] + y, words.odd);
    }
}

// The gradient's t, at the pixels from (x, y) in the tile.
INLINE vfloat way_along(const fill_brush *fill, fill_kind kind, int32_t x, int32_t y)
{
    const point_map *map = &fill->map;
    const place at = {f_from_int(v_count_from(map->left + x)), f_splat((float)(map->top + y)), f_splat(1.0F)};
    const vfloat u = f_add(f_mul(at.x, f_splat(map->u.step_x)), f_from_bits(v_splat(fill->rows->words[0][y])));
    const vfloat v = f_add(f_mul(at.x, f_splat(map->v.step_x)), f_from_bits(v_splat(fill->rows->words[1][y])));
    const vfloat t = fill->paint.is_radial ? f_sqrt(f_add(f_mul(u, u), f_mul(v, v))) : u;
    if (kind != FILL_TILTED) {
        return t;
    }
    const vfloat depth = plane_at(&map->depth, &at);
    return f_div(t, fill->paint.is_radial ? f_abs(depth) : depth);
}

// The pixels from (x, y) in the tile. `kind` is the brush's, so that a loop can give it as a constant.
INLINE pixels fill_at(const fill_brush *fill, fill_kind kind, int32_t x, int32_t y)
{
    if (kind == FILL_PLAIN) {
        return splat_color(fill->paint.colors[0]);
    }
    pixels color = kind == FILL_LEVEL ? (pixels){v_splat(fill->rows->words[0][y]), v_splat(fill->rows->words[1][y])}
                                      : gradient_color(&fill->paint, way_along(fill, kind, x, y));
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
