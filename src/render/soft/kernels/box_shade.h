// The formulas of gesso_draw_box.
#ifndef GESSO_SOFT_KERNELS_BOX_SHADE_H
#define GESSO_SOFT_KERNELS_BOX_SHADE_H

#include "render/soft/kernels/gradient.h"

// How much of the box one pixel spans on each axis, and the inverses.
typedef struct pixel_span {
    vfloat x, y, per_x, per_y;
    vfloat per_shadow; // Of the width of the shadow's edge.
    bool is_square;
} pixel_span;

INLINE pixel_span span_of(const box_paint *paint, vfloat x, vfloat y, bool is_square)
{
    const vfloat one = f_splat(1.0F);
    vfloat shadow = f_max(f_mul(f_max(x, y), f_splat(1.5F)), f_splat(paint->shadow_width));
    return (pixel_span){x, y, f_div(one, x), f_div(one, y), f_div(one, shadow), is_square};
}

// A point, from the centre of the arc of the corner that it is nearest to.
typedef struct from_corner {
    vfloat x, y, radius;
} from_corner;

INLINE from_corner nearest_corner(const gesso_draw_outline *outline, bool radii_differ, vfloat x, vfloat y)
{
    const float *radii = outline->radii;
    vfloat radius = f_splat(radii[0]);
    if (radii_differ) {
        vint right = f_is_positive(x);
        radius = f_select(f_is_positive(y), f_select(right, f_splat(radii[3]), f_splat(radii[2])),
                          f_select(right, f_splat(radii[1]), radius));
    }
    return (from_corner){f_add(f_sub(f_abs(x), f_splat(outline->half_size.x)), radius),
                         f_add(f_sub(f_abs(y), f_splat(outline->half_size.y)), radius), radius};
}

INLINE vfloat length_of(vfloat x, vfloat y)
{
    return f_sqrt(f_add(f_mul(x, x), f_mul(y, y)));
}

INLINE vfloat edge_cover(vfloat inside, vfloat per_pixel)
{
    return f_saturate(f_add(f_mul(inside, per_pixel), f_splat(0.5F)));
}

// Both sides count, so that what is thinner than a pixel is as faint as it should be.
INLINE vfloat cover_across(vfloat half_size, vfloat position, vfloat per_pixel)
{
    vfloat distance = f_abs(position);
    return f_sub(edge_cover(f_sub(half_size, distance), per_pixel),
                 edge_cover(f_sub(f_sub(f_splat(0.0F), half_size), distance), per_pixel));
}

// One axis of an outline, at some pixels.
typedef struct outline_axis {
    float half_size;
    vfloat position, past_center, span, per_pixel; // The centre is that of the nearest corner's arc.
    vfloat cover;
} outline_axis;

INLINE outline_axis axis_of(float half_size, vfloat position, vfloat past_center, vfloat span, vfloat per_pixel)
{
    return (outline_axis){half_size, position,  past_center,
                          span,      per_pixel, cover_across(f_splat(half_size), position, per_pixel)};
}

// A corner that is squashed until its tip turns within a pixel is no straight edge there. Those lanes take the
// outline's thickness in the place of `cover`.
INLINE vfloat cover_if_squashed(vfloat cover, vfloat radius, outline_axis along, outline_axis thin)
{
    vint squashed =
        v_and(f_is_positive(f_sub(thin.span, f_mul(along.span, f_splat(1.3F)))),
              f_is_positive(f_sub(f_mul(f_mul(thin.span, thin.span), f_splat(0.47F)), f_mul(radius, along.span))));
    if (!v_any(squashed)) {
        return cover;
    }
    vfloat last = f_sub(radius, f_mul(f_mul(along.cover, along.span), f_splat(0.5F)));
    vfloat way = f_max(f_min(along.past_center, last), f_splat(0.0F));
    vfloat arc = f_sqrt(f_max(f_sub(f_mul(radius, radius), f_mul(way, way)), f_splat(0.0F)));
    vfloat thickness = f_add(f_sub(f_splat(thin.half_size), radius), arc);
    return f_select(squashed, f_mul(along.cover, cover_across(thickness, thin.position, thin.per_pixel)), cover);
}

