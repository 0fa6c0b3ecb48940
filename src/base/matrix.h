// Transforms of space, and of one plane in it. They are doubles, so that long chains lose nothing that shows.
#ifndef GESSO_BASE_MATRIX_H
#define GESSO_BASE_MATRIX_H

#include <gesso/base.h>

// Acts on column vectors; c[3] is the translation.
typedef struct matrix {
    double c[4][4];
} matrix;

// Scale and rotation: where the x, y and z axes go.
typedef struct basis {
    float c[3][3];
} basis;

// A projective map of a plane, a row at a time: (x w, y w, w) = r (x, y, 1).
typedef struct plane_map {
    double r[3][3];
} plane_map;

#define MATRIX_IDENTITY ((matrix){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}})

// Scales, then turns about z, x and y, by degrees.
basis gesso__basis(gesso_vec3 scale, gesso_vec3 rotation);

// The matrix that applies `inner` and then `outer`.
matrix gesso__matrix_product(const matrix *outer, const matrix *inner);

// The matrix that applies `turn` (null for none), then moves by `by`, then applies `outer`.
matrix gesso__matrix_place(const matrix *outer, gesso_vec3 by, const basis *turn);

// The inverse of a matrix that only turns and moves.
matrix gesso__matrix_rigid_inverse(const matrix *rigid);

gesso_mat4 gesso__matrix_to_floats(const matrix *m);

// Row `row` of the product with (x, y, 0, 1).
static inline double matrix_row_at(const matrix *m, int row, double x, double y)
{
    return m->c[0][row] * x + m->c[1][row] * y + m->c[3][row];
}

// What the matrix does to the plane z = 0, with the resulting z dropped.
plane_map gesso__plane_of(const matrix *m);

// False if the plane is seen edge on.
bool gesso__plane_inverse(const plane_map *map, plane_map *inverse);

// False where w is not positive or the result is not finite.
bool gesso__plane_point(const plane_map *map, gesso_vec2 point, gesso_vec2 *result);

// A box round the image of a box: everything if it crosses the horizon, and empty if it lies beyond.
gesso_box gesso__plane_box(const plane_map *map, gesso_box box);

#endif
