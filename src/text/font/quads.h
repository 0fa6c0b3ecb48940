// The ways in which a glyph's picture becomes a quad, shared by both kinds of text.
#ifndef GESSO_TEXT_FONT_QUADS_H
#define GESSO_TEXT_FONT_QUADS_H

#include "text/font/library.h"

// The corners of a box: lower left, upper left, upper right, lower right.
static inline void corners_of(gesso_box box, gesso_vec2 corners[4])
{
    corners[0] = (gesso_vec2){box.min_x, box.min_y};
    corners[1] = (gesso_vec2){box.min_x, box.max_y};
    corners[2] = (gesso_vec2){box.max_x, box.max_y};
    corners[3] = (gesso_vec2){box.max_x, box.min_y};
}

// The texture coordinates of a box of texels.
static inline gesso_box uv_of(gesso_box texels, float width, float height)
{
    return (gesso_box){texels.min_x / width, texels.min_y / height, texels.max_x / width, texels.max_y / height};
}

// Those of a baked glyph's rect, grown by a margin.
static inline gesso_box baked_uv(const font_glyph *glyph, const texture_asset *atlas, float margin)
{
    return uv_of(box_grown(box_of_rect(glyph->baked->rect), margin, margin), (float)atlas->info.width,
                 (float)atlas->info.height);
}

// Whether the canvas alone sets the node's size on the screen.
static inline bool is_unscaled(const gesso_mesh_input *input)
{
    return fabsf(input->pixels_per_unit - input->scale_factor) < 1e-4F * input->scale_factor;
}

// Where a picture lies when its origin is on a whole pixel and each texel is one.
static inline gesso_box on_pixels(const atlas_entry *entry, float x, float y, float pixels_per_unit)
{
    return box_scaled(box_moved(entry->box, x, y), 1 / pixels_per_unit);
}

static inline gesso_color32 white_with_alpha_of(gesso_color32 color)
{
    return (gesso_color32){255, 255, 255, color.a};
}

#endif
