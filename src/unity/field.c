#include "unity/field.h"

#include "base/ascii.h"
#include "base/number.h"
#include "base/scalar.h"

// Saved trees are shared by all instances of a prefab, so overrides go in a sparse tree that lies over them.
typedef struct field_edit {
    const char *name;
    size_t name_length;
    unity_field field;          // Its `edit` is this one.
    const yaml_item *reference; // An override has both a value and a reference; the reader knows which counts.
    struct field_edit *first, *next;
    unity_field *items; // Not null once it has been overridden as a list.
    uint32_t count;
} field_edit;

static unity_field saved_child(unity_field parent, const char *name, size_t length)
{
    const yaml_item *item = gesso__yaml_find(parent.item, name, length);
    return item ? (unity_field){.item = item, .scope = parent.scope} : (unity_field){0};
}

static unity_field child(unity_field parent, const char *name, size_t length, size_t *edits_passed)
{
    for (const field_edit *edit = parent.edit ? parent.edit->first : NULL; edit; edit = edit->next) {
        if (edit->name_length == length && memcmp(edit->name, name, length) == 0) {
            return edit->field;
        }
        ++*edits_passed;
    }
    return saved_child(parent, name, length);
}

static size_t name_length(const char *path)
{
    size_t length = 0;
    while (path[length] && path[length] != '.') {
        length++;
    }
    return length;
}

unity_field gesso__unity_field(unity_field parent, const char *path)
{
    size_t edits_passed = 0;
    for (;;) {
        size_t length = name_length(path);
        parent = child(parent, path, length, &edits_passed);
        if (!path[length]) {
            return parent;
        }
        path += length + 1;
    }
}

unity_field gesso__unity_field_or(unity_field parent, const char *path, const char *old_path)
{
    unity_field field = gesso__unity_field(parent, path);
    return field_exists(field) ? field : gesso__unity_field(parent, old_path);
}

uint32_t gesso__unity_count(unity_field list)
{
    if (list.edit && list.edit->items) {
        return list.edit->count;
    }
    return list.item && list.item->kind == YAML_LIST ? list.item->count : 0;
}

unity_field gesso__unity_item(unity_field list, uint32_t index)
{
    if (index >= gesso__unity_count(list)) {
        return (unity_field){0};
    }
    if (list.edit && list.edit->items) {
        unity_field item = list.edit->items[index];
        return item.edit ? item.edit->field : item;
    }
    return (unity_field){.item = &list.item->items[index], .scope = list.scope};
}

const char *gesso__unity_text(unity_field field)
{
    return field.item ? field.item->text : "";
}

file_place gesso__unity_place(unity_field field)
{
    return field.item ? (file_place){field.scope->path, field.item->line, 0} : (file_place){0};
}

file_place gesso__unity_override_place(unity_field field)
{
    while (field.edit && field.edit->first) {
        field = field.edit->first->field;
    }
    return gesso__unity_place(field);
}

void gesso__unity_expect_struct(unity_import *import, unity_field field, const char *name, size_t length)
{
    const yaml_item *item = field.item;
    if (item && item->kind != YAML_MAP && item->count > 0) {
        const char *found = item->kind == YAML_LIST ? "a list" : gesso__unity_format(import, "\"%.40s\"", item->text);
        gesso__unity_fault(
            import, field.scope, item->line, "bad number",
            gesso__unity_format(import, "%.*s is %s, where a map of its parts belongs", (int)length, name, found));
    }
}

// The field at `path`, after a check of the structs on the way if it is absent.
static unity_field checked_field(unity_import *import, unity_field parent, const char *path)
{
    unity_field field = gesso__unity_field(parent, path);
    size_t edits_passed = 0;
    size_t length = 0;
    for (const char *step = path; !field.item && step[length = name_length(step)]; step += length + 1) {
        parent = child(parent, step, length, &edits_passed);
        gesso__unity_expect_struct(import, parent, path, (size_t)(step - path) + length);
    }
    return field;
}

