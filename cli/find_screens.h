// Finding the screens of a project.
#ifndef GESSO_CLI_FIND_SCREENS_H
#define GESSO_CLI_FIND_SCREENS_H

#include "paths.h"

#include <gesso/gesso.h>

bool is_unity_name(const char *path);

// Whether it ends in .prefab, .unity, .gesso.yaml, .gesso.yml or .gesso.json, in any letter case.
bool is_screen_name(const char *path);

// False for a sound Unity file that neither has a RectTransform nor holds a prefab that might. After true, only
// has_ui() can tell. A broken file gives true, so that opening it says what is wrong.
bool may_hold_ui(const gesso_files *files, const char *path);

// Adds the files below `folder` that pass both tests, sorted by path. Left out are folders that start with a dot, and
// those that Unity or a package manager generates. Returns false after complaining of each folder that could not be
// listed, with the rest added.
bool find_screens(const gesso_files *files, const char *folder, path_list *found);

// The same for the files whose names pass `is_wanted`.
bool find_files(const gesso_files *files, const char *folder, bool (*is_wanted)(const char *name), path_list *found);

#endif
