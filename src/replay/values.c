// The values that a script sets, watches and expects.
#include "replay/run.h"

#include "base/ascii.h"
#include "base/number.h"

#include <math.h>
#include <stdio.h>

static gesso_result find_target(gesso_context *ui, const char *target, gesso_node *node, const char **key)
{
    const char *colon = strrchr(target, ':');
    if (!colon) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                          "a property is written PATH:key, such as Canvas/Volume:slider.value");
    }
    char *path = gesso__alloc_zeroed(&ui->allocator, (size_t)(colon - target) + 1, 1);
    if (!path) {
        return gesso__out_of_memory(ui);
    }
    *node = gesso_find(ui, memcpy(path, target, (size_t)(colon - target)));
    *key = colon + 1;
    gesso__free(&ui->allocator, path);
    return node->id ? GESSO_OK : GESSO_ERROR_NOT_FOUND;
}

static bool is(const char *key, const char *name)
{
    return strcmp(key, name) == 0;
}

// The axis of a normalized position, or -1 for any other key.
static int32_t scroll_axis(const char *key)
{
    if (is(key, "scroll_rect.horizontal_normalized_position")) {
        return GESSO_AXIS_X;
    }
    return is(key, "scroll_rect.vertical_normalized_position") ? GESSO_AXIS_Y : -1;
}

// The keys that are in no table. False for any other.
static bool read_derived(gesso_context *ui, gesso_node node, const char *key, gesso_reading *found)
{
    static const char *const states[] = {"normal", "highlighted", "selected", "pressed", "disabled", NULL};
    gesso_value *value = &found->value;
    const char *dot = strchr(key, '.');
    bool scrolls = gesso_component_count(ui, node, gesso_scroll_rect_type()) > 0;
    gesso_image image;
    if (is(key, "rect")) {
        gesso_rect rect = gesso_node_rect(ui, node);
        *value = (gesso_value){.type = GESSO_PROPERTY_VEC4, .numbers = {rect.x, rect.y, rect.width, rect.height}};
    } else if (is(key, "corners")) {
        gesso_node_corners(ui, node, found->corners);
        *value = (gesso_value){.type = GESSO_PROPERTY_POINTS, .integer = 4, .points = found->corners};
    } else if (dot && is(dot, ".current_selection_state")) {
        *value = (gesso_value){.type = GESSO_PROPERTY_ENUM, .integer = gesso_selection_state_of(ui, node)};
        found->property.choices = states;
    } else if (is(key, "canvas_renderer.color") && !gesso_component_count(ui, node, gesso_canvas_renderer_type())) {
        *value = (gesso_value){.type = GESSO_PROPERTY_COLOR, .numbers = {1, 1, 1, 1}};
    } else if (is(key, "image.override_sprite") && gesso_image_get(ui, node, &image) == GESSO_OK) {
        *value = (gesso_value){.type = GESSO_PROPERTY_SPRITE,
                               .id = image.override_sprite.id ? image.override_sprite.id : image.sprite.id};
    } else if (scrolls && is(key, "scroll_rect.velocity")) {
        gesso_vec2 velocity = gesso_scroll_velocity(ui, node);
        *value = (gesso_value){.type = GESSO_PROPERTY_VEC2, .numbers = {velocity.x, velocity.y}};
    } else if (scrolls && scroll_axis(key) >= 0) {
        gesso_vec2 position = gesso_scroll_position(ui, node);
        *value = (gesso_value){.type = GESSO_PROPERTY_FLOAT, .numbers = {scroll_axis(key) ? position.y : position.x}};
    } else {
        return false;
    }
    return true;
}

gesso_result gesso__read_key(gesso_context *ui, const char *key, gesso_reading *found)
{
    *found = (gesso_reading){.key = key};
    gesso_node node = {0};
    gesso_result result = find_target(ui, key, &node, &key);
    if (result != GESSO_OK || read_derived(ui, node, key, found)) {
        return result;
    }
    result = gesso_get(ui, node, key, &found->value);
    if (result == GESSO_OK) {
        found->property = *gesso_property_find(ui, key);
    }
    return result;
}

// NaN if the scalar is no number.
static float number_at(const gesso_action *action, uint32_t index)
{
    const char *text = index < action->item_count ? action->items[index] : "";
    float number = NAN;
    return gesso__parse_float(text, strlen(text), &number) ? number : NAN;
}

gesso_result gesso__set_key(gesso_context *ui, const gesso_action *action)
{
    gesso_node node = {0};
    const char *key = "";
    gesso_result result = find_target(ui, action->target, &node, &key);
    if (result != GESSO_OK) {
        return result;
    }
    if (is(key, "scroll_rect.velocity")) {
        return gesso_scroll_set_velocity(ui, node, number_at(action, 0),
                                         action->item_count == 2 ? number_at(action, 1) : NAN);
    }
    if (scroll_axis(key) >= 0) {
        return gesso_scroll_set_position(ui, node, scroll_axis(key),
                                         action->item_count == 1 ? number_at(action, 0) : NAN);
    }
    return gesso_set_from_text(ui, action->target, action->text);
}

