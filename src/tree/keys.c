// Getting and setting properties by name.
#include "tree/keys.h"

#include <gesso/transform.h>

#include "base/spelling.h"

enum { KEY_NAME, KEY_ACTIVE, KEY_SIBLING_INDEX, KEY_OFFSET_MIN, KEY_OFFSET_MAX, NODE_KEY_COUNT };

// The node's keys that are no field of a struct.
static const gesso_property NODE_KEYS[NODE_KEY_COUNT] = {
    [KEY_NAME] = {.name = "name", .type = GESSO_PROPERTY_STRING},
    [KEY_ACTIVE] = {.name = "active", .type = GESSO_PROPERTY_BOOL},
    [KEY_SIBLING_INDEX] = {.name = "sibling_index", .type = GESSO_PROPERTY_INT},
    [KEY_OFFSET_MIN] = {.name = "offset_min", .type = GESSO_PROPERTY_VEC2},
    [KEY_OFFSET_MAX] = {.name = "offset_max", .type = GESSO_PROPERTY_VEC2},
};

static void offer_rows(spelling *search, const gesso_property *rows, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        gesso__spelling_offer(search, rows[i].name);
    }
}

static parsed_key parse_node_key(gesso_context *ui, const char *key)
{
    int32_t count;
    const gesso_property *rows = gesso_transform_properties(&count);
    parsed_key parsed = {.row = gesso__property_named(rows, count, key), .in_transform = true};
    if (!parsed.row) {
        parsed = (parsed_key){.row = gesso__property_named(NODE_KEYS, NODE_KEY_COUNT, key)};
    }
    if (parsed.row) {
        return parsed;
    }
    if (gesso_component_type_find(ui, key)) {
        gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "'%s' is a component: name one of its properties, as in '%s.enabled'",
                    key, key);
        return parsed;
    }
    spelling search = {.typed = key, .length = strlen(key)};
    offer_rows(&search, rows, count);
    offer_rows(&search, NODE_KEYS, NODE_KEY_COUNT);
    gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "a node has no key '%s'; the nearest is '%s'", key, search.nearest);
    return parsed;
}

static const gesso_component_type *parse_type(gesso_context *ui, const char *key, size_t length)
{
    for (uint32_t number = 1; number <= ui->kind_count; number++) {
        const gesso_component_type *type = ui->kinds[number]->type;
        if (strncmp(type->name, key, length) == 0 && !type->name[length]) {
            return type;
        }
    }
    spelling search = {.typed = key, .length = length};
    for (uint32_t number = 1; number <= ui->kind_count; number++) {
        gesso__spelling_offer(&search, ui->kinds[number]->type->name);
    }
    gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "there is no component '%.*s'; the nearest is '%s'", (int)length, key,
                search.nearest);
    return NULL;
}

parsed_key gesso__parse_key(gesso_context *ui, const char *key)
{
    key = key ? key : "";
    const char *dot = strchr(key, '.');
    if (!dot) {
        return parse_node_key(ui, key);
    }
    parsed_key parsed = {0};
    size_t length = strcspn(key, ".[");
    size_t digits = key[length] == '[' ? strspn(key + length + 1, "0123456789") : 0;
    if (digits > 0 && digits < 9 && key + length + digits + 2 == dot && dot[-1] == ']') {
        for (size_t i = 1; i <= digits; i++) {
            parsed.index = parsed.index * 10 + (key[length + i] - '0');
        }
    } else {
        length = (size_t)(dot - key);
    }
    parsed.type = parse_type(ui, key, length);
    if (!parsed.type) {
        return parsed;
    }
    parsed.row = gesso__property_named(parsed.type->properties, parsed.type->property_count, dot + 1);
    if (!parsed.row) {
        spelling search = {.typed = dot + 1, .length = strlen(dot + 1)};
        offer_rows(&search, parsed.type->properties, parsed.type->property_count);
        gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "%s has no property '%s'; the nearest is '%s'", parsed.type->name,
                    dot + 1, search.nearest ? search.nearest : "");
    }
    return parsed;
}

const gesso_property *gesso_property_find(gesso_context *ui, const char *key)
{
    return gesso__parse_key(ui, key).row;
}

