// A map of a scene, read into a struct by its property table.
#include "file/scene.h"

#include "base/spelling.h"

#include <string.h>

static gesso_result fail_on_repeat(scene_reader *reader, const yaml_item *key, const yaml_item *first)
{
    return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, key, "the key '%.80s' is repeated; it is also on line %u",
                             key->text, (unsigned)first->line);
}

static gesso_result check_few_keys(scene_reader *reader, const yaml_item *map)
{
    for (uint32_t i = 1; i < map->count; i++) {
        const yaml_item *key = yaml_key_at(map, i);
        for (uint32_t j = 0; j < i; j++) {
            const yaml_item *earlier = yaml_key_at(map, j);
            if (earlier->count == key->count && memcmp(earlier->text, key->text, key->count) == 0) {
                return fail_on_repeat(reader, key, earlier);
            }
        }
    }
    return GESSO_OK;
}

static gesso_result check_many_keys(scene_reader *reader, const yaml_item *map)
{
    arena scratch = {.allocator = reader->load->allocator};
    hash_map numbers = {.memory = &scratch};
    gesso_result result = GESSO_OK;
    for (uint32_t i = 0; i < map->count && result == GESSO_OK; i++) {
        const yaml_item *key = yaml_key_at(map, i);
        map_value *earlier = gesso__map_put(&numbers, key->text, key->count);
        if (!earlier) {
            result = gesso__loader_out_of_memory(reader->load);
        } else if (earlier->number) {
            result = fail_on_repeat(reader, key, yaml_key_at(map, (uint32_t)earlier->number - 1));
        } else {
            earlier->number = i + 1U;
        }
    }
    gesso__arena_free(&scratch);
    return result;
}

gesso_result gesso__scene_expect_map(scene_reader *reader, const char *key, const yaml_item *item, uint32_t *count)
{
    *count = item->kind == YAML_MAP ? item->count : 0;
    if (item->kind != YAML_MAP) {
        return gesso__yaml_is_null(item) ? GESSO_OK : gesso__scene_mismatch(reader, key, "a map", item);
    }
    return item->count <= 32 ? check_few_keys(reader, item) : check_many_keys(reader, item);
}

gesso_result gesso__scene_expect_list(scene_reader *reader, const char *key, const yaml_item *item, uint32_t *count)
{
    *count = item->kind == YAML_LIST ? item->count : 0;
    bool fits = item->kind == YAML_LIST || gesso__yaml_is_null(item);
    return fits ? GESSO_OK : gesso__scene_mismatch(reader, key, "a list", item);
}

// The reading of one map: the whole struct, or the group named by the first `group_length` bytes of `group`.
typedef struct field_scope {
    const field_table *table;
    const char *group;
    size_t group_length;
    void *fields;
} field_scope;

static bool is_read_by_caller(const scene_reader *reader, const field_scope *scope, const char *key)
{
    const field_table *table = scope->table;
    if (scope->group_length > 0) {
        return false;
    }
    for (const char *const *other = table->others; other && *other; other++) {
        if (strcmp(*other, key) == 0) {
            return true;
        }
    }
    return table->takes_components && gesso_component_type_find(reader->load->ui, key);
}

static gesso_result fail_on_key(scene_reader *reader, const field_scope *scope, const yaml_item *key)
{
    const field_table *table = scope->table;
    spelling search = {.typed = key->text, .length = key->count};
    for (int32_t i = 0; i < table->count; i++) {
        const char *name = name_within(table->properties[i].name, scope->group, scope->group_length);
        const char *step = name ? gesso__arena_text(&reader->load->memory, name, strcspn(name, ".")) : NULL;
        if (step) {
            gesso__spelling_offer(&search, strchr(key->text, '.') ? name : step);
        }
    }
    for (const char *const *other = table->others; scope->group_length == 0 && other && *other; other++) {
        gesso__spelling_offer(&search, *other);
    }
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; table->takes_components && (type = gesso_component_type_at(reader->load->ui, i)); i++) {
        gesso__spelling_offer(&search, type->name);
    }
    if (!search.nearest) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, key, "%s takes no keys, but has '%.80s'", table->owner,
                                 key->text);
    }
    return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, key, "unknown key '%.80s' in %s%s%.*s; did you mean '%s'?",
                             key->text, table->owner, scope->group_length ? "." : "", (int)scope->group_length,
                             scope->group, search.nearest);
}

static gesso_result read_scope(scene_reader *reader, const field_scope *scope, const char *name, const yaml_item *map);

static gesso_result read_pair(scene_reader *reader, const field_scope *scope, const yaml_item *key,
                              const yaml_item *item)
{
    if (strlen(key->text) != key->count) {
        return fail_on_key(reader, scope, key);
    }
    for (int32_t i = 0; i < scope->table->count; i++) {
        const gesso_property *property = &scope->table->properties[i];
        const char *name = name_within(property->name, scope->group, scope->group_length);
        if (!name || name[0] != key->text[0] || strncmp(name, key->text, key->count) != 0) {
            continue;
        }
        if (name[key->count] == '.') {
            field_scope inner = {scope->table, property->name, (size_t)(name - property->name) + key->count,
                                 scope->fields};
            return read_scope(reader, &inner, key->text, item);
        }
        if (name[key->count] == 0) {
            gesso_value value;
            TRY(gesso__scene_read_value(reader, property, item, &value));
            gesso_property_write(property, scope->fields, &value);
            return GESSO_OK;
        }
    }
    return is_read_by_caller(reader, scope, key->text) ? GESSO_OK : fail_on_key(reader, scope, key);
}

static gesso_result read_scope(scene_reader *reader, const field_scope *scope, const char *name, const yaml_item *map)
{
    uint32_t count = 0;
    TRY(gesso__scene_expect_map(reader, name, map, &count));
    for (uint32_t i = 0; i < count; i++) {
        TRY(read_pair(reader, scope, yaml_key_at(map, i), yaml_value_at(map, i)));
    }
    return GESSO_OK;
}

gesso_result gesso__scene_read_fields(scene_reader *reader, const field_table *table, const char *group,
                                      const yaml_item *map, void *fields)
{
    field_scope scope = {table, group, strlen(group), fields};
    return read_scope(reader, &scope, group[0] ? group : table->owner, map);
}
