// The outlines that the Sprite Editor saves in a picture's settings.
#ifndef GESSO_UNITY_SPRITE_OUTLINE_H
#define GESSO_UNITY_SPRITE_OUTLINE_H

#include "unity/field.h"

// Gives a sprite, whose rect is set, the triangles of a list of paths. `scale` is the texels to a pixel of the file.
// Paths that cannot be filled leave it without, and so with a traced outline.
void gesso__unity_read_outline(unity_import *import, unity_field paths, float scale, gesso_sprite_info *sprite);

#endif
