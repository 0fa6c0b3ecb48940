// Unity's controls and event system.
#ifndef GESSO_UNITY_CONTROL_H
#define GESSO_UNITY_CONTROL_H

#include "unity/mapping.h"

#include <gesso/component.h>

// Null for any other class.
const class_mapping *gesso__unity_control_mapping(const char *class_name);

// Adds a set_active for each such call that is saved in the component's events. Other calls need scripts.
void gesso__unity_add_saved_calls(const component_import *component, const gesso_component_type *type);

// In Unity a canvas without a raycaster is never hit, so here it is given a disabled one.
void gesso__unity_check_raycaster(unity_import *import, const unity_object *transform);

#endif
