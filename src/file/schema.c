// The JSON Schema of scenes, from the tables that the reader runs off.
#include <gesso/schema.h>

#include "file/scene_tables.h"
#include "file/schema_text.h"
#include "file/yaml_writer.h"

#include <gesso/context.h>
#include <gesso/transform.h>
#include <gesso/tween.h>

#include <math.h>

typedef struct schema_writer {
    gesso_context *ui;
    yaml_writer out;
    bool needs_comma;
} schema_writer;

// Writes JSON in which ' stands for ".
static void put(schema_writer *writer, const char *json)
{
    for (; *json; json++) {
        gesso__yaml_append(&writer->out, *json == '\'' ? "\"" : json, 1);
    }
}

static void put_escaped(schema_writer *writer, const char *text, size_t length)
{
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        bool is_plain = byte >= ' ' && byte != '"' && byte != '\\';
        const char escape[] = {'\\', 'u', '0', '0', digits[byte >> 4], digits[byte & 15]};
        gesso__yaml_append(&writer->out, is_plain ? &text[i] : escape, is_plain ? 1 : sizeof escape);
    }
}

static void put_between(schema_writer *writer, const char *before, const char *text, const char *after)
{
    put(writer, before);
    put_escaped(writer, text, strlen(text));
    put(writer, after);
}

static void put_key(schema_writer *writer, const char *key, size_t length)
{
    put(writer, writer->needs_comma ? ",\n'" : "\n'");
    put_escaped(writer, key, length);
    put(writer, "': ");
    writer->needs_comma = true;
}

static void put_numbers(schema_writer *writer, const float *numbers, int32_t count)
{
    put(writer, count > 1 ? "[" : "");
    for (int32_t i = 0; i < count; i++) {
        put(writer, i ? ", " : "");
        gesso__yaml_float(&writer->out, numbers[i]);
    }
    put(writer, count > 1 ? "]" : "");
}

// Those whose bits are set.
static void put_choices(schema_writer *writer, const char *const *choices, uint64_t wanted)
{
    put(writer, "[");
    const char *opening = "'";
    for (int32_t i = 0; choices[i]; i++) {
        if (i >= 64 ? wanted == UINT64_MAX : wanted >> i & 1) {
            put_between(writer, opening, choices[i], "'");
            opening = ", '";
        }
    }
    put(writer, "]");
}

static void put_default(schema_writer *writer, const gesso_property *property, const void *defaults)
{
    gesso_value value = gesso_property_read(property, defaults);
    int32_t count = gesso_property_number_count(property->type);
    bool is_unset = false;
    for (int32_t i = 0; i < count; i++) {
        is_unset |= !(fabsf(value.numbers[i]) < GESSO_TWEEN_UNSET);
    }
    if (is_unset || property->type > GESSO_PROPERTY_STRING) {
        return;
    }
    put(writer, ", 'default': ");
    switch (property->type) {
    case GESSO_PROPERTY_BOOL:
        put(writer, value.integer ? "true" : "false");
        break;
    case GESSO_PROPERTY_INT:
        gesso__yaml_integer(&writer->out, value.integer);
        break;
    case GESSO_PROPERTY_ENUM:
        put_between(writer, "'", value.integer >= 0 ? property->choices[value.integer] : "", "'");
        break;
    case GESSO_PROPERTY_FLAGS:
        put_choices(writer, property->choices, value.integer ? (uint64_t)(uint32_t)value.integer << 1 : 1);
        break;
    case GESSO_PROPERTY_STRING:
        put_between(writer, "'", value.text ? value.text : "", "'");
        break;
    default:
        put_numbers(writer, value.numbers, count);
    }
}

// A number out of range is clamped, not refused, so the range is a remark and no rule.
static void put_range(schema_writer *writer, const gesso_property *property)
{
    const float no_limit = 1e9F;
    bool has_min = property->min > -no_limit;
    bool has_max = property->max < no_limit;
    if (!(property->min < property->max) || !(has_min || has_max)) {
        return;
    }
    put(writer, ", 'description': '");
    if (has_min) {
        put(writer, has_max ? "" : "at least ");
        put_numbers(writer, &property->min, 1);
    }
    if (has_max) {
        put(writer, has_min ? " to " : "at most ");
        put_numbers(writer, &property->max, 1);
    }
    put(writer, property->type == GESSO_PROPERTY_STRING ? " bytes'" : "'");
}

