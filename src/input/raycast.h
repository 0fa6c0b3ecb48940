// Finding the graphics under a point of the screen. The layout has to be settled.
#ifndef GESSO_INPUT_RAYCAST_H
#define GESSO_INPUT_RAYCAST_H

#include "input/state.h"

gesso_node gesso__topmost_hit(gesso_context *ui, gesso_vec2 point);

// As gesso_hit_test_all().
int32_t gesso__all_hits(gesso_context *ui, gesso_vec2 point, gesso_node *hits, int32_t capacity);

#endif
