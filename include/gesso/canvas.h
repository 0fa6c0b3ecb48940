/// Canvases, their scalers and cameras, and groups that fade a subtree. component.h has the common rules.
#ifndef GESSO_CANVAS_H
#define GESSO_CANVAS_H

#include <gesso/component.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gesso_render_mode {
    GESSO_RENDER_MODE_SCREEN_SPACE_OVERLAY, ///< Covers the screen, over all cameras.
    GESSO_RENDER_MODE_SCREEN_SPACE_CAMERA,  ///< Covers a camera's view. With no camera it is an overlay.
    GESSO_RENDER_MODE_WORLD_SPACE,          ///< Keeps its own transform, and is seen through a camera.
} gesso_render_mode;

/// Only nodes at or below a canvas are drawn. One with no canvas above it is a root; in the two screen modes
/// a root's whole transform is driven. A nested canvas takes its mode, camera and scale from the root.
typedef struct gesso_canvas {
    uint32_t marker;             ///< Set by Gesso; leave as is.
    bool enabled;                ///< False hides the subtree, which is still laid out. Default true.
    bool pixel_perfect;          ///< Snaps the rects of graphics to whole pixels. Default false.
    bool override_pixel_perfect; ///< A nested canvas uses its own `pixel_perfect`. Default false.
    bool override_sorting;       ///< A nested canvas is sorted on its own, free of the masks above. Default false.
    int32_t render_mode;  ///< A gesso_render_mode. Over the screen, a camera's view, or in the world. Default overlay.
    float plane_distance; ///< From the camera, in camera mode. Default 100.
    /// A node with a camera. A world-space canvas without one is seen by the active camera of least depth.
    gesso_node world_camera;
    float scale_factor;              ///< Pixels a unit, unless an enabled scaler decides. Default 1.
    float reference_pixels_per_unit; ///< Likewise. Default 100.
    int32_t sorting_layer;           ///< The layer's rank; higher draws later. Overlays ignore it. Default 0.
    int32_t sorting_order;           ///< -32768 to 32767; higher draws later. Default 0.
    /// Changes nothing: linear colour always keeps the precision that this asks Unity for. Default false.
    bool vertex_color_always_gamma_space;
} gesso_canvas;

GESSO_API gesso_canvas gesso_canvas_default(void);
GESSO_API gesso_result gesso_canvas_set(gesso_context *ui, gesso_node node, const gesso_canvas *canvas);
GESSO_API gesso_result gesso_canvas_get(gesso_context *ui, gesso_node node, gesso_canvas *canvas);
GESSO_API const gesso_component_type *gesso_canvas_type(void);

/// The scale factor in force at a node, as of the last update: its root canvas's, or 1 if it has none.
GESSO_API float gesso_node_scale_factor(const gesso_context *ui, gesso_node node);

/// Likewise the reference pixels per unit, or 100.
GESSO_API float gesso_node_reference_pixels_per_unit(const gesso_context *ui, gesso_node node);

typedef enum gesso_ui_scale_mode {
    GESSO_UI_SCALE_CONSTANT_PIXEL_SIZE,
    GESSO_UI_SCALE_WITH_SCREEN_SIZE,
    GESSO_UI_SCALE_CONSTANT_PHYSICAL_SIZE,
} gesso_ui_scale_mode;

typedef enum gesso_screen_match_mode {
    GESSO_SCREEN_MATCH_WIDTH_OR_HEIGHT,
    GESSO_SCREEN_MATCH_EXPAND, ///< The canvas is never smaller than the reference.
    GESSO_SCREEN_MATCH_SHRINK, ///< The canvas is never larger than the reference.
} gesso_screen_match_mode;

typedef enum gesso_physical_unit {
    GESSO_UNIT_CENTIMETERS,
    GESSO_UNIT_MILLIMETERS,
    GESSO_UNIT_INCHES,
    GESSO_UNIT_POINTS,
    GESSO_UNIT_PICAS,
} gesso_physical_unit;