// The word that stands for a value, or null if it is made of numbers or of several words.
static const char *word_for(const gesso_context *ui, const gesso_reading *found)
{
    const gesso_value *value = &found->value;
    switch (value->type) {
    case GESSO_PROPERTY_BOOL:
        return value->integer ? "true" : "false";
    case GESSO_PROPERTY_ENUM:
        return found->property.choices[value->integer];
    case GESSO_PROPERTY_STRING:
        return value->text;
    default:
        if (value->type < GESSO_PROPERTY_NODE) {
            return NULL;
        }
        return value->id && gesso_asset_name(ui, value) ? gesso_asset_name(ui, value) : "null";
    }
}

static uint32_t number_count(const gesso_value *value)
{
    if (value->type == GESSO_PROPERTY_POINTS) {
        return 2 * (uint32_t)value->integer;
    }
    return value->type == GESSO_PROPERTY_INT ? 1 : (uint32_t)gesso_property_number_count(value->type);
}

static float number_of(const gesso_value *value, uint32_t index)
{
    if (value->type == GESSO_PROPERTY_POINTS) {
        return index % 2 ? value->points[index / 2].y : value->points[index / 2].x;
    }
    return value->type == GESSO_PROPERTY_INT ? (float)value->integer : value->numbers[index];
}

static bool numbers_match(const gesso_value *value, const gesso_action *expected)
{
    gesso_color color;
    bool is_hex = value->type == GESSO_PROPERTY_COLOR && gesso_color_from_text(expected->text, &color);
    bool matches = is_hex || number_count(value) == expected->item_count;
    for (uint32_t i = 0; matches && i < number_count(value); i++) {
        float wanted = is_hex ? (float[]){color.r, color.g, color.b, color.a}[i] : number_at(expected, i);
        float tolerance = value->type == GESSO_PROPERTY_COLOR ? 0.004F : fmaxf(0.001F, 0.0001F * fabsf(wanted));
        matches = fabsf(number_of(value, i) - wanted) <= (value->type == GESSO_PROPERTY_INT ? 0 : tolerance);
    }
    return matches;
}

static bool flags_match(const gesso_reading *found, const gesso_action *expected)
{
    int32_t bits = 0;
    for (uint32_t i = 0; i < expected->item_count; i++) {
        int32_t choice = 0;
        while (found->property.choices[choice] && !is(found->property.choices[choice], expected->items[i])) {
            choice++;
        }
        bits |= choice ? 1 << (choice - 1) : 0;
    }
    return bits == found->value.integer;
}

static bool options_match(const gesso_value *value, const gesso_action *expected)
{
    bool matches = (uint32_t)value->integer == expected->item_count;
    for (int32_t i = 0; matches && i < value->integer; i++) {
        matches = is(value->options[i].text, expected->items[i]);
    }
    return matches;
}

bool gesso__is_as_expected(gesso_context *ui, const gesso_reading *found, const gesso_action *expected)
{
    const gesso_value *value = &found->value;
    const char *text = expected->text;
    if (value->type == GESSO_PROPERTY_NODE) {
        gesso_node node = {value->id};
        return gesso_node_exists(ui, node) ? gesso_find(ui, text).id == node.id
                                           : is(text, "null") || is(text, "~") || !*text;
    }
    if (value->type == GESSO_PROPERTY_OPTIONS) {
        return options_match(value, expected);
    }
    if (value->type == GESSO_PROPERTY_FLAGS) {
        return flags_match(found, expected);
    }
    const char *word = word_for(ui, found);
    if (!word) {
        return numbers_match(value, expected);
    }
    return value->type == GESSO_PROPERTY_BOOL ? equals_in_any_case(text, strlen(text), word) : is(word, text);
}

// The locale may have any bytes for the point.
static void print_number(float number, char *text, size_t size)
{
    char printed[24];
    snprintf(printed, sizeof printed, "%g", (double)number);
    size_t whole = strspn(printed, "+-0123456789einfa");
    const char *fraction = printed + whole + strcspn(printed + whole, "0123456789");
    snprintf(text, size, "%.*s%s%s", (int)whole, printed, *fraction ? "." : "", fraction);
}

void gesso_describe_reading(gesso_context *ui, const gesso_reading *found, char *text, size_t size)
{
    const gesso_value *value = &found->value;
    if (value->type == GESSO_PROPERTY_NODE) {
        if (!gesso_node_path(ui, (gesso_node){value->id}, text, size)) {
            snprintf(text, size, "null");
        }
        return;
    }
    bool is_set = value->type == GESSO_PROPERTY_FLAGS || value->type == GESSO_PROPERTY_OPTIONS;
    const char *word = is_set ? "another set" : word_for(ui, found);
    size_t used = (size_t)snprintf(text, size, "%s", word ? word : "");
    uint32_t count = word ? 0 : number_count(value);
    for (uint32_t i = 0; i < count && used < size; i++) {
        const char *before = i ? ", " : (count > 1 ? "[" : "");
        char number[56];
        print_number(number_of(value, i), number, sizeof number);
        used += (size_t)snprintf(text + used, size - used, "%s%s%s", before, number, i && i + 1 == count ? "]" : "");
    }
}
