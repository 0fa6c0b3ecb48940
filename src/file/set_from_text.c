// gesso_set_from_text(): one value, read as the scene reader would.
#include "file/scene.h"

#include <gesso/context.h>
#include <gesso/node.h>

#include <string.h>

// Names and paths may hold anything, and YAML would take the # of a colour for a comment.
static bool is_literal(const gesso_property *property, const char *text)
{
    int32_t type = property->type;
    return type == GESSO_PROPERTY_STRING || type == GESSO_PROPERTY_NODE || is_asset_type(type) || text[0] == '#';
}

static gesso_result parse_text(scene_reader *reader, const char *text, const yaml_item **item)
{
    yaml_problem problem;
    gesso_result result =
        gesso__yaml_parse(&reader->load->memory, text, strlen(text), (yaml_origin){1, false}, item, &problem);
    if (result != GESSO_OK) {
        gesso__loader_fail(reader->load, result, (file_place){.file = reader->file}, "%s", problem.cause);
    }
    return result;
}

static gesso_result set_property(scene_reader *reader, gesso_node node, const char *key, const char *text)
{
    gesso_context *ui = reader->load->ui;
    yaml_item literal = {.text = text, .count = (uint32_t)strlen(text)};
    const yaml_item *item = &literal;
    const gesso_property *property = gesso_property_find(ui, key);
    if (!property) {
        return gesso__scene_check(reader, item, GESSO_ERROR_NOT_FOUND);
    }
    literal.quoted = property->type == GESSO_PROPERTY_STRING;
    if (!is_literal(property, text)) {
        TRY(parse_text(reader, text, &item));
    }
    gesso_value value;
    TRY(gesso__scene_read_value(reader, property, item, &value));
    return gesso__scene_check(reader, item, gesso_set(ui, node, key, &value));
}

static gesso_result set_group(scene_reader *reader, gesso_node node, const gesso_component_type *type,
                              const char *group, const char *text)
{
    gesso_context *ui = reader->load->ui;
    const yaml_item *map = NULL;
    TRY(parse_text(reader, text, &map));
    const field_table table = component_fields(type);
    component_bytes component;
    gesso_component_get(ui, node, type, 0, &component);
    TRY(gesso__scene_read_fields(reader, &table, group, map, &component));
    return gesso__scene_check(reader, map, gesso_component_set(ui, node, type, 0, &component));
}

static bool has_group(const gesso_component_type *type, const char *group)
{
    size_t length = strlen(group);
    for (int32_t i = 0; i < type->property_count; i++) {
        if (name_within(type->properties[i].name, group, length)) {
            return true;
        }
    }
    return false;
}

static gesso_result set_target(scene_reader *reader, const char *target, const char *text)
{
    loader *load = reader->load;
    const char *colon = target && text ? strrchr(target, ':') : NULL; // A path may hold colons; a key cannot.
    if (!colon) {
        return gesso_fail(load->ui, GESSO_ERROR_BAD_ARGUMENT, "setting from text needs a \"PATH:key\" and a value");
    }
    const char *key = colon + 1;
    const char *dot = key + strcspn(key, ".");
    const char *path = gesso__arena_text(&load->memory, target, (size_t)(colon - target));
    const char *type_name = gesso__arena_text(&load->memory, key, (size_t)(dot - key));
    if (!path || !type_name) {
        return gesso__loader_out_of_memory(load);
    }
    gesso_node node = gesso_find(load->ui, path);
    if (!node.id) {
        return gesso__loader_fail(load, GESSO_ERROR_NOT_FOUND, (file_place){.file = target}, "%s",
                                  gesso_error(load->ui));
    }
    const gesso_component_type *type = gesso_component_type_find(load->ui, type_name);
    if (type && (!*dot || has_group(type, dot + 1))) {
        return set_group(reader, node, type, *dot ? dot + 1 : "", text);
    }
    return set_property(reader, node, key, text);
}

gesso_result gesso_set_from_text(gesso_context *ui, const char *target, const char *text)
{
    loader load;
    gesso__loader_begin(&load, ui, NULL);
    scene_reader reader = {.load = &load, .file = target, .is_single_value = true};
    gesso_result result = set_target(&reader, target, text);
    gesso__loader_end(&load);
    return result == GESSO_ERROR_BAD_FILE ? GESSO_ERROR_BAD_ARGUMENT : result;
}
