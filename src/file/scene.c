// A scene's top level and its tree of nodes.
#include "file/scene.h"

#include "base/spelling.h"

#include <gesso/canvas.h>
#include <gesso/context.h>
#include <gesso/node.h>
#include <gesso/skin.h>
#include <gesso/transform.h>

#include <string.h>

enum { FORMAT_VERSION = 1, NODE_LIMIT = 1000000 };

gesso_result gesso__scene_read_component(scene_reader *reader, gesso_node node, const gesso_component_type *type,
                                         const yaml_item *key, const yaml_item *map)
{
    gesso_context *ui = reader->load->ui;
    reader->owner =
        (component_place){node, type, gesso_component_repeats(type) ? gesso_component_count(ui, node, type) : 0};
    const field_table table = component_fields(type);
    component_bytes component;
    gesso_component_get(ui, node, type, reader->owner.index, &component);
    TRY(gesso__scene_read_fields(reader, &table, "", map, &component));
    return gesso__scene_check(reader, key, gesso_component_add(ui, node, type, &component));
}

static gesso_result fail_on_effect(scene_reader *reader, const yaml_item *key)
{
    spelling search = {.typed = key->text, .length = key->count};
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_component_type_at(reader->load->ui, i)); i++) {
        if (type->modify_mesh) {
            gesso__spelling_offer(&search, type->name);
        }
    }
    return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, key, "'%.80s' is not an effect; did you mean '%s'?",
                             key->text, search.nearest);
}

static gesso_result read_effects(scene_reader *reader, gesso_node node, const yaml_item *list)
{
    uint32_t count = 0;
    TRY(gesso__scene_expect_list(reader, "effects", list, &count));
    for (uint32_t i = 0; i < count; i++) {
        const yaml_item *effect = &list->items[i];
        if (effect->kind != YAML_MAP || effect->count != 1) {
            return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, effect,
                                     "each item of 'effects' is a map with one key, as in \"- shadow: {}\"");
        }
        const yaml_item *key = yaml_key_at(effect, 0);
        const gesso_component_type *type = gesso_component_type_find(reader->load->ui, key->text);
        if (!type || !type->modify_mesh) {
            return fail_on_effect(reader, key);
        }
        TRY(gesso__scene_read_component(reader, node, type, key, yaml_value_at(effect, 0)));
    }
    return GESSO_OK;
}

static gesso_result read_transform(scene_reader *reader, gesso_node node, const yaml_item *map)
{
    static const char *const others[] = {"name",     "active", "offset_min", "offset_max", "effects",
                                         "children", "skin",   "label",      NULL};
    field_table table = {.owner = "a node", .others = others, .takes_components = true};
    table.properties = gesso_transform_properties(&table.count);
    gesso_transform transform;
    gesso_transform_get(reader->load->ui, node, &transform);
    TRY(gesso__scene_read_fields(reader, &table, "", map, &transform));
    return gesso__scene_check(reader, map, gesso_transform_set(reader->load->ui, node, &transform));
}

// The keys of a node that read_transform() leaves, but for its name, skin, effects and children.
static gesso_result read_other_key(scene_reader *reader, gesso_node node, const yaml_item *key, const yaml_item *item)
{
    gesso_context *ui = reader->load->ui;
    const char *name = key->text;
    if (strcmp(name, "active") == 0 || strcmp(name, "offset_min") == 0 || strcmp(name, "offset_max") == 0) {
        gesso_value value;
        TRY(gesso__scene_read_value(reader, gesso_property_find(ui, name), item, &value));
        return gesso__scene_check(reader, item, gesso_set(ui, node, name, &value));
    }
    const gesso_component_type *type = gesso_component_type_find(ui, name);
    if (type && type->repeats && item->kind == YAML_LIST) {
        for (uint32_t i = 0; i < item->count; i++) {
            TRY(gesso__scene_read_component(reader, node, type, key, &item->items[i]));
        }
        return GESSO_OK;
    }
    return type ? gesso__scene_read_component(reader, node, type, key, item) : GESSO_OK;
}

