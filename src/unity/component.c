#include "unity/component.h"

#include "unity/control.h"
#include "unity/layout_element.h"
#include "unity/mapping.h"
#include "unity/remark.h"
#include "unity/script.h"
#include "unity/sprite.h"
#include "unity/texture.h"

#include <gesso/clip.h>
#include <gesso/context.h>
#include <gesso/graphic.h>
#include <gesso/node.h>

enum { MAX_COMPONENT_BYTES = 512 };

static const gesso_property *find_property(const gesso_component_type *type, const char *name)
{
    for (int32_t i = 0; i < type->property_count; i++) {
        if (strcmp(type->properties[i].name, name) == 0) {
            return &type->properties[i];
        }
    }
    return NULL;
}

static int32_t read_int32(const component_import *component, const char *path, int32_t absent)
{
    int64_t number = gesso__unity_integer(component->import, component->fields, path, absent);
    return number < INT32_MIN ? INT32_MIN : (number > INT32_MAX ? INT32_MAX : (int32_t)number);
}

// A later Unity may have more choices than we do.
static int32_t read_choice(const component_import *component, const char *path, const char *const *choices,
                           int32_t absent)
{
    int32_t number = read_int32(component, path, absent);
    for (int32_t i = 0; choices[i]; i++) {
        if (i == number) {
            return number;
        }
    }
    gesso__unity_note(component->import, "setting not understood",
                      gesso__unity_format(component->import, "%s: %d", path, number),
                      gesso__unity_place(gesso__unity_field(component->fields, path)));
    return absent;
}

static void read_property(const component_import *component, const char *path, const gesso_property *property)
{
    unity_import *import = component->import;
    unity_field field = gesso__unity_field(component->fields, path);
    gesso_value value = gesso_property_read(property, component->values);
    bool is_reference = property->type == GESSO_PROPERTY_NODE || property->type == GESSO_PROPERTY_TEXTURE ||
                        property->type == GESSO_PROPERTY_SPRITE;
    if (is_reference && !field.edit) {
        gesso__unity_expect_struct(import, field, path, strlen(path));
    }
    switch (property->type) {
    case GESSO_PROPERTY_BOOL:
        value.integer = read_int32(component, path, value.integer) != 0;
        break;
    case GESSO_PROPERTY_INT:
        value.integer = read_int32(component, path, value.integer);
        break;
    case GESSO_PROPERTY_ENUM:
        value.integer = read_choice(component, path, property->choices, value.integer);
        break;
    case GESSO_PROPERTY_FLOAT:
        value.numbers[0] = gesso__unity_float(import, component->fields, path, value.numbers[0]);
        break;
    case GESSO_PROPERTY_STRING:
        value.text = field_exists(field) ? gesso__unity_text(field) : value.text;
        break;
    case GESSO_PROPERTY_NODE: {
        const unity_object *target = gesso__unity_follow(field);
        value.id = target ? target->node.id : 0;
        break;
    }
    case GESSO_PROPERTY_TEXTURE:
        value.id = gesso__unity_texture(import, gesso__unity_reference(field)).id;
        break;
    case GESSO_PROPERTY_SPRITE:
        value.id = gesso__unity_sprite(import, gesso__unity_reference(field)).id;
        break;
    default:
        gesso__unity_numbers(import, component->fields, path, value.numbers,
                             gesso_property_number_count(property->type));
    }
    gesso_property_write(property, component->values, &value);
    if (field.edit) {
        gesso__unity_remark(import, GESSO_REMARK_OVERRIDE, property->name, gesso__unity_override_place(field));
    }
}

static void read_properties(const component_import *component, const gesso_component_type *type,
                            const field_mapping *rows)
{
    for (const field_mapping *row = rows; row && row->field; row++) {
        bool is_old = row->old_field && !field_exists(gesso__unity_field(component->fields, row->field));
        const gesso_property *property = find_property(type, row->property);
        if (property) {
            read_property(component, is_old ? row->old_field : row->field, property);
        } else {
            gesso__unity_fail(component->import, GESSO_ERROR_NOT_FOUND, object_place(component->object),
                              gesso__unity_format(component->import, "Gesso's table names %s.%s, which does not exist",
                                                  type->name, row->property));
        }
    }
}

