/// The draw list: all that a renderer needs, as plain data.
///
/// Positions here are pixels of the target from its TOP-left corner, so pixel (i, j) has its centre at
/// (i + 0.5, j + 0.5). A pixel is covered when its centre is inside a triangle, with the top-left rule on edges.
/// Its colour is texture x vertex colour x clip factor, blended source-over with premultiplied alpha.
#ifndef GESSO_DRAW_LIST_H
#define GESSO_DRAW_LIST_H

#include <gesso/base.h>
#include <gesso/texture.h>

#ifdef __cplusplus
extern "C" {
#endif

/// One slot of the texture table. Slot 0 is always one white texel.
/// A renderer keeps its own copy of each slot, and compares `id` and `version` to learn what happened:
/// another id means that the old texture was destroyed, and if it is not 0, that this one was created.
typedef struct gesso_draw_texture {
    uint32_t id;             ///< 0 for an empty slot.
    uint32_t version;        ///< Goes up by one in each frame that changes its texels.
    gesso_pixel_box changed; ///< The texels that differ from those of version - 1.
    int32_t width, height;   ///< Of `pixels`. A plain colour is 1 by 1.
    int32_t format;          ///< A gesso_texture_format. Premultiply before filtering.
    int32_t wrap_u, wrap_v;  ///< Each a gesso_wrap.
    int32_t filter;          ///< A gesso_filter.
    bool mipmaps;
    bool srgb;             ///< In linear colour, decode texels before premultiplying them.
    const uint8_t *pixels; ///< Top row (v = 1) first, with no gaps. Always there, so a copy can be made again.
    uint64_t host_handle;  ///< If not 0, the host's own texture, for a renderer that can use it.
} gesso_draw_texture;

typedef enum gesso_clip_kind {
    /// With p = the pixel's centre through `map`, and on each axis d = min(p - box min, box max - p), the factor is
    /// clamp(d.x slope.x, 0, 1) clamp(d.y slope.y, 0, 1).
    GESSO_CLIP_RECT,
    /// The factor is 1 where any triangle of the shape's items has an alpha of `cutoff` or more, else 0. That alpha is
    /// texture x vertex alpha (tinted) x the factor of link `shape_clip` alone. The items' own `clip` plays no part.
    GESSO_CLIP_SHAPE,
} gesso_clip_kind;

/// One link of a chain of clips. The factors of a link and all its parents multiply. Link 0 is no clip.
typedef struct gesso_draw_clip {
    int32_t kind;           ///< A gesso_clip_kind.
    uint32_t parent;        ///< Always less than this link's own index.
    gesso_pixel_box bounds; ///< Outside this, the factor of the whole chain is 0.
    /// A row at a time: (x w, y w, w) = map (pixel x, pixel y, 1). The factor is 0 where w is not positive.
    float map[9];
    gesso_box box;
    gesso_vec2 slope;
    uint32_t first_item, item_count; ///< The shape. These items come before all that the link clips.
    uint32_t shape_clip;             ///< A rect link, or 0.
    float cutoff;
} gesso_draw_clip;

typedef enum gesso_item_flag {
    GESSO_ITEM_HIDDEN = 1,       ///< Only the shape of a clip: do not draw it.
    GESSO_ITEM_NEW_GEOMETRY = 2, ///< Its vertices and indices were written in this frame.
    GESSO_ITEM_CHANGED = 4,      ///< It may look different from the frame before.
} gesso_item_flag;

/// One graphic's triangles that share a texture.
typedef struct gesso_draw_item {
    gesso_node node;
    uint32_t first_vertex, vertex_count;
    /// Indices count from `first_vertex`. With an `index_count` of 0, each four vertices are a quad that is upright in
    /// the item's space and of one colour: lower left, upper left, upper right, lower right, with u following x and v
    /// following y, and with the triangles (0, 1, 2) and (2, 3, 0).
    uint32_t first_index, index_count;
    uint32_t transform, clip, texture; ///< Indices into the list's tables.
    uint32_t flags;                    ///< gesso_item_flag bits.
    gesso_vec2 offset;                 ///< Add to each vertex's position, before the transform.
    gesso_color tint;                  ///< Multiply each vertex's colour by it, then round and clamp to a byte again.
    gesso_pixel_box bounds;            ///< Draw nothing outside this. It is never empty, and lies within the screen.
} gesso_draw_item;

/// Everything in view, whole in every frame. Geometry keeps its place in the pools for as long as it is in view and
/// unchanged, so a renderer that saw frame - 1 need copy only that of the items with GESSO_ITEM_NEW_GEOMETRY.
typedef struct gesso_draw_list {
    const void *source;    ///< Differs between the lists of contexts that exist together.
    uint64_t frame;        ///< Goes up by one each time that the list is rebuilt. An idle update leaves it.
    int32_t width, height; ///< Of the screen.
    int32_t color_space;   ///< A gesso_color_space.

    const gesso_draw_item *items; ///< Back to front.
    /// Each takes (x, y, 0, 1) to (X w, Y w, Z, w): (X, Y) is the position in pixels, and attributes are interpolated
    /// in perspective. Only what has 0 <= Z <= w is drawn; with no camera Z is 0 and w is 1.
    const gesso_mat4 *transforms;
    const gesso_draw_clip *clips;
    const gesso_draw_texture *textures;
    const gesso_vertex *vertices;
    const uint32_t *indices;
    uint32_t item_count, transform_count, clip_count, texture_count, vertex_count, index_count;

    /// Boxes, which do not overlap, outside which the picture is that of frame - 1. None after an idle update.
    const gesso_pixel_box *damage;
    uint32_t damage_count;
} gesso_draw_list;

/// The list as of the last gesso_update(). Draw it before changing textures or updating again.
GESSO_API const gesso_draw_list *gesso_get_draw_list(const gesso_context *ui);

#ifdef __cplusplus
}
#endif
#endif