static gesso_value get_node_key(gesso_context *ui, gesso_node node, const gesso_property *row)
{
    gesso_value value = {.type = row->type};
    gesso_box offsets = gesso_node_offsets(ui, node);
    switch (row - NODE_KEYS) {
    case KEY_NAME:
        value.text = gesso_node_name(ui, node);
        break;
    case KEY_ACTIVE:
        value.integer = gesso_node_active_self(ui, node);
        break;
    case KEY_SIBLING_INDEX:
        value.integer = gesso_node_sibling_index(ui, node);
        break;
    case KEY_OFFSET_MIN:
        value.numbers[0] = offsets.min_x;
        value.numbers[1] = offsets.min_y;
        break;
    default:
        value.numbers[0] = offsets.max_x;
        value.numbers[1] = offsets.max_y;
    }
    return value;
}

static gesso_result set_node_key(gesso_context *ui, gesso_node node, const gesso_property *row,
                                 const gesso_value *value)
{
    gesso_box offsets = gesso_node_offsets(ui, node);
    switch (row - NODE_KEYS) {
    case KEY_NAME:
        return gesso_node_set_name(ui, node, value->text);
    case KEY_ACTIVE:
        return gesso_node_set_active(ui, node, value->integer != 0);
    case KEY_SIBLING_INDEX:
        return gesso_node_set_sibling_index(ui, node, value->integer);
    case KEY_OFFSET_MIN:
        return gesso_node_set_offsets(ui, node, value->numbers[0], value->numbers[1], offsets.max_x, offsets.max_y);
    default:
        return gesso_node_set_offsets(ui, node, offsets.min_x, offsets.min_y, value->numbers[0], value->numbers[1]);
    }
}

gesso_value gesso__get_own_key(gesso_context *ui, gesso_node node, const parsed_key *key)
{
    if (!key->in_transform) {
        return get_node_key(ui, node, key->row);
    }
    gesso_transform transform;
    gesso_transform_get(ui, node, &transform);
    return gesso_property_read(key->row, &transform);
}

gesso_result gesso__set_own_key(gesso_context *ui, gesso_node node, const parsed_key *key, const gesso_value *value)
{
    if (!key->in_transform) {
        return set_node_key(ui, node, key->row, value);
    }
    gesso_transform transform;
    gesso_transform_get(ui, node, &transform);
    gesso_property_write(key->row, &transform, value);
    return gesso_transform_set(ui, node, &transform);
}

gesso_result gesso_get(gesso_context *ui, gesso_node node, const char *key, gesso_value *value)
{
    *value = (gesso_value){0};
    const tree_node *found = find_node(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    parsed_key parsed = gesso__parse_key(ui, key);
    if (!parsed.row) {
        return GESSO_ERROR_NOT_FOUND;
    }
    if (parsed.type) {
        const void *values = gesso__component_of_type(ui, found, parsed.type, parsed.index).values;
        if (!values) {
            return gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "'%s' has no component for '%s'", gesso_node_name(ui, node),
                               key);
        }
        *value = gesso_property_read(parsed.row, values);
    } else {
        *value = gesso__get_own_key(ui, node, &parsed);
    }
    return GESSO_OK;
}

static gesso_result set_component_key(gesso_context *ui, gesso_node node, parsed_key key, const gesso_value *value)
{
    const gesso_component_type *type = key.type;
    component_buffer values;
    gesso_component_get(ui, node, type, key.index, &values);
    const gesso_property *follower =
        key.row->resets ? gesso__property_named(type->properties, type->property_count, key.row->resets) : NULL;
    if (follower && gesso_property_read(key.row, &values).integer != value->integer) {
        gesso_value initial = gesso_property_read(follower, type->defaults);
        gesso_property_write(follower, &values, &initial);
    }
    gesso_property_write(key.row, &values, value);
    return gesso_component_set(ui, node, type, key.index, &values);
}

gesso_result gesso_set(gesso_context *ui, gesso_node node, const char *key, const gesso_value *value)
{
    if (!find_changeable(ui, node)) {
        return gesso__refuse_node(ui, node);
    }
    parsed_key parsed = gesso__parse_key(ui, key);
    if (!parsed.row) {
        return GESSO_ERROR_NOT_FOUND;
    }
    if (!value || value->type != parsed.row->type) {
        return gesso__fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                           "the value for '%s' is not of its type: gesso_property_find() tells which that is", key);
    }
    return parsed.type ? set_component_key(ui, node, parsed, value) : gesso__set_own_key(ui, node, &parsed, value);
}
