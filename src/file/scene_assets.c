// A scene's `textures` and `sprites`.
#include "file/scene.h"

#include "file/decoders.h"
#include "file/path.h"

#include <math.h>

typedef struct texture_entry {
    gesso_texture_info info;
    gesso_vec2 size;
    int32_t wrap;
} texture_entry;

static const char *const wraps[] = {"clamp", "repeat", "mirror", "mirror_once", NULL};
static const char *const filters[] = {"bilinear", "point", NULL};
static const char *const mesh_types[] = {"tight", "full_rect", NULL};

static const gesso_property texture_properties[] = {
    {FIELD(texture_entry, "file", GESSO_PROPERTY_STRING, info.file)},
    {FIELD(texture_entry, "size", GESSO_PROPERTY_VEC2, size)},
    {FIELD(texture_entry, "color", GESSO_PROPERTY_COLOR, info.color)},
    {FIELD(texture_entry, "wrap", GESSO_PROPERTY_ENUM, wrap), .choices = wraps},
    {FIELD(texture_entry, "wrap_u", GESSO_PROPERTY_ENUM, info.wrap_u), .choices = wraps},
    {FIELD(texture_entry, "wrap_v", GESSO_PROPERTY_ENUM, info.wrap_v), .choices = wraps},
    {FIELD(texture_entry, "filter", GESSO_PROPERTY_ENUM, info.filter), .choices = filters},
    {FIELD(texture_entry, "mipmaps", GESSO_PROPERTY_BOOL, info.mipmaps)},
    {FIELD(texture_entry, "srgb", GESSO_PROPERTY_BOOL, info.srgb)},
};

static const gesso_property sprite_properties[] = {
    {FIELD(gesso_sprite_info, "texture", GESSO_PROPERTY_TEXTURE, texture)},
    {FIELD(gesso_sprite_info, "rect", GESSO_PROPERTY_VEC4, rect)},
    {FIELD(gesso_sprite_info, "border", GESSO_PROPERTY_VEC4, border)},
    {FIELD(gesso_sprite_info, "padding", GESSO_PROPERTY_VEC4, padding)},
    {FIELD(gesso_sprite_info, "pivot", GESSO_PROPERTY_VEC2, pivot)},
    {FIELD(gesso_sprite_info, "pixels_per_unit", GESSO_PROPERTY_FLOAT, pixels_per_unit)},
    {FIELD(gesso_sprite_info, "mesh_type", GESSO_PROPERTY_ENUM, mesh_type), .choices = mesh_types},
};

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
    *id = key ? gesso__map_put(&reader->set->shared_assets, key, strlen(key)) : NULL;
    return *id ? GESSO_OK : gesso__loader_out_of_memory(load);
}

static gesso_result read_picture(scene_reader *reader, const yaml_item *map, gesso_texture_info *info,
                                 gesso_picture *picture)
{
    loader *load = reader->load;
    const yaml_item *file = gesso__yaml_get(map, "file");
    if (gesso__yaml_get(map, "size") || gesso__yaml_get(map, "color")) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, file,
                                 "a texture has either a 'file', or a 'size' and a 'color'");
    }
    TRY(gesso__scene_read_path(reader, "file", file, &info->file));
    gesso_result result = gesso__loader_read_picture(load, info->file, picture);
    return result == GESSO_OK ? result : gesso__scene_fail(reader, result, file, "%s: %s", info->file, load->cause);
}

static gesso_result read_texture(scene_reader *reader, const char *name, const yaml_item *map, uint64_t *id)
{
    const field_table table = {"a texture", texture_properties, COUNT_OF(texture_properties), NULL, false};
    texture_entry entry = {.info = gesso_texture_info_default(), .size = {1.0F, 1.0F}};
    gesso_texture_info *info = &entry.info;
    TRY(gesso__scene_read_fields(reader, &table, "", map, &entry));
    if (!is_side(entry.size.x) || !is_side(entry.size.y)) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, gesso__yaml_get(map, "size"),
                                 "a texture's 'size' is two whole numbers from 1 to %d", PICTURE_SIDE_LIMIT);
    }
    map_value own = {0};
    map_value *made = &own;
    TRY(gesso__scene_shared_asset(reader, "texture", name, map, &made));
    *id = made->number;
    if (*id) {
        return GESSO_OK;
    }
    gesso_picture picture = {.width = (int32_t)entry.size.x, .height = (int32_t)entry.size.y};
    if (info->file) {
        TRY(read_picture(reader, map, info, &picture));
    }
    info->name = name;
    info->width = picture.width;
    info->height = picture.height;
    info->pixels = picture.pixels;
    info->wrap_u = gesso__yaml_get(map, "wrap_u") ? info->wrap_u : entry.wrap;
    info->wrap_v = gesso__yaml_get(map, "wrap_v") ? info->wrap_v : entry.wrap;
    gesso_texture texture = {0};
    gesso_result result = gesso__loader_add_texture(reader->load, info, &texture);
    gesso_picture_free(reader->load->ui, &picture);
    *id = made->number = texture.id;
    return gesso__scene_check(reader, map, result);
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
    static const char *const mesh_keys[] = {"vertices", "triangles", NULL};
    static const gesso_property vertex = {.name = "vertices", .type = GESSO_PROPERTY_VEC2};
    static const gesso_property index = {.name = "triangles", .type = GESSO_PROPERTY_INT};
    const field_table table = {"a sprite", sprite_properties, COUNT_OF(sprite_properties), mesh_keys, false};
    gesso_sprite_info info = gesso_sprite_info_default();
    TRY(gesso__scene_read_fields(reader, &table, "", map, &info));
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
