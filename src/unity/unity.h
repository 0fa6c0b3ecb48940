// Reads Unity's prefabs and scenes.
#ifndef GESSO_UNITY_UNITY_H
#define GESSO_UNITY_UNITY_H

#include "file/loader.h"

// Loads the ".prefab" or ".unity" file at `path`, with all that it needs from its project.
gesso_result gesso__load_unity(loader *load, const char *path);

#endif
