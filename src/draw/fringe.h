// A box's antialiased edge lies partly outside its rect, so its quad is grown by about a pixel, whatever its scale.
#ifndef GESSO_DRAW_FRINGE_H
#define GESSO_DRAW_FRINGE_H

#include "draw/scope.h"

// How many of a space's units to grow a box in it by. It is a power of two, so that it seldom changes.
float gesso__fringe_for(const unit_walk *walk, const draw_space *space, gesso_box box);

// Grows each quad of a mesh that has just been stored.
void gesso__add_fringe(geometry *store, mesh_piece *first, float fringe);

#endif
