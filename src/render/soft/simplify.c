// Makes the most of what is known of each primitive's texels, and lists those that draw anything. That saves work and
// never changes a pixel.
#include "render/soft/renderer.h"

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

// The part of a filtered quad's box that is not clear.
static gesso_pixel_box trim_filtered(const primitive *shape, const known_region *region)
{
    const gesso_pixel_box texels = inside_margins(region->texels, region);
    gesso_pixel_box ink = shape->box;
    trim_axis(shape, 0, texels.left, texels.right, &ink.left, &ink.right);
    trim_axis(shape, 1, texels.top, texels.bottom, &ink.top, &ink.bottom);
    return ink;
}

// Points a quad that is one to one to its texels, of which it needs those under `ink`.
static void find_words(region_cache *cache, known_region *region, primitive *shape, gesso_pixel_box ink, bool may_pack)
{
    texel_block *block = &shape->block;
    if (may_pack && region->traits & REGION_WORTH_PACKING && !region->packed_line) {
        gesso__pack_region(cache, shape->level, region);
    }
    if (may_pack && region->packed_line) {
        block->words = cache->packed + (size_t)region->packed_line * LINE_WORDS;
        block->stride = packed_stride(ink);
    } else {
        ink = shape->box;
        block->words = level_row(shape->level, region->texels.top) + region->texels.left;
        block->stride = shape->level->stride;
    }
    block->left = (int16_t)ink.left;
    block->top = (int16_t)ink.top;
}

// Gives the part of its box that it may change in `ink`. All of the box is drawn if it is the shape of a clip.
static bool simplify(region_cache *regions, primitive *shape, bool is_drawn, gesso_pixel_box *ink)
{
    const texture_level *level = shape->level;
    *ink = shape->box;
    if (!level || shape->flags & (PRIMITIVE_LEVEL_VARIES | PRIMITIVE_FIELD | PRIMITIVE_STAMPS)) {
        return true;
    }
    gesso_pixel_box texels = sampled_texels(level, shape);
    known_region *region = find_region(regions, level, texels);
    if (!region) {
        return false;
    }
    if (shape->flags & PRIMITIVE_ONE_TO_ONE) {
        *ink = inside_margins(shape->box, region);
        find_words(regions, region, shape, *ink, is_drawn);
    } else if (region->traits & REGION_HAS_WIDE_MARGINS && !(shape->flags & PRIMITIVE_POLYGON)) {
        *ink = trim_filtered(shape, region); // That takes longer than filtering a narrow margin would.
    }
    if (!(region->traits & (REGION_OPAQUE | REGION_FLAT))) {
        return true;
    }
    packed_color color = tinted_texel(level, level_row(level, texels.top) + texels.left, shape->tint);
    if (color.odd >> 16 == COLOR_ONE && !(shape->flags & PRIMITIVE_GRADIENT)) {
        shape->flags |= PRIMITIVE_OPAQUE;
    }
    if (region->traits & REGION_FLAT) {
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
        if (!simplify(&own->regions, shape, i < of->drawn_count, &ink)) {
            return false;
        }
        ink = pixels_intersection(ink, damage);
        if (i < of->drawn_count && !is_blank(shape) && !pixels_are_empty(ink)) {
            own->entries.items[own->entries.count++] = entry_for(shape, i, ink);
        }
    }
    return true;
}
