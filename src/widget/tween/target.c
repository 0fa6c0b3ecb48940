// The numbers that a tween's key names.
#include <gesso/transform.h>

#include "base/scalar.h"
#include "tree/placing.h"
#include "widget/tween/tweens.h"

static int32_t number_count(const gesso_property *row)
{
    return row->type == GESSO_PROPERTY_INT ? 1 : gesso_property_number_count(row->type);
}

// A component may have a property of its own called "x" or "offset.x".
static bool is_whole_key(const gesso_context *ui, const char *key)
{
    size_t length = strcspn(key, ".[");
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_component_type_at(ui, i)); i++) {
        if (strncmp(type->name, key, length) == 0 && !type->name[length]) {
            return gesso__property_named(type->properties, type->property_count, strchr(key, '.') + 1) != NULL;
        }
    }
    return false;
}

// `*picked` becomes the number that the key's last step picks, if it does.
static parsed_key parse(gesso_context *ui, const char *key, int32_t *picked)
{
    static const char letters[] = "xyzwrgba";
    char stem[256];
    size_t length = key ? strlen(key) : 0;
    const char *letter = length > 2 && key[length - 2] == '.' ? strchr(letters, key[length - 1]) : NULL;
    if (!letter || length > sizeof stem || is_whole_key(ui, key)) {
        return gesso__parse_key(ui, key);
    }
    *picked = (int32_t)(letter - letters) % TWEEN_NUMBERS;
    memcpy(stem, key, length - 2);
    stem[length - 2] = 0;
    return gesso__parse_key(ui, stem);
}

uint32_t gesso__link_of_target(const gesso_context *ui, const tween_target *target)
{
    int32_t index = target->key.index;
    for (uint32_t link = find_node(ui, target->node)->components; link;) {
        component_ref part = component_of_link(ui, link);
        if (part.kind->type == target->key.type && index-- == 0) {
            return link;
        }
        link = header_of(part)->next;
    }
    return 0;
}

gesso_result gesso__find_target(gesso_context *ui, gesso_node node, const char *key, tween_target *target)
{
    int32_t picked = -1;
    *target = (tween_target){.node = node, .key = parse(ui, key, &picked)};
    if (!target->key.row) {
        return GESSO_ERROR_NOT_FOUND;
    }
    int32_t count = number_count(target->key.row);
    if (count == 0 || picked >= count) {
        return gesso__fail(ui, GESSO_ERROR_BAD_ARGUMENT, "'%.200s' cannot be tweened: %s", key,
                           count ? "the property has no such number" : "it is not a number, a vector or a colour");
    }
    target->numbers = picked < 0 ? (1U << count) - 1 : 1U << picked;
    target->link = gesso__link_of_target(ui, target);
    return GESSO_OK;
}

gesso_result gesso__attach_target(gesso_context *ui, tween_target *target)
{
    const gesso_component_type *type = target->key.type;
    if (!type || target->link) {
        return GESSO_OK;
    }
    gesso_result result = gesso_component_set(ui, target->node, type, target->key.index, type->defaults);
    target->link = find_node(ui, target->node) ? gesso__link_of_target(ui, target) : 0;
    return result == GESSO_OK && !target->link ? gesso__refuse_node(ui, target->node) : result;
}

static gesso_value value_of(gesso_context *ui, const tween_target *target)
{
    const parsed_key *key = &target->key;
    if (!key->type) {
        return gesso__get_own_key(ui, target->node, key);
    }
    const void *values = target->link ? component_of_link(ui, target->link).values : key->type->defaults;
    return gesso_property_read(key->row, values);
}

void gesso__read_target(gesso_context *ui, const tween_target *target, double numbers[TWEEN_NUMBERS])
{
    gesso_value value = value_of(ui, target);
    for (int i = 0; i < TWEEN_NUMBERS; i++) {
        numbers[i] = value.type == GESSO_PROPERTY_INT ? (double)value.integer : (double)value.numbers[i];
    }
}

bool gesso__is_overruled(const gesso_context *ui, const tween_target *target)
{
    return target->key.in_transform && target->key.row->offset == offsetof(gesso_transform, anchored_position) &&
           is_placed_by_layout(ui, find_node(ui, target->node));
}

gesso_result gesso__write_target(gesso_context *ui, const tween_target *target, const double numbers[TWEEN_NUMBERS])
{
    if (gesso__is_overruled(ui, target)) {
        return GESSO_OK;
    }
    gesso_value value = value_of(ui, target);
    for (int i = 0; i < TWEEN_NUMBERS; i++) {
        value.numbers[i] = target->numbers >> i & 1 ? (float)numbers[i] : value.numbers[i];
    }
    if (value.type == GESSO_PROPERTY_INT) {
        value.integer = (int32_t)fmin(fmax(floor(numbers[0] + 0.5), INT32_MIN), INT32_MAX);
    }
    if (!target->link) {
        return gesso__set_own_key(ui, target->node, &target->key, &value);
    }
    component_ref part = component_of_link(ui, target->link);
    component_buffer values;
    memcpy(values.bytes, part.values, part.kind->type->size);
    gesso_property_write(target->key.row, &values, &value);
    return gesso__replace_component(ui, find_node(ui, target->node), part, &values);
}
