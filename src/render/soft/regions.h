// What one thread knows of the boxes of texels that primitives have sampled.
#ifndef GESSO_SOFT_REGIONS_H
#define GESSO_SOFT_REGIONS_H

#include <string.h>

#include "render/soft/primitive.h"

typedef enum region_trait {
    REGION_OPAQUE = 1,
    REGION_FLAT = 2, // All its texels are alike, as those of a panel's middle are.
    REGION_HAS_WIDE_MARGINS = 4,
    REGION_WORTH_PACKING = 8,
} region_trait;

typedef struct known_region {
    uint64_t stamp;
    gesso_pixel_box texels;
    uint8_t margins[4]; // How many columns or rows are clear at its left, top, right and bottom, as far as 255.
    uint16_t traits;
    uint16_t packed_line; // Where a copy of what is inside the margins starts, or 0.
} known_region;

enum { KNOWN_REGIONS = 2048, PACKED_LINES = 8192 };

// In an atlas, each row of a small sprite straddles a cache line more than it needs, and few share a page. So those
// that are drawn one to one are copied out, row after row, and each row starts on a line.
typedef struct region_cache {
    known_region known[KNOWN_REGIONS];
    void *block;
    uint32_t *packed; // In that, at an aligned place.
    uint32_t next_line;
    bool is_full;
} region_cache;

// False when memory runs out.
bool gesso__start_regions(region_cache *cache, const gesso_allocator *allocator);
// Between frames, since primitives point to the copies.
void gesso__make_room_for_regions(region_cache *cache);

bool gesso__texels_are_opaque(const texture_level *level, gesso_pixel_box texels);

// Puts a region first in a pair of places. Null if its texels are not ready.
known_region *gesso__learn_region(known_region *pair, const texture_level *level, gesso_pixel_box texels);
// Leaves `packed_line` 0 if there is no room.
void gesso__pack_region(region_cache *cache, const texture_level *level, known_region *region);

static inline bool is_region(const known_region *known, const texture_level *level, gesso_pixel_box texels)
{
    return known->stamp == level->stamp && memcmp(&known->texels, &texels, sizeof texels) == 0;
}

// Null if the texels are not ready. A level's stamp changes when it loses a band, so a region that is known is ready.
static inline known_region *find_region(region_cache *cache, const texture_level *level, gesso_pixel_box texels)
{
    uint32_t hash =
        ((uint32_t)level->stamp + ((uint32_t)texels.left << 6) + ((uint32_t)texels.top << 19)) * 0x9E3779B1U +
        ((uint32_t)texels.right + ((uint32_t)texels.bottom << 14)) * 0x85EBCA6BU;
    known_region *pair = &cache->known[(hash >> 20) % KNOWN_REGIONS & ~1U];
    if (is_region(&pair[0], level, texels)) {
        return &pair[0];
    }
    return is_region(&pair[1], level, texels) ? &pair[1] : gesso__learn_region(pair, level, texels);
}

static inline gesso_pixel_box inside_margins(gesso_pixel_box box, const known_region *region)
{
    const uint8_t *margins = region->margins;
    return (gesso_pixel_box){box.left + margins[0], box.top + margins[1], box.right - margins[2],
                             box.bottom - margins[3]};
}

// The words from row to row of a packed copy.
static inline int32_t packed_stride(gesso_pixel_box box)
{
    return (box.right - box.left + LINE_WORDS - 1) & -LINE_WORDS;
}

#endif
