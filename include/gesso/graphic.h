/// What nodes draw: images, and the tint over them. A node has at most one graphic.
/// component.h has the common rules.
#ifndef GESSO_GRAPHIC_H
#define GESSO_GRAPHIC_H

#include <gesso/component.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gesso_image_kind {
    GESSO_IMAGE_SIMPLE,
    GESSO_IMAGE_SLICED, ///< Corners keep their size; edges and centre stretch.
    GESSO_IMAGE_TILED,  ///< Corners keep their size; edges and centre repeat.
    GESSO_IMAGE_FILLED, ///< Shows a part, by `fill_method` and `fill_amount`.
} gesso_image_kind;

/// Each with its `fill_origin` values 0, 1, 2 and 3.
typedef enum gesso_fill_method {
    GESSO_FILL_HORIZONTAL, ///< Left, right.
    GESSO_FILL_VERTICAL,   ///< Bottom, top.
    GESSO_FILL_RADIAL90,   ///< Bottom left, top left, top right, bottom right.
    GESSO_FILL_RADIAL180,  ///< Bottom, left, top, right.
    GESSO_FILL_RADIAL360,  ///< Bottom, right, top, left.
} gesso_fill_method;

/// Draws a sprite, or with none a plain rectangle.
typedef struct gesso_image {
    uint32_t marker;                  ///< Set by Gesso; leave as is.
    bool enabled;                     ///< Default true.
    bool raycast_target;              ///< The pointer can hit it. Default true.
    bool maskable;                    ///< Masks above it apply. Default true.
    bool preserve_aspect;             ///< For simple and filled images. Default false.
    bool use_sprite_mesh;             ///< A simple image draws the sprite's outline. Default false.
    bool fill_center;                 ///< For sliced and tiled images. Default true.
    bool fill_clockwise;              ///< For a radial fill. Default true.
    gesso_color color;                ///< Multiplies the sprite. Default white.
    gesso_edges raycast_padding;      ///< Shrinks the area that is hit. Default 0.
    int32_t mask_interaction;         ///< A gesso_mask_interaction. How sprite masks affect it. Default none.
    gesso_sprite sprite;              ///< With none it is a plain rect.
    gesso_sprite override_sprite;     ///< Drawn in place of `sprite` when set.
    int32_t type;                     ///< A gesso_image_kind. How the sprite covers the rect. Default simple.
    int32_t fill_method;              ///< A gesso_fill_method. For a filled image. Default radial 360.
    int32_t fill_origin;              ///< One that the method lacks means 0. Default 0.
    float fill_amount;                ///< The share of a filled image that shows. 0 to 1. Default 1.
    float pixels_per_unit_multiplier; ///< Shrinks borders and tiles; at least 0.01. Default 1.
    /// The pointer passes through where the texel that is drawn has less alpha than this. Default 0.
    float alpha_hit_test_minimum_threshold;
} gesso_image;

GESSO_API gesso_image gesso_image_default(void);
GESSO_API gesso_result gesso_image_set(gesso_context *ui, gesso_node node, const gesso_image *image);
GESSO_API gesso_result gesso_image_get(gesso_context *ui, gesso_node node, gesso_image *image);
GESSO_API const gesso_component_type *gesso_image_type(void);

/// Draws any part of a texture.
typedef struct gesso_raw_image {
    uint32_t marker;             ///< Set by Gesso; leave as is.
    bool enabled;                ///< Default true.
    bool raycast_target;         ///< The pointer can hit it. Default true.
    bool maskable;               ///< Masks above it apply. Default true.
    gesso_color color;           ///< Multiplies the texture. Default white.
    gesso_edges raycast_padding; ///< Shrinks the area that is hit. Default 0.
    int32_t mask_interaction;    ///< A gesso_mask_interaction. How sprite masks affect it. Default none.
    gesso_texture texture;       ///< With none it is a plain rect.
    gesso_rect uv_rect;          ///< A negative size flips it. Default (0, 0, 1, 1).
} gesso_raw_image;

