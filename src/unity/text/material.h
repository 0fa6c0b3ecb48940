// The materials of font assets, and their presets.
#ifndef GESSO_UNITY_TEXT_MATERIAL_H
#define GESSO_UNITY_TEXT_MATERIAL_H

#include "unity/text/asset.h"

// The material that a field refers to, for use with that font. It is the zero material for a null reference, for one
// that was made for another font's atlas, and for a missing one, which is reported.
gesso_material gesso__unity_text_material(unity_import *import, unity_field field, const unity_font *font);

// Makes the preset that a tag names.
unity_problem gesso__unity_material_resource(unity_import *import, const char *folder, const char *name);

#endif