static const char *definition_of(const gesso_property *property)
{
    if (property->type == GESSO_PROPERTY_VEC4 && gesso__is_of_tween(property)) {
        return "tween_end";
    }
    bool has_short_form = strcmp(property->name, "scale") == 0 || strcmp(property->name, "rotation") == 0;
    return property->type == GESSO_PROPERTY_VEC3 && has_short_form ? property->name : VALUE_NAMES[property->type];
}

static void put_property(schema_writer *writer, const gesso_property *property, const void *defaults)
{
    if (property->type == GESSO_PROPERTY_ENUM) {
        put(writer, "'enum': ");
        put_choices(writer, property->choices, UINT64_MAX);
    } else if (property->type == GESSO_PROPERTY_FLAGS) {
        put(writer, "'anyOf': [{'enum': ");
        put_choices(writer, property->choices, UINT64_MAX);
        put(writer, "}, {'type': 'array', 'items': {'enum': ");
        put_choices(writer, property->choices, UINT64_MAX);
        put(writer, "}}]");
    } else {
        put_between(writer, "'$ref': '#/definitions/", definition_of(property), "'");
    }
    if (defaults) {
        put_default(writer, property, defaults);
    }
    put_range(writer, property);
}

// A whole table, or the group named by the first `group_length` bytes of `group`.
typedef struct schema_scope {
    const field_table *table;
    const void *defaults; // May be null.
    const char *group;
    size_t group_length;
} schema_scope;

static void open_map(schema_writer *writer)
{
    put(writer, "'type': ['object', 'null'], 'additionalProperties': false, 'properties': {");
    writer->needs_comma = false;
}

static void close_map(schema_writer *writer)
{
    put(writer, "}");
    writer->needs_comma = true;
}

// Whether an earlier row starts with the same steps, of `length` bytes.
static bool is_met_before(const field_table *table, int32_t row, size_t length)
{
    for (int32_t i = 0; i < row; i++) {
        const char *name = table->properties[i].name;
        if (strncmp(name, table->properties[row].name, length) == 0 && (name[length] == '.' || name[length] == 0)) {
            return true;
        }
    }
    return false;
}

// The reader takes "padding.left: 8" as well as "padding: {left: 8}". Editors are to offer only the second.
static void put_rows(schema_writer *writer, const schema_scope *scope)
{
    for (int32_t i = 0; i < scope->table->count; i++) {
        const gesso_property *property = &scope->table->properties[i];
        const char *key = name_within(property->name, scope->group, scope->group_length);
        for (const char *step = key; step;) {
            const char *end = step + strcspn(step, ".");
            size_t length = (size_t)(end - property->name);
            if (!is_met_before(scope->table, i, length)) {
                put_key(writer, key, (size_t)(end - key));
                put(writer, step == key ? "{" : "{'doNotSuggest': true, ");
                if (*end) {
                    open_map(writer);
                    put_rows(writer, &(schema_scope){scope->table, scope->defaults, property->name, length});
                    close_map(writer);
                } else {
                    put_property(writer, property, scope->defaults);
                }
                put(writer, "}");
            }
            step = *end ? end + 1 : NULL;
        }
    }
}

static void put_other_key(schema_writer *writer, const field_table *table, const char *key)
{
    put_key(writer, key, strlen(key));
    for (size_t i = 0; i < COUNT_OF(OTHER_KEYS); i++) {
        if (strcmp(OTHER_KEYS[i].key, key) == 0 && strcmp(OTHER_KEYS[i].owner, table->owner) == 0) {
            put(writer, OTHER_KEYS[i].schema);
            return;
        }
    }
    put(writer, "{}");
}

static void put_components(schema_writer *writer, bool only_effects)
{
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_component_type_at(writer->ui, i)); i++) {
        if (only_effects && !type->modify_mesh) {
            continue;
        }
        bool takes_list = type->repeats && !only_effects;
        put_key(writer, type->name, strlen(type->name));
        put(writer, takes_list ? "{'anyOf': [" : "");
        put_between(writer, "{'$ref': '#/definitions/component.", type->name, "'}");
        if (takes_list) {
            put_between(writer, ", {'type': 'array', 'items': {'$ref': '#/definitions/component.", type->name, "'}}]}");
        }
    }
}

