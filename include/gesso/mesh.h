/// Meshes: building a graphic's own, changing one in an effect, and reading one back.
#ifndef GESSO_MESH_H
#define GESSO_MESH_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A mesh being built, in the node's own space. It holds up to 4,194,304 vertices.
/// A call on it that fails is remembered, and fails the update; callbacks need not check.
typedef struct gesso_mesh gesso_mesh;

/// A run of triangles that share a texture and a material.
typedef struct gesso_mesh_part {
    gesso_texture texture;
    uint32_t first_index, index_count;
    uint32_t material; ///< 0 for the default. Parts of distance-field text that are painted alike have one number.
    gesso_font font;   ///< For the glyphs of a text, whichever texture holds them: their font,
    gesso_material text_material; ///< and their material.
} gesso_mesh_part;

/// What a mesh holds. Vertices may be changed in place. Valid until the mesh is added to.
typedef struct gesso_mesh_data {
    gesso_vertex *vertices;
    const uint32_t *indices; ///< Three a triangle, in drawing order.
    const gesso_mesh_part *parts;
    uint32_t vertex_count, index_count, part_count;
    uint32_t host_material; ///< As the node's components chose it, or 0.
} gesso_mesh_data;

/// How sprite masks affect a graphic.
typedef enum gesso_mask_interaction {
    GESSO_MASK_INTERACTION_NONE,
    GESSO_VISIBLE_INSIDE_MASK,
    GESSO_VISIBLE_OUTSIDE_MASK,
} gesso_mask_interaction;

/// What a graphic is drawn with in place of its own material. It starts as zeros, which change nothing.
typedef struct gesso_material_choice {
    gesso_material text;    ///< For all the glyphs of a text.
    uint32_t host_material; ///< The host's own number for one of its materials, which the draw list carries.
} gesso_material_choice;

/// What a graphic builds its mesh from.
typedef struct gesso_mesh_input {
    gesso_node node;
    gesso_rect rect;                 ///< What to fill: the node's rect, snapped under a pixel-perfect canvas.
    gesso_rect layout_rect;          ///< The node's rect as laid out.
    gesso_vec2 pivot;                ///< The node's.
    gesso_color32 color;             ///< The graphic's `color` property, or white if it has none.
    float reference_pixels_per_unit; ///< The root canvas's.
    float scale_factor;              ///< The root canvas's.
    /// Screen pixels to a unit of the node's space, if that is upright, unmirrored and scaled alike on both axes.
    /// Else 0, as in gesso_node_mesh(). A mesh that depends on it calls gesso_mesh_follow_pixels().
    float pixels_per_unit;
} gesso_mesh_input;

/// Sets the texture of the triangles that are added next. At first there is none, which is white.
GESSO_API void gesso_mesh_set_texture(gesso_mesh *mesh, gesso_texture texture);

/// Adds the vertices lower left, upper left, upper right, lower right, and two triangles.
GESSO_API void gesso_mesh_add_quad(gesso_mesh *mesh, const gesso_box *position, const gesso_box *uv,
                                   gesso_color32 color);

/// Adds vertices, and triangles whose `indices` count from the first of them.
GESSO_API void gesso_mesh_add(gesso_mesh *mesh, const gesso_vertex *vertices, uint32_t vertex_count,
                              const uint32_t *indices, uint32_t index_count);

/// Has the mesh built again whenever its `pixels_per_unit` changes. With `snap`, and while that is not 0, it is
/// also drawn with its origin moved to the nearest corner of a pixel, so that what it puts on whole pixels stays there.
GESSO_API void gesso_mesh_follow_pixels(gesso_mesh *mesh, bool snap);

/// Appends `copies` copies of the whole mesh. Returns false if it failed.
GESSO_API bool gesso_mesh_repeat(gesso_mesh *mesh, uint32_t copies);

/// Removes all vertices and triangles, and keeps the texture that is set.
GESSO_API void gesso_mesh_clear(gesso_mesh *mesh);

GESSO_API gesso_mesh_data gesso_mesh_get(gesso_mesh *mesh);

/// Builds the mesh of a node's enabled graphic, effects included, whether or not it is in view.
/// `data` is valid until the next such call, hit test or update. A node with no such graphic gives
/// GESSO_OK and an empty mesh.
GESSO_API gesso_result gesso_node_mesh(gesso_context *ui, gesso_node node, gesso_mesh_data *data);

#ifdef __cplusplus
}
#endif
#endif
