// gesso_save(): the order of the work, and the scene's top level.
#include "file/save.h"

#include <gesso/context.h>
#include <gesso/node.h>
#include <gesso/save.h>

// In the order of the property types, which is also that of the file.
static const struct {
    const char *key;
    void (*write)(scene_saver *saver, yaml_writer *out, uint32_t id, const char *name);
} SECTIONS[ASSET_KINDS] = {{"textures", gesso__save_texture},
                           {"sprites", gesso__save_sprite},
                           {"fonts", gesso__save_font},
                           {"materials", gesso__save_material},
                           {"text_sprites", gesso__save_text_sprites}};

void gesso__save_fail(scene_saver *saver, gesso_result result, const char *format, ...)
{
    if (saver->failure) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    const char *cause = gesso__arena_format_list(&saver->memory, format, arguments);
    va_end(arguments);
    const char *message = cause ? gesso__arena_format(&saver->memory, "%s: %s", saver->path, cause) : NULL;
    saver->failure = gesso_fail(saver->ui, result, message ? message : gesso_result_name(result));
}

bool gesso__save_have(scene_saver *saver, bool had_memory)
{
    if (!had_memory) {
        gesso__save_fail(saver, GESSO_ERROR_OUT_OF_MEMORY, "out of memory");
    }
    return had_memory;
}

const char *gesso__save_format(scene_saver *saver, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = gesso__arena_format_list(&saver->memory, format, arguments);
    va_end(arguments);
    gesso__save_have(saver, text != NULL);
    return text ? text : "";
}

map_value *gesso__save_put(scene_saver *saver, hash_map *map, const void *key, size_t size)
{
    map->memory = &saver->memory;
    map_value *value = gesso__map_put(map, key, size);
    gesso__save_have(saver, value != NULL);
    return value;
}

// Writing one asset may call for others, of any kind. Returns whether there was one to write.
static bool write_new_assets(scene_saver *saver, int32_t kind, yaml_writer *out, uint32_t *written)
{
    const used_assets *used = &saver->assets[kind];
    uint32_t first = *written;
    for (; *written < used->ids.count && !saver->failure; ++*written) {
        if (*written == 0) {
            write_key(out, SECTIONS[kind].key);
            gesso__yaml_attempt(out, &(yaml_nest){.bracket = '{', .style = YAML_BLOCK});
        }
        uint32_t id = used->ids.items[*written];
        saver->subject = gesso__save_asset_name(saver, GESSO_PROPERTY_TEXTURE + kind, id);
        write_key(out, saver->subject);
        SECTIONS[kind].write(saver, out, id, saver->subject);
    }
    return *written > first;
}

static void add_part(scene_saver *saver, yaml_writer *scene, const yaml_writer *part)
{
    gesso__save_have(saver, !part->out_of_memory);
    gesso__yaml_append(scene, "\n", part->text.count > 0);
    gesso__yaml_append(scene, part->text.items, part->text.count);
    gesso__yaml_append(scene, "\n", part->text.count > 0);
    gesso__free(saver->allocator, part->text.items);
}

// The tree comes first, where a reader wants it, and decides which assets there are.
static void write_scene(scene_saver *saver, yaml_writer *scene)
{
    const yaml_writer empty = {.allocator = saver->allocator};
    yaml_writer tree = empty;
    yaml_writer settings = empty;
    yaml_writer sections[ASSET_KINDS] = {empty, empty, empty, empty, empty};
    uint32_t written[ASSET_KINDS] = {0};
    gesso__save_tree(saver, &tree);
    gesso__save_text_settings(saver, &settings);
    for (bool more = true; more;) {
        more = false;
        for (int32_t kind = 0; kind < ASSET_KINDS; kind++) {
            more |= write_new_assets(saver, kind, &sections[kind], &written[kind]);
        }
    }
    bool is_linear = gesso_screen_get(saver->ui).color_space == GESSO_COLOR_SPACE_LINEAR;
    const char *head = is_linear ? "gesso: 1\ncolor_space: linear\n" : "gesso: 1\n";
    gesso__yaml_append(scene, head, strlen(head));
    add_part(saver, scene, &tree);
    for (int32_t kind = 0; kind < ASSET_KINDS; kind++) {
        add_part(saver, scene, &sections[kind]);
    }
    add_part(saver, scene, &settings);
    gesso__save_have(saver, !scene->out_of_memory);
}

static void free_saver(scene_saver *saver)
{
    for (int32_t kind = 0; kind < ASSET_KINDS; kind++) {
        gesso__free(saver->allocator, saver->assets[kind].ids.items);
    }
    gesso__free(saver->allocator, saver->roots.items);
    gesso__free(saver->allocator, saver->tags.items);
    gesso__free(saver->allocator, (void *)saver->new_files.items);
    gesso__arena_free(&saver->memory);
}

gesso_result gesso_save(gesso_context *ui, gesso_node top, const char *path)
{
    if (!path || !path[0]) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "saving needs a path");
    }
    if (!gesso_node_exists(ui, top)) {
        return gesso_fail(ui, GESSO_ERROR_STALE_NODE, "the node to save has been destroyed, or its handle is zero");
    }
    const gesso_allocator *allocator = gesso_context_allocator(ui);
    scene_saver saver = {.ui = ui, .allocator = allocator, .memory = {.allocator = allocator}, .path = path};
    yaml_writer scene = {.allocator = allocator};
    gesso__save_check_path(&saver);
    gesso__save_survey(&saver, top);
    write_scene(&saver, &scene);
    gesso__save_finish(&saver, &scene);
    gesso__free(allocator, scene.text.items);
    free_saver(&saver);
    return saver.failure;
}
