// Shorthand for writing a component's property table and its four public functions.
#ifndef GESSO_BASE_TABLE_H
#define GESSO_BASE_TABLE_H

#include <float.h>

#include <gesso/component.h>

#include "base/memory.h"

// The names of gesso_alignment's values.
extern const char *const gesso__alignments[];

// A row is named after its field. `...` are its gesso_dirty bits, then any other members by name.
#define PROPERTY(component, field, kind, ...)                                                                       \
    {                                                                                                               \
        .name = #field, .type = GESSO_PROPERTY_##kind, .offset = offsetof(component, field), .dirties = __VA_ARGS__ \
    }

#define ENABLED_PROPERTY(component) PROPERTY(component, enabled, BOOL, GESSO_DIRTY_ROLE)

extern const char *const gesso__mask_interactions[];

#define GRAPHIC_PROPERTIES(component)                                                 \
    ENABLED_PROPERTY(component), PROPERTY(component, color, COLOR, GESSO_DIRTY_MESH), \
        PROPERTY(component, raycast_target, BOOL, GESSO_DIRTY_BOUNDS),                \
        PROPERTY(component, raycast_padding, VEC4, GESSO_DIRTY_BOUNDS),               \
        PROPERTY(component, maskable, BOOL, GESSO_DIRTY_ROLE),                        \
        PROPERTY(component, mask_interaction, ENUM, GESSO_DIRTY_MESH, .choices = gesso__mask_interactions)

#define COMPONENT_DEFAULTS(component) .marker = MARKER_OF(component), .enabled = true

#define GRAPHIC_DEFAULTS(component) \
    COMPONENT_DEFAULTS(component), .raycast_target = true, .maskable = true, .color = {1, 1, 1, 1}

// The first members of a gesso_component_type.
#define COMPONENT_TABLE(key, default_values, rows)                                                     \
    .name = #key, .size = sizeof(default_values), .defaults = &(default_values), .properties = (rows), \
    .property_count = (int32_t)COUNT_OF(rows)

// Defines gesso_KEY_default, _get and _type, for the struct gesso_VALUES.
#define COMPONENT_GETTERS(key, values, description)                                               \
    const gesso_component_type *gesso_##key##_type(void)                                          \
    {                                                                                             \
        return &(description);                                                                    \
    }                                                                                             \
    gesso_##values gesso_##key##_default(void)                                                    \
    {                                                                                             \
        return *(const gesso_##values *)(description).defaults;                                   \
    }                                                                                             \
    gesso_result gesso_##key##_get(gesso_context *ui, gesso_node node, gesso_##values *component) \
    {                                                                                             \
        return gesso_component_get(ui, node, &(description), 0, component);                       \
    }

// Those and gesso_KEY_set.
#define COMPONENT_FUNCTIONS_FOR(key, values, description)                                               \
    COMPONENT_GETTERS(key, values, description)                                                         \
    gesso_result gesso_##key##_set(gesso_context *ui, gesso_node node, const gesso_##values *component) \
    {                                                                                                   \
        return gesso_component_set(ui, node, &(description), 0, component);                             \
    }

#define COMPONENT_FUNCTIONS(key, description) COMPONENT_FUNCTIONS_FOR(key, key, description)

#endif
