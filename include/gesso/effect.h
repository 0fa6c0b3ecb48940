/// Effects, which change the mesh of a node's graphic. They run in the order in which they were added;
/// gesso_component_add() adds a second of one type. component.h has the common rules.
#ifndef GESSO_EFFECT_H
#define GESSO_EFFECT_H

#include <gesso/component.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Draws a shifted copy of the mesh behind it.
typedef struct gesso_shadow {
    uint32_t marker;            ///< Set by Gesso; leave as is.
    bool enabled;               ///< Default true.
    bool use_graphic_alpha;     ///< The copy fades with the graphic. Default true.
    gesso_color effect_color;   ///< Default black at alpha 0.5.
    gesso_vec2 effect_distance; ///< In the node's units, -600 to 600. Default (1, -1).
} gesso_shadow;

GESSO_API gesso_shadow gesso_shadow_default(void);
GESSO_API gesso_result gesso_shadow_set(gesso_context *ui, gesso_node node, const gesso_shadow *shadow);
GESSO_API gesso_result gesso_shadow_get(gesso_context *ui, gesso_node node, gesso_shadow *shadow);
GESSO_API const gesso_component_type *gesso_shadow_type(void);

/// Draws four such copies, one toward each corner.
typedef gesso_shadow gesso_outline;

GESSO_API gesso_outline gesso_outline_default(void);
GESSO_API gesso_result gesso_outline_set(gesso_context *ui, gesso_node node, const gesso_outline *outline);
GESSO_API gesso_result gesso_outline_get(gesso_context *ui, gesso_node node, gesso_outline *outline);
GESSO_API const gesso_component_type *gesso_outline_type(void);

/// Copies each vertex's position to its second texture coordinates, for a renderer of the host's.
typedef struct gesso_position_as_uv1 {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
} gesso_position_as_uv1;

GESSO_API gesso_position_as_uv1 gesso_position_as_uv1_default(void);
GESSO_API gesso_result gesso_position_as_uv1_set(gesso_context *ui, gesso_node node,
                                                 const gesso_position_as_uv1 *effect);
GESSO_API gesso_result gesso_position_as_uv1_get(gesso_context *ui, gesso_node node, gesso_position_as_uv1 *effect);
GESSO_API const gesso_component_type *gesso_position_as_uv1_type(void);

/// Names a material of the host's, so that its renderer can draw the node's graphic with a shader of its own.
/// The software renderer draws the graphic as usual.
typedef struct gesso_host_material {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    int32_t id;      ///< Becomes the `host_material` of the graphic's items. Default 0, which is none.
} gesso_host_material;

GESSO_API gesso_host_material gesso_host_material_default(void);
GESSO_API gesso_result gesso_host_material_set(gesso_context *ui, gesso_node node, const gesso_host_material *material);
GESSO_API gesso_result gesso_host_material_get(gesso_context *ui, gesso_node node, gesso_host_material *material);
GESSO_API const gesso_component_type *gesso_host_material_type(void);

#ifdef __cplusplus
}
#endif
#endif
