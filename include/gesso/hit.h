/// Finding what is under a point of the screen. component.h has the common rules for components.
#ifndef GESSO_HIT_H
#define GESSO_HIT_H

#include <gesso/component.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The topmost raycast target at a screen point, or the zero node. It brings the layout up to date first.
GESSO_API gesso_node gesso_hit_test(gesso_context *ui, float x, float y);

/// All of them, topmost first. Writes at most `capacity`, and returns how many there are.
GESSO_API int32_t gesso_hit_test_all(gesso_context *ui, float x, float y, gesso_node *hits, int32_t capacity);

/// Settings for hits on the graphics of the canvas on its node, not those of canvases nested in it.
/// A canvas without one is hit as with the defaults.
typedef struct gesso_graphic_raycaster {
    uint32_t marker;               ///< Set by Gesso; leave as is.
    bool enabled;                  ///< False lets the pointer through. Default true.
    bool ignore_reversed_graphics; ///< Those turned to face away are not hit. Default true.
} gesso_graphic_raycaster;

GESSO_API gesso_graphic_raycaster gesso_graphic_raycaster_default(void);
GESSO_API gesso_result gesso_graphic_raycaster_set(gesso_context *ui, gesso_node node,
                                                   const gesso_graphic_raycaster *raycaster);
GESSO_API gesso_result gesso_graphic_raycaster_get(gesso_context *ui, gesso_node node,
                                                   gesso_graphic_raycaster *raycaster);
GESSO_API const gesso_component_type *gesso_graphic_raycaster_type(void);

/// Centred on the pivot.
typedef struct gesso_hit_circle {
    float radius_percent; ///< 1 is half the node's width. Default 0.5.
} gesso_hit_circle;

/// The part of a circle from one angle counter-clockwise to another, in degrees from +x.
typedef struct gesso_hit_sector {
    float radius_percent;         ///< 1 is half the node's width. Default 0.5.
    float start_angle, end_angle; ///< Degrees counter-clockwise from +x. Default 0.
} gesso_hit_sector;

typedef struct gesso_hit_polygon {
    gesso_points points; ///< In the node's own space. It is filled by the even-odd rule. Default none.
} gesso_hit_polygon;

/// Narrows hits on its node and descendants: to the polygon if that has points, else to the sector if its angles
/// differ, else to the circle.
typedef struct gesso_hit_shape {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    gesso_hit_circle circle;
    gesso_hit_sector sector;
    gesso_hit_polygon polygon;
} gesso_hit_shape;

GESSO_API gesso_hit_shape gesso_hit_shape_default(void);
GESSO_API gesso_result gesso_hit_shape_set(gesso_context *ui, gesso_node node, const gesso_hit_shape *shape);
GESSO_API gesso_result gesso_hit_shape_get(gesso_context *ui, gesso_node node, gesso_hit_shape *shape);
GESSO_API const gesso_component_type *gesso_hit_shape_type(void);

#ifdef __cplusplus
}
#endif
#endif
