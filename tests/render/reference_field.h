// The distance-field material in doubles, step by step as gesso_draw_material describes it.
#ifndef GESSO_TESTS_RENDER_REFERENCE_FIELD_H
#define GESSO_TESTS_RENDER_REFERENCE_FIELD_H

#include <gesso/draw_list.h>

typedef struct color {
    double c[4];
} color;

// All that the material is given at one pixel.
typedef struct field_input {
    const gesso_draw_material *material;
    const gesso_draw_texture *field;
    bool linear, bold;
    double u, v;
    double rate_u, rate_v; // Texels a pixel.
    double facing;
    color vertex;
    color face, outline, bump; // The textures, premultiplied.
} field_input;

// Steps 1 to 5. Sets `on_a_tie` near a jump.
color reference_field(const field_input *in, bool *on_a_tie);

static inline double unit(double value)
{
    return value < 0 ? 0 : (value > 1 ? 1 : value);
}

#endif
