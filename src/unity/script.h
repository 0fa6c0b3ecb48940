// Tells which of Unity's classes a component is.
#ifndef GESSO_UNITY_SCRIPT_H
#define GESSO_UNITY_SCRIPT_H

#include "unity/object.h"

// Such as "Canvas" or "Image". Null for a project's own script, and for a class that has nothing to do with UI.
const char *gesso__unity_class_name(unity_import *import, unity_object *component);

// Reports a project's own script, whose code is not run. Returns the class that its fields show it to extend, or null.
const char *gesso__unity_custom_script_base(unity_import *import, unity_object *component);

#endif
