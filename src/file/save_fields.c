// Saving a struct by its property table.
#include "file/save.h"

#include "base/scalar.h"

#include <gesso/tween.h>

#include <stdio.h>

static bool same_text(const char *a, const char *b)
{
    return a == b || strcmp(a ? a : "", b ? b : "") == 0;
}

static bool same_value(const gesso_value *a, const gesso_value *b)
{
    bool same = a->integer == b->integer && a->id == b->id && same_text(a->text, b->text);
    for (size_t i = 0; i < COUNT_OF(a->numbers); i++) {
        same &= a->numbers[i] == b->numbers[i];
    }
    for (int32_t i = 0; same && a->type == GESSO_PROPERTY_POINTS && i < a->integer; i++) {
        same = a->points[i].x == b->points[i].x && a->points[i].y == b->points[i].y;
    }
    for (int32_t i = 0; same && a->type == GESSO_PROPERTY_OPTIONS && i < a->integer; i++) {
        same = same_text(a->options[i].text, b->options[i].text) && a->options[i].image.id == b->options[i].image.id;
    }
    return same;
}

static bool differs(const gesso_property *property, const gesso_value *value, const void *fields)
{
    gesso_value other = gesso_property_read(property, fields);
    return !same_value(value, &other);
}

bool gesso__save_fields_differ(const field_table *table, const void *fields, const void *defaults)
{
    for (int32_t i = 0; i < table->count; i++) {
        gesso_value value = gesso_property_read(&table->properties[i], fields);
        if (differs(&table->properties[i], &value, defaults)) {
            return true;
        }
    }
    return false;
}

static void write_number(scene_saver *saver, yaml_writer *out, const gesso_property *property, float number)
{
    if (is_finite(number)) {
        gesso__yaml_float(out, number);
    } else {
        gesso__save_fail(saver, GESSO_ERROR_BAD_ARGUMENT, "the %s of '%.80s' has overflowed", property->name,
                         saver->subject);
    }
}

static void write_numbers(scene_saver *saver, yaml_writer *out, const gesso_property *property, const float *numbers,
                          int32_t count)
{
    YAML_NEST (out, '[', YAML_FLOW) {
        for (int32_t i = 0; i < count; i++) {
            gesso__yaml_item(out);
            write_number(saver, out, property, numbers[i]);
        }
    }
}

static void write_color(scene_saver *saver, yaml_writer *out, const gesso_property *property, const gesso_value *value)
{
    const float *channels = value->numbers;
    gesso_color32 bytes = gesso_color_to_bytes((gesso_color){channels[0], channels[1], channels[2], channels[3]});
    uint32_t bits = (uint32_t)bytes.r << 24 | (uint32_t)bytes.g << 16 | (uint32_t)bytes.b << 8 | bytes.a;
    gesso_color back = gesso_rgba(bits);
    if (back.r == channels[0] && back.g == channels[1] && back.b == channels[2] && back.a == channels[3]) {
        char text[16];
        snprintf(text, sizeof text, bytes.a == 255 ? "\"#%06x\"" : "\"#%08x\"",
                 (unsigned)(bits >> (bytes.a / 255 * 8)));
        gesso__yaml_word(out, text);
    } else if (max_float(max_float(channels[0], channels[1]), max_float(channels[2], channels[3])) <=
               BRIGHTEST_CHANNEL) {
        write_numbers(saver, out, property, channels, 4);
    } else {
        YAML_NEST (out, '{', YAML_FLOW) {
            for (size_t i = 0; i < 4; i++) {
                gesso__yaml_key(out, &"rgba"[i], 1);
                write_number(saver, out, property, channels[i]);
            }
        }
    }
}

static void write_vec3(scene_saver *saver, yaml_writer *out, const gesso_property *property, const float *numbers)
{
    if (strcmp(property->name, "rotation") == 0 && numbers[0] == 0 && numbers[1] == 0) {
        write_number(saver, out, property, numbers[2]);
    } else {
        write_numbers(saver, out, property, numbers, strcmp(property->name, "scale") == 0 && numbers[2] == 1 ? 2 : 3);
    }
}

// A tween's end has only as many numbers as are set.
static void write_vec4(scene_saver *saver, yaml_writer *out, const gesso_property *property, const float *numbers)
{
    int32_t count = 4;
    while (count > 1 && numbers[count - 1] == GESSO_TWEEN_UNSET && gesso__is_of_tween(property)) {
        count--;
    }
    if (count == 1) {
        write_number(saver, out, property, numbers[0]);
    } else {
        write_numbers(saver, out, property, numbers, count);
    }
}