INLINE vfloat cover_outline(const gesso_draw_outline *outline, const pixel_span *span, vfloat x, vfloat y)
{
    from_corner q = nearest_corner(outline, true, x, y);
    const outline_axis across = axis_of(outline->half_size.x, x, q.x, span->x, span->per_x);
    const outline_axis up = axis_of(outline->half_size.y, y, q.y, span->y, span->per_y);
    vfloat cover = f_mul(across.cover, up.cover);
    vint in_corner = f_is_positive(f_min(f_min(q.x, q.y), cover));
    if (v_any(in_corner)) {
        vfloat length = length_of(q.x, q.y);
        vfloat per_pixel =
            span->is_square ? span->per_x : f_div(length, length_of(f_mul(q.x, span->x), f_mul(q.y, span->y)));
        cover = f_select(in_corner, f_min(cover, edge_cover(f_sub(q.radius, length), per_pixel)), cover);
    }
    if (span->is_square) {
        return cover;
    }
    return cover_if_squashed(cover_if_squashed(cover, q.radius, across, up), q.radius, up, across);
}

// How far through the shadow's edge a point is, from 0 outside it to 1 inside.
INLINE vfloat into_shadow(const box_paint *paint, bool radii_differ, vfloat per_width, vfloat x, vfloat y)
{
    const vfloat zero = f_splat(0.0F);
    from_corner q = nearest_corner(&paint->shadow, radii_differ, f_sub(x, f_splat(paint->shadow_offset.x)),
                                   f_sub(y, f_splat(paint->shadow_offset.y)));
    vfloat distance = f_add(length_of(f_max(q.x, zero), f_max(q.y, zero)), f_min(f_max(q.x, q.y), zero));
    return edge_cover(f_sub(q.radius, distance), per_width);
}

// The shadow's colour there, times `bare`, a factor.
INLINE pixels shadow_at(packed_color color, vfloat t, vint bare)
{
    const float one = FACTOR_ONE;
    const vfloat squared = f_mul(t, t);
    const vfloat curve = f_add(f_mul(squared, f_splat(6.0F * one)), f_scale(t, -15.0F * one, 10.0F * one));
    return scale_halves(splat_color(color), h_mul(h_both_low(f_truncate(f_mul(f_mul(squared, t), curve))), bare));
}

// A pixel's colour is `rest` plus the fill times `share`, a factor in both halves.
typedef struct box_shade {
    pixels rest;
    vint share;
} box_shade;

INLINE box_shade shade_box(const box_paint *paint, const pixel_span *span, vfloat x, vfloat y)
{
    vfloat outer = cover_outline(&paint->outer, span, x, y);
    vfloat fill = outer;
    pixels rest = {v_splat(0), v_splat(0)};
    if (paint->border_alpha > 0.0F && v_any(f_is_positive(outer))) {
        vfloat border = f_max(f_sub(outer, cover_outline(&paint->inner, span, x, y)), f_splat(0.0F));
        fill = f_sub(outer, f_mul(border, f_splat(paint->border_alpha)));
        rest = portion(splat_color(paint->border_color), border);
    }
    vfloat bare = f_complement(outer);
    if (paint->shadow_color.odd != 0 && v_any(f_is_positive(bare))) {
        rest = add_halves(rest, shadow_at(paint->shadow_color, into_shadow(paint, true, span->per_shadow, x, y),
                                          h_both_low(f_round_scaled(bare, FACTOR_ONE))));
    }
    return (box_shade){rest, h_both_low(f_round_scaled(fill, FACTOR_ONE))};
}

// Deep inside there is only fill. The lanes there are given it whether or not the others need shading.
INLINE box_shade shade_unless_deep(const box_paint *paint, const pixel_span *span, points at)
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

enum { BOX_BATCH = 2 * TILE_HEIGHT };

// Vectors of points that are shaded together. Short loops with no branches let the sums of several overlap.
typedef struct box_batch {
    points at[BOX_BATCH];
    vfloat outers[BOX_BATCH], inners[BOX_BATCH]; // What each outline covers, as factors that are yet to be clamped.
    vfloat shadows[BOX_BATCH];
    box_shade shades[BOX_BATCH];
} box_batch;

