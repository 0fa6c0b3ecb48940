#include "paths.h"

#include "array.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

bool take_path(path_list *list, char *path)
{
    char **paths = path ? (char **)try_room_for_one((void *)list->paths, list->count, sizeof *paths) : NULL;
    if (!paths) {
        free(path);
        complain_of_memory();
        return false;
    }
    list->paths = paths;
    list->paths[list->count++] = path;
    return true;
}

bool add_path(path_list *list, const char *path)
{
    return take_path(list, strdup(path));
}

void free_paths(path_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free((void *)list->paths);
    *list = (path_list){0};
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void sort_paths(path_list *list, size_t first)
{
    if (list->count > first) {
        qsort((void *)(list->paths + first), list->count - first, sizeof *list->paths, compare_paths);
    }
}

void sort_without_repeats(path_list *list)
{
    sort_paths(list, 0);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (kept > 0 && strcmp(list->paths[kept - 1], list->paths[i]) == 0) {
            free(list->paths[i]);
        } else {
            list->paths[kept++] = list->paths[i];
        }
    }
    list->count = kept;
}

bool has_path(const path_list *list, const char *path)
{
    return list->count > 0 &&
           bsearch((const void *)&path, (const void *)list->paths, list->count, sizeof *list->paths, compare_paths);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0) {
        return NULL;
    }
    if (length == 0 || path[length] == 0 || folder[length - 1] == '/') {
        return path + length;
    }
    return path[length] == '/' ? path + length + 1 : NULL;
}

const char *path_below(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    bool is_below =
        length > 0 && strncmp(path, folder, length) == 0 && (folder[length - 1] == '/' || path[length] == '/');
    return is_below ? path + length + (folder[length - 1] != '/') : path;
}

char *join_path(const char *folder, const char *name)
{
    folder = strcmp(folder, ".") == 0 ? "" : folder;
    size_t length = strlen(folder);
    size_t size = length + strlen(name) + 2;
    char *path = malloc(size);
    if (path) {
        snprintf(path, size, "%s%s%s", folder, length == 0 || folder[length - 1] == '/' ? "" : "/", name);
    } else {
        complain_of_memory();
    }
    return path;
}

bool ends_with(const char *path, const char *ending)
{
    return strlen(path) >= strlen(ending) && same_in_any_case(path + strlen(path) - strlen(ending), ending);
}
