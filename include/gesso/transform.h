/// Where a node is: anchors, pivot, size, scale and rotation, and points between spaces.
///
/// Y points up. A node's own space has its origin at the pivot. Screen points are pixels from the
/// lower-left corner. Values that layout drives are current after gesso_update() or gesso_settle().
#ifndef GESSO_TRANSFORM_H
#define GESSO_TRANSFORM_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/// UGUI's RectTransform. Every node has one. Start from gesso_transform_default() or _get().
typedef struct gesso_transform {
    uint32_t marker;              ///< Set by Gesso; leave as is.
    gesso_vec2 anchor_min;        ///< A fraction of the parent's rect. Default (0.5, 0.5).
    gesso_vec2 anchor_max;        ///< Likewise. Anchors that differ stretch with the parent.
    gesso_vec2 pivot;             ///< A fraction of the node's own rect. Default (0.5, 0.5).
    gesso_vec2 anchored_position; ///< From the anchors to the pivot. Default (0, 0).
    gesso_vec2 size_delta;        ///< The size, less the distance between the anchors. Default (100, 100).
    gesso_vec3 scale;             ///< Default (1, 1, 1).
    gesso_vec3 rotation;          ///< Degrees about z (counter-clockwise), then x, then y. Default 0.
    float z;                      ///< Into the screen. Default 0.
} gesso_transform;

GESSO_API gesso_transform gesso_transform_default(void);
GESSO_API gesso_result gesso_transform_get(gesso_context *ui, gesso_node node, gesso_transform *transform);
GESSO_API gesso_result gesso_transform_set(gesso_context *ui, gesso_node node, const gesso_transform *transform);

/// Sets the anchored position.
GESSO_API gesso_result gesso_node_set_position(gesso_context *ui, gesso_node node, float x, float y);
/// Sets the rect's size under the present anchors.
GESSO_API gesso_result gesso_node_set_size(gesso_context *ui, gesso_node node, float width, float height);
GESSO_API gesso_result gesso_node_set_size_delta(gesso_context *ui, gesso_node node, float x, float y);
/// Setting the anchors or the pivot keeps the anchored position and size delta, so the rect moves.
GESSO_API gesso_result gesso_node_set_anchors(gesso_context *ui, gesso_node node, float min_x, float min_y, float max_x,
                                              float max_y);
GESSO_API gesso_result gesso_node_set_pivot(gesso_context *ui, gesso_node node, float x, float y);
GESSO_API gesso_result gesso_node_set_scale(gesso_context *ui, gesso_node node, float x, float y);
/// Sets the rotation about z.
GESSO_API gesso_result gesso_node_set_rotation(gesso_context *ui, gesso_node node, float degrees);

/// The lower-left corner seen from the min anchor, and the upper-right corner seen from the max anchor.
GESSO_API gesso_box gesso_node_offsets(const gesso_context *ui, gesso_node node);
GESSO_API gesso_result gesso_node_set_offsets(gesso_context *ui, gesso_node node, float min_x, float min_y, float max_x,
                                              float max_y);

/// The node's rect in its own space. All zero for a node that does not exist.
GESSO_API gesso_rect gesso_node_rect(const gesso_context *ui, gesso_node node);

/// From the node's own space to the world's. Under an overlay canvas, world x and y are screen pixels.
GESSO_API gesso_mat4 gesso_node_to_world(const gesso_context *ui, gesso_node node);

/// The rect's corners on the screen: lower left, upper left, upper right, lower right.
/// Returns false if one is behind the canvas's camera; that corner is then (0, 0).
GESSO_API bool gesso_node_corners(const gesso_context *ui, gesso_node node, gesso_vec2 corners[4]);

/// Takes a point of the node's own space to the screen. Returns false if it is behind the camera.
GESSO_API bool gesso_local_to_screen(const gesso_context *ui, gesso_node node, gesso_vec2 local, gesso_vec2 *screen);

/// Finds the point of the node's plane that a screen point shows. Returns false if there is none:
/// the plane is edge on or behind the viewer, or the node has a zero scale.
GESSO_API bool gesso_screen_to_local(const gesso_context *ui, gesso_node node, gesso_vec2 screen, gesso_vec2 *local);

/// Whether a screen point is in the node's rect, edges included.
GESSO_API bool gesso_node_contains(const gesso_context *ui, gesso_node node, gesso_vec2 screen);

#ifdef __cplusplus
}
#endif
#endif
