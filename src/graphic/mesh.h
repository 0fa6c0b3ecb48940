// The mesh builder, and running a node's graphic and effects on it.
#ifndef GESSO_GRAPHIC_MESH_H
#define GESSO_GRAPHIC_MESH_H

#include <gesso/draw_list.h>
#include <gesso/mesh.h>

#include "tree/canvas.h"

enum { MOST_MESH_VERTICES = 1 << 22 };

static const uint32_t QUAD_INDICES[6] = {0, 1, 2, 2, 3, 0};

// A material of the draw list, before each frame fills in its textures' slots and moves its patterns.
typedef struct field_material {
    gesso_draw_material draw;
    gesso_texture face_texture, outline_texture, bump_texture;
    gesso_vec2 face_speed, outline_speed;
    gesso_vec2 mask_softness;
} field_material;

static inline bool same_material(const field_material *a, const field_material *b)
{
    return memcmp((const void *)a, (const void *)b, sizeof *a) == 0;
}

// What a mesh depends on besides its node.
typedef struct mesh_needs {
    uint64_t materials; // The material_bit() of each.
    float pixels_per_unit;
    bool follows_pixels, snaps;
} mesh_needs;

// A context has one, which is used for each mesh in turn.
struct gesso_mesh {
    gesso_context *ui;
    ARRAY(gesso_vertex) vertices;
    ARRAY(uint32_t) indices;
    ARRAY(gesso_mesh_part) parts;
    ARRAY(field_material) materials; // A part's number is its index here plus 1.
    ARRAY(uint32_t) pins;            // They are held until the next mesh is started.
    gesso_texture texture;
    uint32_t material;
    gesso_font font; // These two are for the parts that follow, and setting a texture leaves them.
    gesso_material text_material;
    mesh_needs needs;
    gesso_material_choice choice;
    gesso_draw_style style;
    int32_t mask_interaction;
    uint64_t serial; // Counts the meshes that have been started.
    gesso_result failure;
    bool is_irregular; // It may hold more than upright quads of one colour, each with four vertices of its own.
    bool has_told_why; // The context has the failure's message already.
};

bool gesso__mesh_create(gesso_context *ui);
void gesso__mesh_destroy(gesso_context *ui);

// Empties the builder and lets go of all that the last mesh held.
void gesso__mesh_start(gesso_mesh *mesh, float pixels_per_unit);

// The number to put in the mesh's `material` for the triangles that follow. Setting a texture puts 0 there.
uint32_t gesso__mesh_material(gesso_mesh *mesh, const field_material *material);

// Counts the mesh in one of the assets' `pins` for as long as it lives.
void gesso__mesh_pin(gesso_mesh *mesh, uint32_t pin);

// Builds the mesh of a node with the graphic role into the context's builder. It is empty after a failure.
gesso_result gesso__build_mesh(gesso_context *ui, const tree_node *node, gesso_rect rect, canvas_state canvas,
                               float pixels_per_unit);

// Whether the canvas in force at a node snaps its graphics to pixels.
bool gesso__is_pixel_perfect(const gesso_context *ui, const tree_node *node);

// The rect whose corners are those of `rect`, taken to the screen, rounded, and taken back.
gesso_rect gesso__snapped_rect(gesso_rect rect, const plane_map *to_screen);

#endif
