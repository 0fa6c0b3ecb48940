#include "file/path.h"

#include "base/ascii.h"

#include <string.h>

const char *gesso__path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *gesso__path_folder(arena *memory, const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash) {
        return ".";
    }
    return slash == path ? "/" : gesso__arena_text(memory, path, (size_t)(slash - path));
}

const char *gesso__path_join(arena *memory, const char *folder, const char *path)
{
    size_t before = path[0] == '/' || strcmp(folder, ".") == 0 ? 0 : strlen(folder);
    size_t size = strlen(path) + 1;
    char *joined = gesso__arena_alloc(memory, before + 1 + size, 1);
    if (!joined) {
        return NULL;
    }
    memcpy(joined, folder, before);
    if (before > 0 && folder[before - 1] != '/') {
        joined[before++] = '/';
    }
    memcpy(joined + before, path, size);
    return joined;
}

bool gesso__path_ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path);
    size_t wanted = strlen(ending);
    return length >= wanted && equals_in_any_case(path + length - wanted, wanted, ending);
}
