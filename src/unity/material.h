// Materials. Only those with the default UI shader can be drawn.
#ifndef GESSO_UNITY_MATERIAL_H
#define GESSO_UNITY_MATERIAL_H

#include "unity/field.h"

// Multiplies `color` by the tint of the material that a graphic's field refers to. Reports any other shader.
void gesso__unity_apply_material(unity_import *import, unity_field field, gesso_color *color);

#endif
