// The meshes that Unity's batcher would be given, and the steps from a tree to their depths.
#ifndef GESSO_REVIEW_UNITY_ITEMS_H
#define GESSO_REVIEW_UNITY_ITEMS_H

#include <gesso/review.h>

#include "base/arena.h"

// What RectMask2D tells a graphic's shader. All zeros for none.
typedef struct rect_clip {
    uint32_t is_set;
    gesso_box box; // In the root canvas's space.
    gesso_vec2 softness;
} rect_clip;

// What a mesh is drawn with, as Unity's assets have it. It has no gaps, so it can be compared as bytes.
typedef struct unity_paint {
    gesso_texture texture;
    gesso_font font;
    gesso_material material;
    uint32_t host_material;
    uint32_t is_text_mesh_pro;
    // What UGUI's own shader cannot do, and so would take another material.
    uint32_t is_box, blend, is_gray;
} unity_paint;

typedef struct batch_item {
    gesso_unity_item shown;
    gesso_node canvas;
    uint32_t unit; // Of the canvases that are sorted on their own, the one that it is under.
    gesso_box box; // In its canvas's space.
    bool out_of_plane;
    int32_t role;
    gesso_stencil stencil;
    unity_paint paint;
    rect_clip clip;
    // Numbered by first appearance in its canvas. Items can be batched if they are of one kind.
    uint32_t material, texture, kind;
} batch_item;

typedef ARRAY(batch_item) batch_items;

// Appends the items of each sorting unit in drawing order, unit after unit.
gesso_result gesso__collect_unity_items(gesso_context *ui, batch_items *items);

// Gives a depth to each of a run of items that are batched together. False when memory runs out.
bool gesso__find_depths(arena *memory, batch_item *items, uint32_t count);

#endif
