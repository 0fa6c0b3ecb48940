// Unity's dropdowns and input fields, and TextMeshPro's.
#ifndef GESSO_UNITY_TEXT_CONTROLS_H
#define GESSO_UNITY_TEXT_CONTROLS_H

#include "unity/mapping.h"

extern const field_mapping gesso__unity_dropdown_fields[], gesso__unity_input_field_fields[];

void gesso__unity_finish_dropdown(const component_import *component);
void gesso__unity_finish_input_field(const component_import *component);

#endif