static void define_map(schema_writer *writer, const char *prefix, const char *name, const schema_scope *scope)
{
    const field_table *table = scope->table;
    put(writer, ",\n\n'");
    put_between(writer, prefix, name, "': {");
    open_map(writer);
    if (scope->group_length == 0) {
        for (const char *const *other = table->others; other && *other; other++) {
            // A component of the host's may have taken a name such as "label".
            if (!table->takes_components || !gesso_component_type_find(writer->ui, *other)) {
                put_other_key(writer, table, *other);
            }
        }
    }
    put_rows(writer, scope);
    if (table->takes_components) {
        put_components(writer, false);
    }
    put(writer, "}}");
}

static void define_table(schema_writer *writer, const char *name, const field_table *table, const void *defaults)
{
    define_map(writer, "", name, &(schema_scope){table, defaults, "", 0});
}

static void define_assets(schema_writer *writer)
{
    const texture_entry texture = default_texture_entry();
    const gesso_sprite_info sprite = gesso_sprite_info_default();
    const font_entry font = {.info = gesso_font_info_default()};
    const gesso_material_info material = gesso_material_info_default();
    field_table material_fields = {0};
    material_fields.properties = gesso_material_properties(&material_fields.count);
    define_table(writer, "texture", &gesso__texture_fields, &texture);
    define_table(writer, "sprite", &gesso__sprite_fields, &sprite);
    define_table(writer, "font", &gesso__font_fields, &font);
    define_map(writer, "", "weights", &(schema_scope){&gesso__font_link_fields, NULL, "weights", strlen("weights")});
    define_table(writer, "material", &material_fields, &material);
    define_table(writer, "text_sprites", &gesso__text_sprites_fields, NULL);
    define_table(writer, "text_style", &gesso__style_fields, NULL);
    define_table(writer, "text_gradient", &gesso__gradient_fields, &gesso__plain_gradient);
    define_table(writer, "font_settings", &gesso__font_settings_fields, NULL);
    define_table(writer, "option", &gesso__option_fields, NULL);
    const row_table *const lists[] = {&gesso__character_rows, &gesso__glyph_rows, &gesso__pair_rows,
                                      &gesso__text_sprite_rows};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        define_map(writer, "row.", lists[i]->key, &(schema_scope){&lists[i]->fields, lists[i]->defaults, "", 0});
    }
}

static void define_nodes(schema_writer *writer)
{
    const field_table node = gesso__node_fields();
    const gesso_transform transform = gesso_transform_default();
    define_table(writer, "node_keys", &node, &transform);
    put(writer, ",\n\n'skin': {");
    put_property(writer, &gesso__skin_property, NULL);
    put(writer, "},\n\n'effect': {'minProperties': 1, 'maxProperties': 1, ");
    open_map(writer);
    put_components(writer, true);
    put(writer, "}}");
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_component_type_at(writer->ui, i)); i++) {
        const field_table fields = component_fields(type);
        define_map(writer, "component.", type->name, &(schema_scope){&fields, type->defaults, "", 0});
    }
}

gesso_result gesso_schema_write(gesso_context *ui, gesso_take_bytes take, void *taker)
{
    schema_writer writer = {.ui = ui, .out = {.allocator = gesso_context_allocator(ui)}};
    put(&writer, SCHEMA_START);
    define_table(&writer, "scene", &gesso__scene_fields, NULL);
    define_nodes(&writer);
    define_assets(&writer);
    put(&writer, "}}\n");
    gesso_result result = GESSO_OK;
    if (writer.out.out_of_memory) {
        result = gesso_fail(ui, GESSO_ERROR_OUT_OF_MEMORY, "out of memory while writing the schema");
    } else if (!take(taker, writer.out.text.items, writer.out.text.count)) {
        result = gesso_fail(ui, GESSO_ERROR_IO, "the schema could not be written");
    }
    gesso__free(writer.out.allocator, writer.out.text.items);
    return result;
}
