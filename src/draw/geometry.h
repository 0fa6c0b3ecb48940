// The meshes of what is in view, kept in the draw list's pools. One that leaves the view is dropped,
// so their memory follows what is visible and not what exists.
#ifndef GESSO_DRAW_GEOMETRY_H
#define GESSO_DRAW_GEOMETRY_H

#include "draw/materials.h"

enum { SIZE_CLASSES = 32 };

// One part of a node's mesh, which is drawn as one item. A node's first piece also speaks for the mesh as a whole,
// and is there even if that is empty.
typedef struct mesh_piece {
    // What keeping or moving its item takes comes first, to share a line of the cache.
    gesso_box box;
    gesso_vec2 at;      // If it snaps: where its node's pivot was when it was last listed.
    uint64_t seen_in;   // The last pass that wanted the mesh.
    uint64_t listed_in; // The last pass that listed the piece, or 0,
    uint32_t item;      // and where.
    uint32_t next;
    bool is_first, snaps;
    bool is_plain;  // All pieces of the mesh were listed, and would be under any clip that their parent hands down.
    bool is_simple; // The mesh is this one piece, which does not snap and has no material.
    uint32_t owner;
    uint32_t first_vertex, vertex_count, first_index, index_count;
    gesso_texture texture;
    uint32_t material;
    float top_alpha; // Of its vertices, 0 to 255.
    gesso_rect rect; // What the mesh was built for.
    uint32_t host_material;
    mesh_needs needs;
    uint32_t style;
    float fringe; // What a box's quad has been grown by. 0 for any other mesh.
    int32_t mask_interaction;
    uint32_t first_pin, pin_count;
} mesh_piece;

typedef struct geometry {
    pool pieces;
    mesh_piece blank;       // All zeros. Copying it is quicker than the instruction with which compilers clear so much.
    ARRAY(uint32_t) meshes; // First pieces.
    // Runs of these are given out in powers of two. A free run starts with the place of the next of its size, plus 1.
    ARRAY(gesso_vertex) vertices;
    ARRAY(uint32_t) indices, pins;
    uint32_t free_vertices[SIZE_CLASSES], free_indices[SIZE_CLASSES], free_pins[SIZE_CLASSES];
    ARRAY(gesso_draw_style) styles;
    uint32_t free_style; // A free one has the index of the next in its `flags`.
    material_table materials;
    uint64_t pass; // Goes up by one with each walk over what is in view.
    uint32_t seen; // How many meshes this pass has wanted.
} geometry;

static inline mesh_piece *piece_at(const geometry *store, uint32_t index)
{
    return POOL_AT(mesh_piece, &store->pieces, index);
}

static inline mesh_piece *next_piece(const geometry *store, const mesh_piece *piece)
{
    return piece->next ? piece_at(store, piece->next) : NULL;
}

// Builds the node's mesh and keeps it in place of its last. False after a failure, which is left in the context.
bool gesso__store_mesh(gesso_context *ui, geometry *store, tree_node *node, gesso_rect rect, canvas_state canvas,
                       float pixels_per_unit);

// A quad that is no node's graphic, such as the shape of a mask. Start from zeros and keep it from frame to frame.
typedef struct kept_quad {
    uint32_t piece;
    uint64_t seen_in;
    gesso_box position, uv;
    gesso_texture texture;
} kept_quad;

// The piece for that quad in this frame. Null after a failure, which is left in the context.
mesh_piece *gesso__store_quad(gesso_context *ui, geometry *store, const tree_node *owner, kept_quad *kept,
                              gesso_box position, gesso_box uv, gesso_texture texture);

void gesso__drop_unseen_meshes(gesso_context *ui, geometry *store);
void gesso__geometry_free(const gesso_allocator *allocator, geometry *store);

#endif
