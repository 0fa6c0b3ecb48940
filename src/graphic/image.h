// The meshes of an image that has a sprite.
#ifndef GESSO_GRAPHIC_IMAGE_H
#define GESSO_GRAPHIC_IMAGE_H

#include <gesso/graphic.h>

#include "graphic/assets.h"

typedef struct image_job {
    const gesso_image *image;
    const gesso_sprite_info *sprite;
    const gesso_mesh_input *input;
    gesso_mesh *mesh;
    gesso_box outer_uv, inner_uv; // The sprite's rect less its padding, and less its border.
    float texels_per_unit;        // With the image's multiplier.
    bool has_border;
    bool can_repeat; // The texture wraps round.
} image_job;

// For a sprite with a border.
void gesso__add_slices(const image_job *job);
void gesso__add_tiles(const image_job *job);

// Adds the filled part of the quad that a simple image would have over `drawn`.
void gesso__add_fill(const image_job *job, gesso_box drawn);

// An image's `filter_hit`.
bool gesso__filter_by_alpha(const gesso_call *call, const gesso_hit_input *input);

#endif
