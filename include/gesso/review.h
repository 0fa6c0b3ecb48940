/// What a screen costs to draw: the draw calls that Unity would need, and overdraw.
/// All of it is about the screen as the last gesso_update() left it.
#ifndef GESSO_REVIEW_H
#define GESSO_REVIEW_H

#include <gesso/draw_list.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gesso_stencil_compare { GESSO_STENCIL_ALWAYS, GESSO_STENCIL_EQUAL } gesso_stencil_compare;

typedef enum gesso_stencil_operation {
    GESSO_STENCIL_KEEP,
    GESSO_STENCIL_REPLACE,
    GESSO_STENCIL_ZERO,
} gesso_stencil_operation;

/// How UGUI uses the stencil buffer for a draw. Gesso itself needs none.
typedef struct gesso_stencil {
    int32_t compare;   ///< A gesso_stencil_compare.
    int32_t operation; ///< A gesso_stencil_operation, for the pixels that pass.
    uint8_t reference, read_mask, write_mask;
    bool writes_color, alpha_clip;
} gesso_stencil;

/// Why a draw call ends: the first of these that holds between it and the next call of its canvas.
typedef enum gesso_break_reason {
    GESSO_BREAK_NONE,          ///< It is its canvas's last.
    GESSO_BREAK_NESTED_CANVAS, ///< One draws between the two.
    GESSO_BREAK_NOT_COPLANAR,  ///< One of them is out of the canvas's plane.
    GESSO_BREAK_MATERIAL,      ///< Another material, or another stencil state.
    GESSO_BREAK_RECT_CLIPPING, ///< Only one is under a rect mask.
    GESSO_BREAK_CLIP_RECT,     ///< Their rect masks give different rects.
    GESSO_BREAK_TEXTURE,
    GESSO_BREAK_UNKNOWN, ///< Anything else, such as equal clip rects of different softness.
} gesso_break_reason;

/// The reason as Unity's profiler names it, such as "different_texture". Null for what is not one.
GESSO_API const char *gesso_break_reason_name(int32_t reason);

typedef enum gesso_item_role {
    GESSO_ROLE_GRAPHIC,
    GESSO_ROLE_MASK_PUSH, ///< A Mask's graphic, drawn into the stencil before its descendants,
    GESSO_ROLE_MASK_POP,  ///< and again after them, to undo that.
} gesso_item_role;

/// One mesh as Unity would draw it. A text has one for each of its fonts and materials, and for its sprites.
typedef struct gesso_unity_item {
    gesso_node node;
    uint32_t depth; ///< How often it has to wait for overlapping items that it cannot be batched with.
    uint32_t vertex_count;
} gesso_unity_item;

typedef struct gesso_unity_call {
    gesso_node canvas;
    uint32_t first_item, item_count;
    uint32_t vertex_count;
    int32_t role; ///< The gesso_item_role of all its items.
    gesso_stencil stencil;
    gesso_texture texture;   ///< Zero for white, and for glyphs,
    gesso_font font;         ///< which have this,
    gesso_material material; ///< and perhaps this.
    int32_t reason;          ///< A gesso_break_reason.
    gesso_node last_node;    ///< The break comes after this node,
    gesso_node next_node;    ///< and before this one, which starts its canvas's next call. Zero if there is none.
} gesso_unity_call;

/// Unity's batcher is not public. This follows its published description, so every number here is an estimate.
typedef struct gesso_unity_estimate {
    const gesso_unity_call *calls; ///< In drawing order.
    const gesso_unity_item *items; ///< Likewise.
    uint32_t call_count, item_count;
} gesso_unity_estimate;

/// As in Unity, what lies outside the screen counts too. The estimate is empty on failure.
GESSO_API gesso_result gesso_estimate_unity_calls(gesso_context *ui, gesso_unity_estimate *estimate);

/// Frees the arrays and empties it.
GESSO_API void gesso_unity_estimate_free(gesso_context *ui, gesso_unity_estimate *estimate);

/// A pixel's layers are the drawn triangles that cover its centre, transparent or not, within the box round their
/// clips.
typedef struct gesso_overdraw {
    uint64_t layers;         ///< Of all pixels together.
    uint64_t covered_pixels; ///< Those with at least one.
    double mean;             ///< Layers a pixel, over the whole screen.
    uint32_t peak;
    int32_t peak_x, peak_y; ///< The first pixel that has so many, from the top-left corner.
} gesso_overdraw;

/// `layers` may be null. If not, it gets the count of each pixel of the draw list's size, top row first.
GESSO_API gesso_result gesso_measure_overdraw(gesso_context *ui, uint32_t *layers, gesso_overdraw *overdraw);

/// A vertex after its item's transform. It is on pixel (x / w, y / w), and can be seen where 0 <= z <= w.
typedef struct gesso_screen_vertex {
    double x, y, z, w;
} gesso_screen_vertex;

/// The triangles of an item, whether it is stored as quads or with indices. `index` is less than the count.
GESSO_API uint32_t gesso_item_triangle_count(const gesso_draw_item *item);
GESSO_API void gesso_item_triangle(const gesso_draw_list *list, const gesso_draw_item *item, uint32_t index,
                                   gesso_screen_vertex corners[3]);

#ifdef __cplusplus
}
#endif
#endif
