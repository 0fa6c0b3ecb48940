// Finds out whether the texels that a primitive samples are all opaque or all alike, as the middle of a panel's are.
// That saves work and never changes a pixel.
#include <string.h>

#include "render/soft/renderer.h"

enum { REGION_OPAQUE = 1, REGION_FLAT = 2, REGION_MISSING = 4 };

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

static uint32_t look_through(const texture_level *level, gesso_pixel_box texels)
{
    const uint32_t *first = level_row(level, texels.top) + texels.left;
    // Two texels settle it for most sprites and glyphs.
    uint32_t corner = first[level->odd_offset];
    uint32_t middle =
        level_row(level, (texels.top + texels.bottom) / 2)[(texels.left + texels.right) / 2 + level->odd_offset];
    if (corner != middle && (~(corner & middle) & opaque_bits(level))) {
        return 0;
    }
    bool flat =
        words_match(level, 0, texels, UINT32_MAX, first[0]) &&
        (!level->odd_offset || words_match(level, level->odd_offset, texels, UINT32_MAX, first[level->odd_offset]));
    if (flat) {
        return REGION_FLAT;
    }
    return bands_reach(level, texels, BAND_OPAQUE) || gesso__texels_are_opaque(level, texels) ? REGION_OPAQUE : 0;
}

// A level's stamp changes when it loses a band, so a region that is known is also ready.
static uint32_t region_traits(known_region *regions, const texture_level *level, gesso_pixel_box texels)
{
    uint32_t hash =
        ((uint32_t)level->stamp + ((uint32_t)texels.left << 6) + ((uint32_t)texels.top << 19)) * 0x9E3779B1U +
        ((uint32_t)texels.right + ((uint32_t)texels.bottom << 14)) * 0x85EBCA6BU;
    known_region *known = &regions[(hash >> 20) % KNOWN_REGIONS];
    if (known->stamp != level->stamp || memcmp(&known->texels, &texels, sizeof texels) != 0) {
        if (!level->texels || !bands_reach(level, texels, BAND_READY)) {
            return REGION_MISSING;
        }
        *known = (known_region){level->stamp, texels, look_through(level, texels)};
    }
    return known->traits;
}

// As the kernels multiply.
static uint32_t multiply_halves(uint32_t a, uint32_t b)
{
    return ((a & 0xFFFF) * (b & 0xFFFF) + 0x4000) >> 15 | ((a >> 16) * (b >> 16) + 0x4000) >> 15 << 16;
}

static packed_color tinted_texel(const texture_level *level, const uint32_t *texel, packed_color tint)
{
    packed_color color = {texel[0], texel[level->odd_offset]};
    if (!level->odd_offset) {
        color = (packed_color){(*texel & 0xFF00FF) * BYTE_SCALE, (*texel >> 8 & 0xFF00FF) * BYTE_SCALE};
    }
    return (packed_color){multiply_halves(color.even, tint.even), multiply_halves(color.odd, tint.odd)};
}

static bool simplify(known_region *regions, primitive *shape)
{
    const texture_level *level = shape->level;
    if (!level || shape->flags & (PRIMITIVE_LEVEL_VARIES | PRIMITIVE_FIELD | PRIMITIVE_STAMPS)) {
        return true;
    }
    gesso_pixel_box texels = sampled_texels(level, shape);
    uint32_t traits = region_traits(regions, level, texels);
    if (traits == 0 || traits == REGION_MISSING) {
        return traits == 0;
    }
    packed_color color = tinted_texel(level, level_row(level, texels.top) + texels.left, shape->tint);
    if (color.odd >> 16 == COLOR_ONE && !(shape->flags & PRIMITIVE_GRADIENT)) {
        shape->flags |= PRIMITIVE_OPAQUE;
    }
    if (traits == REGION_FLAT) {
        shape->level = NULL;
        shape->tint = color;
    }
    return true;
}

bool gesso__simplify_primitives(worker *own, slice *of)
{
    for (uint32_t i = 0; i < of->primitives.count; i++) {
        if (!simplify(own->regions, &of->primitives.items[i])) {
            return false;
        }
    }
    return true;
}
