// Sprites: whole pictures, parts of sheets, sprite assets and Unity's own.
#ifndef GESSO_UNITY_SPRITE_H
#define GESSO_UNITY_SPRITE_H

#include "unity/field.h"

// The zero sprite for a null reference, and for a missing sprite, which is reported.
gesso_sprite gesso__unity_sprite(unity_import *import, unity_reference reference);

#endif
