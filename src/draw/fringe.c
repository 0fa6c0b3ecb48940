#include "draw/fringe.h"

// The most that either of a space's coordinates changes with one pixel, at a point.
static float units_per_pixel(const plane_map *map, double x, double y)
{
    const double(*r)[3] = map->r;
    double w = r[2][0] * x + r[2][1] * y + r[2][2];
    if (!(w > 0)) {
        return 0;
    }
    double slopes[2][2];
    for (int i = 0; i < 2; i++) {
        double pixel = (r[i][0] * x + r[i][1] * y + r[i][2]) / w;
        slopes[i][0] = r[i][0] - pixel * r[2][0];
        slopes[i][1] = r[i][1] - pixel * r[2][1];
    }
    double area = fabs(slopes[0][0] * slopes[1][1] - slopes[0][1] * slopes[1][0]);
    double longest = fmax(slopes[0][0] * slopes[0][0] + slopes[1][0] * slopes[1][0],
                          slopes[0][1] * slopes[0][1] + slopes[1][1] * slopes[1][1]);
    return (float)fmin(w * sqrt(longest) / area, FLT_MAX);
}

float gesso__fringe_for(const unit_walk *walk, const draw_space *space, gesso_box box)
{
    float units = 0;
    if (space->upright) {
        units = 1 / min_float(fabsf(space->scale.x), fabsf(space->scale.y));
    } else {
        plane_map map = gesso__plane_to_pixels(walk, &space->to_screen);
        for (int i = 0; i < 4; i++) {
            units =
                max_float(units_per_pixel(&map, i & 1 ? box.min_x : box.max_x, i & 2 ? box.min_y : box.max_y), units);
        }
    }
    // The power of two from 0.75 to 1.5 times that: it is what is left of a float without its fraction.
    float fringe = clamp_float(1.5F * units, 1e-6F, 1e6F);
    uint32_t bits;
    memcpy(&bits, &fringe, sizeof bits);
    bits &= 0x7F800000;
    memcpy(&fringe, &bits, sizeof bits);
    return fringe;
}

void gesso__add_fringe(geometry *store, mesh_piece *first, float fringe)
{
    first->fringe = fringe;
    if (first->index_count != 0) { // An effect has bent it.
        return;
    }
    first->box = box_grown(first->box, fringe, fringe);
    for (uint32_t i = 0; i < first->vertex_count; i++) {
        gesso_vertex *vertex = &store->vertices.items[first->first_vertex + i];
        float x = i & 2 ? fringe : -fringe;
        float y = (i + 1) & 2 ? fringe : -fringe;
        *vertex = (gesso_vertex){vertex->x + x, vertex->y + y, vertex->u + x, vertex->v + y,
                                 vertex->u1,    vertex->v1,    vertex->color};
    }
}
