// Fills in bands of texture levels. A row of a small level is made straight from the source's rows, through scratch
// rows that stay in the cache, so a texture that is only drawn shrunk never has a full-size copy.
#include <string.h>

#include "base/wrap.h"
#include "render/soft/renderer.h"

typedef struct row_maker {
    const kernel_table *kernels;
    const prepared_texture *texture;
    const texture_level *goal; // Other threads are writing to this level, but not to the larger ones.
    bool linear;
} row_maker;

// Writes the texels of row `y` from `left` to `right`, and may spoil those after them, up to a whole vector.
static void convert_source_row(const row_maker *maker, int32_t y, int32_t left, int32_t right, uint32_t *row)
{
    const gesso_draw_texture *source = &maker->texture->source;
    size_t first = (size_t)y * (size_t)source->width;
    if (source->format == GESSO_TEXTURE_ALPHA) {
        const uint8_t *alphas = source->pixels + first;
        for (int32_t x = left; x < right; x++) {
            row[x] = alphas[x] * 0x01010101U;
        }
        return;
    }
    byte_format format = {.straight = source->format == GESSO_TEXTURE_RGBA, .encoded = maker->linear && source->srgb};
    maker->kernels->convert_row(source->pixels + (first + (size_t)left) * 4, format, right - left, row + left,
                                maker->texture->levels[0].odd_offset);
}

// Halving reads two vectors for each that it writes.
static size_t scratch_row_words(const texture_level *level)
{
    return (size_t)level->stride + (size_t)2 * MAX_LANES;
}

// Writes row `y` of a level, without its border.
static void make_row(const row_maker *maker, const texture_level *level, int32_t y, uint32_t *row, uint32_t *scratch)
{
    if (level != maker->goal && level->texels && level->bands[(y + 1) / BAND_HEIGHT] >= BAND_READY) {
        memcpy(row, level_row(level, y + 1) + 1, (size_t)(level->odd_offset + level->width) * sizeof *row);
        return;
    }
    if (level->number == 0) {
        convert_source_row(maker, y, 0, level->width, row);
        return;
    }
    const texture_level *larger = level - 1;
    uint32_t *upper = scratch;
    uint32_t *lower = upper;
    scratch += 2 * scratch_row_words(larger);
    make_row(maker, larger, 2 * y, upper, scratch);
    if (2 * y + 1 < larger->height) {
        lower += scratch_row_words(larger);
        make_row(maker, larger, 2 * y + 1, lower, scratch);
    }
    for (ptrdiff_t half = 0; half < (level->odd_offset ? 2 : 1); half++) {
        uint32_t *above = upper + half * larger->odd_offset;
        uint32_t *below = lower + half * larger->odd_offset;
        above[larger->width] = above[larger->width - 1]; // For an odd width.
        below[larger->width] = below[larger->width - 1];
        maker->kernels->halve_row(above, below, !level->odd_offset, level->width, row + half * level->odd_offset);
    }
}

static void fill_borders(const texture_level *level, uint32_t *row)
{
    for (ptrdiff_t half = 0; half < (level->odd_offset ? 2 : 1); half++) {
        uint32_t *words = row + half * level->odd_offset;
        words[-1] = words[wrap_border(-1, level->width, level->wrap[0])];
        words[level->width] = words[wrap_border(level->width, level->width, level->wrap[0])];
    }
}

void gesso__patch_texels(const gesso_soft *soft, const prepared_texture *texture, gesso_pixel_box changed)
{
    const texture_level *level = texture->levels;
    const row_maker maker = {soft->kernels, texture, level, soft->list->color_space == GESSO_COLOR_SPACE_LINEAR};
    int32_t left = changed.left / MAX_LANES * MAX_LANES;
    int32_t right = min_int((changed.right + MAX_LANES - 1) / MAX_LANES * MAX_LANES, level->width);
    for (int32_t y = changed.top; y < changed.bottom; y++) {
        uint8_t *band = &level->bands[(y + 1) / BAND_HEIGHT];
        if (*band >= BAND_READY) {
            uint32_t *row = level_row(level, y + 1) + 1;
            convert_source_row(&maker, y, left, right, row);
            fill_borders(level, row);
            *band = BAND_READY;
        }
    }
}

