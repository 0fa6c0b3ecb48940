// Taking paths apart and joining them, by their text alone. Those that take an arena return null when memory runs out.
#ifndef GESSO_FILE_PATH_H
#define GESSO_FILE_PATH_H

#include "base/arena.h"

// What follows the last "/".
const char *gesso__path_name(const char *path);

// What precedes the last "/": "." for "a", and "/" for both "/a" and "/".
const char *gesso__path_folder(arena *memory, const char *path);

// `path` as seen from `folder`. An absolute one stays as it is.
const char *gesso__path_join(arena *memory, const char *folder, const char *path);

// Without its "." steps, and without each ".." that follows a name, or that name.
const char *gesso__path_tidy(arena *memory, const char *path);

// Whether the path ends in `ending`, such as ".prefab", in any letter case.
bool gesso__path_ends_with(const char *path, const char *ending);

// Whether it names a prefab or a scene of Unity's.
bool gesso__path_is_unity(const char *path);

// The path as seen from `folder`, or null if it is not within it. Both must be resolved.
const char *gesso__path_within(const char *path, const char *folder);

#endif
