// Screens of boxes and images with gradients, blends and masks of every kind.
#ifndef GESSO_TESTS_RENDER_RANDOM_STYLES_H
#define GESSO_TESTS_RENDER_RANDOM_STYLES_H

#include "engine/build.h"

// Sees the root through a perspective camera.
void add_camera(gesso_context *ui);

// Odd seeds are in linear colour, and every third has a camera.
gesso_context *random_styled_screen(uint32_t seed);

// Gives one node another place and look.
void restyle_at_random(gesso_context *ui, uint32_t *seed);

#endif
