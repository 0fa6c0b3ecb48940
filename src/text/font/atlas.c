#include "text/font/atlas.h"

#include "text/font/library.h"

static const uint32_t NO_SHELF = UINT32_MAX;

static uint32_t bits_of(float number)
{
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

// Field by field, because reading a recipe in wider words just after it was written stalls the processor.
static bool same_recipe(const image_recipe *a, const image_recipe *b)
{
    return a->glyph == b->glyph && a->shift == b->shift && a->scale == b->scale && a->kind == b->kind &&
           a->growth == b->growth && a->squash == b->squash && a->stretch == b->stretch && a->slant == b->slant;
}

static atlas_entry *probe(atlas_entry *entries, uint32_t capacity, const image_recipe *recipe)
{
    uint64_t style = bits_of(recipe->scale) + 3ULL * bits_of(recipe->growth) + 5ULL * bits_of(recipe->stretch) +
                     7ULL * bits_of(recipe->slant);
    // Steps of the golden ratio keep the glyphs of one style, in their four phases, from colliding at all.
    uint64_t step = 4ULL * recipe->glyph + (uint32_t)clamp_float(4 * recipe->shift, 0, 4 * LARGEST_IMAGE);
    uint64_t fraction = (uint32_t)(step * 0x9E3779B9U + (style * 0xD6E8FEB86659FD93U >> 32));
    for (uint32_t i = (uint32_t)(fraction * capacity >> 32);; i = i + 1 < capacity ? i + 1 : 0) {
        atlas_entry *entry = &entries[i];
        if (!entry->recipe.glyph || same_recipe(&entry->recipe, recipe)) {
            return entry;
        }
    }
}

static bool is_on_shelf(const glyph_atlas *atlas, const atlas_entry *entry)
{
    return entry->texture.id && atlas->bands.items[entry->shelf].generation == entry->generation;
}

// Keeps only the entries that are still on a shelf, so that the table's size follows the pages'.
static bool rebuild_table(gesso_context *ui, glyph_atlas *atlas)
{
    uint32_t live = 0;
    for (uint32_t i = 0; i < atlas->entry_capacity; i++) {
        live += is_on_shelf(atlas, &atlas->entries[i]);
    }
    // Not a power of two: with a full atlas, a few more glyphs than last time would cost megabytes.
    uint32_t capacity = 256 + 3 * live;
    atlas_entry *entries = gesso__alloc_zeroed(&ui->allocator, capacity, sizeof *entries);
    if (!entries) {
        return false;
    }
    for (uint32_t i = 0; i < atlas->entry_capacity; i++) {
        if (is_on_shelf(atlas, &atlas->entries[i])) {
            *probe(entries, capacity, &atlas->entries[i].recipe) = atlas->entries[i];
        }
    }
    gesso__free(&ui->allocator, atlas->entries);
    atlas->entries = entries;
    atlas->entry_capacity = capacity;
    atlas->entry_count = live;
    return true;
}

static size_t page_bytes(bool is_color, uint32_t band_count)
{
    return (size_t)PAGE_SIDE * BAND_HEIGHT * band_count * (is_color ? 4 : 1);
}

// Most screens need little, so an alpha page is small while the atlas is; colour is four times the bytes.
static uint32_t bands_of_new_page(const glyph_atlas *atlas, bool is_color, uint32_t needed)
{
    return needed <= PAGE_BANDS / 4 && (is_color || atlas->bytes == 0) ? PAGE_BANDS / 4 : PAGE_BANDS;
}

// Returns its first band.
static uint32_t add_page(gesso_context *ui, glyph_atlas *atlas, bool is_color, uint32_t band_count)
{
    uint32_t first = atlas->bands.count;
    if (!ARRAY_RESERVE(&ui->allocator, atlas->bands, first + band_count) ||
        !ARRAY_RESERVE(&ui->allocator, ui->assets->pins, first + band_count)) {
        return NO_SHELF;
    }
    gesso_texture_info info = gesso_texture_info_default();
    info.width = PAGE_SIDE;
    info.height = (int32_t)band_count * BAND_HEIGHT;
    info.format = is_color ? GESSO_TEXTURE_RGBA_PREMULTIPLIED : GESSO_TEXTURE_ALPHA;
    info.color = (gesso_color){0};
    info.mipmaps = false;
    gesso_texture texture = gesso_texture_create(ui, &info);
    texture_asset *page = find_asset(&ui->assets->textures, texture.id);
    if (!page) {
        return NO_SHELF;
    }
    page->is_atlas = true;
    for (uint32_t i = 0; i < band_count; i++) {
        atlas->bands.items[atlas->bands.count++] = (atlas_band){.texture = texture,
                                                                .row = (uint16_t)(i * BAND_HEIGHT),
                                                                .page_height = (uint16_t)info.height,
                                                                .is_color = is_color};
        ui->assets->pins.items[ui->assets->pins.count++] = 0;
    }
    atlas->bytes += page_bytes(is_color, band_count);
    return first;
}

// When the bands from `first` on were last used: 0 if all are free, and UINT64_MAX if they cannot be had.
static uint64_t last_use(const gesso_context *ui, const glyph_atlas *atlas, uint32_t first, uint32_t count)
{
    const atlas_band *bands = atlas->bands.items;
    if (bands[first].row + count * BAND_HEIGHT > bands[first].page_height) {
        return UINT64_MAX;
    }
    uint64_t latest = 0;
    for (const atlas_band *band = bands + first; band < bands + first + count; band++) {
        if (band->taken && ui->assets->pins.items[band->shelf]) {
            return UINT64_MAX;
        }
        latest = band->taken && bands[band->shelf].used_by > latest ? bands[band->shelf].used_by : latest;
    }
    return latest;
}

static void empty_shelf(glyph_atlas *atlas, uint32_t index)
{
    atlas_band *shelf = &atlas->bands.items[index];
    uint32_t *open = &atlas->open[shelf->is_color][shelf->band_count];
    *open = *open == index + 1 ? 0 : *open;
    shelf->generation++;
    for (uint32_t i = 0; i < shelf->band_count; i++) {
        shelf[i].taken = false;
    }
}

static uint32_t new_shelf(gesso_context *ui, glyph_atlas *atlas, bool is_color, uint32_t band_count)
{
    uint32_t best = NO_SHELF;
    uint64_t oldest = UINT64_MAX;
    for (uint32_t first = 0; first < atlas->bands.count && oldest > 0; first++) {
        uint64_t used =
            atlas->bands.items[first].is_color == is_color ? last_use(ui, atlas, first, band_count) : UINT64_MAX;
        best = used < oldest ? first : best;
        oldest = used < oldest ? used : oldest;
    }
    uint32_t page_bands = bands_of_new_page(atlas, is_color, band_count);
    bool may_grow = atlas->bytes + page_bytes(is_color, page_bands) <= ui->fonts->settings.atlas_bytes;
    if (best == NO_SHELF || (oldest > 0 && may_grow)) {
        best = add_page(ui, atlas, is_color, page_bands);
    }
    if (best == NO_SHELF) {
        return best;
    }
    atlas_band *shelf = &atlas->bands.items[best];
    for (uint32_t i = 0; i < band_count; i++) {
        if (shelf[i].taken) {
            empty_shelf(atlas, shelf[i].shelf);
        }
        shelf[i].taken = true;
        shelf[i].shelf = best;
    }
    shelf->band_count = (uint16_t)band_count;
    shelf->filled = 0;
    shelf->used_by = 0;
    atlas->open[is_color][band_count] = best + 1;
    return best;
}

// Writes the picture with a clear texel all round, over whatever was there.
static bool upload(gesso_context *ui, glyph_atlas *atlas, const atlas_band *shelf)
{
    const glyph_image *image = &atlas->image;
    size_t texel = shelf->is_color ? 4 : 1;
    size_t row = (size_t)image->width * texel;
    size_t stride = row + 2 * texel;
    size_t size = stride * ((size_t)image->height + 2);
    if (!ARRAY_RESERVE(&ui->allocator, atlas->slot, size)) {
        return false;
    }
    memset(atlas->slot.items, 0, size);
    for (size_t y = 0; y < (size_t)image->height; y++) {
        memcpy(atlas->slot.items + (y + 1) * stride + texel, image->texels.items + y * row, row);
    }
    gesso_pixel_box area = {shelf->filled, shelf->row, shelf->filled + image->width + 2,
                            shelf->row + image->height + 2};
    return gesso_texture_update(ui, shelf->texture, area, atlas->slot.items, 0) == GESSO_OK;
}

static bool fill_entry(gesso_context *ui, glyph_atlas *atlas, const font_glyph *glyph, atlas_entry *entry)
{
    const glyph_image *image = &atlas->image;
    if (!gesso__make_image(ui, glyph, &entry->recipe, &atlas->image)) {
        return false;
    }
    if (image->width == 0) {
        return true;
    }
    bool is_color = entry->recipe.kind == IMAGE_COLOR;
    uint32_t band_count = (uint32_t)(image->height + 2 + BAND_HEIGHT - 1) / BAND_HEIGHT;
    uint32_t index = atlas->open[is_color][band_count] - 1;
    if (index == NO_SHELF || atlas->bands.items[index].filled + image->width + 2 > PAGE_SIDE) {
        index = new_shelf(ui, atlas, is_color, band_count);
    }
    if (index == NO_SHELF || !upload(ui, atlas, &atlas->bands.items[index])) {
        return false;
    }
    atlas_band *shelf = &atlas->bands.items[index];
    float left = (float)shelf->filled + 1;
    float top = (float)(shelf->page_height - shelf->row - 1);
    entry->shelf = index;
    entry->generation = shelf->generation;
    entry->texture = shelf->texture;
    entry->box = (gesso_box){(float)image->left, (float)(image->top - image->height),
                             (float)(image->left + image->width), (float)image->top};
    entry->uv = (gesso_box){left / PAGE_SIDE, (top - (float)image->height) / (float)shelf->page_height,
                            (left + (float)image->width) / PAGE_SIDE, top / (float)shelf->page_height};
    shelf->filled = (uint16_t)(shelf->filled + image->width + 2);
    return true;
}

const atlas_entry *gesso__atlas_entry(gesso_mesh *mesh, const font_glyph *glyph, const image_recipe *recipe)
{
    gesso_context *ui = mesh->ui;
    glyph_atlas *atlas = &ui->fonts->atlas;
    if (2 * atlas->entry_count >= atlas->entry_capacity && !rebuild_table(ui, atlas)) {
        mesh->failure = GESSO_ERROR_OUT_OF_MEMORY;
    }
    if (mesh->failure != GESSO_OK) {
        return NULL;
    }
    atlas_entry *entry = probe(atlas->entries, atlas->entry_capacity, recipe);
    if (!entry->recipe.glyph || (entry->texture.id && !is_on_shelf(atlas, entry))) {
        atlas_entry made = {.recipe = *recipe};
        if (!fill_entry(ui, atlas, glyph, &made)) {
            mesh->failure = GESSO_ERROR_OUT_OF_MEMORY;
            return NULL;
        }
        atlas->entry_count += !entry->recipe.glyph;
        *entry = made;
    }
    if (!entry->texture.id) {
        return NULL;
    }
    atlas_band *shelf = &atlas->bands.items[entry->shelf];
    if (shelf->used_by != mesh->serial) {
        shelf->used_by = mesh->serial;
        gesso__mesh_pin(mesh, entry->shelf);
    }
    return entry;
}

void gesso__atlas_free(gesso_context *ui, glyph_atlas *atlas)
{
    gesso__free(&ui->allocator, atlas->bands.items);
    gesso__free(&ui->allocator, atlas->entries);
    gesso__free(&ui->allocator, atlas->image.texels.items);
    gesso__free(&ui->allocator, atlas->slot.items);
}
