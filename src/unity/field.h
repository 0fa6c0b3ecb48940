// The fields of an object: what its file saved, seen through the overrides of the instances around it.
#ifndef GESSO_UNITY_FIELD_H
#define GESSO_UNITY_FIELD_H

#include "file/yaml_tree.h"
#include "unity/import.h"

// A struct, a list or one value. All zeros is an absent field, from which every function here reads nothing.
typedef struct unity_field {
    const yaml_item *item;
    const unity_scope *scope; // Where `item` was written.
    struct field_edit *edit;  // The overrides at and below it, if it has any.
} unity_field;

typedef struct unity_reference {
    int64_t id; // 0 refers to nothing.
    bool is_external;
    unity_guid guid; // Of the file that holds the object, if it is external.
    const char *guid_text;
    const unity_scope *scope; // Where a local id is to be looked up.
    file_place place;
} unity_reference;

// `path` is names joined by dots, such as "m_FontData.m_FontSize".
unity_field gesso__unity_field(unity_field parent, const char *path);

// The field at `path`, or if that is absent the one that older versions of Unity wrote in its place.
unity_field gesso__unity_field_or(unity_field parent, const char *path, const char *old_path);

static inline bool field_exists(unity_field field)
{
    return field.item || field.edit;
}

uint32_t gesso__unity_count(unity_field list);
unity_field gesso__unity_item(unity_field list, uint32_t index);

// Never null.
const char *gesso__unity_text(unity_field field);

// These give `absent` for an absent or empty field. What is not a finite number is also a fault in its file.
float gesso__unity_float(unity_import *import, unity_field parent, const char *path, float absent);
int64_t gesso__unity_integer(unity_import *import, unity_field parent, const char *path, int64_t absent);
gesso_vec2 gesso__unity_vec2(unity_import *import, unity_field parent, const char *path, gesso_vec2 absent);

// A word or a list in place of a struct is a fault in its file too. `length` bytes of `name` are for the message.
void gesso__unity_expect_struct(unity_import *import, unity_field field, const char *name, size_t length);

// Reads a vector, rect or colour over the first `count` of `numbers`, which keep their values where it has none.
void gesso__unity_numbers(unity_import *import, unity_field parent, const char *path, float *numbers, int32_t count);
// The same for a field that has been found already. `name` is for messages.
void gesso__unity_field_numbers(unity_import *import, unity_field field, const char *name, float *numbers,
                                int32_t count);
float gesso__unity_field_float(unity_import *import, unity_field field, const char *name, float absent);
gesso_color gesso__unity_color(unity_import *import, unity_field field, const char *name, gesso_color absent);

unity_reference gesso__unity_reference(unity_field field);

// Whether it is to one of the resources that come with Unity, which no project holds.
static inline bool is_built_in(unity_reference reference)
{
    return reference.is_external && reference.guid.high == 0 &&
           (reference.guid.low == 0xF000000000000000U || reference.guid.low == 0xE000000000000000U);
}

// How a report names such a resource.
const char *gesso__unity_built_in_name(unity_import *import, unity_reference reference);

file_place gesso__unity_place(unity_field field);

// Where an override of the field, or of a part of it, was written.
file_place gesso__unity_override_place(unity_field field);

// Applies one entry of an instance's m_Modifications to an object's fields.
void gesso__unity_override(unity_import *import, unity_field *fields, unity_field modification);

#endif
