// Looks through boxes of texels, and makes packed copies of them.
#include "render/soft/regions.h"

#include "render/soft/textures.h"

enum {
    SLAB = 8,
    WIDE_MARGIN = 4,
    SMALLEST_SPRITE = 24 * 24, // Smaller regions, such as glyphs, are many and have little to gain.
    LARGEST_PACKED = 96,       // On each side.
};

// Whether each word has these bits as `wanted` has them.
static bool words_match(const texture_level *level, int32_t offset, gesso_pixel_box texels, uint32_t mask,
                        uint32_t wanted)
{
    for (int32_t y = texels.top; y < texels.bottom; y++) {
        const uint32_t *row = level_row(level, y) + offset;
        uint32_t differences = 0;
        for (int32_t x = texels.left; x < texels.right; x++) {
            differences |= row[x] ^ wanted;
        }
        if (differences & mask) {
            return false;
        }
    }
    return true;
}

static bool are_alike(const texture_level *level, gesso_pixel_box texels, uint32_t even, uint32_t odd)
{
    return words_match(level, 0, texels, UINT32_MAX, even) &&
           (!level->odd_offset || words_match(level, level->odd_offset, texels, UINT32_MAX, odd));
}

// The bits that are set in the alpha of an opaque texel, and of no other.
static uint32_t opaque_bits(const texture_level *level)
{
    return level->odd_offset ? (uint32_t)COLOR_ONE << 16 : 0xFF000000U;
}

bool gesso__texels_are_opaque(const texture_level *level, gesso_pixel_box texels)
{
    return words_match(level, level->odd_offset, texels, opaque_bits(level), opaque_bits(level));
}

static bool bands_reach(const texture_level *level, gesso_pixel_box texels, band_state state)
{
    for (int32_t band = texels.top / BAND_HEIGHT; band * BAND_HEIGHT < texels.bottom; band++) {
        if (level->bands[band] < state) {
            return false;
        }
    }
    return true;
}

static uint16_t look_through(const texture_level *level, gesso_pixel_box texels)
{
    const uint32_t *first = level_row(level, texels.top) + texels.left;
    // Two texels settle it for most sprites and glyphs.
    uint32_t corner = first[level->odd_offset];
    uint32_t middle =
        level_row(level, (texels.top + texels.bottom) / 2)[(texels.left + texels.right) / 2 + level->odd_offset];
    if (corner != middle && (~(corner & middle) & opaque_bits(level))) {
        return 0;
    }
    if (are_alike(level, texels, first[0], corner)) {
        return REGION_FLAT;
    }
    return bands_reach(level, texels, BAND_OPAQUE) || gesso__texels_are_opaque(level, texels) ? REGION_OPAQUE : 0;
}

// How many rows are clear, going from `first` by `step`.
static uint8_t clear_rows(const texture_level *level, gesso_pixel_box texels, int32_t first, int32_t step)
{
    const int32_t most = min_int(texels.bottom - texels.top, UINT8_MAX);
    int32_t count = 0;
    for (int32_t y = first;
         count < most && are_alike(level, (gesso_pixel_box){texels.left, y, texels.right, y + 1}, 0, 0); y += step) {
        count++;
    }
    return (uint8_t)count;
}

// Likewise of columns, which are gone down a slab at a time.
static uint8_t clear_columns(const texture_level *level, gesso_pixel_box texels, int32_t first, int32_t step)
{
    const int32_t most = min_int(texels.right - texels.left, UINT8_MAX) / SLAB * SLAB;
    for (int32_t count = 0; count < most; count += SLAB) {
        uint32_t bits[SLAB] = {0};
        const int32_t left = step > 0 ? first + count : first - count - (SLAB - 1);
        for (int32_t y = texels.top; y < texels.bottom; y++) {
            const uint32_t *words = level_row(level, y) + left;
            for (int32_t i = 0; i < SLAB; i++) {
                bits[i] |= words[i] | words[i + level->odd_offset];
            }
        }
        for (int32_t i = 0; i < SLAB; i++) {
            if (bits[step > 0 ? i : SLAB - 1 - i] != 0) {
                return (uint8_t)(count + i);
            }
        }
    }
    return (uint8_t)most;
}

static known_region describe(const texture_level *level, gesso_pixel_box texels)
{
    known_region found = {level->stamp, texels, .traits = look_through(level, texels)};
    if (found.traits & REGION_FLAT || pixels_area(texels) < SMALLEST_SPRITE) {
        return found;
    }
    if (!(found.traits & REGION_OPAQUE)) {
        uint8_t *margins = found.margins;
        margins[0] = clear_columns(level, texels, texels.left, 1);
        margins[1] = clear_rows(level, texels, texels.top, 1);
        margins[2] = clear_columns(level, texels, texels.right - 1, -1);
        margins[3] = clear_rows(level, texels, texels.bottom - 1, -1);
        found.traits |=
            (margins[0] | margins[1] | margins[2] | margins[3]) >= WIDE_MARGIN ? REGION_HAS_WIDE_MARGINS : 0;
    }
    const gesso_pixel_box ink = inside_margins(texels, &found);
    if (!level->odd_offset && !pixels_are_empty(ink) &&
        max_int(ink.right - ink.left, ink.bottom - ink.top) <= LARGEST_PACKED) {
        found.traits |= REGION_WORTH_PACKING;
    }
    return found;
}

known_region *gesso__learn_region(known_region *pair, const texture_level *level, gesso_pixel_box texels)
{
    if (!level->texels || !bands_reach(level, texels, BAND_READY)) {
        return NULL;
    }
    pair[1] = pair[0];
    pair[0] = describe(level, texels);
    return pair;
}

void gesso__pack_region(region_cache *cache, const texture_level *level, known_region *region)
{
    const gesso_pixel_box ink = inside_margins(region->texels, region);
    const int32_t stride = packed_stride(ink);
    const uint32_t lines = (uint32_t)(stride / LINE_WORDS * (ink.bottom - ink.top));
    if (cache->next_line + lines >= PACKED_LINES) { // A vector may be read from the last texel.
        cache->is_full = true;
        return;
    }
    region->packed_line = (uint16_t)cache->next_line;
    uint32_t *row = cache->packed + (size_t)cache->next_line * LINE_WORDS;
    for (int32_t y = ink.top; y < ink.bottom; y++, row += stride) {
        memcpy(row, level_row(level, y) + ink.left, (size_t)stride * sizeof *row);
    }
    cache->next_line += lines;
}

bool gesso__start_regions(region_cache *cache, const gesso_allocator *allocator)
{
    cache->block = gesso__alloc(allocator, PACKED_LINES + 1, CACHE_LINE);
    cache->packed = cache->block ? first_line(cache->block) : NULL;
    cache->next_line = 1;
    return cache->block != NULL;
}

void gesso__make_room_for_regions(region_cache *cache)
{
    if (cache->is_full) {
        for (int i = 0; i < KNOWN_REGIONS; i++) {
            cache->known[i].packed_line = 0;
        }
        cache->next_line = 1;
        cache->is_full = false;
    }
}
