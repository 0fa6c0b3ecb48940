// Links the objects of one file to their parents and GameObjects, in Unity's order.
#ifndef GESSO_UNITY_HIERARCHY_H
#define GESSO_UNITY_HIERARCHY_H

#include "unity/object.h"

// `own` has an object for each of the file's documents, with its instances expanded and its stubs resolved.
// Returns the file's top-level transforms.
object_list gesso__unity_link(unity_import *import, object_span own);

#endif
