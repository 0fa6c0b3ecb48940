// A renderer that follows the draw list's documentation a pixel at a time, in doubles, and shares no code with Gesso's.
#ifndef GESSO_TESTS_RENDER_REFERENCE_H
#define GESSO_TESTS_RENDER_REFERENCE_H

#include <gesso/draw_list.h>

typedef struct reference reference;

typedef struct reference_pixel {
    double channels[4]; // Premultiplied, 0 to 1, in the list's colour space.
    bool on_a_tie;      // So near an edge, a cutoff or a change of texel or level that rounding may decide it.
} reference_pixel;

reference *reference_create(const gesso_draw_list *list);
void reference_destroy(reference *renderer);
reference_pixel reference_render(const reference *renderer, int32_t x, int32_t y);

double srgb_to_linear(double value);

#endif
