// Keeps the prepared textures in step with the list's.
#include <string.h>

#include "render/soft/renderer.h"

static int32_t band_count(const texture_level *level)
{
    return (level->height + 2 + BAND_HEIGHT - 1) / BAND_HEIGHT;
}

static void drop_texture(gesso_soft *soft, uint32_t slot)
{
    prepared_texture *texture = soft->textures.slots.items[slot];
    for (int i = 0; texture && i <= FIELD_LEVEL; i++) {
        gesso__free(&soft->config.allocator, texture->levels[i].bands);
    }
    gesso__free(&soft->config.allocator, texture);
    soft->textures.slots.items[slot] = NULL;
}

void gesso__free_textures(gesso_soft *soft)
{
    for (uint32_t i = 0; i < soft->textures.slots.count; i++) {
        drop_texture(soft, i);
    }
    gesso__free(&soft->config.allocator, soft->textures.slots.items);
    gesso__free(&soft->config.allocator, soft->textures.requests.items);
}

// A narrow change to the full size, such as a new glyph, is copied at once. Any other drops its bands.
static void take_change(gesso_soft *soft, prepared_texture *texture, gesso_pixel_box changed)
{
    changed = pixels_intersection(changed, (gesso_pixel_box){0, 0, texture->source.width, texture->source.height});
    if (texture->levels[FIELD_LEVEL].texels && !pixels_are_empty(changed)) {
        gesso__patch_field(texture, changed);
    }
    for (texture_level *level = texture->levels; !pixels_are_empty(changed) && level < texture->levels + MAX_LEVELS;
         level++) {
        if (!level->texels) {
            continue;
        }
        int32_t first = changed.top >> level->number;
        int32_t last = (changed.bottom - 1) >> level->number;
        if (level->number == 0 && changed.right - changed.left <= level->width / 2) {
            gesso__patch_texels(soft, texture, changed);
        } else {
            for (int32_t band = (first + 1) / BAND_HEIGHT; band <= (last + 1) / BAND_HEIGHT; band++) {
                level->bands[band] = BAND_MISSING;
            }
        }
        if (first == 0 || last == level->height - 1) { // The border is a copy of these rows.
            level->bands[0] = BAND_MISSING;
            level->bands[band_count(level) - 1] = BAND_MISSING;
        }
        level->stamp = ++soft->textures.last_stamp;
    }
}

static void sync_texture(gesso_soft *soft, prepared_texture *texture, const gesso_draw_texture *now)
{
    if (now->version == texture->source.version + 1) {
        take_change(soft, texture, now->changed);
    } else if (now->version != texture->source.version) {
        take_change(soft, texture, (gesso_pixel_box){0, 0, now->width, now->height});
    }
    texture->source.version = now->version;
}

bool gesso__sync_textures(gesso_soft *soft)
{
    texture_cache *cache = &soft->textures;
    const gesso_draw_list *list = soft->list;
    // Those of a frame that failed.
    for (uint32_t i = 0; i < cache->requests.count; i++) {
        cache->requests.items[i].level->bands[cache->requests.items[i].band] = BAND_MISSING;
    }
    cache->requests.count = 0;

    bool same_list = list->source == cache->list.source && list->frame >= cache->list.frame &&
                     list->color_space == cache->list.color_space;
    cache->list = *list;
    for (uint32_t i = 0; i < cache->slots.count; i++) {
        prepared_texture *texture = cache->slots.items[i];
        if (texture && same_list && i < list->texture_count &&
            gesso__is_same_texture(&texture->source, &list->textures[i])) {
            sync_texture(soft, texture, &list->textures[i]);
        } else {
            drop_texture(soft, i);
        }
    }
    if (!ARRAY_RESERVE(&soft->config.allocator, cache->slots, list->texture_count)) {
        return false;
    }
    while (cache->slots.count < list->texture_count) {
        cache->slots.items[cache->slots.count++] = NULL;
    }
    return true;
}

