// A scene's `textures` and `sprites`.
#include "file/scene.h"

#include "file/decoders.h"
#include "file/path.h"
#include "file/scene_tables.h"

#include <math.h>

static bool is_side(float length)
{
    return length >= 1.0F && length <= (float)PICTURE_SIDE_LIMIT && floorf(length) == length;
}

gesso_result gesso__scene_read_path(scene_reader *reader, const char *key, const yaml_item *item, const char **path)
{
    gesso_value value;
    TRY(gesso__scene_read_value(reader, &(gesso_property){.name = key, .type = GESSO_PROPERTY_STRING}, item, &value));
    if (!value.text[0]) {
        return gesso__scene_mismatch(reader, key, "a file's path", item);
    }
    const char *folder = gesso__path_folder(&reader->load->memory, reader->file);
    *path = folder ? gesso__path_join(&reader->load->memory, folder, value.text) : NULL;
    // An archive knows each file by one path only. On a disk, a ".." after a link is the system's to follow.
    if (*path && !reader->load->options.files.resolve) {
        *path = gesso__path_tidy(&reader->load->memory, *path);
    }
    return *path ? GESSO_OK : gesso__loader_out_of_memory(reader->load);
}

gesso_result gesso__scene_shared_asset(scene_reader *reader, const char *kind, const char *name, const yaml_item *map,
                                       map_value **id)
{
    loader *load = reader->load;
    const yaml_item *file = gesso__yaml_get(map, "file");
    if (!file) {
        return GESSO_OK;
    }
    const char *path = NULL;
    TRY(gesso__scene_read_path(reader, "file", file, &path));
    path = gesso__loader_resolve(load, path);
    const char *key = path ? gesso__arena_format(&load->memory, "%s\n%s\n%s", kind, name, path) : NULL;
    for (uint32_t i = 0; key && i < map->count; i++) {
        if (yaml_value_at(map, i) != file) {
            key = gesso__arena_format(&load->memory, "%s\n%s=%s", key, yaml_key_at(map, i)->text,
                                      yaml_value_at(map, i)->text);
        }
    }
    map_value *shared = key ? gesso__map_put(&reader->set->shared_assets, key, strlen(key)) : NULL;
    *id = shared ? shared : *id;
    return shared ? GESSO_OK : gesso__loader_out_of_memory(load);
}

// Packs a picture to a byte a pixel: its alpha, or if it is opaque its grey.
static void keep_one_channel(gesso_picture *picture)
{
    size_t count = (size_t)picture->width * (size_t)picture->height;
    size_t channel = 0;
    for (size_t i = 0; i < count && !channel; i++) {
        channel = picture->pixels[4 * i + 3] < 255 ? 3 : 0;
    }
    for (size_t i = 0; i < count; i++) {
        picture->pixels[i] = picture->pixels[4 * i + channel];
    }
}

static gesso_result read_picture(scene_reader *reader, const yaml_item *file, gesso_texture_info *info,
                                 gesso_picture *picture)
{
    loader *load = reader->load;
    TRY(gesso__scene_read_path(reader, "file", file, &info->file));
    gesso_result result = gesso__loader_read_picture(load, info->file, picture);
    if (result != GESSO_OK) {
        return gesso__scene_fail(reader, result, file, "%s: %s", info->file, load->cause);
    }
    if (info->format == GESSO_TEXTURE_ALPHA && picture->pixels) {
        keep_one_channel(picture);
    }
    return GESSO_OK;
}

static gesso_result read_texture_fields(scene_reader *reader, const yaml_item *map, texture_entry *entry)
{
    TRY(gesso__scene_read_fields(reader, &gesso__texture_fields, "", map, entry));
    if (!is_side(entry->size.x) || !is_side(entry->size.y)) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, gesso__yaml_get(map, "size"),
                                 "a texture's 'size' is two whole numbers from 1 to %d", PICTURE_SIDE_LIMIT);
    }
    if (entry->info.file && (gesso__yaml_get(map, "size") || gesso__yaml_get(map, "color"))) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, gesso__yaml_get(map, "file"),
                                 "a texture has either a 'file', or a 'size' and a 'color'");
    }
    entry->info.wrap_u = gesso__yaml_get(map, "wrap_u") ? entry->info.wrap_u : entry->wrap;
    entry->info.wrap_v = gesso__yaml_get(map, "wrap_v") ? entry->info.wrap_v : entry->wrap;
    return GESSO_OK;
}

