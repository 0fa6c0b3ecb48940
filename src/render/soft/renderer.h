// The renderer's state, and the phases of a frame, which soft.c runs in order.
#ifndef GESSO_SOFT_RENDERER_H
#define GESSO_SOFT_RENDERER_H

#include <gesso/soft.h>

#include "base/list_check.h"
#include "base/memory.h"
#include "render/soft/kernels.h"
#include "render/soft/regions.h"
#include "render/soft/textures.h"
#include "render/soft/threads.h"

enum {
    ENTRY_IS_QUAD = 1,
    ENTRY_HIDES = 2, // What is behind it, where it is not clipped.
    ENTRY_FLAGS = 4,
};

// All that a tile must know of a primitive until it is drawn, since the primitive itself is seldom in the cache.
typedef struct bin_entry {
    int16_t left, top, right, bottom;
    uint32_t clip;
    uint32_t primitive; // Its index, times ENTRY_FLAGS, and those.
} bin_entry;

static inline gesso_pixel_box box_of_entry(const bin_entry *entry)
{
    return (gesso_pixel_box){entry->left, entry->top, entry->right, entry->bottom};
}

// A run of the list's items and one of its clips, which one thread sets up and sorts into tiles.
typedef struct slice {
    // While the slices are shared among threads, whatever would allocate or prepare texels fails. The caller's thread
    // then does that slice again, alone.
    bool is_alone, is_done;
    const gesso_allocator *allocator;

    ARRAY(primitive) primitives; // Those that are drawn, back to front, and then the shapes of clips.
    uint32_t drawn_count;
    uint64_t area; // Of the primitives' boxes.
    ARRAY(polygon) polygons;
    ARRAY(edge) edges;
    ARRAY(int32_t) cutoffs; // For each primitive of a clip's shape.
    ARRAY(stamp) stamps;
    ARRAY(field_glyph) glyphs;
    ARRAY(pattern_map) patterns;
    ARRAY(box_paint) boxes;
    ARRAY(finish) finishes;

    ARRAY(bin_entry) binned;    // Bin after bin, and in each from front to back.
    ARRAY(uint32_t) bin_starts; // In those. One more ends the last bin.
    uint32_t fullest_bin;       // How many it has.
    char gap[CACHE_LINE];       // Another thread is writing to the next slice.
} slice;

// What is known about a link of the list's clips in this frame.
typedef struct clip_state {
    gesso_pixel_box bounds;    // Outside this the chain's factor is 0,
    gesso_pixel_box inner;     // and inside this it is 1.
    gesso_pixel_box own_inner; // Likewise for the link alone.
    uint32_t depth;
    uint32_t shape; // The first link with the same shape, as all under the same sprite masks have. That link alone has:
    bool is_shared;
    gesso_pixel_box shape_bounds;              // Holds the bounds of them all.
    uint32_t first_primitive, primitive_count; // A shape's,
    const slice *owner;                        // in this.
} clip_state;

// The factors in one tile of the clip that was last wanted at one depth.
typedef struct coverage_slot {
    uint32_t link;
    const uint8_t *factors;                   // Null where all are 1. It may be the parent's.
    uint8_t bytes[TILE_SIZE + 4 * MAX_LANES]; // A vector of bytes may start at any.
} coverage_slot;

// One thread's scratch memory.
typedef struct worker {
    tile_colors colors;
    tile_colors spare; // For a primitive that has a finish.
    region_cache regions;
    void *block; // Holds this, at an aligned place.
    ARRAY(coverage_slot) slots;
    uint32_t slots_filled;    // From depth 0, they hold one chain for the present tile.
    coverage_slot shared;     // The last shared shape that was wanted in this tile, by itself.
    ARRAY(layer) layers;      // Of the present tile.
    ARRAY(bin_entry) entries; // Of the present slice, one for each primitive that draws anything.
    ARRAY(uint32_t) rows;     // For making mipmaps.
} worker;

struct gesso_soft {
    gesso_soft_config config;
    const kernel_table *kernels;
    thread_pool *pool;
    worker *workers[MAX_THREADS];
    texture_cache textures;
    channel_values channels;
    const char *error;

    // What the target holds.
    bool has_drawn;
    gesso_soft_target last_target;
    gesso_draw_list last_list;
    ARRAY(gesso_pixel_box) touched;

    // The frame being drawn.
    const gesso_draw_list *list;
    const gesso_soft_target *target;
    surface output;
    packed_color background;
    gesso_pixel_box screen; // What both the list and the target cover.
    int32_t grid_left;      // Where the first column of tiles starts: at the screen's left, or less than a tile before.
    int32_t columns;        // Of tiles.
    ARRAY(gesso_pixel_box) tiles; // The part of each to draw. It is empty if there is none.
    ARRAY(uint32_t) damaged;      // The indices of those that have one.
    gesso_pixel_box all_damage;   // Holds all that is to be drawn,
    gesso_pixel_box bins;         // and this the columns and rows of its tiles.
    bool is_partial;
    ARRAY(clip_state) clips;
    ARRAY(field_paint) paints; // One for each of the list's materials.
    ARRAY(slice) slices;       // It keeps those of earlier frames, for their memory.
    uint32_t slice_count;
};

// All the functions here that return a bool give false when memory runs out.

// check.c: what is wrong with the target, or null.
const char *gesso__check_target(const gesso_soft_target *target);

