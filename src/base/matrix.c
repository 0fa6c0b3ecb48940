#include "base/matrix.h"

#include "base/box.h"

// Turns the two components of a vector, the first toward the second.
static void turn_pairs(double vectors[3][3], int first, int second, float degrees)
{
    if (degrees == 0.0F) {
        return;
    }
    double sine;
    double cosine;
    gesso__sin_cos_degrees(degrees, &sine, &cosine);
    for (int i = 0; i < 3; i++) {
        double a = vectors[i][first];
        double b = vectors[i][second];
        vectors[i][first] = a * cosine - b * sine;
        vectors[i][second] = a * sine + b * cosine;
    }
}

basis gesso__basis(gesso_vec3 scale, gesso_vec3 rotation)
{
    double axes[3][3] = {{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}};
    turn_pairs(axes, 0, 1, rotation.z);
    turn_pairs(axes, 1, 2, rotation.x);
    turn_pairs(axes, 2, 0, rotation.y);
    basis result;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            result.c[i][j] = (float)axes[i][j];
        }
    }
    return result;
}

matrix gesso__matrix_product(const matrix *outer, const matrix *inner)
{
    matrix result;
    for (int i = 0; i < 4; i++) {
        const double *v = inner->c[i];
        for (int j = 0; j < 4; j++) {
            result.c[i][j] =
                outer->c[0][j] * v[0] + outer->c[1][j] * v[1] + outer->c[2][j] * v[2] + outer->c[3][j] * v[3];
        }
    }
    return result;
}

matrix gesso__matrix_place(const matrix *outer, gesso_vec3 by, const basis *turn)
{
    matrix result = *outer;
    for (int j = 0; j < 4; j++) {
        result.c[3][j] += outer->c[0][j] * by.x + outer->c[1][j] * by.y + outer->c[2][j] * by.z;
    }
    for (int i = 0; turn && i < 3; i++) {
        const float *v = turn->c[i];
        for (int j = 0; j < 4; j++) {
            result.c[i][j] = outer->c[0][j] * v[0] + outer->c[1][j] * v[1] + outer->c[2][j] * v[2];
        }
    }
    return result;
}

matrix gesso__matrix_rigid_inverse(const matrix *rigid)
{
    matrix result = MATRIX_IDENTITY;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            result.c[j][i] = rigid->c[i][j];
            result.c[3][i] -= rigid->c[i][j] * rigid->c[3][j];
        }
    }
    return result;
}

gesso_mat4 gesso__matrix_to_floats(const matrix *m)
{
    gesso_mat4 result;
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            result.m[4 * i + j] = (float)m->c[i][j];
        }
    }
    return result;
}

plane_map gesso__plane_of(const matrix *m)
{
    return (plane_map){{{m->c[0][0], m->c[1][0], m->c[3][0]},
                        {m->c[0][1], m->c[1][1], m->c[3][1]},
                        {m->c[0][3], m->c[1][3], m->c[3][3]}}};
}

bool gesso__plane_inverse(const plane_map *map, plane_map *inverse)
{
    const double *x = map->r[0];
    const double *y = map->r[1];
    const double *w = map->r[2];
    const plane_map adjugate = {{{y[1] * w[2] - y[2] * w[1], w[1] * x[2] - w[2] * x[1], x[1] * y[2] - x[2] * y[1]},
                                 {y[2] * w[0] - y[0] * w[2], w[2] * x[0] - w[0] * x[2], x[2] * y[0] - x[0] * y[2]},
                                 {y[0] * w[1] - y[1] * w[0], w[0] * x[1] - w[1] * x[0], x[0] * y[1] - x[1] * y[0]}}};
    double determinant = w[0] * adjugate.r[0][2] + w[1] * adjugate.r[1][2] + w[2] * adjugate.r[2][2];
    if (!(fabs(determinant) >= DBL_MIN && fabs(determinant) <= DBL_MAX)) {
        return false;
    }
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            inverse->r[i][j] = adjugate.r[i][j] / determinant;
        }
    }
    return true;
}

static double row_at(const double row[3], gesso_vec2 point)
{
    return row[0] * point.x + row[1] * point.y + row[2];
}

bool gesso__plane_point(const plane_map *map, gesso_vec2 point, gesso_vec2 *result)
{
    double w = row_at(map->r[2], point);
    if (!(w > 0.0)) {
        return false;
    }
    gesso_vec2 mapped = {(float)(row_at(map->r[0], point) / w), (float)(row_at(map->r[1], point) / w)};
    if (!is_finite(mapped.x) || !is_finite(mapped.y)) {
        return false;
    }
    *result = mapped;
    return true;
}

gesso_box gesso__plane_box(const plane_map *map, gesso_box box)
{
    if (box_is_empty(box)) {
        return BOX_EMPTY;
    }
    const gesso_vec2 corners[4] = {
        {box.min_x, box.min_y}, {box.min_x, box.max_y}, {box.max_x, box.max_y}, {box.max_x, box.min_y}};
    gesso_box result = BOX_EMPTY;
    int mapped = 0;
    int beyond = 0;
    for (int i = 0; i < 4; i++) {
        gesso_vec2 point;
        if (gesso__plane_point(map, corners[i], &point)) {
            result = box_with_point(result, point.x, point.y);
            mapped++;
        } else {
            beyond += row_at(map->r[2], corners[i]) <= 0.0;
        }
    }
    return mapped == 4 || beyond == 4 ? result : BOX_EVERYTHING;
}