gesso_result gesso__scene_read_texture(scene_reader *reader, const char *name, const yaml_item *item,
                                       texture_entry entry, gesso_texture *texture)
{
    bool is_path = !name && item->kind != YAML_MAP;
    TRY(is_path ? GESSO_OK : read_texture_fields(reader, item, &entry));
    const yaml_item *file = is_path ? item : gesso__yaml_get(item, "file");
    gesso_picture picture = {.width = (int32_t)entry.size.x, .height = (int32_t)entry.size.y};
    TRY(file ? read_picture(reader, file, &entry.info, &picture) : GESSO_OK);
    entry.info.name = name;
    entry.info.width = picture.width;
    entry.info.height = picture.height;
    entry.info.pixels = picture.pixels;
    gesso_result result = gesso__loader_add_texture(reader->load, &entry.info, texture);
    gesso_picture_free(reader->load->ui, &picture);
    return gesso__scene_check(reader, item, result);
}

static gesso_result read_texture(scene_reader *reader, const char *name, const yaml_item *map, uint64_t *id)
{
    uint32_t count = 0;
    TRY(gesso__scene_expect_map(reader, "a texture", map, &count));
    map_value own = {0};
    map_value *made = &own;
    TRY(gesso__scene_shared_asset(reader, "texture", name, map, &made));
    gesso_texture texture = {(uint32_t)made->number};
    TRY(texture.id ? GESSO_OK : gesso__scene_read_texture(reader, name, map, default_texture_entry(), &texture));
    *id = made->number = texture.id;
    return GESSO_OK;
}

gesso_result gesso__scene_read_array(scene_reader *reader, const yaml_item *map, const gesso_property *element,
                                     size_t size, const void **array, uint32_t *count)
{
    const yaml_item *list = gesso__yaml_get(map, element->name);
    if (!list) {
        return GESSO_OK;
    }
    TRY(gesso__scene_expect_list(reader, element->name, list, count));
    char *elements = gesso__arena_alloc(&reader->load->memory, *count, size);
    if (!elements) {
        return gesso__loader_out_of_memory(reader->load);
    }
    for (uint32_t i = 0; i < *count; i++) {
        gesso_value value;
        TRY(gesso__scene_read_value(reader, element, &list->items[i], &value));
        gesso_property_write(element, elements + i * size, &value);
    }
    *array = elements;
    return GESSO_OK;
}

static gesso_result read_sprite(scene_reader *reader, const char *name, const yaml_item *map, uint64_t *id)
{
    static const gesso_property vertex = {.name = "vertices", .type = GESSO_PROPERTY_VEC2};
    static const gesso_property index = {.name = "triangles", .type = GESSO_PROPERTY_INT};
    gesso_sprite_info info = gesso_sprite_info_default();
    TRY(gesso__scene_read_fields(reader, &gesso__sprite_fields, "", map, &info));
    if (!info.texture.id) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, map, "the sprite '%.80s' needs a 'texture'", name);
    }
    const yaml_item *rect = gesso__yaml_get(map, "rect");
    if (rect && (info.rect.width < 0.0F || info.rect.height < 0.0F)) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, rect, "a sprite's 'rect' cannot have a negative size");
    }
    const void *vertices = NULL;
    const void *indices = NULL;
    TRY(gesso__scene_read_array(reader, map, &vertex, sizeof(gesso_vec2), &vertices, &info.vertex_count));
    TRY(gesso__scene_read_array(reader, map, &index, sizeof(uint32_t), &indices, &info.index_count));
    info.name = name;
    info.vertices = vertices;
    info.indices = indices;
    gesso_sprite sprite = {0};
    gesso_result result = gesso__loader_add_sprite(reader->load, &info, &sprite);
    *id = sprite.id;
    return gesso__scene_check(reader, map, result);
}

gesso_result
gesso__scene_read_section(scene_reader *reader, const yaml_item *scene, const char *key, named_assets *assets,
                          gesso_result (*read)(scene_reader *, const char *, const yaml_item *, uint64_t *))
{
    const yaml_item *map = gesso__yaml_get(scene, key);
    uint32_t count = 0;
    if (map) {
        TRY(gesso__scene_expect_map(reader, key, map, &count));
    }
    *assets = (named_assets){.entries = count ? map : NULL, .ids = {.memory = &reader->load->memory}};
    for (uint32_t i = 0; i < count; i++) {
        const yaml_item *name = yaml_key_at(map, i);
        map_value *id = gesso__map_put(&assets->ids, name->text, name->count);
        if (!id) {
            return gesso__loader_out_of_memory(reader->load);
        }
        TRY(read(reader, name->text, yaml_value_at(map, i), &id->number));
    }
    return GESSO_OK;
}

gesso_result gesso__scene_read_assets(scene_reader *reader, const yaml_item *scene)
{
    TRY(gesso__scene_read_section(reader, scene, "textures", assets_of(reader, GESSO_PROPERTY_TEXTURE), read_texture));
    TRY(gesso__scene_read_section(reader, scene, "sprites", assets_of(reader, GESSO_PROPERTY_SPRITE), read_sprite));
    return gesso__scene_read_text_assets(reader, scene);
}
