// The mesh builder, and running a node's graphic and effects on it.
#ifndef GESSO_GRAPHIC_MESH_H
#define GESSO_GRAPHIC_MESH_H

#include <gesso/mesh.h>

#include "tree/canvas.h"

enum { MOST_MESH_VERTICES = 1 << 22 };

static const uint32_t QUAD_INDICES[6] = {0, 1, 2, 2, 3, 0};

// A context has one, which is used for each mesh in turn.
struct gesso_mesh {
    gesso_context *ui;
    ARRAY(gesso_vertex) vertices;
    ARRAY(uint32_t) indices;
    ARRAY(gesso_mesh_part) parts;
    gesso_texture texture;
    gesso_result failure;
};

bool gesso__mesh_create(gesso_context *ui);
void gesso__mesh_destroy(gesso_context *ui);

// Builds the mesh of a node with the graphic role into the context's builder. It is empty after a failure.
gesso_result gesso__build_mesh(gesso_context *ui, const tree_node *node, gesso_rect rect, canvas_state canvas);

// Whether the canvas in force at a node snaps its graphics to pixels.
bool gesso__is_pixel_perfect(const gesso_context *ui, const tree_node *node);

// The rect whose corners are those of `rect`, taken to the screen, rounded, and taken back.
gesso_rect gesso__snapped_rect(gesso_rect rect, const plane_map *to_screen);

#endif
