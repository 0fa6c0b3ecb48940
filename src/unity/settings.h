// What the files in a project's ProjectSettings say about its UI.
#ifndef GESSO_UNITY_SETTINGS_H
#define GESSO_UNITY_SETTINGS_H

#include "unity/import.h"

// A gesso_color_space.
int32_t gesso__unity_color_space(unity_import *import);

// How far the layer of that id is drawn after the default one. An unknown layer is reported, and is the default.
int32_t gesso__unity_sorting_layer(unity_import *import, int64_t id, file_place place);

#endif
