// What the two kinds of random scene share. Each draw of a number is a statement of its own, since compilers may work
// out arguments in any order.
#ifndef GESSO_TESTS_RENDER_RANDOM_H
#define GESSO_TESTS_RENDER_RANDOM_H

#include "render/scene.h"

bool one_in(uint32_t *seed, uint32_t n);
float between(uint32_t *seed, float low, float high);
gesso_color32 random_color(uint32_t *seed);
gesso_box random_box(uint32_t *seed, float width, float height, float largest);

void add_random_texture(scene *made, uint32_t *seed);
uint32_t add_random_transform(scene *made, uint32_t *seed);
uint32_t add_random_rect_clip(scene *made, uint32_t parent, uint32_t *seed);

#endif
