// What the planner's files share.
#ifndef GESSO_BATCH_BATCHER_H
#define GESSO_BATCH_BATCHER_H

#include <gesso/batch.h>

#include "base/box.h"
#include "base/memory.h"

// The most that an item reads: a distance field, two patterns and a bump map.
enum { ITEM_TEXTURES = GESSO_BATCH_MIN_SLOTS };

typedef struct texture_set {
    uint32_t count;
    uint32_t indices[GESSO_BATCH_MAX_SLOTS];
} texture_set;

// What an item asks of a call.
typedef struct call_needs {
    texture_set textures;
    bool multiplies;
} call_needs;

typedef struct placed_entry {
    gesso_batch_entry entry;
    uint32_t call;
} placed_entry;

typedef struct overlap_grid overlap_grid;

struct gesso_batcher {
    gesso_batcher_config config;
    const char *error;
    const gesso_draw_list *list;
    ARRAY(gesso_batch_call) calls;
    ARRAY(gesso_batch_entry) entries;
    ARRAY(gesso_batch_clip) clips;
    // For each link, the last in its chain that is a one-quad mask with a texture new to the chain, or 0.
    ARRAY(uint32_t) chains;
    ARRAY(uint32_t) owners;        // For each link, the one whose coverage layer it reads, or 0.
    ARRAY(uint32_t) owner_by_item; // For each item, the last such owner whose shape starts with it, or 0.
    ARRAY(placed_entry) placed;    // The entries in the list's order.
    overlap_grid *grid;            // Made when a frame first needs a second call.
    uint32_t layer_count, page_count;
};

static inline bool holds_texture(const uint32_t *indices, uint32_t count, uint32_t texture)
{
    for (uint32_t i = 0; i < count; i++) {
        if (indices[i] == texture) {
            return true;
        }
    }
    return texture == 0;
}

static inline void add_texture(texture_set *set, uint32_t texture)
{
    if (!holds_texture(set->indices, set->count, texture)) {
        set->indices[set->count++] = texture;
    }
}

// Empty if nothing of it shows.
static inline gesso_pixel_box shown_box(const gesso_batcher *batcher, const gesso_draw_item *item)
{
    return item->flags & GESSO_ITEM_HIDDEN ? (gesso_pixel_box){0}
                                           : pixels_intersection(item->bounds, batcher->clips.items[item->clip].bounds);
}

// clips.c: gives each link its method, and each layer its place. False when memory runs out.
bool gesso__plan_clips(gesso_batcher *batcher);
void gesso__add_chain_textures(const gesso_batcher *batcher, uint32_t link, texture_set *set);

// overlap.c: remembers which call has drawn where. Calls are counted from the first to the screen, which needs no note.
bool gesso__start_overlaps(gesso_batcher *batcher);
void gesso__note_overlap(overlap_grid *grid, gesso_pixel_box box, uint32_t call);
// The last call that draws in the box, or where boxes are crowded, perhaps a later one.
uint32_t gesso__last_overlap(const overlap_grid *grid, gesso_pixel_box box);

#endif
