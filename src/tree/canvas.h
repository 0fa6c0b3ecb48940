// Canvases, and how each is seen on the screen.
#ifndef GESSO_TREE_CANVAS_H
#define GESSO_TREE_CANVAS_H

#include <gesso/canvas.h>

#include "tree/components.h"

// What layout has decided for a root canvas. Zeros until then.
typedef struct canvas_state {
    float scale_factor, reference_pixels_per_unit;
} canvas_state;

typedef struct canvas_view {
    gesso_render_mode mode;     // Camera mode with no camera counts as overlay.
    const gesso_camera *camera; // Null for none.
    gesso_rect viewport;        // In screen pixels.
    matrix to_world;
    matrix to_screen; // To (x w, y w, depth, w), with y up. What a camera shows has 0 <= depth <= w.
    matrix to_camera;
    matrix camera_to_world; // Without any scale.
} canvas_view;

// The top-most node with a canvas at or above this one, or null.
const tree_node *gesso__root_canvas(const gesso_context *ui, const tree_node *node);

// The state of a root canvas, or a scale of 1 and 100 pixels a unit for null.
canvas_state gesso__canvas_state(const gesso_context *ui, const tree_node *root);

// How a root canvas is seen, or for null how the world is: with its x and y as pixels.
canvas_view gesso__canvas_view(const gesso_context *ui, const tree_node *root);

// Half the height of a camera's view at a distance, in world units.
double gesso__half_view_height(const gesso_camera *camera, double distance);

// Brings the context's `canvases` up to date. False when memory runs out.
bool gesso__list_canvases(gesso_context *ui);

#endif
