// Draws boxes. An upright one is shaded pixel by pixel only at its corners, and once a row or column along its sides.
#ifndef GESSO_SOFT_KERNELS_BOX_H
#define GESSO_SOFT_KERNELS_BOX_H

#include "render/soft/kernels/box_shade.h"
#include "render/soft/kernels/gradient.h"
#include "render/soft/kernels/spans.h"

// Copies of all that a box's loops read.
typedef struct box_brush {
    sink to;
    output how;
    tile_area area;
    box_paint paint;
    plane u, v;
    pixel_span span;
} box_brush;

// The points that a vector of pixels shows, and where on the screen it starts.
typedef struct box_points {
    vfloat u, v;
    int32_t x, y;
} box_points;

INLINE void put_shaded(const box_brush *with, box_shade shade, box_points at, vint lanes)
{
    const gradient_paint *fill = &with->paint.fill;
    pixels color = splat_color(fill->colors[0]);
    if (fill->varies && v_any(shade.share)) {
        color = gradient_color(fill, at.u, at.v, at.x, at.y);
    }
    color = add_colors(shade.rest, multiply(color, (pixels){shade.share, shade.share}));
    put(&with->to, with->how, tile_offset(&with->area, at.x, at.y), keep_lanes(color, lanes), lanes);
}

INLINE vfloat u_at(const box_brush *with, vint x)
{
    return f_scale(f_from_int(v_sub(x, v_splat((uint32_t)with->paint.left))), with->u.step_x, with->u.start);
}

INLINE vfloat v_at(const box_brush *with, vint y)
{
    return f_scale(f_from_int(v_sub(y, v_splat((uint32_t)with->paint.top))), with->v.step_y, with->v.start);
}

INLINE box_points upright_points(const box_brush *with, int32_t x, int32_t y)
{
    return (box_points){u_at(with, v_count_from(x)), v_at(with, v_splat((uint32_t)y)), x, y};
}

static void draw_corner(const box_brush *restrict with, gesso_pixel_box zone)
{
    for (int32_t x = zone.left; x < zone.right; x += LANES) {
        vint lanes = v_first_lanes(zone.right - x);
        for (int32_t y = zone.top; y < zone.bottom; y++) {
            box_points at = upright_points(with, x, y);
            put_shaded(with, shade_box(&with->paint, &with->span, at.u, at.v), at, lanes);
        }
    }
}

static void draw_side(const box_brush *restrict with, gesso_pixel_box zone)
{
    vfloat v = v_at(with, v_splat((uint32_t)with->paint.straight.top));
    for (int32_t x = zone.left; x < zone.right; x += LANES) {
        vint lanes = v_first_lanes(zone.right - x);
        box_shade shade = shade_box(&with->paint, &with->span, u_at(with, v_count_from(x)), v);
        for (int32_t y = zone.top; y < zone.bottom; y++) {
            put_shaded(with, shade, upright_points(with, x, y), lanes);
        }
    }
}

// Here the lanes that are shaded are rows.
static void draw_top_or_bottom(const box_brush *restrict with, gesso_pixel_box zone)
{
    vfloat u = u_at(with, v_splat((uint32_t)with->paint.straight.left));
    for (int32_t top = zone.top; top < zone.bottom; top += LANES) {
        box_shade rows = shade_box(&with->paint, &with->span, u, v_at(with, v_count_from(top)));
        uint32_t even[LANES];
        uint32_t odd[LANES];
        uint32_t shares[LANES];
        v_store(even, rows.rest.even);
        v_store(odd, rows.rest.odd);
        v_store(shares, rows.share);
        for (int32_t i = 0; i < LANES && top + i < zone.bottom; i++) {
            const box_shade shade = {{v_splat(even[i]), v_splat(odd[i])}, v_splat(shares[i])};
            for (int32_t x = zone.left; x < zone.right && (odd[i] | shares[i]); x += LANES) {
                put_shaded(with, shade, upright_points(with, x, top + i), v_first_lanes(zone.right - x));
            }
        }
    }
}

static void draw_core(const box_brush *restrict with, bool is_opaque)
{
    const gesso_pixel_box zone = with->area.box;
    const gradient_paint fill = with->paint.fill;
    for (int32_t x = zone.left; x < zone.right; x += LANES) {
        vint lanes = v_first_lanes(zone.right - x);
        output how = is_opaque && with->how == OUTPUT_BLEND && x + LANES <= zone.right ? OUTPUT_COPY : with->how;
        for (int32_t y = zone.top; y < zone.bottom; y++) {
            box_points at = upright_points(with, x, y);
            pixels color = keep_lanes(gradient_color(&fill, at.u, at.v, x, y), lanes);
            put(&with->to, how, tile_offset(&with->area, x, y), color, lanes);
        }
    }
}

