#include "unity/material.h"

#include "base/scalar.h"
#include "unity/object.h"
#include "unity/remark.h"

enum { DEFAULT_MATERIAL = 10754, DEFAULT_FONT_SHADER = 10760, DEFAULT_SHADER = 10770 };

// A list has items such as "_Color: value", or in Unity 5 "first: {name: _Color}" and "second: value".
// Unity 4 has a map of these, all under the key "data".
unity_field gesso__unity_saved_property(unity_field list, const char *name)
{
    for (uint32_t i = 0; list.item && list.item->kind != YAML_SCALAR && i < list.item->count; i++) {
        unity_field entry = list;
        entry.item = list.item->kind == YAML_MAP ? yaml_value_at(list.item, i) : &list.item->items[i];
        if (strcmp(gesso__unity_text(gesso__unity_field(entry, "first.name")), name) == 0) {
            return gesso__unity_field(entry, "second");
        }
        if (field_exists(gesso__unity_field(entry, name))) {
            return gesso__unity_field(entry, name);
        }
    }
    return (unity_field){0};
}

// A scene may hold a material itself.
unity_field gesso__unity_material_fields(unity_import *import, unity_reference reference)
{
    unity_problem problem = problem_missing("none");
    unity_field fields = {0};
    if (reference.is_external) {
        unity_file *file = gesso__unity_open_asset(import, reference, ASSET_MATERIAL, &problem);
        fields = file ? gesso__unity_asset_fields(import, file, CLASS_MATERIAL, reference.id) : fields;
    } else {
        unity_object *object = gesso__unity_find(reference.scope, reference.id);
        fields = object && object->class_id == CLASS_MATERIAL ? gesso__unity_fields(import, object) : fields;
    }
    if (!field_exists(fields)) {
        gesso__unity_note_problem(import, "missing material", problem, reference.place);
    }
    return fields;
}

void gesso__unity_apply_material(unity_import *import, unity_field field, gesso_color *color)
{
    unity_reference reference = gesso__unity_reference(field);
    if (!reference.id || (is_built_in(reference) && reference.id == DEFAULT_MATERIAL)) {
        return;
    }
    // Even with the default shader, a material of its own is batched apart.
    gesso__unity_remark(import, GESSO_REMARK_STAND_IN, "", reference.place);
    if (is_built_in(reference)) {
        gesso__unity_note(import, "material not understood", gesso__unity_built_in_name(import, reference),
                          reference.place);
        return;
    }
    unity_field fields = gesso__unity_material_fields(import, reference);
    unity_reference shader = gesso__unity_reference(gesso__unity_field(fields, "m_Shader"));
    if (is_built_in(shader) && (shader.id == DEFAULT_SHADER || shader.id == DEFAULT_FONT_SHADER)) {
        unity_field colors = gesso__unity_field(fields, "m_SavedProperties.m_Colors");
        gesso_color tint =
            gesso__unity_color(import, gesso__unity_saved_property(colors, "_Color"), "_Color", gesso_rgb(0xFFFFFF));
        *color = (gesso_color){saturate(color->r * tint.r), saturate(color->g * tint.g), saturate(color->b * tint.b),
                               saturate(color->a * tint.a)};
    } else if (field_exists(fields)) {
        const char *name = gesso__unity_text(gesso__unity_field(fields, "m_Name"));
        gesso__unity_note(import, "shader not understood", gesso__unity_format(import, "that of material %s", name),
                          reference.place);
    }
}