INLINE vint held_factor(vfloat factor)
{
    return h_both_low(f_truncate(f_clamp(factor, 0.0F, FACTOR_ONE)));
}

// Both outlines of a round box go by one distance, since their arcs have the same centres.
INLINE void cover_round(const box_paint *restrict paint, box_batch *restrict batch, int32_t count)
{
    const vfloat zero = f_splat(0.0F);
    const float rise = paint->per_pixel * FACTOR_ONE;
    const vfloat border_rise = f_splat((paint->outer.half_size.x - paint->inner.half_size.x) * rise);
    for (int32_t i = 0; i < count; i++) {
        const from_corner q = nearest_corner(&paint->outer, paint->radii_differ, batch->at[i].u, batch->at[i].v);
        const vfloat inside = f_sub(q.radius, length_of(f_max(q.x, zero), f_max(q.y, zero)));
        batch->outers[i] = f_scale(inside, rise, FACTOR_ONE / 2.0F);
        batch->inners[i] = f_sub(batch->outers[i], border_rise);
    }
}

// What cover_outline() comes to for a box that is even.
INLINE void cover_evenly(const box_paint *restrict paint, gesso_draw_outline outline, const points *restrict at,
                         int32_t count, vfloat *restrict covers)
{
    const vfloat per_pixel = f_splat(paint->per_pixel);
    for (int32_t i = 0; i < count; i++) {
        const from_corner q = nearest_corner(&outline, paint->radii_differ, at[i].u, at[i].v);
        const vfloat sides =
            f_mul(edge_cover(f_sub(q.radius, q.x), per_pixel), edge_cover(f_sub(q.radius, q.y), per_pixel));
        const vfloat arc = f_add(f_mul(f_sub(q.radius, length_of(q.x, q.y)), per_pixel), f_splat(0.5F));
        covers[i] = f_mul(f_select(f_is_positive(f_min(q.x, q.y)), f_min(sides, arc), sides), f_splat(FACTOR_ONE));
    }
}

INLINE void shade_covered(const box_paint *restrict paint, box_batch *restrict batch, int32_t count)
{
    const vint border_alpha = h_splat((uint32_t)(paint->border_alpha * FACTOR_ONE));
    const pixels border_color = splat_color(paint->border_color);
    const packed_color shadow_color = paint->shadow_color;
    for (int32_t i = 0; i < count && shadow_color.odd != 0; i++) {
        batch->shadows[i] =
            into_shadow(paint, paint->radii_differ, f_splat(paint->per_shadow), batch->at[i].u, batch->at[i].v);
    }
    for (int32_t i = 0; i < count; i++) {
        const vint outer = held_factor(batch->outers[i]);
        const vint border = not_negative(h_sub(outer, held_factor(batch->inners[i])));
        pixels rest = scale_halves(border_color, border);
        if (shadow_color.odd != 0) {
            rest = add_halves(rest, shadow_at(shadow_color, batch->shadows[i], h_sub(h_splat(FACTOR_ONE), outer)));
        }
        batch->shades[i] = (box_shade){rest, h_sub(outer, h_mul(border, border_alpha))};
    }
}

// Not for a box in perspective.
NOT_INLINE void shade_batch(const box_paint *restrict paint, box_batch *restrict batch, int32_t count)
{
    if (paint->is_round) {
        cover_round(paint, batch, count);
        shade_covered(paint, batch, count);
    } else if (paint->is_even) {
        cover_evenly(paint, paint->outer, batch->at, count, batch->outers);
        cover_evenly(paint, paint->inner, batch->at, count, batch->inners);
        shade_covered(paint, batch, count);
    } else {
        const pixel_span span = span_of(paint, f_splat(paint->span.x), f_splat(paint->span.y), paint->is_square);
        for (int32_t i = 0; i < count; i++) {
            batch->shades[i] = shade_unless_deep(paint, &span, batch->at[i]);
        }
    }
}

#endif
