#include <string.h>

#include "graphic/outline.h"

static const uint8_t WHITE[4] = {255, 255, 255, 255};

// An empty slot is white too, so that a list which still names it can be drawn.
static const gesso_draw_texture EMPTY_SLOT = {.width = 1, .height = 1, .srgb = true, .pixels = WHITE};

bool gesso__start_texture_table(gesso_context *ui)
{
    gesso_draw_texture white = EMPTY_SLOT;
    white.id = ASSET_SLOT_MASK + 1; // No texture has this id, since none has slot 0.
    return ARRAY_PUSH(&ui->allocator, ui->assets->table, white);
}

gesso_texture_info gesso_texture_info_default(void)
{
    return (gesso_texture_info){.marker = MARKER_OF(gesso_texture_info),
                                .width = 1,
                                .height = 1,
                                .color = {1, 1, 1, 1},
                                .mipmaps = true,
                                .srgb = true};
}

static size_t texel_size(const gesso_texture_info *info)
{
    return info->format == GESSO_TEXTURE_ALPHA ? 1 : 4;
}

static gesso_result check_stride(gesso_context *ui, size_t stride, size_t row)
{
    return stride == 0 || stride >= row ? GESSO_OK
                                        : gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                                                     "the stride is less than a row of texels: give it in bytes, or 0");
}

static gesso_result check_info(gesso_context *ui, const gesso_texture_info *info)
{
    if (!info || info->marker != MARKER_OF(gesso_texture_info)) {
        return gesso__fail_unmarked(ui, "texture_info");
    }
    if (min_int(info->width, info->height) < 1 || max_int(info->width, info->height) > LARGEST_TEXTURE) {
        return gesso__fail(ui, GESSO_ERROR_LIMIT, "a texture is %ld by %ld; each side must be from 1 to %d",
                           (long)info->width, (long)info->height, LARGEST_TEXTURE);
    }
    if ((uint32_t)info->format > GESSO_TEXTURE_ALPHA || (uint32_t)info->filter > GESSO_FILTER_POINT ||
        (uint32_t)info->wrap_u > GESSO_WRAP_MIRROR_ONCE || (uint32_t)info->wrap_v > GESSO_WRAP_MIRROR_ONCE) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                          "a texture's format, wrap or filter is none of its enum's values");
    }
    return check_stride(ui, info->stride, (size_t)info->width * texel_size(info));
}

static void copy_texels(const gesso_texture_info *to, gesso_pixel_box area, const void *pixels, size_t stride)
{
    size_t row = (size_t)(area.right - area.left) * texel_size(to);
    const uint8_t *from = pixels;
    for (int32_t y = area.top; y < area.bottom; y++) {
        size_t first = (size_t)y * (size_t)to->width + (size_t)area.left;
        memcpy((uint8_t *)to->pixels + first * texel_size(to), from + (size_t)(y - area.top) * (stride ? stride : row),
               row);
    }
}

static gesso_draw_texture table_entry(const texture_asset *texture)
{
    const gesso_texture_info *info = &texture->info;
    gesso_draw_texture entry = {.id = texture->head.id,
                                .width = 1,
                                .height = 1,
                                .wrap_u = info->wrap_u,
                                .wrap_v = info->wrap_v,
                                .filter = info->filter,
                                .mipmaps = info->mipmaps,
                                .srgb = info->srgb,
                                .pixels = texture->plain,
                                .host_handle = info->host_handle};
    if (info->pixels) {
        entry.width = info->width;
        entry.height = info->height;
        entry.format = info->format;
        entry.pixels = info->pixels;
    }
    entry.changed = (gesso_pixel_box){0, 0, entry.width, entry.height};
    return entry;
}

gesso_texture gesso_texture_create(gesso_context *ui, const gesso_texture_info *info)
{
    if (check_info(ui, info) != GESSO_OK) {
        return (gesso_texture){0};
    }
    assets *all = ui->assets;
    gesso_texture_info kept = *info;
    kept.stride = 0;
    kept.file = info->file ? gesso__copy_string(&ui->allocator, info->file) : NULL;
    kept.pixels = info->pixels
                      ? gesso__alloc(&ui->allocator, (size_t)info->width * (size_t)info->height, texel_size(info))
                      : NULL;
    texture_asset *texture = NULL;
    if (!kept.file == !info->file && !kept.pixels == !info->pixels &&
        ARRAY_RESERVE(&ui->allocator, all->table, all->table.count + 1) &&
        ARRAY_RESERVE(&ui->allocator, all->updated, all->table.count + 1)) {
        texture = gesso__asset_create(ui, &all->textures, info->name);
    } else {
        gesso__out_of_memory(ui);
    }
    if (!texture) {
        gesso__free(&ui->allocator, kept.file);
        gesso__free(&ui->allocator, kept.pixels);
        return (gesso_texture){0};
    }
    if (info->pixels) {
        copy_texels(&kept, (gesso_pixel_box){0, 0, info->width, info->height}, info->pixels, info->stride);
    }
    gesso_color32 plain = gesso_color_to_bytes(info->color);
    memcpy(texture->plain, &plain, sizeof plain);
    texture->info = kept;
    texture->info.name = name_text(&ui->names, texture->head.name);
    all->table.count = all->textures.end;
    all->table.items[texture->head.id & ASSET_SLOT_MASK] = table_entry(texture);
    return (gesso_texture){texture->head.id};
}

