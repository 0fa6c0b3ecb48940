// Saving textures and sprites.
#include "file/path.h"
#include "file/save.h"

#include <gesso/context.h>

static size_t texel_count(const gesso_texture_info *info)
{
    return (size_t)info->width * (size_t)info->height;
}

static const char *ending_to_copy(const gesso_texture_info *info)
{
    const char *file = info->file && info->format == GESSO_TEXTURE_RGBA ? info->file : "";
    if (gesso__path_ends_with(file, ".jpg") || gesso__path_ends_with(file, ".jpeg")) {
        return ".jpg";
    }
    return gesso__path_ends_with(file, ".png") ? ".png" : NULL;
}

// The file that the texels came from is smaller than a new one would be, but an importer may have changed them.
static bool read_original(scene_saver *saver, const gesso_texture_info *info, yaml_writer *file)
{
    const gesso_files files = gesso_system_files();
    gesso_picture picture = {0};
    bool same = files.kind(NULL, info->file) == GESSO_FILE_PLAIN &&
                files.read(NULL, info->file, gesso__save_collect, file) == GESSO_OK && !file->out_of_memory &&
                gesso_picture_measure(saver->ui, file->text.items, file->text.count, &picture) == GESSO_OK &&
                picture.width == info->width && picture.height == info->height &&
                gesso_picture_decode(saver->ui, file->text.items, file->text.count, &picture) == GESSO_OK &&
                memcmp(picture.pixels, info->pixels, 4 * texel_count(info)) == 0;
    gesso_picture_free(saver->ui, &picture);
    file->text.count = same ? file->text.count : 0;
    return same;
}

// Alpha alone is written as opaque grey, which a picture viewer can show.
static void encode(scene_saver *saver, const gesso_texture_info *info, yaml_writer *file)
{
    const uint8_t *texels = info->pixels;
    uint8_t *grey = info->format == GESSO_TEXTURE_ALPHA ? gesso__alloc(saver->allocator, texel_count(info), 4) : NULL;
    for (size_t i = 0; grey && i < texel_count(info); i++) {
        memcpy(grey + 4 * i, (uint8_t[]){texels[i], texels[i], texels[i], 255}, 4);
    }
    gesso_picture picture = {info->width, info->height, info->format == GESSO_TEXTURE_ALPHA ? grey : (uint8_t *)texels};
    gesso__save_have(saver, picture.pixels &&
                                gesso_picture_encode_png(saver->ui, &picture, gesso__save_collect, file) == GESSO_OK);
    gesso__free(saver->allocator, grey);
}

static const char *write_picture_file(scene_saver *saver, const gesso_texture_info *info, const char *name)
{
    yaml_writer file = {.allocator = saver->allocator};
    const char *ending = ending_to_copy(info);
    if (!ending || !read_original(saver, info, &file)) {
        ending = ".png";
        encode(saver, info, &file);
    }
    const char *path = gesso__save_asset_file(saver, name, ending, file.text.items, file.text.count);
    gesso__free(saver->allocator, file.text.items);
    return path;
}

// The entry that reads back as the texture, with what it does not need as in `plain`.
static texture_entry make_entry(scene_saver *saver, gesso_texture texture, const char *name, const texture_entry *plain)
{
    texture_entry entry = *plain;
    gesso_texture_info *info = &entry.info;
    gesso_texture_get(saver->ui, texture, info);
    if (info->pixels) {
        info->file = write_picture_file(saver, info, name);
        info->color = plain->info.color;
    } else if (info->file || info->host_handle) {
        gesso__save_fail(saver, GESSO_ERROR_BAD_ARGUMENT, "the texture '%.80s' has no pixels to save: %s", name,
                         info->host_handle ? "give it them beside its host handle" : "load it with `pixels` on");
    } else {
        entry.size = (gesso_vec2){(float)info->width, (float)info->height};
    }
    if (info->wrap_u == info->wrap_v) {
        entry.wrap = info->wrap_u;
        info->wrap_u = info->wrap_v = plain->wrap;
    }
    return entry;
}

static void write_entry(scene_saver *saver, yaml_writer *out, const texture_entry *entry, const texture_entry *plain)
{
    YAML_NEST (out, '{', YAML_FITTED) {
        gesso__save_fields(saver, out, &gesso__texture_fields, entry, plain, NULL);
    }
}

void gesso__save_texture(scene_saver *saver, yaml_writer *out, uint32_t id, const char *name)
{
    const texture_entry plain = default_texture_entry();
    const texture_entry entry = make_entry(saver, (gesso_texture){id}, name, &plain);
    write_entry(saver, out, &entry, &plain);
}

void gesso__save_atlas(scene_saver *saver, yaml_writer *out, gesso_texture atlas, const char *name, bool is_bitmap)
{
    texture_entry plain = default_atlas_entry(is_bitmap);
    const texture_entry entry = make_entry(saver, atlas, name, &plain);
    plain.info.file = entry.info.file;
    if (entry.info.file && !gesso__save_fields_differ(&gesso__texture_fields, &entry, &plain)) {
        gesso__yaml_text(out, entry.info.file);
    } else {
        plain.info.file = NULL;
        write_entry(saver, out, &entry, &plain);
    }
}

static void write_outline(scene_saver *saver, yaml_writer *out, const gesso_sprite_info *info)
{
    static const gesso_property vertices = {.name = "vertices", .type = GESSO_PROPERTY_POINTS};
    write_key(out, vertices.name);
    gesso__save_value(saver, out, &vertices,
                      &(gesso_value){.points = info->vertices, .integer = (int32_t)info->vertex_count});
    write_key(out, "triangles");
    YAML_NEST (out, '[', YAML_FLOW) {
        for (uint32_t i = 0; i < info->index_count; i++) {
            gesso__yaml_item(out);
            gesso__yaml_integer(out, (int32_t)info->indices[i]);
        }
    }
}

void gesso__save_sprite(scene_saver *saver, yaml_writer *out, uint32_t id, const char *name)
{
    (void)name;
    gesso_sprite_info info;
    gesso_texture_info texture;
    gesso_sprite_get(saver->ui, (gesso_sprite){id}, &info);
    gesso_texture_get(saver->ui, info.texture, &texture);
    gesso_sprite_info plain = gesso_sprite_info_default();
    plain.rect = (gesso_rect){0, 0, (float)texture.width, (float)texture.height};
    YAML_NEST (out, '{', YAML_FITTED) {
        gesso__save_fields(saver, out, &gesso__sprite_fields, &info, &plain, NULL);
        if (info.vertex_count > 0) {
            write_outline(saver, out, &info);
        }
    }
}
