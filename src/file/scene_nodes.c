// A scene's tree of nodes, and the instances of other scenes in it.
#include "file/scene_tables.h"

#include "base/spelling.h"

#include <gesso/canvas.h>
#include <gesso/context.h>
#include <gesso/node.h>
#include <gesso/skin.h>
#include <gesso/transform.h>
#include <gesso/tween.h>

#include <string.h>

static const gesso_property NAME = {.name = "name", .type = GESSO_PROPERTY_STRING};

// A node that is being read. Through includes, several maps may describe it.
typedef struct node_job {
    gesso_node node;
    const char *label; // From the outermost map that has one.
    bool is_canvas, has_skin;
} node_job;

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
    if (type == gesso_tween_type() && gesso_tween_check(ui, (const void *)&component) != GESSO_OK) {
        return gesso__scene_check(reader, map, GESSO_ERROR_BAD_FILE);
    }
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

field_table gesso__node_fields(void)
{
    static const char *const others[] = {"name", "active", "offset_min", "offset_max", "effects",      "children",
                                         "skin", "label",  "include",    "overrides",  "needs_canvas", NULL};
    field_table table = {.owner = "a node", .others = others, .takes_components = true};
    table.properties = gesso_transform_properties(&table.count);
    return table;
}

static gesso_result read_transform(scene_reader *reader, gesso_node node, const yaml_item *map)
{
    const field_table table = gesso__node_fields();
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

static gesso_result expect_node(scene_reader *reader, const yaml_item *map)
{
    return map->kind == YAML_MAP
               ? GESSO_OK
               : gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, map, "a node is a map, such as {name: Panel}");
}

// A zero parent makes a root.
static gesso_result create_node(scene_reader *reader, gesso_node parent, const yaml_item *map, gesso_node *node)
{
    static const gesso_property needs_property = {.name = "needs_canvas", .type = GESSO_PROPERTY_BOOL};
    loader *load = reader->load;
    TRY(expect_node(reader, map));
    if (++reader->set->node_count > NODE_LIMIT) {
        return gesso__scene_fail(reader, GESSO_ERROR_LIMIT, map, "there are more nodes than the limit of 1,000,000");
    }
    gesso_value name = {.text = ""};
    const yaml_item *name_item = gesso__yaml_get(map, "name");
    if (name_item) {
        TRY(gesso__scene_read_value(reader, &NAME, name_item, &name));
    }
    gesso_value needs_canvas = {0};
    const yaml_item *needs_item = gesso__yaml_get(map, needs_property.name);
    TRY(needs_item ? gesso__scene_read_value(reader, &needs_property, needs_item, &needs_canvas) : GESSO_OK);
    gesso_result result = GESSO_OK;
    if (parent.id) {
        *node = gesso_node_create(load->ui, parent, name.text);
        result = node->id ? GESSO_OK : gesso__loader_last_failure(load);
    } else {
        gesso_node usual_parent = needs_canvas.integer ? gesso_root(load->ui) : gesso_world(load->ui);
        result = gesso__loader_add_root(load, usual_parent, name.text, node);
    }
    if (result == GESSO_OK) {
        result = gesso_node_set_source(load->ui, *node, &(gesso_source){.file = reader->file, .line = map->line});
    }
    return gesso__scene_check(reader, map, result);
}

static gesso_result read_components(scene_reader *reader, gesso_node node, const yaml_item *map)
{
    for (uint32_t i = 0; i < map->count; i++) {
        TRY(read_other_key(reader, node, yaml_key_at(map, i), yaml_value_at(map, i)));
    }
    const yaml_item *effects = gesso__yaml_get(map, "effects");
    return effects ? read_effects(reader, node, effects) : GESSO_OK;
}

static gesso_result read_children(scene_reader *reader, const node_job *job, const yaml_item *map)
{
    const yaml_item *list = gesso__yaml_get(map, "children");
    uint32_t count = 0;
    TRY(list ? gesso__scene_expect_list(reader, "children", list, &count) : GESSO_OK);
    gesso_node holder = job->has_skin ? gesso_skin_content(reader->load->ui, job->node) : job->node;
    for (uint32_t i = 0; i < count; i++) {
        TRY(gesso__scene_read_node(reader, holder, &list->items[i], false));
    }
    return GESSO_OK;
}

static gesso_result read_name(scene_reader *reader, gesso_node node, const yaml_item *map)
{
    const yaml_item *item = gesso__yaml_get(map, "name");
    gesso_value name = {.text = ""};
    TRY(item ? gesso__scene_read_value(reader, &NAME, item, &name) : GESSO_OK);
    return item ? gesso__scene_check(reader, item, gesso_node_set_name(reader->load->ui, node, name.text)) : GESSO_OK;
}

// Of the components that a node may have several of, an override's take the place of those that it had.
static void remove_replaced(gesso_context *ui, gesso_node node, const yaml_item *map)
{
    bool has_effects = gesso__yaml_get(map, "effects");
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_node_component_at(ui, node, i));) {
        bool is_replaced =
            (type->modify_mesh && has_effects) || (gesso_component_repeats(type) && gesso__yaml_get(map, type->name));
        i += !is_replaced || gesso_component_remove(ui, node, type, 0) != GESSO_OK;
    }
}

