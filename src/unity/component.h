// Gives a node the components of its GameObject, by the tables of mapping.h.
#ifndef GESSO_UNITY_COMPONENT_H
#define GESSO_UNITY_COMPONENT_H

#include "unity/object.h"

// The transform's parent must have been given its own first.
void gesso__unity_add_components(unity_import *import, unity_object *transform);

#endif
