// The outlines of sprites, for `use_sprite_mesh`: their own, or else traced from their alpha when first drawn.
#ifndef GESSO_GRAPHIC_OUTLINE_H
#define GESSO_GRAPHIC_OUTLINE_H

#include "graphic/assets.h"

// Tracing works on a grid of at most this many cells a side, whatever the sprite's size.
enum { OUTLINE_GRID = 64, MOST_OUTLINE_CUTS = 5, MOST_OUTLINE_PIECES = 1 << MOST_OUTLINE_CUTS };
enum { MOST_OUTLINE_VERTICES = 8 * MOST_OUTLINE_PIECES };

// A piece takes in its neighbours' corners, and each lies on the side of at most one other piece.
enum { MOST_OUTLINE_INDICES = 3 * 2 * MOST_OUTLINE_VERTICES };

typedef struct outline_grid {
    int32_t size[2];
    bool is_seen[OUTLINE_GRID][OUTLINE_GRID]; // By y, then x.
    float vertex_cost;                        // The cells that one more vertex has to save.
} outline_grid;

typedef struct grid_outline {
    uint32_t vertex_count, index_count;
    gesso_vec2 vertices[MOST_OUTLINE_VERTICES]; // In cells.
    uint32_t indices[MOST_OUTLINE_INDICES];
} grid_outline;

// outline_fit.c: triangles that do not overlap, and hold every cell that is seen.
void gesso__fit_outline(const outline_grid *grid, grid_outline *outline);

// Adds the sprite's outline, stretched over `rect`. False if a plain quad is to be drawn instead.
bool gesso__add_outline(gesso_mesh *mesh, const sprite_asset *sprite, gesso_rect rect, const gesso_mesh_input *input);

// For a texture whose texels are changing or going: drops what was traced from them, and the meshes made of that.
void gesso__forget_outlines(gesso_context *ui, texture_asset *texture);
void gesso__free_outlines(gesso_context *ui, sprite_asset *sprite);

#endif
