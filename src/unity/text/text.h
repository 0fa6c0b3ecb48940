// Unity's Text and TextMeshProUGUI as `legacy_text` and `text`.
#ifndef GESSO_UNITY_TEXT_TEXT_H
#define GESSO_UNITY_TEXT_TEXT_H

#include "unity/mapping.h"

extern const field_mapping gesso__unity_legacy_text_fields[];
extern const field_mapping gesso__unity_text_fields[];

void gesso__unity_finish_legacy_text(const component_import *component);
void gesso__unity_finish_text(const component_import *component);

// Call it after the last component, also when the import has failed. It loads what the texts and their fonts refer
// to, and gives the context the project's settings.
void gesso__unity_end_text(unity_import *import);

#endif
