// One value of a scene, read as the type that its property has.
#include "file/scene.h"

#include "base/ascii.h"
#include "base/number.h"
#include "base/scalar.h"
#include "base/spelling.h"

#include <gesso/context.h>
#include <gesso/node.h>
#include <gesso/tween.h>

gesso_result gesso__scene_fail(scene_reader *reader, gesso_result result, const yaml_item *item, const char *format,
                               ...)
{
    file_place place = {reader->file, reader->is_single_value ? 0 : item->line, item->column};
    va_list arguments;
    va_start(arguments, format);
    const char *message = gesso__arena_format_list(&reader->load->memory, format, arguments);
    va_end(arguments);
    const char *chain = gesso__scene_include_chain(reader);
    return message && chain ? gesso__loader_fail(reader->load, result, place, "%s%s", message, chain)
                            : gesso__loader_out_of_memory(reader->load);
}

gesso_result gesso__scene_check(scene_reader *reader, const yaml_item *item, gesso_result result)
{
    if (result == GESSO_OK) {
        return result;
    }
    // What the engine calls a bad argument came from the file.
    bool is_misuse = result == GESSO_ERROR_BAD_ARGUMENT && !reader->is_single_value;
    return gesso__scene_fail(reader, is_misuse ? GESSO_ERROR_BAD_FILE : result, item, "%s",
                             gesso_error(reader->load->ui));
}

gesso_result gesso__scene_mismatch(scene_reader *reader, const char *key, const char *wanted, const yaml_item *item)
{
    arena *memory = &reader->load->memory;
    const char *found = "a map";
    if (item->kind == YAML_LIST) {
        found = gesso__arena_format(memory, "a list of %u", (unsigned)item->count);
    } else if (item->kind == YAML_SCALAR && item->count == 0 && !item->quoted) {
        found = "nothing";
    } else if (item->kind == YAML_SCALAR) {
        found = gesso__arena_format(memory, item->quoted ? "the text \"%.80s\"" : "'%.80s'", item->text);
    }
    if (!found) {
        return gesso__loader_out_of_memory(reader->load);
    }
    return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, item, "'%s' takes %s, not %s", key, wanted, found);
}

static bool is_unquoted(const yaml_item *item)
{
    return item->kind == YAML_SCALAR && !item->quoted;
}

static bool is_text(const yaml_item *item)
{
    return item->kind == YAML_SCALAR && strlen(item->text) == item->count;
}

static gesso_result read_bool(scene_reader *reader, const char *key, const yaml_item *item, int32_t *value)
{
    *value = equals_in_any_case(item->text, item->count, "true");
    if (!is_unquoted(item) || !(*value || equals_in_any_case(item->text, item->count, "false"))) {
        return gesso__scene_mismatch(reader, key, "true or false", item);
    }
    return GESSO_OK;
}

static gesso_result read_number(scene_reader *reader, const char *key, const yaml_item *item, float *value)
{
    if (!is_unquoted(item) || !gesso__parse_float(item->text, item->count, value)) {
        return gesso__scene_mismatch(reader, key, "a number", item);
    }
    return is_finite(*value) ? GESSO_OK : gesso__scene_mismatch(reader, key, "a finite number", item);
}

static gesso_result read_integer(scene_reader *reader, const char *key, const yaml_item *item, int32_t *value)
{
    // Programs that write scenes often give 8 as 8.0.
    size_t length = item->kind == YAML_SCALAR ? strcspn(item->text, ".") : 0;
    const char *fraction = item->text + length + (item->text[length] == '.');
    int64_t whole = 0;
    if (!is_unquoted(item) || fraction[strspn(fraction, "0")] || !gesso__parse_integer(item->text, length, &whole)) {
        return gesso__scene_mismatch(reader, key, "a whole number", item);
    }
    if (whole < INT32_MIN || whole > INT32_MAX) {
        return gesso__scene_mismatch(reader, key, "a whole number that fits in 32 bits", item);
    }
    *value = (int32_t)whole;
    return GESSO_OK;
}

static gesso_result read_numbers(scene_reader *reader, const char *key, const yaml_item *item, uint32_t least,
                                 uint32_t most, const char *wanted, float *numbers)
{
    if (item->kind != YAML_LIST || item->count < least || item->count > most) {
        return gesso__scene_mismatch(reader, key, wanted, item);
    }
    for (uint32_t i = 0; i < item->count; i++) {
        TRY(read_number(reader, key, &item->items[i], &numbers[i]));
    }
    return GESSO_OK;
}

static gesso_result read_points(scene_reader *reader, const char *key, const yaml_item *list, gesso_value *value)
{
    uint32_t count = 0;
    TRY(gesso__scene_expect_list(reader, key, list, &count));
    gesso_vec2 *points = gesso__arena_alloc(&reader->load->memory, count, sizeof *points);
    if (!points) {
        return gesso__loader_out_of_memory(reader->load);
    }
    for (uint32_t i = 0; i < count; i++) {
        float numbers[2] = {0};
        TRY(read_numbers(reader, key, &list->items[i], 2, 2, "points, each [x, y]", numbers));
        points[i] = (gesso_vec2){numbers[0], numbers[1]};
    }
    value->points = points;
    value->integer = (int32_t)count;
    return GESSO_OK;
}

