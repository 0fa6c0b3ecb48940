// Distance-field text, as the kernels are given it. A glyph has a polygon's planes even if it is upright.
#ifndef GESSO_SOFT_FIELD_H
#define GESSO_SOFT_FIELD_H

#include "render/soft/primitive.h"

typedef enum pattern_role { PATTERN_FACE, PATTERN_OUTLINE, PATTERN_BUMP, PATTERN_ROLES } pattern_role;

// A material in this frame.
typedef struct field_paint {
    // Its colours are in the list's colour space, and those of the face, outline and underlay are premultiplied.
    // What its variant lacks is switched off.
    gesso_draw_material material;
    uint32_t textures[PATTERN_ROLES]; // 0 for none.
    bool is_simple;                   // It only blends those three colours and the glow's, and none is over 1.
} field_paint;

// Where a glyph samples one of its material's textures.
typedef struct pattern_map {
    const texture_level *level;
    texel_axis axes[2];
    plane texel[2];
    uint32_t flags;
} pattern_map;

typedef struct field_glyph {
    const field_paint *paint;
    uint32_t first_pattern; // It has one for each role with a texture, in order.
    // The polygon's texel planes and these axes count from this texel, so that no pixel depends on where in the atlas
    // the glyph is.
    int32_t origin[2];
    texel_axis axes[2];
    float weight;
    float slope;       // With the angle of view counted in.
    gesso_color color; // Straight alpha. Not under PRIMITIVE_GRADIENT.
} field_glyph;

// All that draws one glyph.
typedef struct field_shape {
    const primitive *shape;
    const polygon *planes;
    const edge *edges; // Null if it is upright.
    const field_glyph *glyph;
    const pattern_map *patterns;
} field_shape;

#endif