typedef void zone_painter(const box_brush *with, gesso_pixel_box zone);

INLINE void draw_zone(const box_brush *with, zone_painter *painter, gesso_pixel_box zone)
{
    zone = pixels_intersection(zone, with->area.box);
    if (!pixels_are_empty(zone)) {
        painter(with, zone);
    }
}

// The bands above and below the core, and those beside it.
static void draw_ring(const box_brush *with)
{
    const gesso_pixel_box all = with->area.box;
    const gesso_pixel_box core = with->paint.core;
    const gesso_pixel_box straight = with->paint.straight;
    const int32_t straight_top = min_int(max_int(straight.top, core.top), core.bottom);
    const int32_t straight_bottom = max_int(min_int(straight.bottom, core.bottom), straight_top);
    for (int i = 0; i < 2; i++) {
        int32_t top = i == 0 ? all.top : core.bottom;
        int32_t bottom = i == 0 ? core.top : all.bottom;
        draw_zone(with, draw_corner, (gesso_pixel_box){all.left, top, straight.left, bottom});
        draw_zone(with, draw_top_or_bottom, (gesso_pixel_box){straight.left, top, straight.right, bottom});
        draw_zone(with, draw_corner, (gesso_pixel_box){straight.right, top, all.right, bottom});
        int32_t left = i == 0 ? all.left : core.right;
        int32_t right = i == 0 ? core.left : all.right;
        draw_zone(with, draw_corner, (gesso_pixel_box){left, core.top, right, straight_top});
        draw_zone(with, draw_side, (gesso_pixel_box){left, straight_top, right, straight_bottom});
        draw_zone(with, draw_corner, (gesso_pixel_box){left, straight_bottom, right, core.bottom});
    }
}

// Deep inside there is only fill. The lanes there are given it whether or not the others need shading.
INLINE box_shade shade_unless_deep(const box_paint *paint, const pixel_span *span, box_points at)
{
    vfloat room_x = f_sub(f_sub(f_splat(paint->deep.x), span->x), f_abs(at.u));
    vfloat room_y = f_sub(f_sub(f_splat(paint->deep.y), span->y), f_abs(at.v));
    vint is_shallow = v_xor(f_is_positive(f_min(room_x, room_y)), v_splat(UINT32_MAX));
    box_shade fill = {{v_splat(0), v_splat(0)}, h_splat(FACTOR_ONE)};
    if (!v_any(is_shallow)) {
        return fill;
    }
    box_shade shade = shade_box(paint, span, at.u, at.v);
    return (box_shade){keep_lanes(shade.rest, is_shallow), v_select(is_shallow, shade.share, fill.share)};
}

static void draw_turned_box(const box_brush *restrict with, uint32_t flags, const polygon *planes, const edge *edges)
{
    run runs[MAX_RUNS];
    int32_t count = find_runs(&with->area, edges, planes->edge_count, runs);
    pixel_span span = with->span;
    for (const run *part = runs; part < runs + count; part++) {
        int32_t x = with->area.left + part->x;
        int32_t y = with->area.top + part->y;
        place at = place_at(planes, flags, x - with->paint.left, y - with->paint.top);
        box_points points = {interpolate(&with->u, &at, flags), interpolate(&with->v, &at, flags), x, y};
        if (flags & PRIMITIVE_PERSPECTIVE) {
            span = span_of(&with->paint, f_sqrt(squared_rate(planes, 0, &at, points.u)),
                           f_sqrt(squared_rate(planes, 1, &at, points.v)), false);
        }
        put_shaded(with, shade_unless_deep(&with->paint, &span, points), points, v_first_lanes(part->length));
    }
}

static void draw_box(const tile_area *area, const sink *to, const primitive *shape, const box_paint *paint,
                     const polygon *planes, const edge *edges)
{
    const plane u = planes->texel[0];
    const plane v = planes->texel[1];
    float span_x = sqrtf(u.step_x * u.step_x + u.step_y * u.step_y);
    float span_y = sqrtf(v.step_x * v.step_x + v.step_y * v.step_y);
    bool is_square = fabsf(span_x - span_y) < 0.002F * span_x;
    const box_brush with = {
        *to, output_of(to), *area, *paint, u, v, span_of(paint, f_splat(span_x), f_splat(span_y), is_square)};
    if (shape->flags & PRIMITIVE_POLYGON) {
        draw_turned_box(&with, shape->flags, planes, edges);
    } else if (shape->flags & PRIMITIVE_CORE) {
        draw_core(&with, shape->flags & PRIMITIVE_OPAQUE);
    } else {
        draw_ring(&with);
    }
}

#endif
