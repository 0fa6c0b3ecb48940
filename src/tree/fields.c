#include "tree/fields.h"

#include "tree/options.h"

// Where each type of property lives in a gesso_value, and its size in a struct.
static const struct {
    size_t size, place;
} FIELDS[] = {
    [GESSO_PROPERTY_BOOL] = {sizeof(bool), offsetof(gesso_value, integer)},
    [GESSO_PROPERTY_INT] = {sizeof(int32_t), offsetof(gesso_value, integer)},
    [GESSO_PROPERTY_ENUM] = {sizeof(int32_t), offsetof(gesso_value, integer)},
    [GESSO_PROPERTY_FLAGS] = {sizeof(int32_t), offsetof(gesso_value, integer)},
    [GESSO_PROPERTY_FLOAT] = {sizeof(float), offsetof(gesso_value, numbers)},
    [GESSO_PROPERTY_VEC2] = {sizeof(gesso_vec2), offsetof(gesso_value, numbers)},
    [GESSO_PROPERTY_VEC3] = {sizeof(gesso_vec3), offsetof(gesso_value, numbers)},
    [GESSO_PROPERTY_VEC4] = {sizeof(gesso_rect), offsetof(gesso_value, numbers)},
    [GESSO_PROPERTY_COLOR] = {sizeof(gesso_color), offsetof(gesso_value, numbers)},
    [GESSO_PROPERTY_STRING] = {sizeof(const char *), offsetof(gesso_value, text)},
    [GESSO_PROPERTY_POINTS] = {sizeof(gesso_points), offsetof(gesso_value, points)},
    [GESSO_PROPERTY_OPTIONS] = {sizeof(gesso_options), offsetof(gesso_value, options)},
    [GESSO_PROPERTY_NODE] = {sizeof(gesso_node), offsetof(gesso_value, id)},
    [GESSO_PROPERTY_TEXTURE] = {sizeof(gesso_texture), offsetof(gesso_value, id)},
    [GESSO_PROPERTY_SPRITE] = {sizeof(gesso_sprite), offsetof(gesso_value, id)},
    [GESSO_PROPERTY_FONT] = {sizeof(gesso_font), offsetof(gesso_value, id)},
    [GESSO_PROPERTY_MATERIAL] = {sizeof(gesso_material), offsetof(gesso_value, id)},
    [GESSO_PROPERTY_TEXT_SPRITES] = {sizeof(gesso_text_sprites), offsetof(gesso_value, id)},
};

size_t gesso__field_size(int32_t type)
{
    return (size_t)type < COUNT_OF(FIELDS) ? FIELDS[type].size : 0;
}

int32_t gesso_property_number_count(int32_t type)
{
    size_t size = gesso__field_size(type);
    return size && FIELDS[type].place == offsetof(gesso_value, numbers) ? (int32_t)(size / sizeof(float)) : 0;
}

static bool is_asset(int32_t type)
{
    return FIELDS[type].place == offsetof(gesso_value, id) && FIELDS[type].size == sizeof(uint32_t);
}

static const char *string_at(const char *field)
{
    const char *text;
    memcpy((void *)&text, field, sizeof text);
    return text ? text : "";
}

static gesso_points points_at(const char *field)
{
    gesso_points points;
    memcpy(&points, field, sizeof points);
    return points.items && points.count > 0 ? points : (gesso_points){0};
}

gesso_value gesso_property_read(const gesso_property *property, const void *component)
{
    const char *field = (const char *)component + property->offset;
    gesso_value value = {.type = property->type};
    if (property->read) {
        value.integer = property->read(component);
    } else if (property->type == GESSO_PROPERTY_BOOL) {
        value.integer = *field != 0;
    } else if (property->type == GESSO_PROPERTY_STRING) {
        value.text = string_at(field);
    } else if (property->type == GESSO_PROPERTY_POINTS) {
        value.points = points_at(field).items;
        value.integer = points_at(field).count;
    } else if (property->type == GESSO_PROPERTY_OPTIONS) {
        value.options = gesso__options_at(field).items;
        value.integer = gesso__options_at(field).count;
    } else if (is_asset(property->type)) {
        uint32_t id;
        memcpy(&id, field, sizeof id);
        value.id = id;
    } else {
        memcpy((char *)&value + FIELDS[property->type].place, field, FIELDS[property->type].size);
    }
    return value;
}

void gesso_property_write(const gesso_property *property, void *component, const gesso_value *value)
{
    char *field = (char *)component + property->offset;
    if (property->write) {
        property->write(component, value->integer);
    } else if (property->type == GESSO_PROPERTY_BOOL) {
        *field = (char)(value->integer != 0);
    } else if (property->type == GESSO_PROPERTY_POINTS) {
        memcpy(field, &(gesso_points){value->points, value->integer}, sizeof(gesso_points));
    } else if (property->type == GESSO_PROPERTY_OPTIONS) {
        memcpy(field, &(gesso_options){value->options, value->integer}, sizeof(gesso_options));
    } else if (is_asset(property->type)) {
        memcpy(field, &(uint32_t){(uint32_t)value->id}, sizeof(uint32_t));
    } else {
        memcpy(field, (const char *)value + FIELDS[property->type].place, FIELDS[property->type].size);
    }
}

