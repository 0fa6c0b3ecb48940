// Distance-field text, as the kernels are given it. A glyph has a polygon's planes even if it is upright.
#ifndef GESSO_SOFT_FIELD_H
#define GESSO_SOFT_FIELD_H

#include "render/soft/primitive.h"

typedef enum pattern_role { PATTERN_FACE, PATTERN_OUTLINE, PATTERN_BUMP, PATTERN_ROLES } pattern_role;

// The places near a pixel where a material may sample the field. The last four are a bevel's.
typedef enum field_look {
    LOOK_CENTER,
    LOOK_UNDERLAY,
    LOOK_LEFT,
    LOOK_RIGHT,
    LOOK_UP,
    LOOK_DOWN,
    FIELD_LOOKS
} field_look;

// A material in this frame.
typedef struct field_paint {
    // Its colours are in the list's colour space, and those of the face, outline and underlay are premultiplied.
    // What its variant lacks is switched off, and GESSO_PAINT_OUTLINE is set for an outline of either variant.
    gesso_draw_material material;
    uint32_t textures[PATTERN_ROLES]; // 0 for none.
    gesso_vec2 shifts[FIELD_LOOKS];   // In texels, to the right and down.
    uint8_t looks[FIELD_LOOKS];       // Those that it needs.
    uint8_t look_count;
    gesso_vec2 rate_weights;          // S goes by the squares of the texels that a pixel spans, times these.
    float margins[2];                 // How many texels outside a glyph are sampled.
    bool is_simple;                   // It only blends those three colours and the glow's, and none is over 1.
    packed_color face, outline, glow; // If so, the colours,
    packed_color underlay;            // and this one as factors.
} field_paint;

// Where a glyph samples one of its material's textures.
typedef struct pattern_map {
    const texture_level *level;
    texel_axis axes[2];
    plane texel[2];
    uint32_t flags;
} pattern_map;

static const float LEAST_SLOPE = 1e-6F;
static const float MOST_SLOPE = 1e5F;

// Its primitive's tint is the vertex's colour as factors.
typedef struct field_glyph {
    const field_paint *paint;
    uint32_t first_pattern; // It has one for each role with a texture, in order.
    // The polygon's texel planes and these axes count from this texel, so that no pixel depends on where in the atlas
    // the glyph is.
    int32_t origin[2];
    texel_axis axes[2];
    float weight;
    float slope;       // S. In perspective, this is still to be divided by the root of the weighted rates.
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
