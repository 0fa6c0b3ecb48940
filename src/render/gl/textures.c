// Keeps OpenGL's textures in step with the list's.
#include "render/gl/renderer.h"

enum {
    TEXTURE_POINT = 1 << 4, // Below are two bits for each wrap.
    TEXTURE_ALPHA = 1 << 5,
    TEXTURE_HOST = 1 << 6,
    TEXTURE_STRAIGHT = 1 << 7,
    TEXTURE_ENCODED = 1 << 8,
    TEXTURE_LEVELS_SHIFT = 16,
};

typedef struct texture_entry {
    float width, height;
    uint32_t flags, stored_size;
} texture_entry;

static void drop(gesso_gl *gl, gl_texture *texture, bool deletes)
{
    if (deletes && texture->name) {
        gl->api.DeleteTextures(1, &texture->name);
    }
    gesso__free(&gl->config.allocator, texture->mipmaps);
    *texture = (gl_texture){0};
}

void gesso__gl_free_textures(gesso_gl *gl, bool deletes)
{
    gl_textures *all = &gl->textures;
    for (uint32_t i = 0; i < all->slots.count; i++) {
        drop(gl, &all->slots.items[i], deletes);
    }
    gesso__free(&gl->config.allocator, all->slots.items);
    gesso__free(&gl->config.allocator, all->rows.items);
    gesso__free(&gl->config.allocator, all->bytes.items);
    *all = (gl_textures){0};
}

static gl_texture lay_out(const gesso_draw_texture *source, int32_t max_size)
{
    gl_texture texture = {.source = *source, .stale = {0, 0, source->width, source->height}};
    if (!source->pixels || source->host_handle) {
        return texture;
    }
    int32_t smallest = 0;
    while (source->mipmaps && 1 << smallest < max_int(source->width, source->height)) {
        smallest++;
    }
    for (;; texture.first_level++) {
        int32_t first = texture.first_level;
        texture.last_level = max_int(smallest, first);
        int32_t smaller = texture.last_level - first;
        texture.width = level_size(source->width, first) + 2 + (smaller ? level_size(source->width, first + 1) + 2 : 0);
        texture.height = level_size(source->height, first) + 2 + 3 * smaller;
        if (max_int(texture.width, texture.height) <= max_size) {
            return texture;
        }
    }
}

static void note_changes(gl_texture *texture, const gesso_draw_texture *now)
{
    gesso_pixel_box whole = {0, 0, now->width, now->height};
    bool follows = now->version == texture->source.version + 1;
    gesso_pixel_box changed = follows ? pixels_intersection(now->changed, whole) : whole;
    if (now->version != texture->source.version && !pixels_are_empty(changed)) {
        texture->stale = pixels_are_empty(texture->stale) ? changed : pixels_union(texture->stale, changed);
    }
    texture->source = *now;
}

bool gesso__gl_follow_textures(gesso_gl *gl, bool *same)
{
    gl_textures *all = &gl->textures;
    const gesso_draw_list *list = gl->list;
    if (!ARRAY_RESERVE(&gl->config.allocator, all->slots, list->texture_count)) {
        return false;
    }
    while (all->slots.count < list->texture_count) {
        all->slots.items[all->slots.count++] = (gl_texture){0};
    }
    bool same_list = list->source == all->source && list->color_space == all->color_space;
    all->source = list->source;
    all->color_space = list->color_space;
    for (uint32_t i = 0; i < all->slots.count; i++) {
        gl_texture *texture = &all->slots.items[i];
        const gesso_draw_texture *now = i < list->texture_count ? &list->textures[i] : &(gesso_draw_texture){0};
        if (same_list && gesso__is_same_texture(&texture->source, now)) {
            note_changes(texture, now);
        } else {
            drop(gl, texture, true);
            *texture = lay_out(now, gl->api.max_size);
            *same = false;
        }
    }
    return true;
}

static texture_entry describe(const gl_texture *texture, bool linear)
{
    const gesso_draw_texture *source = &texture->source;
    uint32_t flags = ((uint32_t)source->wrap_u & 3) | ((uint32_t)source->wrap_v & 3) << 2 |
                     (source->filter == GESSO_FILTER_POINT ? TEXTURE_POINT : 0U) |
                     (source->format == GESSO_TEXTURE_ALPHA ? TEXTURE_ALPHA : 0U);
    if (source->host_handle) {
        flags |= TEXTURE_HOST | (source->format == GESSO_TEXTURE_RGBA ? TEXTURE_STRAIGHT : 0U) |
                 (linear && source->srgb ? TEXTURE_ENCODED : 0U);
        return (texture_entry){1, 1, flags, 1 | 1 << 16};
    }
    float shrink = (float)(1 << texture->first_level);
    return (texture_entry){(float)source->width / shrink, (float)source->height / shrink,
                           flags | (uint32_t)(texture->last_level - texture->first_level) << TEXTURE_LEVELS_SHIFT,
                           (uint32_t)texture->width | (uint32_t)texture->height << 16};
}

void gesso__gl_write_textures(gesso_gl *gl)
{
    for (uint32_t i = 1; i < gl->list->texture_count; i++) {
        texture_entry entry = describe(&gl->textures.slots.items[i], is_linear(gl));
        heap_write(&gl->heap, TABLE_TEXTURES, i, &entry, sizeof entry);
    }
}

bool gesso__gl_bind_texture(gesso_gl *gl, uint32_t slot)
{
    gl_texture *texture = &gl->textures.slots.items[slot];
    if (texture->source.host_handle) {
        gl->api.BindTexture(GL_TEXTURE_2D, (uint32_t)texture->source.host_handle);
        return true;
    }
    bool is_new = !texture->name;
    if (is_new) {
        // In linear colour the texels are stored encoded, since a byte is too coarse for dark ones.
        gl_format color = {is_linear(gl) ? GL_SRGB8_ALPHA8 : GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
        gl_format alpha = {GL_R8, GL_RED, GL_UNSIGNED_BYTE};
        gesso__gl_define_texture(&gl->api, &texture->name, texture->width, texture->height,
                                 texture->source.format == GESSO_TEXTURE_ALPHA ? alpha : color);
    }
    gl->api.BindTexture(GL_TEXTURE_2D, texture->name);
    if (!pixels_are_empty(texture->stale) && !gesso__gl_upload_texels(gl, texture)) {
        return false;
    }
    texture->stale = (gesso_pixel_box){0};
    if (is_new) {
        gesso__free(&gl->config.allocator, texture->mipmaps);
        texture->mipmaps = NULL;
    }
    return true;
}
