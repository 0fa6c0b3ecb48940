// Finds out whether the texels that a primitive samples are all opaque or all alike, as the middle of a panel's are, or
// have clear margins, as an icon's do. That saves work and never changes a pixel.
#include <string.h>

#include "render/soft/renderer.h"

enum { REGION_OPAQUE = 1, REGION_FLAT = 2, REGION_HAS_WIDE_MARGINS = 4 };
enum { SLAB = 8, WIDE_MARGIN = 4, FEWEST_TRIMMED = 24 * 24 };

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

// Small regions, such as glyphs, are many and have little to leave out.
static known_region describe(const texture_level *level, gesso_pixel_box texels)
{
    known_region found = {level->stamp, texels, .traits = look_through(level, texels)};
    if (found.traits == 0 && pixels_area(texels) >= FEWEST_TRIMMED) {
        uint8_t *margins = found.margins;
        margins[1] = clear_rows(level, texels, texels.top, 1);
        margins[3] = clear_rows(level, texels, texels.bottom - 1, -1);
        margins[0] = clear_columns(level, texels, texels.left, 1);
        margins[2] = clear_columns(level, texels, texels.right - 1, -1);
        found.traits = (margins[0] | margins[1] | margins[2] | margins[3]) >= WIDE_MARGIN ? REGION_HAS_WIDE_MARGINS : 0;
    }
    return found;
}

static bool is_region(const known_region *known, const texture_level *level, gesso_pixel_box texels)
{
    return known->stamp == level->stamp && memcmp(&known->texels, &texels, sizeof texels) == 0;
}

// Null if the texels are not ready. A level's stamp changes when it loses a band, so a region that is known is ready.
static const known_region *find_region(known_region *regions, const texture_level *level, gesso_pixel_box texels)
{
    uint32_t hash =
        ((uint32_t)level->stamp + ((uint32_t)texels.left << 6) + ((uint32_t)texels.top << 19)) * 0x9E3779B1U +
        ((uint32_t)texels.right + ((uint32_t)texels.bottom << 14)) * 0x85EBCA6BU;
    known_region *pair = &regions[(hash >> 20) % KNOWN_REGIONS & ~1U];
    if (is_region(&pair[0], level, texels)) {
        return &pair[0];
    }
    if (is_region(&pair[1], level, texels)) {
        return &pair[1];
    }
    if (!level->texels || !bands_reach(level, texels, BAND_READY)) {
        return NULL;
    }
    pair[1] = pair[0];
    pair[0] = describe(level, texels);
    return pair;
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

// Narrows the pixels of one axis to those that may give any weight to the texels from `first` up to `end`.
static void trim_axis(const primitive *shape, int axis, int32_t first, int32_t end, int32_t *low, int32_t *high)
{
    const texture_level *level = shape->level;
    const texel_axis along = shape->axes[axis];
    if (shape->flags & (uint32_t)PRIMITIVE_WRAPS_X << axis || !(fabsf(along.step) > 1.0F / 64)) {
        return;
    }
    // Positions outside these two draw nothing, with some room for rounding, unless they are held inside.
    const float texel = (float)(1 << level->number);
    const float least = ((float)first - 1.5F) * texel - 0.02F;
    const float most = ((float)end - 0.5F) * texel + 0.02F;
    const float count = (float)(*high - *low);
    const float per_texel = 1.0F / along.step;
    const float a = (along.low < least ? least - along.start : -INFINITY) * per_texel;
    const float b = (along.high > most ? most - along.start : INFINITY) * per_texel;
    *high = *low + (int32_t)clamp_float(max_float(a, b) + 1.0F, 0.0F, count);
    *low += (int32_t)clamp_float(min_float(a, b) + 1.0F, 0.0F, count);
}

static gesso_pixel_box inside_margins(gesso_pixel_box box, const uint8_t *margins)
{
    return (gesso_pixel_box){box.left + margins[0], box.top + margins[1], box.right - margins[2],
                             box.bottom - margins[3]};
}

// The part of an upright quad's box that is not clear. Finding it takes longer than filtering a narrow margin would.
static gesso_pixel_box find_ink(const primitive *shape, const known_region *region)
{
    if (shape->flags & PRIMITIVE_ONE_TO_ONE) {
        return inside_margins(shape->box, region->margins);
    }
    gesso_pixel_box ink = shape->box;
    if (region->traits & REGION_HAS_WIDE_MARGINS) {
        const gesso_pixel_box texels = inside_margins(region->texels, region->margins);
        trim_axis(shape, 0, texels.left, texels.right, &ink.left, &ink.right);
        trim_axis(shape, 1, texels.top, texels.bottom, &ink.top, &ink.bottom);
    }
    return ink;
}

// Gives the part of its box that it may change in `ink`.
static bool simplify(known_region *regions, primitive *shape, gesso_pixel_box *ink)
{
    const texture_level *level = shape->level;
    *ink = shape->box;
    if (!level || shape->flags & (PRIMITIVE_LEVEL_VARIES | PRIMITIVE_FIELD | PRIMITIVE_STAMPS)) {
        return true;
    }
    gesso_pixel_box texels = sampled_texels(level, shape);
    const known_region *region = find_region(regions, level, texels);
    if (!region) {
        return false;
    }
    if (!(shape->flags & PRIMITIVE_POLYGON)) {
        *ink = find_ink(shape, region);
    }
    if (!(region->traits & (REGION_OPAQUE | REGION_FLAT))) {
        return true;
    }
    packed_color color = tinted_texel(level, level_row(level, texels.top) + texels.left, shape->tint);
    if (color.odd >> 16 == COLOR_ONE && !(shape->flags & PRIMITIVE_GRADIENT)) {
        shape->flags |= PRIMITIVE_OPAQUE;
    }
    if (region->traits == REGION_FLAT) {
        shape->level = NULL;
        shape->tint = color;
    }
    return true;
}

static bool is_blank(const primitive *shape)
{
    return !shape->level && !(shape->flags & PRIMITIVE_BOX) && shape->tint.even == 0 && shape->tint.odd == 0;
}

static bin_entry entry_for(const primitive *shape, uint32_t index, gesso_pixel_box box)
{
    const bool hides = (shape->flags & (PRIMITIVE_OPAQUE | PRIMITIVE_POLYGON)) == PRIMITIVE_OPAQUE && !shape->finish;
    const uint32_t flags = (is_quad(shape) ? ENTRY_IS_QUAD : 0U) | (hides ? ENTRY_HIDES : 0U);
    return (bin_entry){(int16_t)box.left,   (int16_t)box.top, (int16_t)box.right,
                       (int16_t)box.bottom, shape->clip,      index * ENTRY_FLAGS + flags};
}

bool gesso__simplify_primitives(const gesso_soft *soft, worker *own, slice *of)
{
    if (!ARRAY_RESERVE(of->allocator, own->entries, of->drawn_count)) {
        return false;
    }
    const gesso_pixel_box damage = soft->all_damage;
    own->entries.count = 0;
    for (uint32_t i = 0; i < of->primitives.count; i++) {
        primitive *shape = &of->primitives.items[i];
        gesso_pixel_box ink;
        if (!simplify(own->regions, shape, &ink)) {
            return false;
        }
        ink = pixels_intersection(ink, damage);
        if (i < of->drawn_count && !is_blank(shape) && !pixels_are_empty(ink)) {
            own->entries.items[own->entries.count++] = entry_for(shape, i, ink);
        }
    }
    return true;
}