// `part` names a number within the field at `path`, or is empty.
static float read_float(unity_import *import, unity_field field, const char *path, const char *part, float absent)
{
    const yaml_item *item = field.item;
    if (!item || item->count == 0) {
        return absent;
    }
    float value = 0.0F;
    if (item->kind == YAML_SCALAR && gesso__parse_float(item->text, item->count, &value) && is_finite(value)) {
        return value;
    }
    const char *cause =
        gesso__unity_format(import, "%s%s%s is \"%.40s\", which is not a finite number", path, part[0] ? "." : "", part,
                            item->kind == YAML_SCALAR ? item->text : (item->kind == YAML_MAP ? "{...}" : "[...]"));
    gesso__unity_fault(import, field.scope, item->line, "bad number", cause);
    return absent;
}

float gesso__unity_float(unity_import *import, unity_field parent, const char *path, float absent)
{
    return read_float(import, checked_field(import, parent, path), path, "", absent);
}

int64_t gesso__unity_integer(unity_import *import, unity_field parent, const char *path, int64_t absent)
{
    unity_field field = checked_field(import, parent, path);
    const yaml_item *item = field.item;
    int64_t value = absent;
    if (item && item->kind != YAML_SCALAR) {
        (void)read_float(import, field, path, "", 0);
        return absent;
    }
    if (!item || !item->text[0] || gesso__parse_integer(item->text, item->count, &value)) {
        return value;
    }
    // Some fields have been floats or words in one version of Unity or another.
    bool is_true = equals_in_any_case(item->text, item->count, "true");
    if (is_true || equals_in_any_case(item->text, item->count, "false")) {
        return is_true;
    }
    return (int64_t)clamp_float(read_float(import, field, path, "", (float)absent), -1e18F, 1e18F);
}

void gesso__unity_field_numbers(unity_import *import, unity_field field, const char *name, float *numbers,
                                int32_t count)
{
    static const char *const spellings[4][3] = {{"x", "r"}, {"y", "g"}, {"z", "b", "width"}, {"w", "a", "height"}};
    gesso__unity_expect_struct(import, field, name, strlen(name));
    for (int32_t i = 0; field_exists(field) && i < min_int(count, 4); i++) {
        for (size_t j = 0; j < 3 && spellings[i][j]; j++) {
            unity_field part = gesso__unity_field(field, spellings[i][j]);
            if (part.item) {
                numbers[i] = read_float(import, part, name, spellings[i][j], numbers[i]);
                break;
            }
        }
    }
}

void gesso__unity_numbers(unity_import *import, unity_field parent, const char *path, float *numbers, int32_t count)
{
    gesso__unity_field_numbers(import, checked_field(import, parent, path), path, numbers, count);
}

gesso_vec2 gesso__unity_vec2(unity_import *import, unity_field parent, const char *path, gesso_vec2 absent)
{
    float numbers[2] = {absent.x, absent.y};
    gesso__unity_numbers(import, parent, path, numbers, 2);
    return (gesso_vec2){numbers[0], numbers[1]};
}

float gesso__unity_field_float(unity_import *import, unity_field field, const char *name, float absent)
{
    return read_float(import, field, name, "", absent);
}

gesso_color gesso__unity_color(unity_import *import, unity_field field, const char *name, gesso_color absent)
{
    float numbers[4] = {absent.r, absent.g, absent.b, absent.a};
    gesso__unity_field_numbers(import, field, name, numbers, 4);
    return (gesso_color){numbers[0], numbers[1], numbers[2], numbers[3]};
}

const char *gesso__unity_built_in_name(unity_import *import, unity_reference reference)
{
    return gesso__unity_format(import, "built-in resource %lld", (long long)reference.id);
}

unity_reference gesso__unity_reference(unity_field field)
{
    const yaml_item *map = field.edit && field.edit->reference ? field.edit->reference : field.item;
    const yaml_item *id = gesso__yaml_get(map, "fileID");
    unity_reference reference = {.guid_text = "", .scope = field.scope};
    if (!id || !gesso__parse_integer(id->text, id->count, &reference.id)) {
        return reference;
    }
    reference.place = (file_place){field.scope->path, id->line, 0};
    const yaml_item *guid = gesso__yaml_get(map, "guid");
    if (guid) {
        reference.guid_text = guid->text;
        reference.is_external = !gesso__unity_parse_guid(guid->text, guid->count, &reference.guid) ||
                                reference.guid.high || reference.guid.low;
    }
    return reference;
}

