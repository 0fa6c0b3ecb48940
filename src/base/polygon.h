// Polygons: what is inside one, and its triangles.
#ifndef GESSO_BASE_POLYGON_H
#define GESSO_BASE_POLYGON_H

#include <gesso/base.h>

// By the even-odd rule.
bool gesso__polygon_holds(const gesso_vec2 *corners, uint32_t count, gesso_vec2 point);

// `corners` are `count` numbers of `points` that go round a polygon either way, and are overwritten. Writes three
// numbers for each triangle, at most 3 (count - 2), and returns how many. No corner ends up on another triangle's side,
// so none opens a crack. Returns 0 if it finds that the polygon has no area or crosses itself.
// The time is quadratic, and cubic at worst.
uint32_t gesso__triangulate(const gesso_vec2 *points, uint32_t *corners, uint32_t count, uint32_t *indices);

#endif
