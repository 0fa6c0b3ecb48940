// Boxes, gradients and blending, as the kernels are given them.
#ifndef GESSO_SOFT_STYLE_H
#define GESSO_SOFT_STYLE_H

#include "render/soft/primitive.h"

typedef struct gradient_paint {
    packed_color colors[3], dither;
    gesso_vec2 origin, axis, starts, slopes;
    bool varies, is_radial, has_third;
} gradient_paint;

// One quad of a box. It has a polygon's planes even if it is upright, whose `texel` is the point in the box.
typedef struct box_paint {
    gesso_draw_outline outer, inner, shadow;
    gradient_paint fill;
    packed_color border_color, shadow_color;
    gesso_vec2 shadow_offset;
    float shadow_width, border_alpha;
    gesso_vec2 deep; // The half size of an upright rect within the inner outline.
    // These up to `radii_differ` are not for a box in perspective.
    gesso_vec2 span;             // How much of the box a pixel spans.
    float per_pixel, per_shadow; // The inverses of span.x, and of the width of the shadow's edge.
    bool is_square;              // The spans are alike.
    bool is_modest;              // Floats hold its points to a small part of a pixel.
    bool is_even;                // It is both, and at least two pixels wide and high within its border,
    bool is_round;               // and no radius is under a pixel there. Each makes its formulas shorter.
    bool radii_differ;
    int32_t left, top; // The pixel at which the planes start.
    // Upright boxes only. The core is fill alone, and is a primitive of its own. Nothing but the fill changes from one
    // of the columns of `straight` to the next, nor from one of its rows to the next.
    gesso_pixel_box core, straight;
} box_paint;

// What is done to an item's colour on its way to the tile.
typedef struct finish {
    bool has_gradient;
    gradient_paint gradient;
    plane map[3];       // From the screen's first pixel to the item's x w, y w and w.
    uint32_t grayscale; // A factor.
    uint32_t flags;     // The item's.
} finish;

#endif