static void write_flags(yaml_writer *out, const gesso_property *property, uint32_t bits)
{
    YAML_NEST (out, '[', YAML_FITTED) {
        for (uint32_t i = 1; property->choices[i]; i++) {
            if (bits >> (i - 1) & 1) {
                gesso__yaml_item(out);
                gesso__yaml_text(out, property->choices[i]);
            }
        }
    }
}

static void write_points(scene_saver *saver, yaml_writer *out, const gesso_property *property, const gesso_value *value)
{
    YAML_NEST (out, '[', YAML_FLOW) {
        for (int32_t i = 0; i < value->integer; i++) {
            gesso__yaml_item(out);
            write_numbers(saver, out, property, (float[]){value->points[i].x, value->points[i].y}, 2);
        }
    }
}

static void write_row(scene_saver *saver, yaml_writer *out, const field_table *table, const void *row,
                      const void *plain)
{
    YAML_NEST (out, '{', YAML_FLOW) {
        gesso__save_fields(saver, out, table, row, plain, NULL);
    }
}

static void write_options(scene_saver *saver, yaml_writer *out, const gesso_value *value)
{
    YAML_NEST (out, '[', YAML_FITTED) {
        for (const gesso_option *option = value->options; option < value->options + value->integer; option++) {
            gesso__yaml_item(out);
            if (gesso__save_asset_name(saver, GESSO_PROPERTY_SPRITE, option->image.id)) {
                write_row(saver, out, &gesso__option_fields, option, &(gesso_option){0});
            } else {
                gesso__yaml_text(out, option->text ? option->text : "");
            }
        }
    }
}

// Null for a node that is not saved.
static const node_address *address_of(const scene_saver *saver, uint64_t id)
{
    const map_value *address = gesso__map_find(&saver->addresses, &id, sizeof id);
    return address ? address->pointer : NULL;
}

static void write_reference(scene_saver *saver, yaml_writer *out, const gesso_value *value)
{
    if (!value->id) {
        gesso__yaml_word(out, "null");
    } else if (value->type == GESSO_PROPERTY_NODE) {
        gesso__save_address(saver, out, address_of(saver, value->id));
    } else {
        gesso__yaml_text(out, gesso__save_asset_name(saver, value->type, (uint32_t)value->id));
    }
}

void gesso__save_value(scene_saver *saver, yaml_writer *out, const gesso_property *property, const gesso_value *value)
{
    switch (property->type) {
    case GESSO_PROPERTY_BOOL:
        gesso__yaml_word(out, value->integer ? "true" : "false");
        break;
    case GESSO_PROPERTY_INT:
        gesso__yaml_integer(out, value->integer);
        break;
    case GESSO_PROPERTY_ENUM:
        gesso__yaml_text(out, property->choices[value->integer]);
        break;
    case GESSO_PROPERTY_FLAGS:
        write_flags(out, property, (uint32_t)value->integer);
        break;
    case GESSO_PROPERTY_FLOAT:
        write_number(saver, out, property, value->numbers[0]);
        break;
    case GESSO_PROPERTY_VEC2:
        write_numbers(saver, out, property, value->numbers, 2);
        break;
    case GESSO_PROPERTY_VEC4:
        write_vec4(saver, out, property, value->numbers);
        break;
    case GESSO_PROPERTY_VEC3:
        write_vec3(saver, out, property, value->numbers);
        break;
    case GESSO_PROPERTY_COLOR:
        write_color(saver, out, property, value);
        break;
    case GESSO_PROPERTY_STRING:
        gesso__yaml_text(out, value->text ? value->text : "");
        break;
    case GESSO_PROPERTY_POINTS:
        write_points(saver, out, property, value);
        break;
    case GESSO_PROPERTY_OPTIONS:
        write_options(saver, out, value);
        break;
    default:
        write_reference(saver, out, value);
    }
}

typedef struct field_writing {
    scene_saver *saver;
    yaml_writer *out;
    const field_table *table;
    const void *fields, *plain;
    const void *defaults; // `plain`, as changed by the enums that sum up other fields.
    const void *inherited;
} field_writing;

// Most fields of most components are defaults, and comparing bytes tells that much sooner than reading values.
static bool has_default_bytes(const field_writing *writing, const gesso_property *property)
{
    if (property->type >= GESSO_PROPERTY_STRING || property->read || writing->inherited) {
        return false;
    }
    const char *field = (const char *)writing->fields + property->offset;
    const char *usual = (const char *)writing->defaults + property->offset;
    if (property->type == GESSO_PROPERTY_BOOL) {
        return *field == *usual;
    }
    if (property->type <= GESSO_PROPERTY_FLOAT) {
        return memcmp(field, usual, sizeof(float)) == 0;
    }
    return memcmp(field, usual, sizeof(float) * (size_t)gesso_property_number_count(property->type)) == 0;
}

