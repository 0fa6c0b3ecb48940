// The draw list's storage.
//
// A frame with any change walks what is in view and lists it afresh, which takes a few nanoseconds an item. Meshes
// are kept from frame to frame, and comparing the new list with the last gives the damage. So no change has to know
// what it does to the picture.
#ifndef GESSO_DRAW_DRAWING_H
#define GESSO_DRAW_DRAWING_H

#include <gesso/draw_list.h>

#include "draw/geometry.h"

enum { MOST_DAMAGE_BOXES = 16, NO_ITEM = -1 };

typedef struct frame_tables {
    ARRAY(gesso_draw_item) items;
    ARRAY(gesso_mat4) transforms;
    ARRAY(gesso_draw_clip) clips;
} frame_tables;

// The last answer to whether a clip is the same as one of the frame before.
typedef struct clip_verdict {
    uint32_t old_clip; // 0 for no answer yet.
    bool same;
} clip_verdict;

// A root canvas, or one that overrides sorting, with the keys by which they are drawn.
typedef struct sorting_unit {
    const tree_node *node;
    bool overlay;
    float camera_depth;
    int32_t layer, order;
    double distance;
} sorting_unit;

// The sprite masks of the unit that is being drawn.
typedef struct sprite_masks {
    gesso_draw_clip shape;
    uint32_t last_links[2]; // For the inside and the outside. Neighbouring graphics can mostly share one.
} sprite_masks;

typedef struct drawing {
    gesso_draw_list list;
    frame_tables now, before;
    ARRAY(int32_t) origins; // For each item, its index in the frame before, or NO_ITEM.
    ARRAY(clip_verdict) verdicts;
    ARRAY(sorting_unit) units;
    geometry meshes;
    sprite_masks sprite_masks;
    gesso_pixel_box damage[MOST_DAMAGE_BOXES];
    uint32_t damage_count;
    uint32_t damage_searches;
} drawing;

bool gesso__drawing_create(gesso_context *ui);
void gesso__drawing_destroy(gesso_context *ui);

// Builds the next draw list from a settled tree. A failure is left in the context's `failure`, and the list is then
// empty.
void gesso__draw(gesso_context *ui);

// Fills `units` with those that are shown, in drawing order. False when memory runs out.
bool gesso__sort_units(gesso_context *ui);

// Appends the items of one unit.
void gesso__draw_unit(gesso_context *ui, tree_node *canvas);

// Flags the items that differ from the frame before and fills `damage`. False when memory runs out.
bool gesso__find_damage(gesso_context *ui);

#endif
