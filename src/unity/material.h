// Materials. Only those with the default UI shader can be drawn.
#ifndef GESSO_UNITY_MATERIAL_H
#define GESSO_UNITY_MATERIAL_H

#include "unity/field.h"

// The fields of a material. Absent if it is missing, which is reported.
unity_field gesso__unity_material_fields(unity_import *import, unity_reference reference);

// One value in a material's list of textures, floats or colours.
unity_field gesso__unity_saved_property(unity_field list, const char *name);

// Multiplies `color` by the tint of the material that a graphic's field refers to. Reports any other shader.
void gesso__unity_apply_material(unity_import *import, unity_field field, gesso_color *color);

#endif
