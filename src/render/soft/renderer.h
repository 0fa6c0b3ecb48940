// The renderer's state, and the phases of a frame, which soft.c runs in order.
#ifndef GESSO_SOFT_RENDERER_H
#define GESSO_SOFT_RENDERER_H

#include <gesso/soft.h>

#include "base/list_check.h"
#include "base/memory.h"
#include "render/soft/kernels.h"
#include "render/soft/textures.h"
#include "render/soft/threads.h"

// What is known about a link of the list's clips in this frame.
typedef struct clip_state {
    gesso_pixel_box bounds;    // Outside this the chain's factor is 0,
    gesso_pixel_box inner;     // and inside this it is 1.
    gesso_pixel_box own_inner; // Likewise for the link alone.
    uint32_t depth;
    uint32_t first_primitive, primitive_count; // A shape's.
    bool used;
} clip_state;

// The part of a primitive that can be seen in one tile.
typedef struct bin_entry {
    uint32_t primitive;
    uint8_t left, top, right, bottom;
} bin_entry;

typedef struct tile {
    gesso_pixel_box exposed; // All that opaque primitives do not hide. Empty for a tile that is not to be drawn.
    uint32_t first_entry, end_entry; // Back to front.
} tile;

// The factors in one tile of the clip that was last wanted at one depth.
typedef struct coverage_slot {
    uint32_t link;
    const uint8_t *factors; // Null where all are 1. It may be the parent's.
    uint8_t bytes[TILE_SIZE];
} coverage_slot;

// One thread's scratch memory.
typedef struct worker {
    tile_colors *colors; // The tile, and after it one for a primitive that has a finish.
    void *block;         // Holds those, at an aligned place.
    ARRAY(coverage_slot) slots;
    uint32_t slots_filled; // From depth 0, they hold one chain for the present tile.
    ARRAY(uint32_t) rows;  // For making mipmaps.
} worker;

struct gesso_soft {
    gesso_soft_config config;
    const kernel_table *kernels;
    thread_pool *pool;
    worker workers[MAX_THREADS];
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
    int32_t columns;        // Of tiles.
    ARRAY(tile) tiles;
    ARRAY(uint32_t) damaged; // Indices of the tiles to draw.
    ARRAY(clip_state) clips;
    ARRAY(primitive) primitives; // Those that are drawn, back to front, and then the shapes of clips.
    uint32_t drawn_count;
    ARRAY(polygon) polygons;
    ARRAY(edge) edges;
    ARRAY(int32_t) cutoffs; // For each primitive of a clip's shape.
    ARRAY(stamp) stamps;
    ARRAY(field_paint) paints; // One for each of the list's materials.
    ARRAY(field_glyph) glyphs;
    ARRAY(pattern_map) patterns;
    ARRAY(box_paint) boxes;
    ARRAY(finish) finishes;
    ARRAY(bin_entry) entries;
};

// All the functions here that return a bool give false when memory runs out.

// check.c: what is wrong with the target, or null.
const char *gesso__check_target(const gesso_soft_target *target);

// damage.c: chooses the tiles to draw, and lists what that will touch.
bool gesso__choose_tiles(gesso_soft *soft);
bool gesso__is_damaged(const gesso_soft *soft, gesso_pixel_box box);

// setup.c: turns the items in those tiles into primitives.
gesso_result gesso__set_up_primitives(gesso_soft *soft);

// clips.c
bool gesso__bound_clips(gesso_soft *soft);
bool gesso__find_clip_interiors(gesso_soft *soft);
// The factors of a chain in the tile that is `whole`, or null if all are 1. They hold within the chain's bounds.
const uint8_t *gesso__clip_coverage(const gesso_soft *soft, worker *own, const tile_area *whole, uint32_t link);

// tiles.c
bool gesso__bin_primitives(gesso_soft *soft);
void gesso__draw_tile(gesso_soft *soft, worker *own, uint32_t index);

// jobs.c: runs `task` for each index below `count`, handing threads `batch` of them at a time.
typedef void soft_task(gesso_soft *soft, worker *own, uint32_t index);
void gesso__run_tasks(gesso_soft *soft, soft_task *task, uint32_t count, uint32_t batch);

// The columns and rows of the tiles that a box on the screen reaches.
static inline gesso_pixel_box tiles_under(gesso_pixel_box box)
{
    return (gesso_pixel_box){(int32_t)((uint32_t)box.left / TILE_WIDTH), (int32_t)((uint32_t)box.top / TILE_HEIGHT),
                             (int32_t)((uint32_t)(box.right + TILE_WIDTH - 1) / TILE_WIDTH),
                             (int32_t)((uint32_t)(box.bottom + TILE_HEIGHT - 1) / TILE_HEIGHT)};
}

static inline gesso_pixel_box tile_box(const gesso_soft *soft, int32_t column, int32_t row)
{
    gesso_pixel_box box = {column * TILE_WIDTH, row * TILE_HEIGHT, (column + 1) * TILE_WIDTH, (row + 1) * TILE_HEIGHT};
    return pixels_intersection(box, soft->screen);
}

static inline void draw_unfinished(const gesso_soft *soft, const tile_area *area, const sink *to,
                                   const primitive *shape)
{
    if (shape->flags & PRIMITIVE_STAMPS) {
        soft->kernels->draw_stamps(area, to, shape, soft->stamps.items + shape->first_stamp);
    } else if (shape->flags & PRIMITIVE_BOX) {
        soft->kernels->draw_box(area, to, shape, &soft->boxes.items[shape->paint],
                                &soft->polygons.items[shape->polygon],
                                shape->flags & PRIMITIVE_POLYGON ? soft->edges.items + shape->first_edge : NULL);
    } else if (shape->flags & PRIMITIVE_FIELD) {
        const polygon *planes = &soft->polygons.items[shape->polygon];
        const field_shape field = {shape, planes,
                                   shape->flags & PRIMITIVE_POLYGON ? soft->edges.items + shape->first_edge : NULL,
                                   &soft->glyphs.items[shape->glyph], soft->patterns.items};
        soft->kernels->draw_field(area, to, &field);
    } else if (shape->flags & PRIMITIVE_POLYGON) {
        soft->kernels->draw_polygon(area, to, shape, &soft->polygons.items[shape->polygon],
                                    soft->edges.items + shape->first_edge);
    } else {
        soft->kernels->draw_upright(area, to, shape);
    }
}

static inline void draw_primitive(const gesso_soft *soft, worker *own, const tile_area *area, const sink *to,
                                  const primitive *shape)
{
    if (!shape->finish) {
        draw_unfinished(soft, area, to, shape);
        return;
    }
    tile_colors *alone = own->colors + 1;
    soft->kernels->clear_tile(area, (packed_color){0}, alone);
    draw_unfinished(soft, area, &(sink){.colors = alone}, shape);
    soft->kernels->draw_finished(area, to, alone, &soft->finishes.items[shape->finish - 1]);
}

#endif
