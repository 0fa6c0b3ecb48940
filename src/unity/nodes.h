// Makes a node for each GameObject that bears on the UI, with its name, place and source.
#ifndef GESSO_UNITY_NODES_H
#define GESSO_UNITY_NODES_H

#include "unity/prefab.h"

// Fills in the tree's `placed`, and the `node` of those transforms, their GameObjects and their components.
void gesso__unity_make_nodes(unity_import *import, unity_tree *tree, bool is_prefab);

#endif