static prepared_texture *create_texture(gesso_soft *soft, uint32_t slot)
{
    prepared_texture *texture = gesso__alloc_zeroed(&soft->config.allocator, 1, sizeof *texture);
    if (!texture) {
        return NULL;
    }
    const gesso_draw_texture *source = &soft->list->textures[slot];
    texture->source = *source;
    int32_t count = 1;
    while (source->mipmaps && 1 << (count - 1) < max_int(source->width, source->height)) {
        count++;
    }
    bool point = source->filter == GESSO_FILTER_POINT;
    // A byte is too coarse for dark colours in linear light.
    bool halves = soft->list->color_space == GESSO_COLOR_SPACE_LINEAR && source->format != GESSO_TEXTURE_ALPHA;
    const float one = (float)(1 << FRACTION_BITS);
    for (int32_t i = 0; i < count; i++) {
        // Sizes round up, and positions halve exactly, so every level lies just over the first.
        int32_t width = ((source->width - 1) >> i) + 1;
        texture->levels[i] = (texture_level){
            .stride = row_words(width) * (halves ? 2 : 1),
            .odd_offset = halves ? row_words(width) : 0,
            .scale = one / (float)(1 << i),
            .shift = point ? one : one / 2,
            .fraction_mask = point ? 0 : (1U << FRACTION_BITS) - 1,
            .wrap = {source->wrap_u, source->wrap_v},
            .period = {(float)source->width, (float)source->height},
            .width = width,
            .height = ((source->height - 1) >> i) + 1,
            .number = i,
            .smaller_count = count - 1 - i,
            .alphas = i == 0 && source->format == GESSO_TEXTURE_ALPHA ? source->pixels : NULL,
            .stamp = ++soft->textures.last_stamp,
        };
    }
    texture_level *field = &texture->levels[FIELD_LEVEL];
    *field = (texture_level){.stride = row_words(source->width),
                             .scale = one,
                             .shift = one / 2,
                             .fraction_mask = (1U << FRACTION_BITS) - 1,
                             .period = {(float)source->width, (float)source->height},
                             .width = source->width,
                             .height = source->height};
    soft->textures.slots.items[slot] = texture;
    return texture;
}

prepared_texture *gesso__texture_in_slot(gesso_soft *soft, const slice *asker, uint32_t slot)
{
    prepared_texture *texture = soft->textures.slots.items[slot];
    return texture || !asker->is_alone ? texture : create_texture(soft, slot);
}

// One block holds the states of the bands and then the texels, which are left untouched until they are wanted.
static bool allocate_level(gesso_soft *soft, texture_level *level)
{
    const size_t line = CACHE_LINE;
    size_t bands = (size_t)band_count(level);
    // Kernels read, and give no weight to, one row below the border and two vectors past a row's last texel.
    size_t words = (size_t)(level->height + 3) * (size_t)level->stride + (size_t)2 * MAX_LANES;
    level->bands =
        gesso__alloc(&soft->config.allocator, words + (bands + 2 * line) / sizeof(uint32_t), sizeof(uint32_t));
    if (!level->bands) {
        return false;
    }
    memset(level->bands, BAND_MISSING, bands);
    // It is the texel after the border that starts a cache line.
    uint8_t *start = level->bands + bands;
    level->texels = (void *)(start + (line - ((uintptr_t)start + sizeof(uint32_t)) % line));
    return true;
}

bool gesso__request_texels(gesso_soft *soft, const slice *asker, prepared_texture *texture, texture_level *level,
                           const primitive *shape)
{
    if (!level->texels && !(asker->is_alone && allocate_level(soft, level))) {
        return false;
    }
    gesso_pixel_box texels = sampled_texels(level, shape);
    for (int32_t band = texels.top / BAND_HEIGHT; band * BAND_HEIGHT < texels.bottom; band++) {
        if (level->bands[band] == BAND_MISSING) {
            if (!asker->is_alone ||
                !ARRAY_PUSH(&soft->config.allocator, soft->textures.requests, (band_request){texture, level, band})) {
                return false;
            }
            level->bands[band] = BAND_QUEUED;
        }
    }
    return true;
}