static gesso_result refuse_texture(gesso_context *ui)
{
    return gesso_fail(ui, GESSO_ERROR_NOT_FOUND, "the texture has been destroyed, or its handle is zero");
}

static void note_update(gesso_context *ui, texture_asset *texture, gesso_pixel_box area)
{
    assets *all = ui->assets;
    if (pixels_are_empty(texture->unpublished)) {
        all->updated.items[all->updated.count++] = texture->head.id & ASSET_SLOT_MASK;
        texture->unpublished = area;
    }
    gesso__forget_outlines(ui, texture);
    texture->unpublished = pixels_union(texture->unpublished, area);
    ui->frame_due = true;
}

// Gives a plain texture texels of its colour, so that a part of it can differ.
static bool fill_out(gesso_context *ui, texture_asset *texture)
{
    gesso_texture_info *info = &texture->info;
    size_t count = (size_t)info->width * (size_t)info->height;
    size_t size = texel_size(info);
    uint8_t *pixels = gesso__alloc(&ui->allocator, count, size);
    if (!pixels) {
        return false;
    }
    gesso_color color = info->color;
    float factor = info->format == GESSO_TEXTURE_RGBA_PREMULTIPLIED ? saturate(color.a) : 1.0F;
    gesso_color32 texel =
        gesso_color_to_bytes((gesso_color){color.r * factor, color.g * factor, color.b * factor, color.a});
    if (size == 1) {
        memset(pixels, texel.a, count);
    }
    for (size_t i = 0; size > 1 && i < count; i++) {
        memcpy(pixels + i * sizeof texel, &texel, sizeof texel);
    }
    info->pixels = pixels;
    note_update(ui, texture, (gesso_pixel_box){0, 0, info->width, info->height});
    return true;
}

gesso_result gesso_texture_update(gesso_context *ui, gesso_texture texture, gesso_pixel_box area, const void *pixels,
                                  size_t stride)
{
    texture_asset *found = find_asset(&ui->assets->textures, texture.id);
    if (!found) {
        return refuse_texture(ui);
    }
    const gesso_texture_info *info = &found->info;
    if (area.left < 0 || area.top < 0 || area.right > info->width || area.bottom > info->height ||
        (!pixels && !info->host_handle)) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                          "a texture's update needs pixels, and an area within the texture");
    }
    if (pixels_are_empty(area)) {
        return GESSO_OK;
    }
    if (pixels) {
        if (check_stride(ui, stride, (size_t)(area.right - area.left) * texel_size(info)) != GESSO_OK) {
            return GESSO_ERROR_BAD_ARGUMENT;
        }
        if (!info->pixels && !fill_out(ui, found)) {
            return gesso__out_of_memory(ui);
        }
        copy_texels(info, area, pixels, stride);
    }
    note_update(ui, found, area);
    return GESSO_OK;
}

bool gesso__publish_textures(gesso_context *ui, uint64_t frame)
{
    bool repainted = false;
    assets *all = ui->assets;
    for (uint32_t i = 0; i < all->updated.count; i++) {
        texture_asset *texture = pool_at(&all->textures, all->updated.items[i]);
        gesso_draw_texture *entry = &all->table.items[all->updated.items[i]];
        uint32_t version = entry->version + 1;
        *entry = table_entry(texture);
        entry->version = version;
        entry->changed = pixels_intersection(entry->changed, texture->unpublished);
        texture->unpublished = (gesso_pixel_box){0};
        texture->changed_in_frame = texture->is_atlas ? 0 : frame;
        repainted |= !texture->is_atlas;
    }
    all->updated.count = 0;
    return repainted;
}

gesso_result gesso_texture_destroy(gesso_context *ui, gesso_texture texture)
{
    assets *all = ui->assets;
    texture_asset *found = find_asset(&all->textures, texture.id);
    if (!found) {
        return refuse_texture(ui);
    }
    uint32_t slot = texture.id & ASSET_SLOT_MASK;
    for (uint32_t i = 0; !pixels_are_empty(found->unpublished) && i < all->updated.count; i++) {
        if (all->updated.items[i] == slot) {
            all->updated.items[i] = all->updated.items[--all->updated.count];
        }
    }
    gesso__forget_outlines(ui, found);
    all->table.items[slot] = EMPTY_SLOT;
    gesso__free(&ui->allocator, found->info.file);
    gesso__free(&ui->allocator, found->info.pixels);
    gesso__asset_destroy(ui, &all->textures, &found->head);
    ui->frame_due = all->items_stale = true;
    return GESSO_OK;
}

gesso_result gesso_texture_get(const gesso_context *ui, gesso_texture texture, gesso_texture_info *info)
{
    const texture_asset *found = find_asset(&ui->assets->textures, texture.id);
    *info = found ? found->info : gesso_texture_info_default();
    return found ? GESSO_OK : GESSO_ERROR_NOT_FOUND;
}

gesso_texture gesso_texture_find(const gesso_context *ui, const char *name)
{
    return (gesso_texture){gesso__asset_named(ui, &ui->assets->textures, name)};
}
