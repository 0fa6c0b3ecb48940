#include "base/polygon.h"

#include "base/box.h"

#include <string.h>

bool gesso__polygon_holds(const gesso_vec2 *corners, uint32_t count, gesso_vec2 point)
{
    bool inside = false;
    for (uint32_t i = 0; i < count; i++) {
        gesso_vec2 a = corners[i];
        gesso_vec2 b = corners[(i + 1) % count];
        if ((a.y > point.y) != (b.y > point.y) && point.x < lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y))) {
            inside = !inside;
        }
    }
    return inside;
}

// Twice the area, positive counter-clockwise.
static double turn_of(gesso_vec2 a, gesso_vec2 b, gesso_vec2 c)
{
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

// Whether a triangle turns the polygon's way and has no other corner in it or on it.
static bool is_ear(const gesso_vec2 *points, const uint32_t *corners, uint32_t count, const uint32_t *ear, double way)
{
    gesso_vec2 a = points[ear[0]];
    gesso_vec2 b = points[ear[1]];
    gesso_vec2 c = points[ear[2]];
    bool is_clear = way * turn_of(a, b, c) > 0;
    for (uint32_t i = 0; is_clear && i < count; i++) {
        gesso_vec2 p = points[corners[i]];
        is_clear = way * turn_of(a, b, p) < 0 || way * turn_of(b, c, p) < 0 || way * turn_of(c, a, p) < 0 ||
                   same_point(p, a) || same_point(p, b) || same_point(p, c);
    }
    return is_clear;
}

uint32_t gesso__triangulate(const gesso_vec2 *points, uint32_t *corners, uint32_t count, uint32_t *indices)
{
    double way = 0;
    for (uint32_t i = 2; i < count; i++) {
        way += turn_of(points[corners[0]], points[corners[i - 1]], points[corners[i]]);
    }
    uint32_t written = 0;
    for (uint32_t at = 0, refused = 0; count >= 3; at = (at + 1) % count) {
        const uint32_t ear[3] = {corners[(at + count - 1) % count], corners[at], corners[(at + 1) % count]};
        bool is_repeat = same_point(points[ear[0]], points[ear[1]]);
        if (!is_repeat && !is_ear(points, corners, count, ear, way)) {
            if (++refused == count) {
                return 0;
            }
            continue;
        }
        if (!is_repeat) {
            memcpy(indices + written, ear, sizeof ear);
            written += 3;
        }
        memmove(corners + at, corners + at + 1, (--count - at) * sizeof *corners);
        refused = 0;
    }
    return written;
}
