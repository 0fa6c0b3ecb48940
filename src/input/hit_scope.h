// What the search for hits knows at each node on its way down.
#ifndef GESSO_INPUT_HIT_SCOPE_H
#define GESSO_INPUT_HIT_SCOPE_H

#include "draw/drawing.h"

// The search of one sorting unit.
typedef struct hit_search {
    gesso_context *ui;
    gesso_vec2 point;
    const sorting_unit *unit;
    const tree_node *root;
    canvas_view view;
    bool wants_all;
} hit_search;

// As in drawing, nodes that only shift share their parent's space.
typedef struct hit_space {
    matrix to_canvas;
    bool has_point; // False if the ray misses the plane.
    double x, y;    // The point.
    double depth;   // Its distance from the camera, along the camera's axis.
} hit_space;

typedef struct hit_scope {
    const struct hit_scope *outer; // Null at the unit's canvas.
    tree_node *node;
    const hit_space *space;
    double x, y; // The node's pivot in that space.
} hit_scope;

static inline gesso_vec2 local_point(const hit_scope *scope)
{
    return (gesso_vec2){(float)(scope->space->x - scope->x), (float)(scope->space->y - scope->y)};
}

// For a raycast target whose area holds the point: whether its raycaster and all filters let it be hit.
bool gesso__passes_filters(const hit_search *search, const hit_scope *scope);

#endif
