// Stand-ins for the sprites of Unity's stock controls. They have the originals' sizes and borders, and are drawn here.
#ifndef GESSO_UNITY_STOCK_SPRITE_H
#define GESSO_UNITY_STOCK_SPRITE_H

#include "unity/import.h"

// Makes the sprite of a built-in resource's id. The zero sprite if it is not one of these.
gesso_sprite gesso__unity_stock_sprite(unity_import *import, int64_t id);

#endif
