// Finds the project that a file belongs to.
#ifndef GESSO_UNITY_PROJECT_H
#define GESSO_UNITY_PROJECT_H

#include "unity/import.h"

typedef ARRAY(const char *) path_list;

// Sets the import's `root` and `folder` from the opened file's resolved path.
void gesso__unity_find_project(unity_import *import, const char *path);

// These three give an empty path when memory runs out.
const char *gesso__unity_join(unity_import *import, const char *folder, const char *name);
const char *gesso__unity_folder(unity_import *import, const char *path);
const char *gesso__unity_resolve(unity_import *import, const char *path);

// The path as a person would name it: from the project's root.
const char *gesso__unity_short_path(const unity_import *import, const char *path);

const char *gesso__unity_manifest(unity_import *import, const char *project);

// Adds the folders of the packages that a project's manifest names by "file:".
void gesso__unity_add_local_packages(unity_import *import, const char *project, path_list *folders);

// Whether the manifest names a package whose assets cannot be searched.
bool gesso__unity_lacks_packages(unity_import *import);

#endif
