#include "file/path.h"

#include "base/ascii.h"

#include <string.h>

static bool is_separator(char character)
{
#ifdef _WIN32
    return character == '/' || character == '\\';
#else
    return character == '/';
#endif
}

// The length of an absolute path's "/", or on Windows "C:/". 0 for a relative one.
static size_t root_length(const char *path)
{
#ifdef _WIN32
    if (path[0] && path[1] == ':' && is_separator(path[2])) {
        return 3;
    }
#endif
    return is_separator(path[0]);
}

const char *gesso__path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

const char *gesso__path_folder(arena *memory, const char *path)
{
    size_t length = (size_t)(gesso__path_name(path) - path);
    if (length == 0) {
        return ".";
    }
    return gesso__arena_text(memory, path, length == root_length(path) ? length : length - 1);
}

const char *gesso__path_join(arena *memory, const char *folder, const char *path)
{
    if (root_length(path) > 0 || !folder[0] || strcmp(folder, ".") == 0) {
        return gesso__arena_text(memory, path, strlen(path));
    }
    return gesso__arena_format(memory, "%s%s%s", folder, gesso__path_ends_with(folder, "/") ? "" : "/", path);
}

const char *gesso__path_tidy(arena *memory, const char *path)
{
    char *tidy = gesso__arena_text(memory, path, strlen(path));
    size_t end = 0;
    size_t names = 0; // The steps at the end that a ".." can take back.
    for (size_t length = 0; tidy && *path; path += length) {
        size_t name = strcspn(path, "/");
        length = name + (path[name] == '/');
        bool is_dots = name <= 2 && strspn(path, ".") == name;
        if (is_dots && name == 2 && names > 0) {
            for (end--, names--; end > 0 && tidy[end - 1] != '/';) {
                end--;
            }
        } else if (!is_dots || name != 1) {
            memcpy(tidy + end, path, length);
            end += length;
            names = is_dots ? 0 : names + 1;
        }
        tidy[end] = 0;
    }
    return tidy;
}

bool gesso__path_ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path);
    size_t wanted = strlen(ending);
    return length >= wanted && equals_in_any_case(path + length - wanted, wanted, ending);
}

bool gesso__path_is_unity(const char *path)
{
    return gesso__path_ends_with(path, ".prefab") || gesso__path_ends_with(path, ".unity");
}

const char *gesso__path_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    if (length > 0 && strncmp(path, folder, length) == 0) {
        if (path[length] == '\0' || folder[length - 1] == '/') {
            return path + length;
        }
        if (path[length] == '/') {
            return path + length + 1;
        }
    }
    // A host's files may have relative paths only.
    return strcmp(folder, ".") == 0 && path[0] != '/' && !strstr(path, "../") ? path : NULL;
}
