// Layout: from the marked nodes to settled sizes and positions.
#ifndef GESSO_LAYOUT_LAYOUT_H
#define GESSO_LAYOUT_LAYOUT_H

#include <gesso/layout.h>

#include "tree/components.h"

// Sets the scale and transform of every root canvas. False when memory runs out.
bool gesso__drive_canvases(gesso_context *ui);

// Fits each safe area to its parent as that is now. True if any has changed, and so layout has to run again.
bool gesso__drive_safe_areas(gesso_context *ui);

// portrait.c: moves the nodes for which the screen has turned.
void gesso__follow_orientation(gesso_context *ui);

// Follows the marks until none is left. A failure is left in the context's `failure`.
void gesso__lay_out(gesso_context *ui);

void gesso__measure_node(gesso_context *ui, tree_node *node, int axis);

// The node's offer, measured again first if it is stale.
static inline gesso_offer gesso__offer_of(gesso_context *ui, tree_node *node, int axis)
{
    if (node->flags & (uint32_t)NODE_STALE << axis) {
        gesso__measure_node(ui, node, axis);
    }
    return node->offer[axis];
}

// The most that the node's layout element allows, or infinity. Unlike an offer, it takes no measuring.
float gesso__maximum_of(const gesso_context *ui, const tree_node *node, int axis);

// The axes, as bits, on which a fitter of the node's decides its size.
uint32_t gesso__fitted_axes(const gesso_context *ui, const tree_node *node);

// The size that the content size fitter of a node that has one asks for. False if it leaves that axis alone.
bool gesso__fitted_size(gesso_context *ui, tree_node *node, int axis, float *size);

// Sets the size delta from the content size fitter of a node that has one.
void gesso__fit_content(gesso_context *ui, tree_node *node, int axis, float parent_size);

// Applies the aspect ratio fitter of a node that has one. Returns the axes on which it changed the size.
uint32_t gesso__fit_aspect(const gesso_context *ui, tree_node *node);

#endif
