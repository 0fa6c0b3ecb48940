// Points, and rectangles by their corners, in floats and in whole pixels.
#ifndef GESSO_BASE_BOX_H
#define GESSO_BASE_BOX_H

#include <gesso/base.h>

#include "base/scalar.h"

#define BOX_EMPTY ((gesso_box){INFINITY, INFINITY, -INFINITY, -INFINITY})
#define BOX_EVERYTHING ((gesso_box){-INFINITY, -INFINITY, INFINITY, INFINITY})

static inline gesso_box box_of_rect(gesso_rect rect)
{
    return (gesso_box){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

static inline bool box_is_empty(gesso_box box)
{
    return !(box.min_x <= box.max_x && box.min_y <= box.max_y);
}

static inline bool box_has_area(gesso_box box)
{
    return box.min_x < box.max_x && box.min_y < box.max_y;
}

static inline float box_area(gesso_box box)
{
    return box_is_empty(box) ? 0.0F : (box.max_x - box.min_x) * (box.max_y - box.min_y);
}

static inline bool box_is_finite(gesso_box box)
{
    return is_finite(box.min_x) && is_finite(box.min_y) && is_finite(box.max_x) && is_finite(box.max_y);
}

static inline bool same_point(gesso_vec2 a, gesso_vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool same_box(gesso_box a, gesso_box b)
{
    return a.min_x == b.min_x && a.min_y == b.min_y && a.max_x == b.max_x && a.max_y == b.max_y;
}

static inline gesso_box box_moved(gesso_box box, float x, float y)
{
    return (gesso_box){box.min_x + x, box.min_y + y, box.max_x + x, box.max_y + y};
}

static inline gesso_box box_inset(gesso_box box, gesso_edges by)
{
    return (gesso_box){box.min_x + by.left, box.min_y + by.bottom, box.max_x - by.right, box.max_y - by.top};
}

static inline gesso_box box_grown(gesso_box box, float x, float y)
{
    return (gesso_box){box.min_x - x, box.min_y - y, box.max_x + x, box.max_y + y};
}

static inline gesso_box box_scaled(gesso_box box, float factor)
{
    return (gesso_box){box.min_x * factor, box.min_y * factor, box.max_x * factor, box.max_y * factor};
}

// A NaN in `more` is passed over.
static inline gesso_box box_union(gesso_box box, gesso_box more)
{
    return (gesso_box){min_float(more.min_x, box.min_x), min_float(more.min_y, box.min_y),
                       max_float(more.max_x, box.max_x), max_float(more.max_y, box.max_y)};
}

static inline gesso_box box_with_point(gesso_box box, float x, float y)
{
    return box_union(box, (gesso_box){x, y, x, y});
}

static inline gesso_box box_intersection(gesso_box a, gesso_box b)
{
    return (gesso_box){max_float(a.min_x, b.min_x), max_float(a.min_y, b.min_y), min_float(a.max_x, b.max_x),
                       min_float(a.max_y, b.max_y)};
}

// Touching is not overlapping, so an empty box overlaps nothing, not even everything.
static inline bool boxes_overlap(gesso_box a, gesso_box b)
{
    return a.min_x < b.max_x && b.min_x < a.max_x && a.min_y < b.max_y && b.min_y < a.max_y;
}

static inline bool pixels_are_empty(gesso_pixel_box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline gesso_pixel_box pixels_intersection(gesso_pixel_box a, gesso_pixel_box b)
{
    return (gesso_pixel_box){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                             min_int(a.bottom, b.bottom)};
}

static inline bool pixels_overlap(gesso_pixel_box a, gesso_pixel_box b)
{
    return !pixels_are_empty(pixels_intersection(a, b));
}

static inline bool pixels_contain(gesso_pixel_box outer, gesso_pixel_box inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

static inline int64_t pixels_area(gesso_pixel_box box)
{
    return pixels_are_empty(box) ? 0 : (int64_t)(box.right - box.left) * (box.bottom - box.top);
}

// Neither may be empty.
static inline gesso_pixel_box pixels_union(gesso_pixel_box a, gesso_pixel_box b)
{
    return (gesso_pixel_box){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                             max_int(a.bottom, b.bottom)};
}

// Edges count as inside, but a box with no area holds nothing.
static inline bool box_holds(gesso_box box, gesso_vec2 point)
{
    return point.x >= box.min_x && point.x <= box.max_x && point.y >= box.min_y && point.y <= box.max_y &&
           box_has_area(box);
}

#endif