// Gives the field an edit of its own, if it has none yet.
static field_edit *start_edit(unity_import *import, unity_field *field)
{
    if (!field->edit && (field->edit = gesso__unity_alloc(import, 1, sizeof(field_edit))) != NULL) {
        field->edit->field = *field;
    }
    return field->edit;
}

static field_edit *edit_child(unity_import *import, field_edit *parent, const char *name, size_t length,
                              file_place place)
{
    size_t edits_passed = 0;
    unity_field field = child(parent->field, name, length, &edits_passed);
    // The search is linear, so an object with thousands of overridden names counts for more.
    if (!gesso__unity_expand_by(import, edits_passed / 8, place)) {
        return NULL;
    }
    if (!field.edit && start_edit(import, &field)) {
        field.edit->name = name;
        field.edit->name_length = length;
        field.edit->next = parent->first;
        parent->first = field.edit;
    }
    return field.edit;
}

// A copy that later overrides can change without changing the original.
static unity_field copy_field(unity_import *import, unity_field original, file_place place)
{
    if (!original.edit || !gesso__unity_expand_by(import, 1 + (size_t)original.edit->count, place)) {
        return original;
    }
    field_edit *copy = gesso__unity_alloc(import, 1, sizeof(*copy));
    if (!copy) {
        return original;
    }
    *copy = *original.edit;
    copy->field.edit = copy;
    for (field_edit **link = &copy->first; *link && !import->failure; link = &(*link)->next) {
        field_edit *below = copy_field(import, (*link)->field, place).edit;
        *link = below ? below : *link;
    }
    if (copy->items) {
        copy->items = gesso__unity_alloc(import, copy->count, sizeof(unity_field));
        for (uint32_t i = 0; copy->items && i < copy->count; i++) {
            copy->items[i] = copy_field(import, original.edit->items[i], place);
        }
    }
    return copy->field;
}

// A list grows by repeating its last item.
static void resize_list(unity_import *import, field_edit *list, int64_t size, file_place place)
{
    if (size < 0 || !gesso__unity_expand_by(import, size < INT32_MAX ? (size_t)size : INT32_MAX, place)) {
        return;
    }
    unity_field *items = gesso__unity_alloc(import, (size_t)size, sizeof(*items));
    uint32_t had = gesso__unity_count(list->field);
    for (uint32_t i = 0; items && i < size; i++) {
        items[i] = i < had || i == 0 ? gesso__unity_item(list->field, i) : copy_field(import, items[i - 1], place);
    }
    list->items = items;
    list->count = (uint32_t)size;
}

// `path` is "3]" and whatever follows. Null if the list has no such item.
static field_edit *edit_item(unity_import *import, field_edit *list, const char *path, file_place place)
{
    int64_t index = 0;
    size_t length = name_length(path);
    uint32_t count = gesso__unity_count(list->field);
    if (length == 0 || !gesso__parse_integer(path, length - 1, &index) || index < 0 || index >= count) {
        return NULL;
    }
    if (!list->items) {
        resize_list(import, list, count, place);
    }
    return list->items ? start_edit(import, &list->items[index]) : NULL;
}

void gesso__unity_override(unity_import *import, unity_field *fields, unity_field modification)
{
    enum { MAX_STEPS = 64 }; // Unity itself saves ten levels at most.
    static const char item_step[] = "Array.data[";
    const char *path = gesso__unity_text(gesso__unity_field(modification, "propertyPath"));
    file_place place = gesso__unity_place(modification);
    field_edit *edit = start_edit(import, fields);
    for (int32_t steps = 0; edit && steps < MAX_STEPS; steps++) {
        if (strcmp(path, "Array.size") == 0) {
            resize_list(import, edit, gesso__unity_integer(import, modification, "value", -1), place);
            return;
        }
        if (strncmp(path, item_step, strlen(item_step)) == 0) {
            path += strlen(item_step);
            edit = edit_item(import, edit, path, place);
        } else {
            edit = edit_child(import, edit, path, name_length(path), place);
        }
        path += name_length(path);
        if (edit && !path[0]) {
            edit->field.item = gesso__yaml_get(modification.item, "value");
            edit->field.scope = modification.scope;
            edit->reference = gesso__yaml_get(modification.item, "objectReference");
            return;
        }
        path++;
    }
}