// Most screens are flat, so a scale may leave out z and a rotation may give only z.
static gesso_result read_vec3(scene_reader *reader, const char *key, const yaml_item *item, float *numbers)
{
    if (strcmp(key, "scale") == 0) {
        numbers[2] = 1.0F;
        return read_numbers(reader, key, item, 2, 3, "[x, y] or [x, y, z]", numbers);
    }
    if (strcmp(key, "rotation") == 0 && item->kind == YAML_SCALAR) {
        return read_number(reader, key, item, &numbers[2]);
    }
    return read_numbers(reader, key, item, 3, 3, "[x, y, z]", numbers);
}

bool gesso_color_from_text(const char *text, gesso_color *color)
{
    size_t length = strlen(text);
    uint64_t bits = 0;
    if (text[0] != '#' || (length != 7 && length != 9) || !gesso__parse_hex(text + 1, length - 1, &bits)) {
        return false;
    }
    *color = length == 7 ? gesso_rgb((uint32_t)bits) : gesso_rgba((uint32_t)bits);
    return true;
}

// Named channels may be of any brightness.
static gesso_result read_channels(scene_reader *reader, const yaml_item *map, float *numbers)
{
    static const gesso_property channels[] = {
        {FIELD(gesso_color, "r", GESSO_PROPERTY_FLOAT, r)},
        {FIELD(gesso_color, "g", GESSO_PROPERTY_FLOAT, g)},
        {FIELD(gesso_color, "b", GESSO_PROPERTY_FLOAT, b)},
        {FIELD(gesso_color, "a", GESSO_PROPERTY_FLOAT, a)},
    };
    static const field_table table = {.owner = "a colour", .properties = channels, .count = COUNT_OF(channels)};
    return gesso__scene_read_fields(reader, &table, "", map, numbers);
}

static gesso_result read_color(scene_reader *reader, const char *key, const yaml_item *item, float *numbers)
{
    gesso_color color;
    if (gesso_color_from_text(item->text, &color)) {
        memcpy(numbers, &color, sizeof color);
        return GESSO_OK;
    }
    numbers[3] = 1.0F;
    if (item->kind == YAML_MAP && item->count > 0) {
        return read_channels(reader, item, numbers);
    }
    const char *wanted = gesso__yaml_is_null(item) ? "a colour (in quotes, since # starts a comment)"
                                                   : "\"#rrggbb\", \"#rrggbbaa\" or [r, g, b, a]";
    TRY(read_numbers(reader, key, item, 3, 4, wanted, numbers));
    for (uint32_t i = 0; i < item->count; i++) {
        if (numbers[i] > BRIGHTEST_CHANNEL) {
            return gesso__scene_mismatch(reader, key, "channels from 0 to 1", &item->items[i]);
        }
    }
    return GESSO_OK;
}

// A tween's end, which has as many numbers as the property that it is for.
static gesso_result read_tween_end(scene_reader *reader, const char *key, const yaml_item *item, float *numbers)
{
    numbers[1] = numbers[2] = numbers[3] = GESSO_TWEEN_UNSET;
    if (item->kind != YAML_SCALAR) {
        return read_numbers(reader, key, item, 1, 4, "a number, a list of up to four, or a colour", numbers);
    }
    return item->text[0] == '#' || gesso__yaml_is_null(item) ? read_color(reader, key, item, numbers)
                                                             : read_number(reader, key, item, numbers);
}

bool gesso__is_of_tween(const gesso_property *property)
{
    const gesso_component_type *type = gesso_tween_type();
    bool found = false;
    for (int32_t i = 0; i < type->property_count; i++) {
        found |= property == &type->properties[i];
    }
    return found;
}

static gesso_result read_choice(scene_reader *reader, const gesso_property *property, const yaml_item *item,
                                int32_t *value)
{
    for (*value = 0; property->choices[*value]; ++*value) {
        if (is_text(item) && strcmp(item->text, property->choices[*value]) == 0) {
            return GESSO_OK;
        }
    }
    spelling search = {.typed = item->text, .length = strlen(item->text)};
    const char *all = "one of ";
    for (int32_t i = 0; property->choices[i] && all; i++) {
        gesso__spelling_offer(&search, property->choices[i]);
        all = gesso__arena_format(&reader->load->memory, "%s%s%s", all, i ? ", " : "", property->choices[i]);
    }
    if (!all) {
        return gesso__loader_out_of_memory(reader->load);
    }
    if (search.length == 0 || !search.nearest) {
        return gesso__scene_mismatch(reader, property->name, all, item);
    }
    return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, item, "'%s' takes %s, not '%.80s'; did you mean '%s'?",
                             property->name, all, item->text, search.nearest);
}

// One name, or a list of them.
static gesso_result read_flags(scene_reader *reader, const gesso_property *property, const yaml_item *item,
                               int32_t *value)
{
    bool is_list = item->kind == YAML_LIST;
    for (uint32_t i = 0; i < (is_list ? item->count : 1); i++) {
        int32_t choice = 0;
        TRY(read_choice(reader, property, is_list ? &item->items[i] : item, &choice));
        *value |= 1 << choice >> 1;
    }
    return GESSO_OK;
}