// Gives the row's value, with zero for a node or an asset that will not be there. False if it need not be written.
static bool is_wanted(const field_writing *writing, int32_t row, gesso_value *value)
{
    scene_saver *saver = writing->saver;
    const gesso_property *property = &writing->table->properties[row];
    if (has_default_bytes(writing, property)) {
        return false;
    }
    *value = gesso_property_read(property, writing->fields);
    if (value->id && !(is_asset_type(value->type) ? gesso__save_asset_name(saver, value->type, (uint32_t)value->id)
                                                  : (const void *)address_of(saver, value->id))) {
        value->id = 0;
    }
    const void *defaults = property->read ? writing->plain : writing->defaults;
    return differs(property, value, defaults) || (writing->inherited && differs(property, value, writing->inherited));
}

// What a graphic shows is what a reader looks for first.
static bool leads(const gesso_property *property)
{
    return property->type >= GESSO_PROPERTY_STRING &&
           (strcmp(property->name, "text") == 0 || strcmp(property->name, "sprite") == 0 ||
            strcmp(property->name, "texture") == 0 || strcmp(property->name, "file") == 0);
}

// How much of a dotted name, after its first `start` bytes, is the next step.
static size_t step_length(const char *name, size_t start)
{
    return strcspn(name + start, ".");
}

static void write_group(const field_writing *writing, int32_t first, size_t start);

// Writes a row, or the whole group that it is the first wanted row of.
static void write_entry(const field_writing *writing, int32_t row, size_t start, const gesso_value *value)
{
    const gesso_property *property = &writing->table->properties[row];
    size_t length = step_length(property->name, start);
    gesso__yaml_key(writing->out, property->name + start, length);
    if (!property->name[start + length]) {
        gesso__save_value(writing->saver, writing->out, property, value);
        return;
    }
    YAML_NEST (writing->out, '{', YAML_FITTED) {
        write_group(writing, row, start + length + 1);
    }
}

static bool has_been_written(const field_writing *writing, int32_t first, int32_t row, size_t start)
{
    const gesso_property *rows = writing->table->properties;
    size_t length = start + step_length(rows[row].name, start);
    gesso_value value;
    for (int32_t i = first; i < row && rows[row].name[length]; i++) {
        if (strncmp(rows[i].name, rows[row].name, length + 1) == 0 && is_wanted(writing, i, &value)) {
            return true;
        }
    }
    return false;
}

// Writes the rows from `first` on whose names start with the same `start` bytes as its own.
static void write_group(const field_writing *writing, int32_t first, size_t start)
{
    const gesso_property *rows = writing->table->properties;
    for (int32_t i = first; i < writing->table->count; i++) {
        gesso_value value;
        if ((start == 0 ? !leads(&rows[i]) : strncmp(rows[i].name, rows[first].name, start) == 0) &&
            is_wanted(writing, i, &value) && !has_been_written(writing, first, i, start)) {
            write_entry(writing, i, start, &value);
        }
    }
}

void gesso__save_fields(scene_saver *saver, yaml_writer *out, const field_table *table, const void *fields,
                        const void *defaults, const void *inherited)
{
    field_writing writing = {saver, out, table, fields, defaults, defaults, inherited};
    component_bytes summed_up;
    for (int32_t i = 0; i < table->count; i++) {
        const gesso_property *property = &table->properties[i];
        gesso_value value;
        if (property->read && is_wanted(&writing, i, &value)) {
            writing.defaults = memmove(&summed_up, writing.defaults, table->size);
            gesso_property_write(property, &summed_up, &value);
        } else if (leads(property) && is_wanted(&writing, i, &value)) {
            write_entry(&writing, i, 0, &value);
        }
    }
    write_group(&writing, 0, 0);
}

void gesso__save_fallbacks(scene_saver *saver, yaml_writer *out, int32_t type, const void *handles, uint32_t count)
{
    const uint32_t *ids = handles;
    while (count > 0 && !gesso__save_asset_name(saver, type, ids[0])) {
        ids++;
        count--;
    }
    if (count == 0) {
        return;
    }
    write_key(out, "fallbacks");
    YAML_NEST (out, '[', YAML_FITTED) {
        for (uint32_t i = 0; i < count; i++) {
            const char *name = gesso__save_asset_name(saver, type, ids[i]);
            if (name) {
                gesso__yaml_item(out);
                gesso__yaml_text(out, name);
            }
        }
    }
}

void gesso__save_rows(scene_saver *saver, yaml_writer *out, const row_table *table, const void *rows, uint32_t count)
{
    if (count == 0) {
        return;
    }
    write_key(out, table->key);
    YAML_NEST (out, '[', YAML_BLOCK) {
        for (uint32_t i = 0; i < count; i++) {
            gesso__yaml_item(out);
            write_row(saver, out, &table->fields, (const char *)rows + i * table->size, table->defaults);
        }
    }
}
