// A scene's top level.
#include "file/scene_tables.h"

#include <gesso/context.h>

#include <string.h>

enum { FORMAT_VERSION = 1 };

// This comes before all else, since a newer file's other keys would only give misleading errors.
static gesso_result check_version(scene_reader *reader, const yaml_item *scene)
{
    static const gesso_property property = {.name = "gesso", .type = GESSO_PROPERTY_INT};
    const yaml_item *item = gesso__yaml_get(scene, "gesso");
    gesso_value version = {.integer = FORMAT_VERSION};
    if (item) {
        TRY(gesso__scene_read_value(reader, &property, item, &version));
    }
    if (version.integer > FORMAT_VERSION) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, item,
                                 "the scene has format version %d, newer than the %d that Gesso %s reads; update Gesso",
                                 (int)version.integer, FORMAT_VERSION, gesso_version());
    }
    return version.integer < 1 ? gesso__scene_mismatch(reader, "gesso", "the format version, 1", item) : GESSO_OK;
}

// A file of assets needs no root, but one that has nothing else has lost it.
static gesso_result check_roots(scene_reader *reader)
{
    const yaml_item *scene = reader->scene;
    const yaml_item *root = gesso__yaml_get(scene, "root");
    const yaml_item *roots = gesso__yaml_get(scene, "roots");
    uint32_t settings = (gesso__yaml_get(scene, "gesso") != NULL) + (gesso__yaml_get(scene, "color_space") ? 1U : 0U);
    if ((root && roots) || scene->count == settings) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, roots ? roots : scene,
                                 "a scene needs either a 'root' or a list of 'roots'");
    }
    return GESSO_OK;
}

static const char *const spaces[] = {"gamma", "linear", NULL};
static const char *const others[] = {"gesso",     "include",      "textures",    "sprites",        "fonts",
                                     "materials", "text_sprites", "text_styles", "text_gradients", "font_settings",
                                     "root",      "roots",        NULL};
static const gesso_property color_space = {.name = "color_space", .type = GESSO_PROPERTY_ENUM, .choices = spaces};

const field_table gesso__scene_fields = {.owner = "a scene", .properties = &color_space, .count = 1, .others = others};

gesso_result gesso__scene_read_head(scene_reader *reader)
{
    const yaml_item *scene = reader->scene;
    if (scene->kind != YAML_MAP) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, scene,
                                 "%s; a scene is a map with 'gesso: 1' and a 'root'",
                                 gesso__yaml_is_null(scene) ? "the file is empty" : "this is not a Gesso scene");
    }
    TRY(check_version(reader, scene));
    int32_t unused = 0;
    TRY(gesso__scene_read_fields(reader, &gesso__scene_fields, "", scene,
                                 reader->includer ? &unused : &reader->load->color_space));
    TRY(check_roots(reader));
    TRY(gesso__scene_read_libraries(reader));
    TRY(gesso__scene_read_assets(reader, scene));
    reader->progress = SCENE_HAS_ASSETS;
    return ARRAY_PUSH(reader->load->allocator, reader->set->read, reader) ? GESSO_OK
                                                                          : gesso__loader_out_of_memory(reader->load);
}

static gesso_result read_roots(scene_reader *reader)
{
    const yaml_item *root = gesso__yaml_get(reader->scene, "root");
    const yaml_item *list = gesso__yaml_get(reader->scene, "roots");
    uint32_t count = root != NULL;
    TRY(list ? gesso__scene_expect_list(reader, "roots", list, &count) : GESSO_OK);
    const yaml_item *roots = list ? list->items : root;
    reader->progress = SCENE_BEING_WEIGHED;
    for (uint32_t i = 0; i < count; i++) {
        TRY(gesso__scene_weigh(reader, &roots[i], 0));
    }
    for (uint32_t i = 0; i < count; i++) {
        TRY(gesso__scene_read_node(reader, (gesso_node){0}, &roots[i], root && !reader->load->is_template));
    }
    return gesso__scene_resolve_references(reader);
}

// These hold for the whole context, so the file that was asked for has the last word.
static gesso_result read_text_settings(scene_reader *top)
{
    const scene_set *set = top->set;
    scene_reader *with_settings = NULL;
    for (uint32_t i = 0; i <= set->read.count; i++) {
        scene_reader *file = i < set->read.count ? set->read.items[i] : top;
        if (file != top || i == set->read.count) {
            TRY(gesso__scene_read_text_tags(file, file->scene));
            with_settings = gesso__yaml_get(file->scene, "font_settings") ? file : with_settings;
        }
    }
    return with_settings
               ? gesso__scene_read_font_settings(with_settings, gesso__yaml_get(with_settings->scene, "font_settings"))
               : GESSO_OK;
}

// What git leaves in a file breaks the YAML some way further on, where the cause would be hard to see.
static void blame_merge_conflict(const char *text, yaml_problem *problem)
{
    for (uint32_t line = 1; text; line++) {
        if (strncmp(text, "<<<<<<< ", 8) == 0) {
            *problem = (yaml_problem){"the file has an unresolved merge conflict", line, 1, false};
            return;
        }
        text = strchr(text, '\n');
        text = text ? text + 1 : NULL;
    }
}

gesso_result gesso__parse_yaml_file(loader *load, const char *path, const yaml_item **scene)
{
    file_bytes file;
    gesso_result result = gesso__loader_read(load, path, &file);
    yaml_problem problem = {.cause = load->cause};
    if (result == GESSO_OK) {
        result = gesso__yaml_parse(&load->memory, file.bytes, file.size, (yaml_origin){1, false}, scene, &problem);
    }
    if (result == GESSO_ERROR_BAD_FILE) {
        blame_merge_conflict(file.bytes, &problem);
    }
    gesso__free(load->allocator, file.bytes);
    if (result != GESSO_OK) {
        gesso__loader_fail(load, result, (file_place){path, problem.line, problem.column}, "%s", problem.cause);
    }
    return result;
}

static gesso_result read_scene(scene_set *set, loader *load, const char *path)
{
    scene_reader *top = gesso__scene_add_file(set, load, path);
    if (!top) {
        return gesso__loader_out_of_memory(load);
    }
    TRY(gesso__parse_yaml_file(load, path, &top->scene));
    TRY(gesso__scene_read_head(top));
    TRY(read_roots(top));
    return read_text_settings(top);
}

gesso_result gesso__load_scene(loader *load, const char *path)
{
    scene_set set = {.by_path = {.memory = &load->memory}, .shared_assets = {.memory = &load->memory}};
    gesso_result result = read_scene(&set, load, path);
    for (uint32_t i = 0; i < set.files.count; i++) {
        gesso__free(load->allocator, set.files.items[i]->references.items);
        gesso__free(load->allocator, (void *)set.files.items[i]->libraries.items);
    }
    gesso__free(load->allocator, (void *)set.files.items);
    gesso__free(load->allocator, (void *)set.read.items);
    return result;
}
