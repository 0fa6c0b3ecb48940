// TextMeshPro's font assets.
#ifndef GESSO_UNITY_TEXT_FONT_ASSET_H
#define GESSO_UNITY_TEXT_FONT_ASSET_H

#include "unity/text/asset.h"

// A text's font. For a null reference, and for a missing asset, which is reported, it is the project's default, or
// else the built-in font. Null only when the import has failed.
const unity_font *gesso__unity_font_asset(unity_import *import, unity_field field);

// Makes the font that a tag names.
unity_problem gesso__unity_font_resource(unity_import *import, const char *folder, const char *name);

// Gives it its material, fallbacks and weights.
void gesso__unity_link_font_asset(unity_import *import, const unity_font *font);

// Adds the project's fallback fonts, and then its default font, to the context's. `settings` are not yet set.
void gesso__unity_add_global_fallbacks(unity_import *import, gesso_font_settings *settings);

#endif
