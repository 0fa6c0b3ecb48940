/// Clipping a node's descendants. Neither kind reaches a graphic that is not `maskable`, or into a canvas with
/// `override_sorting`. component.h has the common rules.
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
    bool show_mask_graphic; ///< Default true.
} gesso_mask;

GESSO_API gesso_mask gesso_mask_default(void);
GESSO_API gesso_result gesso_mask_set(gesso_context *ui, gesso_node node, const gesso_mask *mask);
GESSO_API gesso_result gesso_mask_get(gesso_context *ui, gesso_node node, gesso_mask *mask);
GESSO_API const gesso_component_type *gesso_mask_type(void);

#ifdef __cplusplus
}
#endif
#endif