/// Decides the scale factor of the root canvas on its node.
typedef struct gesso_canvas_scaler {
    uint32_t marker;                 ///< Set by Gesso; leave as is.
    bool enabled;                    ///< Default true.
    int32_t ui_scale_mode;           ///< A gesso_ui_scale_mode. What sets the factor. Default constant pixel size.
    float scale_factor;              ///< For constant pixel size; at least 0.01. Default 1.
    gesso_vec2 reference_resolution; ///< The screen size at which the factor is 1. Default 800 by 600.
    int32_t screen_match_mode;       ///< A gesso_screen_match_mode. For other shapes. Default width or height.
    float match_width_or_height;     ///< 0 follows the width and 1 the height. Default 0.
    int32_t physical_unit;           ///< A gesso_physical_unit. One unit, in physical size. Default points.
    float fallback_screen_dpi;       ///< Used when the screen's is unknown. Default 96.
    float default_sprite_dpi;        ///< Texels an inch, in physical size. Default 96.
    float reference_pixels_per_unit; ///< A sprite with this many is drawn a texel to a unit. Default 100.
    float dynamic_pixels_per_unit;   ///< The factor of a world-space canvas. Default 1.
} gesso_canvas_scaler;

GESSO_API gesso_canvas_scaler gesso_canvas_scaler_default(void);
GESSO_API gesso_result gesso_canvas_scaler_set(gesso_context *ui, gesso_node node, const gesso_canvas_scaler *scaler);
GESSO_API gesso_result gesso_canvas_scaler_get(gesso_context *ui, gesso_node node, gesso_canvas_scaler *scaler);
GESSO_API const gesso_component_type *gesso_canvas_scaler_type(void);

/// Fades or disables a whole subtree.
typedef struct gesso_canvas_group {
    uint32_t marker;           ///< Set by Gesso; leave as is.
    bool enabled;              ///< Default true.
    bool interactable;         ///< False disables the controls below. Default true.
    bool blocks_raycasts;      ///< False lets the pointer through. Default true.
    bool ignore_parent_groups; ///< The groups above it do not count. Default false.
    float alpha;               ///< 0 to 1, multiplied down the tree. Default 1.
    float grayscale;           ///< Drains the colour of all that `alpha` fades, 0 to 1. Default 0.
} gesso_canvas_group;

GESSO_API gesso_canvas_group gesso_canvas_group_default(void);
GESSO_API gesso_result gesso_canvas_group_set(gesso_context *ui, gesso_node node, const gesso_canvas_group *group);
GESSO_API gesso_result gesso_canvas_group_get(gesso_context *ui, gesso_node node, gesso_canvas_group *group);
GESSO_API const gesso_component_type *gesso_canvas_group_type(void);

/// What a camera puts behind what it sees. Renderers draw none of these: see gesso_screen_backdrop().
typedef enum gesso_clear_flags {
    GESSO_CLEAR_SKYBOX,
    GESSO_CLEAR_SOLID_COLOR,
    GESSO_CLEAR_DEPTH,
    GESSO_CLEAR_NOTHING,
} gesso_clear_flags;

/// Looks along its node's +z. Scale does not affect it.
typedef struct gesso_camera {
    uint32_t marker;              ///< Set by Gesso; leave as is.
    bool enabled;                 ///< Default true.
    bool orthographic;            ///< It has no perspective. Default false.
    float orthographic_size;      ///< Half the view's height. Default 5.
    float field_of_view;          ///< Vertical, in degrees. Default 60.
    float near_clip_plane;        ///< What is nearer is not drawn. Default 0.3.
    float far_clip_plane;         ///< What is farther is not drawn. Default 1000.
    float depth;                  ///< Cameras draw from the least depth to the greatest. Default 0.
    gesso_rect rect;              ///< The viewport, as fractions of the screen. Default (0, 0, 1, 1).
    int32_t clear_flags;          ///< A gesso_clear_flags. Read only by gesso_screen_backdrop(). Default skybox.
    gesso_color background_color; ///< For a solid colour. Default #314d7900.
} gesso_camera;

GESSO_API gesso_camera gesso_camera_default(void);
GESSO_API gesso_result gesso_camera_set(gesso_context *ui, gesso_node node, const gesso_camera *camera);
GESSO_API gesso_result gesso_camera_get(gesso_context *ui, gesso_node node, gesso_camera *camera);
GESSO_API const gesso_component_type *gesso_camera_type(void);

#ifdef __cplusplus
}
#endif
#endif
