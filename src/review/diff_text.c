// Values as a person reads them, much as a scene has them.
#include "review/diff.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct text_writer {
    diff_tree *tree;
    ARRAY(char) bytes;
} text_writer;

const char *gesso__diff_format(diff_state *state, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = gesso__arena_format_list(&state->memory, format, arguments);
    va_end(arguments);
    return diff_have(state, text != NULL) ? text : "";
}

static void put(text_writer *out, const char *text)
{
    diff_state *state = out->tree->state;
    size_t length = text ? strlen(text) : 0;
    if (length > 0 && diff_have(state, ARRAY_RESERVE(state->memory.allocator, out->bytes, out->bytes.count + length))) {
        memcpy(out->bytes.items + out->bytes.count, text, length); // NOLINT(bugprone-not-null-terminated-result)
        out->bytes.count += (uint32_t)length;
    }
}

static const char *finish(text_writer *out)
{
    diff_state *state = out->tree->state;
    const char *text =
        gesso__diff_format(state, "%.*s", (int)out->bytes.count, out->bytes.count ? out->bytes.items : "");
    gesso__free(state->memory.allocator, out->bytes.items);
    return text;
}

static void put_quoted(text_writer *out, const char *text)
{
    put(out, "\"");
    put(out, text);
    put(out, "\"");
}

// Seven digits at most, and four decimals, which hides the last bits that editors and layout leave.
static void put_number(text_writer *out, float number)
{
    double size = fmin(fabs((double)number), 1e18);
    uint64_t unit = 10000;
    int decimals = 4;
    for (; decimals > 0 && size * (double)unit >= 1e7; decimals--) {
        unit /= 10;
    }
    uint64_t digits = (uint64_t)(size * (double)unit + 0.5); // NOLINT(bugprone-incorrect-roundings): not negative.
    for (; decimals > 0 && digits % 10 == 0; decimals--) {
        digits /= 10;
        unit /= 10;
    }
    char text[48];
    snprintf(text, sizeof text, "%s%" PRIu64, number < 0.0F && digits ? "-" : "", digits / unit);
    put(out, text);
    if (decimals) {
        snprintf(text, sizeof text, "%" PRIu64, unit + digits % unit); // A leading 1 keeps the zeros after it.
        text[0] = '.';
        put(out, text);
    }
}

static void put_numbers(text_writer *out, const float *numbers, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        put(out, i ? ", " : "[");
        put_number(out, numbers[i]);
    }
    put(out, "]");
}

static void put_color(text_writer *out, const float *channels)
{
    char text[sizeof "#rrggbbaa"] = "#";
    for (size_t i = 0; i < 4; i++) {
        if (channels[i] < 0.0F || channels[i] > 1.0F) {
            put_numbers(out, channels, 4);
            return;
        }
        snprintf(text + 1 + 2 * i, 3, "%02x", (uint8_t)lroundf(channels[i] * 255.0F));
    }
    text[strcmp(text + 7, "ff") == 0 ? 7 : 9] = 0;
    put(out, text);
}

static void put_asset(text_writer *out, const gesso_value *value)
{
    const char *name = gesso__diff_asset(out->tree, value)->name;
    put(out, name ? name : "none");
}

static void put_flags(text_writer *out, const char *const *names, int32_t bits)
{
    const char *separator = "";
    put(out, "[");
    for (int32_t i = 0; names[i]; i++) {
        if (bits >> i & 1) {
            put(out, separator);
            put(out, names[i]);
            separator = ", ";
        }
    }
    put(out, "]");
}

static void put_list(text_writer *out, const gesso_value *value)
{
    put(out, "[");
    for (int32_t i = 0; i < value->integer; i++) {
        put(out, i ? ", " : "");
        if (value->type == GESSO_PROPERTY_POINTS) {
            put_numbers(out, (float[]){value->points[i].x, value->points[i].y}, 2);
            continue;
        }
        put_quoted(out, value->options[i].text);
        if (value->options[i].image.id) {
            put(out, " with ");
            put_asset(out, &(gesso_value){.type = GESSO_PROPERTY_SPRITE, .id = value->options[i].image.id});
        }
    }
    put(out, "]");
}

static void put_node(text_writer *out, gesso_node handle)
{
    const diff_node *node = gesso__diff_find(out->tree, handle);
    put(out, node ? node->path : "none");
}

static void put_value(text_writer *out, const gesso_property *property, const gesso_value *value)
{
    switch (value->type) {
    case GESSO_PROPERTY_BOOL:
        put(out, value->integer ? "true" : "false");
        break;
    case GESSO_PROPERTY_INT:
        put(out, gesso__diff_format(out->tree->state, "%" PRId32, value->integer));
        break;
    case GESSO_PROPERTY_ENUM:
        put(out, property->choices[value->integer]);
        break;
    case GESSO_PROPERTY_FLAGS:
        put_flags(out, property->choices + 1, value->integer);
        break;
    case GESSO_PROPERTY_FLOAT:
        put_number(out, value->numbers[0]);
        break;
    case GESSO_PROPERTY_COLOR:
        put_color(out, value->numbers);
        break;
    case GESSO_PROPERTY_STRING:
        put_quoted(out, value->text);
        break;
    case GESSO_PROPERTY_POINTS:
    case GESSO_PROPERTY_OPTIONS:
        put_list(out, value);
        break;
    case GESSO_PROPERTY_NODE:
        put_node(out, (gesso_node){value->id});
        break;
    default:
        if (gesso__diff_is_asset(value)) {
            put_asset(out, value);
        } else {
            put_numbers(out, value->numbers, gesso_property_number_count(value->type));
        }
    }
}

const char *gesso__diff_value_text(diff_tree *tree, const gesso_property *property, const gesso_value *value)
{
    text_writer out = {.tree = tree};
    put_value(&out, property, value);
    return finish(&out);
}

const char *gesso__diff_component_text(diff_tree *tree, const gesso_component_type *type, const void *values)
{
    text_writer out = {.tree = tree};
    put(&out, "{");
    for (int32_t i = 0; i < type->property_count; i++) {
        const gesso_property *property = &type->properties[i];
        gesso_value value = gesso_property_read(property, values);
        gesso_value usual = gesso_property_read(property, type->defaults);
        if (value.id || gesso__diff_hash_value(tree, &value) != gesso__diff_hash_value(tree, &usual)) {
            put(&out, out.bytes.count > 1 ? ", " : "");
            put(&out, property->name);
            put(&out, ": ");
            put_value(&out, property, &value);
        }
    }
    put(&out, "}");
    return finish(&out);
}
