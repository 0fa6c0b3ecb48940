// The draw list's storage.
//
// A frame in which only single graphics have changed patches their items in place. Any other walks what is in view and
// makes a new list, for which it keeps the items of untouched subtrees. Meshes are kept from frame to frame, and
// comparing new items with the last gives the damage. So no change has to know what it does to the picture.
#ifndef GESSO_DRAW_DRAWING_H
#define GESSO_DRAW_DRAWING_H

#include <gesso/draw_list.h>

#include "draw/geometry.h"

enum { MOST_DAMAGE_BOXES = 16, NO_ITEM = -1 };

// The flags of an item that hold for one frame.
enum { ITEM_NEWS = GESSO_ITEM_NEW_GEOMETRY | GESSO_ITEM_CHANGED };

typedef struct frame_tables {
    ARRAY(gesso_draw_item) items;
    ARRAY(mesh_piece *) pieces; // That of each item. Only its capacity is kept up.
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

// What the canvas groups above a graphic do to it.
typedef struct group_look {
    float alpha, grayscale;
} group_look;

// How a node with children was last walked, and the items that it and its descendants gave: see draw/runs.h.
typedef struct subtree_run {
    gesso_vec2 at, scale;
    group_look groups;
    uint32_t era;
    uint32_t first_node, count; // Items shift, so the first is found through its node.
    bool pixel_perfect;
} subtree_run;

typedef enum span_change {
    SPAN_STILL, // The transforms are equal, and so are the clips' bounds.
    SPAN_MOVED, // The transforms differ, so the items are flagged already.
    SPAN_OTHER,
} span_change;

// Items that were copied from the last list. In each list they share a transform and a clip.
typedef struct kept_span {
    uint32_t first, origin, count;
    uint32_t transform, clip;
    span_change change;
    gesso_box bounds, old_bounds; // In whole pixels, if it has moved.
} kept_span;

typedef struct drawing {
    gesso_draw_list list;
    frame_tables now, before;
    ARRAY(int32_t) origins; // For each item outside the spans, its index in the last list, or NO_ITEM.
    uint32_t room;          // For so many items in all the arrays that have an entry for each.
    ARRAY(kept_span) spans;
    ARRAY(subtree_run) runs;         // One for each of the tree's branches.
    ARRAY(struct unit_walk) walks;   // One for each unit,
    ARRAY(struct draw_space) spaces; // and for each transform.
    uint32_t era;                    // Runs of an earlier one are void.
    uint32_t spoilers;
    uint64_t listed_since; // A piece that was listed in this pass or later has an item in the last list.
    uint64_t rests_until;  // The frame from which many graphics may be patched again.
    slot_range flagged;    // The items that may have ITEM_NEWS.
    bool is_patched;       // In this frame. If a walk had to follow, the last list holds some of this frame's news.
    bool many_patches;     // So many graphics have changed that those that only moved share one box of damage.
    bool has_perspective;  // Some unit has been seen in perspective,
    bool has_viewports;    // or on only a part of the screen.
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

// Appends the items of one of those.
void gesso__draw_unit(gesso_context *ui, uint32_t unit);

// Brings the items of the context's `moves` and `redrawn` up to date. False if that takes a walk, which may then
// follow.
bool gesso__patch_list(gesso_context *ui);

static inline bool same_pixels(const gesso_pixel_box *a, const gesso_pixel_box *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static inline bool same_matrix(const gesso_mat4 *a, const gesso_mat4 *b)
{
    return memcmp((const void *)a, (const void *)b, sizeof *a) == 0;
}

static inline bool same_transforms(const drawing *state, uint32_t index, uint32_t old_index)
{
    return same_matrix(&state->now.transforms.items[index], &state->before.transforms.items[old_index]);
}

// Flags the items that differ from the last list's and adds to `damage`. `repainted` says that a texture or a material
// has changed. False when memory runs out.
bool gesso__find_damage(gesso_context *ui, bool repainted);

// Adds the damage of something that has gone from one box to another.
void gesso__damage_move(drawing *state, gesso_pixel_box from, gesso_pixel_box to);

// Adds a box of whole pixels that is not empty.
void gesso__damage_box(drawing *state, gesso_box box);

// Overwrites an item with a newer one that has the same clip, and flags and damages it if they differ or it has moved.
void gesso__replace_item(drawing *state, gesso_draw_item *item, const gesso_draw_item *newer, bool moved);

#endif
