// Which of our components each of Unity's classes becomes, and from which fields its properties come.
#ifndef GESSO_UNITY_MAPPING_H
#define GESSO_UNITY_MAPPING_H

#include "unity/object.h"

// The property's type says how the field is read. Enums have Unity's order.
typedef struct field_mapping {
    const char *field; // Null ends a list.
    const char *property;
    const char *old_field; // What earlier versions of Unity called it, if that differs.
} field_mapping;

// One component on its way to a node.
typedef struct component_import {
    unity_import *import;
    unity_object *object;
    unity_object *transform;
    unity_field fields;
    void *values; // The component's struct. A property keeps its default where the field is absent.
} component_import;

static inline void note_setting(const component_import *component, const char *subject)
{
    gesso__unity_note(component->import, "setting not understood", subject, object_place(component->object));
}

typedef struct class_mapping {
    const char *class_name;
    const char *type_name;                             // Null for a class that needs nothing done.
    const field_mapping *shared;                       // Those of a base class. May be null.
    const field_mapping *own;                          // May be null.
    void (*finish)(const component_import *component); // For what a table cannot say. May be null.
} class_mapping;

// Null for a class that is not understood.
const class_mapping *gesso__unity_mapping(const char *class_name);

#endif
