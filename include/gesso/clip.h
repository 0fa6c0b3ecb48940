/// Clips and masks, which all combine. Each but the sprite mask clips its node's descendants, and does not reach a
/// graphic that is not `maskable`, or into a canvas with `override_sorting`. component.h has the common rules.
#ifndef GESSO_CLIP_H
#define GESSO_CLIP_H

#include <gesso/component.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Clips to the node's rect, kept upright in the root canvas. Nested ones intersect, and the nearest gives
/// the softness.
typedef struct gesso_rect_mask_2d {
    uint32_t marker;     ///< Set by Gesso; leave as is.
    bool enabled;        ///< Default true.
    gesso_edges padding; ///< Shrinks the rect, in canvas units. Default 0.
    gesso_vec2 softness; ///< Twice the width of the fade inside each edge, in canvas units. Default 0.
} gesso_rect_mask_2d;

GESSO_API gesso_rect_mask_2d gesso_rect_mask_2d_default(void);
GESSO_API gesso_result gesso_rect_mask_2d_set(gesso_context *ui, gesso_node node, const gesso_rect_mask_2d *mask);
GESSO_API gesso_result gesso_rect_mask_2d_get(gesso_context *ui, gesso_node node, gesso_rect_mask_2d *mask);
GESSO_API const gesso_component_type *gesso_rect_mask_2d_type(void);

/// Clips to wherever the node's graphic has an alpha of 0.001 or more. It does nothing without an enabled
/// graphic. Masks nest to any depth.
typedef struct gesso_mask {
    uint32_t marker;        ///< Set by Gesso; leave as is.
    bool enabled;           ///< Default true.
    bool show_mask_graphic; ///< False hides the node's graphic, which still masks. Default true.
    bool soft;   ///< Descendants fade by the graphic's alpha, so its edge is as smooth as the graphic's. Default false.
    bool invert; ///< Descendants show outside the graphic, and are hit outside the node's rect. Default false.
} gesso_mask;

GESSO_API gesso_mask gesso_mask_default(void);
GESSO_API gesso_result gesso_mask_set(gesso_context *ui, gesso_node node, const gesso_mask *mask);
GESSO_API gesso_result gesso_mask_get(gesso_context *ui, gesso_node node, gesso_mask *mask);
GESSO_API const gesso_component_type *gesso_mask_type(void);

typedef enum gesso_soft_clip_style {
    /// The fade is `softness` thousandths of half the rect wide. Axes and nested clips multiply, so corners are round.
    GESSO_SOFT_CLIP_PRODUCT,
    /// The fade is `softness` units wide. The least of the axes and of nested such clips counts, so corners are mitred.
    GESSO_SOFT_CLIP_NGUI,
} gesso_soft_clip_style;

/// Fades descendants out toward the edges of the node's rect, and turns with the node.
typedef struct gesso_soft_clip {
    uint32_t marker;     ///< Set by Gesso; leave as is.
    bool enabled;        ///< Default true.
    int32_t style;       ///< A gesso_soft_clip_style. How `softness` is measured. Default product.
    gesso_vec2 softness; ///< 0 is a hard edge. Default (4, 4).
} gesso_soft_clip;

GESSO_API gesso_soft_clip gesso_soft_clip_default(void);
GESSO_API gesso_result gesso_soft_clip_set(gesso_context *ui, gesso_node node, const gesso_soft_clip *clip);
GESSO_API gesso_result gesso_soft_clip_get(gesso_context *ui, gesso_node node, gesso_soft_clip *clip);
GESSO_API const gesso_component_type *gesso_soft_clip_type(void);

/// Fades descendants by the alpha of a texture that is stretched over the node's rect, and hides them outside it.
typedef struct gesso_texture_mask {
    uint32_t marker;       ///< Set by Gesso; leave as is.
    bool enabled;          ///< Default true.
    gesso_texture texture; ///< With none it only cuts to the rect.
} gesso_texture_mask;

GESSO_API gesso_texture_mask gesso_texture_mask_default(void);
GESSO_API gesso_result gesso_texture_mask_set(gesso_context *ui, gesso_node node, const gesso_texture_mask *mask);
GESSO_API gesso_result gesso_texture_mask_get(gesso_context *ui, gesso_node node, gesso_texture_mask *mask);
GESSO_API const gesso_component_type *gesso_texture_mask_type(void);

/// A shape that is never drawn. Any graphic under the same root canvas can show only inside such shapes, or only
/// outside them, by its `mask_interaction`. Several make one shape together.
typedef struct gesso_sprite_mask {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    /// Affect only graphics whose canvas's sorting layer and order are past the back ones and up to the front ones.
    bool is_custom_range_active;
    gesso_sprite sprite; ///< Stretched over the rect. With none, the mask covers nothing.
    float alpha_cutoff;  ///< It covers where the sprite has at least this alpha. Default 0.2.
    /// The ends of the custom range. Default 0.
    int32_t back_sorting_layer, back_sorting_order, front_sorting_layer, front_sorting_order;
} gesso_sprite_mask;

GESSO_API gesso_sprite_mask gesso_sprite_mask_default(void);
GESSO_API gesso_result gesso_sprite_mask_set(gesso_context *ui, gesso_node node, const gesso_sprite_mask *mask);
GESSO_API gesso_result gesso_sprite_mask_get(gesso_context *ui, gesso_node node, gesso_sprite_mask *mask);
GESSO_API const gesso_component_type *gesso_sprite_mask_type(void);

#ifdef __cplusplus
}
#endif
#endif
