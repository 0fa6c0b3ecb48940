// From a node's own space to its canvas's and the world's. These read the nodes' present values, not the last layout's.
#ifndef GESSO_TREE_SPACE_H
#define GESSO_TREE_SPACE_H

#include <gesso/transform.h>

#include "tree/tree.h"

// With no camera, a screen point's ray starts this far in front of the screen.
static const double RAY_START_Z = -100.0;

// Sets values that are known to be finite, and marks what they change. False when memory runs out.
bool gesso__assign_transform(gesso_context *ui, tree_node *node, const gesso_transform *transform);

// To the space of `ancestor`, which may be the node itself.
matrix gesso__to_ancestor(const gesso_context *ui, const tree_node *node, const tree_node *ancestor);

// The node's place and direction in the world, without any scale.
matrix gesso__rigid_to_world(const gesso_context *ui, const tree_node *node);

// From the plane of the node to screen pixels.
plane_map gesso__plane_to_screen(const gesso_context *ui, const tree_node *node);

// A child's matrix from its parent's. `at` is its pivot in the parent's space.
static inline matrix placed(const gesso_context *ui, const matrix *parent, const tree_node *node, gesso_vec2 at)
{
    const tree_extra *extra = extra_of(ui, node);
    return gesso__matrix_place(parent, (gesso_vec3){at.x, at.y, extra->z},
                               node->flags & NODE_TRANSFORMED ? &extra->turn : NULL);
}

// A size that has overflowed is taken as 0, so that no infinity reaches a mesh.
static inline float finite_or_zero(float value)
{
    return is_finite(value) ? value : 0.0F;
}

#endif
