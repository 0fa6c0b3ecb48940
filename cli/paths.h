// Paths, by their text alone, and lists of them.
#ifndef GESSO_CLI_PATHS_H
#define GESSO_CLI_PATHS_H

#include <stdbool.h>
#include <stddef.h>

// Start from zeros.
typedef struct path_list {
    char **paths;
    size_t count;
} path_list;

// Adds a copy, or complains.
bool add_path(path_list *list, const char *path);
// Takes over an allocated path, even if it fails. Null fails.
bool take_path(path_list *list, char *path);
void free_paths(path_list *list);

// Sorts those from `first` on. has_path() needs all of them sorted.
void sort_paths(path_list *list, size_t first);
void sort_without_repeats(path_list *list);
bool has_path(const path_list *list, const char *path);

// What follows the last slash.
const char *path_name(const char *path);

// What follows the folder and its slash, "" for the folder itself, or null. The folder "" holds everything.
const char *path_within(const char *path, const char *folder);

// What follows `folder` in the path, or all of a path that does not start with it.
const char *path_below(const char *folder, const char *path);

// "folder/name", or the name alone for "" and ".". Free it. Null after complaining.
char *join_path(const char *folder, const char *name);

// In any letter case.
bool ends_with(const char *path, const char *ending);

#endif