// A zero parent makes a root.
static gesso_result create_node(scene_reader *reader, gesso_node parent, const yaml_item *map, gesso_node *node)
{
    static const gesso_property name_property = {.name = "name", .type = GESSO_PROPERTY_STRING};
    loader *load = reader->load;
    if (map->kind != YAML_MAP) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, map, "a node is a map, such as {name: Panel}");
    }
    if (++reader->node_count > NODE_LIMIT) {
        return gesso__scene_fail(reader, GESSO_ERROR_LIMIT, map, "there are more nodes than the limit of 1,000,000");
    }
    gesso_value name = {.text = ""};
    const yaml_item *name_item = gesso__yaml_get(map, "name");
    if (name_item) {
        TRY(gesso__scene_read_value(reader, &name_property, name_item, &name));
    }
    gesso_result result = GESSO_OK;
    if (parent.id) {
        *node = gesso_node_create(load->ui, parent, name.text);
        result = node->id ? GESSO_OK : gesso__loader_last_failure(load);
    } else {
        result = gesso__loader_add_root(load, gesso_world(load->ui), name.text, node);
    }
    if (result == GESSO_OK) {
        result = gesso_node_set_source(load->ui, *node, &(gesso_source){.file = reader->file, .line = map->line});
    }
    return gesso__scene_check(reader, map, result);
}

static gesso_result read_nodes(scene_reader *reader, gesso_node parent, const char *key, const yaml_item *list);

static gesso_result read_node(scene_reader *reader, gesso_node parent, const yaml_item *map, bool is_canvas)
{
    gesso_node node = {0};
    TRY(create_node(reader, parent, map, &node));
    TRY(gesso__scene_read_skin(reader, node, map));
    TRY(read_transform(reader, node, map));
    if (is_canvas && !gesso__yaml_get(map, "canvas")) {
        gesso_canvas canvas = gesso_canvas_default();
        TRY(gesso__scene_check(reader, map, gesso_canvas_set(reader->load->ui, node, &canvas)));
    }
    for (uint32_t i = 0; i < map->count; i++) {
        TRY(read_other_key(reader, node, yaml_key_at(map, i), yaml_value_at(map, i)));
    }
    const yaml_item *effects = gesso__yaml_get(map, "effects");
    if (effects) {
        TRY(read_effects(reader, node, effects));
    }
    const yaml_item *children = gesso__yaml_get(map, "children");
    gesso_node holder = gesso__yaml_get(map, "skin") ? gesso_skin_content(reader->load->ui, node) : node;
    return children ? read_nodes(reader, holder, "children", children) : GESSO_OK;
}

static gesso_result read_nodes(scene_reader *reader, gesso_node parent, const char *key, const yaml_item *list)
{
    uint32_t count = 0;
    TRY(gesso__scene_expect_list(reader, key, list, &count));
    for (uint32_t i = 0; i < count; i++) {
        TRY(read_node(reader, parent, &list->items[i], false));
    }
    return GESSO_OK;
}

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

static gesso_result read_scene(scene_reader *reader, const yaml_item *scene)
{
    static const char *const spaces[] = {"gamma", "linear", NULL};
    static const char *const others[] = {"gesso",         "textures",     "sprites",     "fonts",
                                         "materials",     "text_sprites", "text_styles", "text_gradients",
                                         "font_settings", "root",         "roots",       NULL};
    static const gesso_property color_space = {.name = "color_space", .type = GESSO_PROPERTY_ENUM, .choices = spaces};
    if (scene->kind != YAML_MAP) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, scene,
                                 "%s; a scene is a map with 'gesso: 1' and a 'root'",
                                 gesso__yaml_is_null(scene) ? "the file is empty" : "this is not a Gesso scene");
    }
    TRY(check_version(reader, scene));
    const field_table table = {.owner = "a scene", .properties = &color_space, .count = 1, .others = others};
    TRY(gesso__scene_read_fields(reader, &table, "", scene, &reader->load->color_space));
    const yaml_item *root = gesso__yaml_get(scene, "root");
    const yaml_item *roots = gesso__yaml_get(scene, "roots");
    if ((root != NULL) == (roots != NULL)) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, roots ? roots : scene,
                                 "a scene needs either a 'root' or a list of 'roots'");
    }
    TRY(gesso__scene_read_assets(reader, scene));
    const gesso_node top = {0};
    TRY(root ? read_node(reader, top, root, true) : read_nodes(reader, top, "roots", roots));
    TRY(gesso__scene_resolve_references(reader));
    return gesso__scene_read_text_settings(reader, scene);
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
        result = gesso__yaml_parse(&load->memory, file.bytes, file.size, 1, scene, &problem);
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

gesso_result gesso__load_scene(loader *load, const char *path)
{
    const yaml_item *scene = NULL;
    TRY(gesso__parse_yaml_file(load, path, &scene));
    scene_reader reader = {.load = load, .file = path};
    gesso_result result = read_scene(&reader, scene);
    gesso__free(load->allocator, reader.references.items);
    return result;
}
