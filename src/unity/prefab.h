// Resolves a file into objects: each prefab instance becomes a copy of its source, with the instance's changes.
#ifndef GESSO_UNITY_PREFAB_H
#define GESSO_UNITY_PREFAB_H

#include "unity/object.h"

typedef struct unity_tree {
    object_list roots;             // Top-level transforms, in order.
    ARRAY(unity_object *) objects; // All of them.
    ARRAY(unity_object *) placed;  // The transforms that have been given nodes, in tree order.
} unity_tree;

void gesso__unity_resolve_file(unity_import *import, unity_file *file, unity_tree *tree);

#endif