// So that lint blames the file that set a component's property, and not the one that made the node.
static gesso_result remark_on_overrides(scene_reader *reader, gesso_node node, const yaml_item *map)
{
    loader *load = reader->load;
    for (uint32_t i = 0; i < map->count; i++) {
        const yaml_item *fields = yaml_value_at(map, i);
        bool is_component = fields->kind == YAML_MAP && gesso_component_type_find(load->ui, yaml_key_at(map, i)->text);
        for (uint32_t k = 0; is_component && k < fields->count; k++) {
            const yaml_item *key = yaml_key_at(fields, k);
            gesso_remark remark = {node, 0, key->text, reader->file, key->line, GESSO_REMARK_OVERRIDE};
            if (!ARRAY_PUSH(load->allocator, load->remarks, remark)) {
                return gesso__loader_out_of_memory(load);
            }
        }
    }
    return GESSO_OK;
}

// Writes a map over a node that an included file has made.
static gesso_result override(scene_reader *reader, const node_job *job, const yaml_item *map)
{
    TRY(read_transform(reader, job->node, map));
    TRY(read_name(reader, job->node, map));
    remove_replaced(reader->load->ui, job->node, map);
    TRY(read_components(reader, job->node, map));
    TRY(remark_on_overrides(reader, job->node, map));
    return read_children(reader, job, map);
}

static gesso_result find_overridden(scene_reader *reader, gesso_node root, const yaml_item *path, const yaml_item *map,
                                    gesso_node *node)
{
    static const char *const fixed[] = {"skin", "label", "include", "overrides"};
    gesso_context *ui = reader->load->ui;
    *node = gesso_node_find(ui, root, path->text);
    if (!node->id) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, path,
                                 "%s; the path of an override starts below the included root", gesso_error(ui));
    }
    if (map->kind != YAML_MAP) {
        return gesso__scene_mismatch(reader, path->text, "a map of the node's keys", map);
    }
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        const yaml_item *item = gesso__scene_skin_key(reader, map, fixed[i]);
        if (item) {
            return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, item,
                                     "an override cannot change '%s'; give the path of the part to change", fixed[i]);
        }
    }
    return GESSO_OK;
}

static gesso_result read_overrides(scene_reader *reader, gesso_node root, const yaml_item *overrides)
{
    uint32_t count = 0;
    TRY(gesso__scene_expect_map(reader, "overrides", overrides, &count));
    // All are found first, so that one which renames a node does not change what the others mean.
    gesso_node *nodes = gesso__arena_alloc(&reader->load->memory, count, sizeof *nodes);
    if (!nodes) {
        return gesso__loader_out_of_memory(reader->load);
    }
    for (uint32_t i = 0; i < count; i++) {
        TRY(find_overridden(reader, root, yaml_key_at(overrides, i), yaml_value_at(overrides, i), &nodes[i]));
    }
    for (uint32_t i = 0; i < count; i++) {
        TRY(override(reader, &(node_job){.node = nodes[i]}, yaml_value_at(overrides, i)));
    }
    return GESSO_OK;
}

static gesso_result fill_node(scene_reader *reader, node_job *job, const yaml_item *map);

static gesso_result fill_from_file(scene_reader *file, node_job *job)
{
    const yaml_item *root = gesso__scene_only_root(file);
    TRY(expect_node(file, root));
    TRY(gesso__scene_check(file, root, gesso_node_set_name(file->load->ui, job->node, "")));
    TRY(read_name(file, job->node, root));
    TRY(fill_node(file, job, root));
    return gesso__scene_resolve_within(file, job->node);
}

static gesso_result fill_instance(scene_reader *reader, node_job *job, const yaml_item *map, const yaml_item *include)
{
    const yaml_item *skin = gesso__scene_skin_key(reader, map, "skin");
    if (skin) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, skin, "a node has either a 'skin' or an 'include'");
    }
    scene_reader *file = NULL;
    TRY(gesso__scene_open(reader, include, &file));
    TRY(gesso__scene_prepare_skin(reader, job->node, map, &job->label));
    enter_file(file, reader, include);
    TRY(fill_from_file(file, job));
    file->includer = NULL;
    const yaml_item *label = gesso__scene_skin_key(reader, map, "label");
    if (label && !job->has_skin) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, label,
                                 "'label' is the text of a 'skin', and the root of %s has none; use 'overrides'",
                                 file->file);
    }
    const yaml_item *overrides = gesso__yaml_get(map, "overrides");
    TRY(overrides ? read_overrides(reader, job->node, overrides) : GESSO_OK);
    return override(reader, job, map);
}

static gesso_result fill_node(scene_reader *reader, node_job *job, const yaml_item *map)
{
    const yaml_item *include = gesso__yaml_get(map, "include");
    if (include) {
        return fill_instance(reader, job, map, include);
    }
    const yaml_item *overrides = gesso__yaml_get(map, "overrides");
    if (overrides) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, overrides,
                                 "'overrides' change an included scene, and the node has no 'include'");
    }
    job->has_skin = gesso__scene_skin_key(reader, map, "skin");
    TRY(gesso__scene_read_skin(reader, job->node, map, job->label));
    TRY(read_transform(reader, job->node, map));
    if (job->is_canvas && !gesso__yaml_get(map, "canvas")) {
        gesso_canvas canvas = gesso_canvas_default();
        TRY(gesso__scene_check(reader, map, gesso_canvas_set(reader->load->ui, job->node, &canvas)));
    }
    TRY(read_components(reader, job->node, map));
    return read_children(reader, job, map);
}

gesso_result gesso__scene_read_node(scene_reader *reader, gesso_node parent, const yaml_item *map, bool is_canvas)
{
    node_job job = {.is_canvas = is_canvas};
    TRY(create_node(reader, parent, map, &job.node));
    return fill_node(reader, &job, map);
}