// damage.c: chooses the tiles to draw, and lists what that will touch.
bool gesso__choose_tiles(gesso_soft *soft);
bool gesso__reaches_damage(const gesso_soft *soft, gesso_pixel_box box);

// A box on the screen, which is not empty.
static inline bool is_damaged(const gesso_soft *soft, gesso_pixel_box box)
{
    return !soft->is_partial || (pixels_overlap(box, soft->all_damage) && gesso__reaches_damage(soft, box));
}

typedef struct index_range {
    uint32_t first, end;
} index_range;

// slices.c: takes every slice through set-up and binning, and prepares the texels that they sample.
gesso_result gesso__prepare_slices(gesso_soft *soft);
void gesso__free_slices(gesso_soft *soft);

// setup.c: turns the items that are damaged, and the shapes of such clips, into primitives.
gesso_result gesso__set_up_slice(gesso_soft *soft, slice *into, index_range items, index_range links);

// simplify.c: marks the primitives that are opaque, turns those whose texels are all alike into plain colours, and
// makes the worker's entries. Also false if any samples texels that are not ready.
bool gesso__simplify_primitives(const gesso_soft *soft, worker *own, slice *of);

// clips.c
bool gesso__bound_clips(gesso_soft *soft);
bool gesso__find_clip_interiors(gesso_soft *soft);
// The factors of a chain in the tile that is `whole`, or null if all are 1. They hold within the chain's bounds.
const uint8_t *gesso__clip_coverage(const gesso_soft *soft, worker *own, const tile_area *whole, uint32_t link);

// bins.c
bool gesso__bin_entries(const gesso_soft *soft, const worker *own, slice *of);

// The place of a tile's bin in a slice. There is a spare one after each row, and a spare row.
static inline uint32_t bin_at(gesso_pixel_box bins, int32_t column, int32_t row)
{
    return (uint32_t)((row - bins.top) * (bins.right - bins.left + 1) + column - bins.left);
}

// tiles.c
void gesso__draw_tile(gesso_soft *soft, worker *own, uint32_t index);

// jobs.c: runs `task` for each index below `count`, handing threads `batch` of them or more at a time.
typedef void soft_task(gesso_soft *soft, worker *own, uint32_t index);
void gesso__run_tasks(gesso_soft *soft, soft_task *task, uint32_t count, uint32_t batch);

// The columns and rows of the tiles that a box on the screen reaches.
static inline gesso_pixel_box tiles_under(int32_t grid_left, gesso_pixel_box box)
{
    return (gesso_pixel_box){(int32_t)((uint32_t)(box.left - grid_left) / TILE_WIDTH),
                             (int32_t)((uint32_t)box.top / TILE_HEIGHT),
                             (int32_t)((uint32_t)(box.right - grid_left + TILE_WIDTH - 1) / TILE_WIDTH),
                             (int32_t)((uint32_t)(box.bottom + TILE_HEIGHT - 1) / TILE_HEIGHT)};
}

static inline gesso_pixel_box tile_box(int32_t grid_left, int32_t column, int32_t row)
{
    const int32_t left = grid_left + column * TILE_WIDTH;
    return (gesso_pixel_box){left, row * TILE_HEIGHT, left + TILE_WIDTH, (row + 1) * TILE_HEIGHT};
}

static inline void draw_unfinished(const gesso_soft *soft, const tile_area *area, const sink *to, const slice *owner,
                                   const primitive *shape)
{
    if (shape->flags & PRIMITIVE_STAMPS) {
        soft->kernels->draw_stamps(area, to, shape, owner->stamps.items + shape->first_stamp);
    } else if (shape->flags & PRIMITIVE_BOX) {
        soft->kernels->draw_box(area, to, shape, &owner->boxes.items[shape->paint],
                                &owner->polygons.items[shape->polygon],
                                shape->flags & PRIMITIVE_POLYGON ? owner->edges.items + shape->first_edge : NULL);
    } else if (shape->flags & PRIMITIVE_FIELD) {
        const polygon *planes = &owner->polygons.items[shape->polygon];
        const field_shape field = {shape, planes,
                                   shape->flags & PRIMITIVE_POLYGON ? owner->edges.items + shape->first_edge : NULL,
                                   &owner->glyphs.items[shape->glyph], owner->patterns.items};
        soft->kernels->draw_field(area, to, &field);
    } else if (shape->flags & PRIMITIVE_POLYGON) {
        soft->kernels->draw_polygon(area, to, shape, &owner->polygons.items[shape->polygon],
                                    owner->edges.items + shape->first_edge);
    } else {
        const layer alone = {area->box, shape, .clip = to->coverage != NULL};
        soft->kernels->draw_quads(area, to, &alone, &alone + 1);
    }
}

static inline void draw_primitive(const gesso_soft *soft, worker *own, const tile_area *area, const sink *to,
                                  const slice *owner, const primitive *shape)
{
    if (!shape->finish) {
        draw_unfinished(soft, area, to, owner, shape);
        return;
    }
    tile_colors *alone = &own->spare;
    const sink first = {alone, .is_first = starts_as_quad(shape)};
    if (!first.is_first) {
        soft->kernels->clear_tile(area, (packed_color){0}, alone);
    }
    draw_unfinished(soft, area, &first, owner, shape);
    soft->kernels->draw_finished(area, to, alone, &owner->finishes.items[shape->finish - 1]);
}

#endif
