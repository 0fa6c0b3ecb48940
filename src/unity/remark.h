// Records what a file says of its nodes that their components cannot hold. Remarks are about the import's `node`.
#ifndef GESSO_UNITY_REMARK_H
#define GESSO_UNITY_REMARK_H

#include "unity/object.h"

void gesso__unity_remark(unity_import *import, gesso_remark_kind kind, const char *subject, file_place place);

// The notice, such as "missing sprite", for an asset that cannot be used, with the remarks that go with it.
void gesso__unity_note_asset(unity_import *import, const char *notice, unity_problem problem, unity_reference reference,
                             asset_kind kind);

// For a project's own script, and for one of Unity's classes that is not understood.
void gesso__unity_remark_script(unity_import *import, unity_reference script, file_place place);
void gesso__unity_remark_class(unity_import *import, unity_object *component);

void gesso__unity_remark_origin(unity_import *import, const unity_object *transform);

// An instance has to wait for its nodes. `source` is the prefab's path, or null if it is missing.
void gesso__unity_keep_instance(unity_import *import, const unity_object *instance, unity_reference reference,
                                const char *source);

// Remarks on the instances, and finds out whether packages are unresolved.
void gesso__unity_end_remarks(unity_import *import);

#endif
