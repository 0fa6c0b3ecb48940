// Style sheets, gradient presets, and the assets that rich text names in its tags.
#ifndef GESSO_UNITY_TEXT_TAGS_H
#define GESSO_UNITY_TEXT_TAGS_H

#include "unity/text/asset.h"

// The fields of a style sheet. Absent for a null reference, and for a missing sheet, which is reported.
unity_field gesso__unity_style_sheet(unity_import *import, unity_field field);

// The text between the tags of the style of that hash code, from `sheet` or the project's own.
const char *gesso__unity_apply_style(unity_import *import, const char *text, unity_field sheet, int64_t hash_code);

// Reads the corners of a gradient that is written out, and of a preset that a field refers to, over `gradient`.
void gesso__unity_read_gradient(unity_import *import, unity_field corners, gesso_text_gradient *gradient);
void gesso__unity_read_gradient_preset(unity_import *import, unity_field field, gesso_text_gradient *gradient);

// Defines the project's styles, and loads what the import's `tagged` texts name.
void gesso__unity_load_tagged_assets(unity_import *import);

#endif