static uint32_t four_alphas(const uint8_t *upper, const uint8_t *lower, ptrdiff_t left, ptrdiff_t right)
{
    return upper[left] | (uint32_t)upper[right] << 8 | (uint32_t)lower[left] << 16 | (uint32_t)lower[right] << 24;
}

// Writes the words of one row of the field from `left` to `right`, which may be its width + 1.
static void make_field_row(const prepared_texture *texture, int32_t y, ptrdiff_t left, ptrdiff_t right)
{
    const gesso_draw_texture *source = &texture->source;
    const ptrdiff_t width = source->width;
    const ptrdiff_t size = source->format == GESSO_TEXTURE_ALPHA ? 1 : 4;
    const uint8_t *alphas = source->pixels + size - 1;
    const uint8_t *upper = alphas + wrap_border(y - 1, source->height, GESSO_WRAP_CLAMP) * width * size;
    const uint8_t *lower = alphas + wrap_border(y, source->height, GESSO_WRAP_CLAMP) * width * size;
    uint32_t *restrict row = level_row(&texture->levels[FIELD_LEVEL], y);
    for (ptrdiff_t x = left > 1 ? left : 1, end = right < width ? right : width; x < end; x++) {
        row[x] = size == 1 ? four_alphas(upper, lower, x - 1, x) : four_alphas(upper, lower, 4 * x - 4, 4 * x);
    }
    row[0] = four_alphas(upper, lower, 0, 0);
    row[width] = four_alphas(upper, lower, (width - 1) * size, (width - 1) * size);
}

void gesso__patch_field(const prepared_texture *texture, gesso_pixel_box changed)
{
    for (int32_t y = changed.top; y <= changed.bottom; y++) {
        if (texture->levels[FIELD_LEVEL].bands[y / BAND_HEIGHT] >= BAND_READY) {
            make_field_row(texture, y, changed.left, changed.right + 1);
        }
    }
}

static void prepare_band(gesso_soft *soft, worker *own, uint32_t index)
{
    const band_request *request = &soft->textures.requests.items[index];
    const texture_level *level = request->level;
    if (level->number != soft->textures.level_in_hand) {
        return;
    }
    const row_maker maker = {soft->kernels, request->texture, level,
                             soft->list->color_space == GESSO_COLOR_SPACE_LINEAR};
    int32_t top = request->band * BAND_HEIGHT;
    gesso_pixel_box band = {0, top, level->width + 2, min_int(top + BAND_HEIGHT, level->height + 2)};
    if (level == &request->texture->levels[FIELD_LEVEL]) {
        for (int32_t y = band.top; y < band.bottom; y++) {
            make_field_row(request->texture, y, 0, level->width + 1);
        }
        level->bands[request->band] = BAND_READY;
        return;
    }
    for (int32_t y = band.top; y < band.bottom; y++) {
        uint32_t *row = level_row(level, y) + 1;
        make_row(&maker, level, wrap_border(y - 1, level->height, level->wrap[1]), row, own->rows.items);
        fill_borders(level, row);
    }
    level->bands[request->band] = gesso__texels_are_opaque(level, band) ? BAND_OPAQUE : BAND_READY;
}

bool gesso__prepare_bands(gesso_soft *soft)
{
    texture_cache *cache = &soft->textures;
    size_t scratch = 0;
    uint32_t numbers = 0;
    for (uint32_t i = 0; i < cache->requests.count; i++) {
        numbers |= 1U << cache->requests.items[i].level->number;
        size_t words = 0;
        for (int32_t number = 0; number < cache->requests.items[i].level->number; number++) {
            words += 2 * scratch_row_words(&cache->requests.items[i].texture->levels[number]);
        }
        scratch = words > scratch ? words : scratch;
    }
    for (int32_t i = 0; i < soft->config.threads; i++) {
        if (!ARRAY_RESERVE(&soft->config.allocator, soft->workers[i]->rows, scratch)) {
            return false;
        }
    }
    // Larger levels first, so that smaller ones can start from them.
    for (cache->level_in_hand = 0; numbers != 0; cache->level_in_hand++, numbers >>= 1) {
        if (numbers & 1) {
            gesso__run_tasks(soft, prepare_band, cache->requests.count, 2);
        }
    }
    cache->requests.count = 0;
    return true;
}
