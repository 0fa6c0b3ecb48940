// TextMeshPro's sprite assets: pictures for use within text.
#ifndef GESSO_UNITY_TEXT_SPRITES_H
#define GESSO_UNITY_TEXT_SPRITES_H

#include "unity/text/asset.h"

// A text's sprites, which for a null reference are the project's default ones. The zero handle if they are missing.
// Every project names default ones and few use them, so those are reported only when `is_needed`.
gesso_text_sprites gesso__unity_text_sprites(unity_import *import, unity_field field, bool is_needed);

// Makes the sprites that a tag names.
unity_problem gesso__unity_sprites_resource(unity_import *import, const char *folder, const char *name);

#endif
