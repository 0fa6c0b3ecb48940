/// Graphics that need no art: the rounded box, and gradients on any graphic. component.h has the common rules.
#ifndef GESSO_BOX_H
#define GESSO_BOX_H

#include <gesso/component.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gesso_gradient_kind { GESSO_GRADIENT_LINEAR, GESSO_GRADIENT_RADIAL } gesso_gradient_kind;

/// Two or three colours, spread over a node's rect. They multiply what they are put on.
typedef struct gesso_ramp {
    int32_t kind;         ///< A gesso_gradient_kind. Default linear.
    gesso_color from, to; ///< The colours at the ends. Default white.
    gesso_color via;      ///< A colour between those, unless its alpha is negative, as it is by default.
    /// Where each is reached. At 0 and 1 a linear gradient touches the rect's corners. Default 0, 0.5 and 1.
    float from_at, via_at, to_at;
    float angle;       ///< Linear: which way it runs, in degrees clockwise from up. Default 180, which is down.
    gesso_vec2 center; ///< Radial: from (0, 0) at the rect's lower left to (1, 1). Default (0.5, 0.5).
    gesso_vec2 radius; ///< Radial: where 1 is reached, as parts of the rect's width and height. Default (0.5, 0.5).
} gesso_ramp;

/// A radius for each corner.
typedef struct gesso_corners {
    float top_left, top_right, bottom_right, bottom_left;
} gesso_corners;

/// A band inside a box's outline, drawn over its fill.
typedef struct gesso_box_border {
    float width;       ///< Of a band inside the outline, over the fill. Default 0.
    gesso_color color; ///< Default black.
} gesso_box_border;

/// A blurred copy of a box's outline, seen only outside the box. With a light colour and no offset it is a glow.
typedef struct gesso_box_shadow {
    gesso_color color; ///< A light one with no offset makes a glow. Default black at alpha 0.5.
    gesso_vec2 offset; ///< Y points up. There is no shadow while this and the next two are 0, as they are by default.
    float blur;        ///< Twice the blur's standard deviation, as in CSS.
    float spread;      ///< Grows the outline first, or shrinks it if negative.
} gesso_box_shadow;

/// The `box` graphic: an antialiased rounded rectangle that fills the node's rect. Sizes are in the node's units.
/// The pointer misses its cut corners, and its shadow is neither hit nor part of a mask.
typedef struct gesso_box_style {
    uint32_t marker;             ///< Set by Gesso; leave as is.
    bool enabled;                ///< Default true.
    bool raycast_target;         ///< The pointer can hit it. Default true.
    bool maskable;               ///< Masks above it apply. Default true.
    gesso_color color;           ///< Of the fill alone. Default white.
    gesso_edges raycast_padding; ///< Shrinks the area that is hit. Default 0.
    int32_t mask_interaction;    ///< A gesso_mask_interaction. How sprite masks affect it. Default none.
    float radius;                ///< Held to half the shorter side, so a large one makes a pill or circle. Default 0.
    gesso_corners corners;       ///< Clockwise from top left; each replaces `radius` unless negative. Default -1.
    gesso_ramp gradient;         ///< Multiplies the fill.
    gesso_box_border border;
    gesso_box_shadow shadow;
} gesso_box_style;

GESSO_API gesso_box_style gesso_box_default(void);
GESSO_API gesso_result gesso_box_set(gesso_context *ui, gesso_node node, const gesso_box_style *box);
GESSO_API gesso_result gesso_box_get(gesso_context *ui, gesso_node node, gesso_box_style *box);
GESSO_API const gesso_component_type *gesso_box_type(void);

/// Multiplies every pixel of the node's graphic, outlines and shadows included.
typedef struct gesso_gradient {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    gesso_ramp ramp; ///< Its keys have no prefix: "gradient.from".
} gesso_gradient;

GESSO_API gesso_gradient gesso_gradient_default(void);
GESSO_API gesso_result gesso_gradient_set(gesso_context *ui, gesso_node node, const gesso_gradient *gradient);
GESSO_API gesso_result gesso_gradient_get(gesso_context *ui, gesso_node node, gesso_gradient *gradient);
GESSO_API const gesso_component_type *gesso_gradient_type(void);

#ifdef __cplusplus
}
#endif
#endif