static int lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    int index = 0;
    while (!(bits >> index & 1)) {
        index++;
    }
    return index;
#endif
}

// A stored string comes after a byte that counts the steps of room in its block. That is 0 for a long one, so that no
// short text holds on to a large block.
enum { ROOM_STEP = 8 };

static const char *store_string(gesso_context *ui, const char *text, size_t length)
{
    size_t steps = (length + 1) / ROOM_STEP + 1;
    char *block = gesso__alloc(&ui->allocator, steps, ROOM_STEP);
    if (!block) {
        return NULL;
    }
    *(unsigned char *)block = steps <= UINT8_MAX ? (unsigned char)steps : 0;
    return memcpy(block + 1, text, length + 1);
}

static bool has_room(const char *stored, size_t length)
{
    return *stored && length + 2 <= (size_t)(unsigned char)stored[-1] * ROOM_STEP;
}

void gesso__free_strings(gesso_context *ui, const component_kind *kind, const char *values, uint64_t which)
{
    for (; which; which &= which - 1) {
        const gesso_property *row = &kind->type->properties[lowest_bit(which)];
        if (row->type == GESSO_PROPERTY_POINTS) {
            gesso__free(&ui->allocator, points_at(values + row->offset).items);
        } else if (row->type == GESSO_PROPERTY_OPTIONS) {
            gesso__free(&ui->allocator, gesso__options_at(values + row->offset).items);
        } else if (*string_at(values + row->offset)) { // Empty ones are never copied.
            gesso__free(&ui->allocator, string_at(values + row->offset) - 1);
        }
    }
}

// Most calls change a field or two, so the structs are compared first and only those fields are looked at.
static uint64_t properties_that_may_differ(const component_kind *kind, const char *old, const char *values)
{
    uint64_t properties = 0;
    for (size_t word = 1; word < kind->type->size / 4; word++) {
        if (memcmp(old + 4 * word, values + 4 * word, 4) != 0) {
            properties |= kind->properties_in_word[word];
        }
    }
    return properties;
}

typedef enum field_state {
    FIELD_SAME,
    FIELD_CHANGED,
    FIELD_OVERWRITTEN, // A string has changed, within its old block.
    FIELD_NOT_FINITE,
    FIELD_NO_SUCH_CHOICE,
    FIELD_TOO_LONG,
    FIELD_NO_MEMORY
} field_state;

static field_state prepare_numbers(const gesso_property *row, const char *old, char *field)
{
    field_state state = FIELD_SAME;
    for (size_t at = 0; at < FIELDS[row->type].size; at += sizeof(float)) {
        float number;
        float before;
        memcpy(&number, field + at, sizeof number);
        memcpy(&before, old + at, sizeof before);
        if (!is_finite(number)) {
            return FIELD_NOT_FINITE;
        }
        if (row->min < row->max) {
            number = clamp_float(number, row->min, row->max);
            memcpy(field + at, &number, sizeof number);
        }
        state = number != before ? FIELD_CHANGED : state;
    }
    return state;
}

static bool prepare_integer(const gesso_property *row, char *field)
{
    int32_t number;
    memcpy(&number, field, sizeof number);
    if (row->type == GESSO_PROPERTY_ENUM || row->type == GESSO_PROPERTY_FLAGS) {
        int32_t count = 0;
        while (row->choices[count]) {
            count++;
        }
        return number >= 0 && (row->type == GESSO_PROPERTY_ENUM ? number < count : number >> (count - 1) == 0);
    }
    if (row->min < row->max) {
        number = (int32_t)fmin(fmax(number, row->min), row->max);
        memcpy(field, &number, sizeof number);
    }
    return true;
}

static field_state prepare_points(gesso_context *ui, const char *old, char *field)
{
    gesso_points points = points_at(field);
    gesso_points kept = old ? points_at(old) : (gesso_points){0};
    bool same = points.count == kept.count;
    for (int32_t i = 0; i < points.count; i++) {
        if (!is_finite(points.items[i].x) || !is_finite(points.items[i].y)) {
            return FIELD_NOT_FINITE;
        }
        same = same && points.items[i].x == kept.items[i].x && points.items[i].y == kept.items[i].y;
    }
    if (!same) {
        kept.count = points.count;
        kept.items =
            points.count ? gesso__copy(&ui->allocator, points.items, (size_t)points.count, sizeof(gesso_vec2)) : NULL;
    }
    if (kept.count && !kept.items) {
        return FIELD_NO_MEMORY;
    }
    memcpy(field, &kept, sizeof kept);
    return same ? FIELD_SAME : FIELD_CHANGED;
}