static gesso_result fail_on_asset(scene_reader *reader, const char *kind, const yaml_item *entries,
                                  const yaml_item *name)
{
    spelling search = {.typed = name->text, .length = name->count};
    for (uint32_t i = 0; entries && i < entries->count; i++) {
        gesso__spelling_offer(&search, yaml_key_at(entries, i)->text);
    }
    if (!search.nearest) {
        return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, name, "there is no %s named '%.80s'", kind, name->text);
    }
    return gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, name, "there is no %s named '%.80s'; did you mean '%s'?",
                             kind, name->text, search.nearest);
}

static uint32_t find_asset(gesso_context *ui, int32_t type, const char *name, const char **kind)
{
    switch (type) {
    case GESSO_PROPERTY_TEXTURE:
        *kind = "texture";
        return gesso_texture_find(ui, name).id;
    case GESSO_PROPERTY_SPRITE:
        *kind = "sprite";
        return gesso_sprite_find(ui, name).id;
    case GESSO_PROPERTY_FONT:
        *kind = "font";
        return gesso_font_find(ui, name).id;
    case GESSO_PROPERTY_MATERIAL:
        *kind = "material";
        return gesso_material_find(ui, name).id;
    default:
        *kind = "set of text sprites";
        return gesso_text_sprites_find(ui, name).id;
    }
}

// The assets of this load come first, then those that the host or an earlier load has named.
static gesso_result read_asset(scene_reader *reader, int32_t type, const yaml_item *name, uint64_t *id)
{
    const named_assets *assets = assets_of(reader, type);
    uint64_t own = gesso__scene_find_asset(reader, type, name);
    const char *kind = NULL;
    *id = own ? own : find_asset(reader->load->ui, type, name->text, &kind);
    return *id ? GESSO_OK : fail_on_asset(reader, kind, assets->entries, name);
}

static gesso_result read_reference(scene_reader *reader, const gesso_property *property, const yaml_item *item,
                                   uint64_t *id)
{
    if (gesso__yaml_is_null(item)) {
        return GESSO_OK;
    }
    bool is_node = property->type == GESSO_PROPERTY_NODE;
    if (!is_text(item) && !(is_node && item->kind == YAML_LIST && item->count > 0 && !reader->is_single_value)) {
        return gesso__scene_mismatch(reader, property->name, is_node ? "a node's path" : "a name", item);
    }
    if (!is_node) {
        return read_asset(reader, property->type, item, id);
    }
    if (reader->is_single_value) {
        *id = gesso_find(reader->load->ui, item->text).id;
        return gesso__scene_check(reader, item, *id ? GESSO_OK : GESSO_ERROR_NOT_FOUND);
    }
    bool kept =
        ARRAY_PUSH(reader->load->allocator, reader->references, (node_reference){reader->owner, property, item});
    return kept ? GESSO_OK : gesso__loader_out_of_memory(reader->load);
}

gesso_result gesso__scene_read_value(scene_reader *reader, const gesso_property *property, const yaml_item *item,
                                     gesso_value *value)
{
    const char *key = property->name;
    *value = (gesso_value){.type = property->type};
    switch (property->type) {
    case GESSO_PROPERTY_BOOL:
        return read_bool(reader, key, item, &value->integer);
    case GESSO_PROPERTY_INT:
        return read_integer(reader, key, item, &value->integer);
    case GESSO_PROPERTY_ENUM:
        return read_choice(reader, property, item, &value->integer);
    case GESSO_PROPERTY_FLAGS:
        return read_flags(reader, property, item, &value->integer);
    case GESSO_PROPERTY_FLOAT:
        return read_number(reader, key, item, value->numbers);
    case GESSO_PROPERTY_VEC2:
        return read_numbers(reader, key, item, 2, 2, "[x, y]", value->numbers);
    case GESSO_PROPERTY_VEC3:
        return read_vec3(reader, key, item, value->numbers);
    case GESSO_PROPERTY_VEC4:
        return gesso__is_of_tween(property)
                   ? read_tween_end(reader, key, item, value->numbers)
                   : read_numbers(reader, key, item, 4, 4, "a list of four numbers", value->numbers);
    case GESSO_PROPERTY_COLOR:
        return read_color(reader, key, item, value->numbers);
    case GESSO_PROPERTY_OPTIONS:
        return gesso__scene_read_options(reader, key, item, value);
    case GESSO_PROPERTY_POINTS:
        return read_points(reader, key, item, value);
    case GESSO_PROPERTY_STRING:
        value->text = gesso__yaml_is_null(item) ? "" : item->text;
        if (item->kind != YAML_SCALAR) {
            return gesso__scene_mismatch(reader, key, "text", item);
        }
        return is_text(item) ? GESSO_OK
                             : gesso__scene_fail(reader, GESSO_ERROR_BAD_FILE, item, "'%s' holds a zero byte", key);
    default:
        return read_reference(reader, property, item, &value->id);
    }
}