// A node has one graphic, one layout group and one control, and one of each type that is not an effect.
static bool has_room_for(gesso_context *ui, gesso_node node, const gesso_component_type *type)
{
    const gesso_component_type *other = NULL;
    for (int32_t i = 0; !type->modify_mesh && (other = gesso_node_component_at(ui, node, i)) != NULL; i++) {
        if (other == type || (other->build_mesh && type->build_mesh) || (other->arrange && type->arrange) ||
            (other->is_control && type->is_control)) {
            return false;
        }
    }
    return true;
}

// False if the node has no room for it.
static bool add_component(component_import component, const class_mapping *mapping, element_merge *elements)
{
    static const field_mapping behaviour_fields[] = {{"m_Enabled", "enabled", NULL}, {0}};
    gesso_context *ui = component.import->load->ui;
    gesso_node node = component.transform->node;
    const gesso_component_type *type = gesso_component_type_find(ui, mapping->type_name);
    if (!has_room_for(ui, node, type)) {
        gesso__unity_note(component.import, "second component of its kind", mapping->class_name,
                          object_place(component.object));
        return false;
    }
    _Alignas(uint64_t) unsigned char values[MAX_COMPONENT_BYTES];
    component.values = memcpy(values, type->defaults, type->size);
    read_properties(&component, type, behaviour_fields);
    read_properties(&component, type, mapping->shared);
    read_properties(&component, type, mapping->own);
    if (mapping->finish) {
        mapping->finish(&component);
    }
    if (type == gesso_layout_element_type()) {
        gesso__unity_merge_element(elements, component.values);
    } else if (!component.import->failure) {
        gesso__unity_check(component.import, gesso_component_add(ui, node, type, values));
        gesso__unity_add_saved_calls(&component, type);
    }
    return true;
}

// Null if there is nothing to add.
static const class_mapping *choose_mapping(unity_import *import, unity_object *component)
{
    const char *name = gesso__unity_class_name(import, component);
    if (!name && component->class_id == CLASS_MONO_BEHAVIOUR) {
        name = gesso__unity_custom_script_base(import, component);
    }
    const class_mapping *mapping = name ? gesso__unity_mapping(name) : NULL;
    if (name && !mapping) {
        gesso__unity_note(import, "component not understood", name, object_place(component));
        gesso__unity_remark_class(import, component);
    }
    return mapping && mapping->type_name && field_exists(gesso__unity_fields(import, component)) ? mapping : NULL;
}

// The transparent stand-in for a script's graphic would mask out everything. Its rect is the better guess.
static void mask_by_rect(unity_import *import, gesso_node node)
{
    gesso_context *ui = import->load->ui;
    gesso_mask mask;
    if (gesso_mask_get(ui, node, &mask) == GESSO_OK && mask.enabled) {
        mask.show_mask_graphic = false;
        gesso__unity_check(import, gesso_mask_set(ui, node, &mask));
        gesso__unity_check(import, gesso_node_set_color(ui, node, gesso_rgb(0xFFFFFF)));
    }
}

static bool has_layout_group(gesso_context *ui, gesso_node node)
{
    const gesso_component_type *type = gesso_node_component_at(ui, node, 0);
    for (int32_t i = 1; type && !type->arrange; i++) {
        type = gesso_node_component_at(ui, node, i);
    }
    return type != NULL;
}

void gesso__unity_add_components(unity_import *import, unity_object *transform)
{
    gesso_context *ui = import->load->ui;
    element_merge elements = {0};
    bool has_script_graphic = false;
    import->node = transform->node;
    gesso__unity_remark_origin(import, transform);
    for (unity_object *object = transform->partner ? transform->partner->members.first : NULL;
         object && !import->failure; object = object->next) {
        const class_mapping *mapping = object->is_removed ? NULL : choose_mapping(import, object);
        if (mapping &&
            add_component((component_import){import, object, transform, object->fields, NULL}, mapping, &elements)) {
            has_script_graphic = has_script_graphic || strcmp(mapping->class_name, "Graphic") == 0;
        }
    }
    if (has_script_graphic && !import->failure) {
        mask_by_rect(import, transform->node);
    }
    gesso__unity_check_raycaster(import, transform);
    // Only RectTransforms are members of a layout group.
    if (transform->class_id == CLASS_TRANSFORM && has_layout_group(ui, gesso_node_parent(ui, transform->node))) {
        gesso_layout_element ignored = gesso_layout_element_default();
        ignored.ignore_layout = true;
        elements = (element_merge){0};
        gesso__unity_merge_element(&elements, &ignored);
    }
    if (!import->failure) {
        gesso__unity_check(import, gesso__unity_set_elements(ui, transform->node, &elements));
    }
}