static field_state prepare_options(gesso_context *ui, const char *old, char *field)
{
    gesso_options options = gesso__options_at(field);
    gesso_options kept = old ? gesso__options_at(old) : (gesso_options){0};
    bool same = gesso__same_options(options, kept);
    if (!same) {
        kept = (gesso_options){options.count ? gesso__copy_options(&ui->allocator, options) : NULL, options.count};
    }
    if (kept.count && !kept.items) {
        return FIELD_NO_MEMORY;
    }
    memcpy(field, &kept, sizeof kept);
    return same ? FIELD_SAME : FIELD_CHANGED;
}

// `old` is null where there is no stored string to keep.
static field_state prepare_string(gesso_context *ui, const gesso_property *row, const char *old, char *field,
                                  bool may_overwrite)
{
    if (row->type == GESSO_PROPERTY_POINTS) {
        return prepare_points(ui, old, field);
    }
    if (row->type == GESSO_PROPERTY_OPTIONS) {
        return prepare_options(ui, old, field);
    }
    const char *text = string_at(field);
    size_t length = strlen(text);
    field_state state = FIELD_CHANGED;
    if (old && strcmp(text, string_at(old)) == 0) {
        text = string_at(old);
        state = FIELD_SAME;
    } else if (row->max > 0 && length > (size_t)row->max) {
        return FIELD_TOO_LONG;
    } else if (old && may_overwrite && length && has_room(string_at(old), length)) {
        text = memmove((char *)string_at(old), text, length + 1);
        state = FIELD_OVERWRITTEN;
    } else {
        text = length ? store_string(ui, text, length) : "";
    }
    if (!text) {
        return FIELD_NO_MEMORY;
    }
    memcpy(field, (const void *)&text, sizeof text);
    return state;
}

static field_state prepare_plain(const gesso_property *row, const char *old, char *field)
{
    if (FIELDS[row->type].place == offsetof(gesso_value, numbers)) {
        return prepare_numbers(row, old, field);
    }
    if (row->type == GESSO_PROPERTY_BOOL) {
        *field = (char)(*field != 0);
        return *field != *old ? FIELD_CHANGED : FIELD_SAME;
    }
    if (FIELDS[row->type].place == offsetof(gesso_value, integer) && !prepare_integer(row, field)) {
        return FIELD_NO_SUCH_CHOICE;
    }
    return memcmp(old, field, FIELDS[row->type].size) != 0 ? FIELD_CHANGED : FIELD_SAME;
}

static gesso_result refuse_field(gesso_context *ui, const char *owner, const gesso_property *row, field_state state)
{
    if (state == FIELD_NO_MEMORY) {
        return gesso__out_of_memory(ui);
    }
    if (state == FIELD_TOO_LONG) {
        return gesso__fail(ui, GESSO_ERROR_LIMIT, "%s.%s is longer than %ld bytes: split it among several nodes", owner,
                           row->name, (long)row->max);
    }
    return gesso__fail(ui, GESSO_ERROR_BAD_ARGUMENT, "%s.%s must be %s", owner, row->name,
                       state == FIELD_NOT_FINITE ? "finite" : "one of its enum's values");
}

gesso_result gesso__prepare_field(gesso_context *ui, const char *owner, const gesso_property *row, const void *old,
                                  void *values, bool *differs)
{
    field_state state = prepare_plain(row, (const char *)old + row->offset, (char *)values + row->offset);
    *differs |= state == FIELD_CHANGED;
    return state == FIELD_SAME || state == FIELD_CHANGED ? GESSO_OK : refuse_field(ui, owner, row, state);
}

gesso_result gesso__prepare_fields(gesso_context *ui, const component_kind *kind, const char *old, char *values,
                                   field_changes *changes)
{
    const gesso_component_type *type = kind->type;
    const char *before = old ? old : type->defaults;
    *changes = (field_changes){0};
    uint64_t left = properties_that_may_differ(kind, before, values) | (old ? 0 : kind->strings);
    while (left) {
        int index = lowest_bit(left & ~kind->strings ? left & ~kind->strings : left); // The strings come last.
        left &= ~((uint64_t)1 << index);
        const gesso_property *row = &type->properties[index];
        // Nothing can fail after the last, nor still point into its old string. Only labels change often enough to
        // gain, and an input field knows a new text by its address.
        bool may_overwrite = !left && kind->roles & NODE_GRAPHIC;
        field_state state = kind->strings >> index & 1 ? prepare_string(ui, row, old ? old + row->offset : NULL,
                                                                        values + row->offset, may_overwrite)
                                                       : prepare_plain(row, before + row->offset, values + row->offset);
        if (state == FIELD_CHANGED || state == FIELD_OVERWRITTEN) {
            changes->any = true;
            changes->dirties |= row->dirties;
            changes->strings |= state == FIELD_CHANGED ? kind->strings & (uint64_t)1 << index : 0;
        } else if (state != FIELD_SAME) {
            gesso__free_strings(ui, kind, values, changes->strings);
            return refuse_field(ui, type->name, row, state);
        }
    }
    return GESSO_OK;
}