GESSO_API gesso_raw_image gesso_raw_image_default(void);
GESSO_API gesso_result gesso_raw_image_set(gesso_context *ui, gesso_node node, const gesso_raw_image *image);
GESSO_API gesso_result gesso_raw_image_get(gesso_context *ui, gesso_node node, gesso_raw_image *image);
GESSO_API const gesso_component_type *gesso_raw_image_type(void);

/// Draws a texture as a hexagon with points at the left and right.
typedef struct gesso_hexagon {
    uint32_t marker;             ///< Set by Gesso; leave as is.
    bool enabled;                ///< Default true.
    bool raycast_target;         ///< The pointer can hit it. Default true.
    bool maskable;               ///< Masks above it apply. Default true.
    bool clip;                   ///< Crop the picture, where the default squeezes it in.
    gesso_color color;           ///< Default white.
    gesso_edges raycast_padding; ///< Shrinks the area that is hit. Default 0.
    int32_t mask_interaction;    ///< A gesso_mask_interaction. How sprite masks affect it. Default none.
    gesso_texture texture;
    float ratio; ///< How far the corners move in: 0 is the rect and 0.5 a diamond. Default 0.
} gesso_hexagon;

GESSO_API gesso_hexagon gesso_hexagon_default(void);
GESSO_API gesso_result gesso_hexagon_set(gesso_context *ui, gesso_node node, const gesso_hexagon *hexagon);
GESSO_API gesso_result gesso_hexagon_get(gesso_context *ui, gesso_node node, gesso_hexagon *hexagon);
GESSO_API const gesso_component_type *gesso_hexagon_type(void);

/// Sets the `color` of the node's graphic, whichever it is.
GESSO_API gesso_result gesso_node_set_color(gesso_context *ui, gesso_node node, gesso_color color);

/// Sets the `sprite` of the node's image, or the `color` of its canvas renderer. Either is added if the node lacks it.
GESSO_API gesso_result gesso_node_set_sprite(gesso_context *ui, gesso_node node, gesso_sprite sprite);
GESSO_API gesso_result gesso_node_set_tint(gesso_context *ui, gesso_node node, gesso_color color);

/// Sizes a node to its image's sprite or its raw image's texels, and makes its anchors equal.
GESSO_API gesso_result gesso_node_set_native_size(gesso_context *ui, gesso_node node);

/// How a graphic meets what is behind it.
typedef enum gesso_blend {
    GESSO_BLEND_NORMAL,
    GESSO_BLEND_ADDITIVE, ///< Adds its light: black changes nothing.
    GESSO_BLEND_MULTIPLY, ///< Darkens: white changes nothing.
} gesso_blend;

/// Tints and blends the node's graphic as it is drawn, with no new mesh. A node without one has the defaults.
typedef struct gesso_canvas_renderer {
    uint32_t marker;            ///< Set by Gesso; leave as is.
    bool enabled;               ///< Default true.
    bool cull_transparent_mesh; ///< Leave a wholly transparent mesh out of the draw list. Default true.
    gesso_color color;          ///< Multiplies the vertex colours, and may be above 1. Default white.
    int32_t blend;              ///< A gesso_blend. How the graphic meets what is behind it. Default normal.
    float grayscale;            ///< From 0, the default, to 1 for no colour left.
} gesso_canvas_renderer;

GESSO_API gesso_canvas_renderer gesso_canvas_renderer_default(void);
GESSO_API gesso_result gesso_canvas_renderer_set(gesso_context *ui, gesso_node node,
                                                 const gesso_canvas_renderer *renderer);
GESSO_API gesso_result gesso_canvas_renderer_get(gesso_context *ui, gesso_node node, gesso_canvas_renderer *renderer);
GESSO_API const gesso_component_type *gesso_canvas_renderer_type(void);

#ifdef __cplusplus
}
#endif
#endif
