#include "filters.h"

#include <stdlib.h>
#include <string.h>

static gesso_result resolve_path(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    char *resolved = absolute_path(&((const stand_in *)user)->inner, path);
    take(taker, resolved, strlen(resolved));
    free(resolved);
    return GESSO_OK;
}

// The rest of the way from `path` to the file: "" if it is the file, and null if the file is not below it.
static const char *way_to_file(const stand_in *file, const char *path)
{
    char *resolved = absolute_path(&file->inner, path);
    const char *way = path_within(file->path, resolved);
    free(resolved);
    return way;
}

static bool is_the_file(const stand_in *file, const char *path)
{
    // Names are compared first, since resolving every path of a project would be slow.
    const char *name = strrchr(path, '/');
    const char *own_name = strrchr(file->path, '/');
    const char *way = name && own_name && strcmp(name, own_name) != 0 ? NULL : way_to_file(file, path);
    return way && way[0] == 0;
}

static gesso_result read_file(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    const stand_in *file = user;
    if (!is_the_file(file, path)) {
        return file->inner.read(file->inner.user, path, take, taker);
    }
    if (file->is_absent) {
        return GESSO_ERROR_NOT_FOUND;
    }
    take(taker, file->content.bytes, file->content.size);
    return GESSO_OK;
}

static int32_t kind_of(void *user, const char *path)
{
    const stand_in *file = user;
    const char *way = way_to_file(file, path);
    if (way && way[0] == 0) {
        return file->is_absent ? GESSO_FILE_NONE : GESSO_FILE_PLAIN;
    }
    return way ? GESSO_FILE_FOLDER : file->inner.kind(file->inner.user, path);
}

typedef struct name_filter {
    const char *left_out;
    gesso_take_name take;
    void *taker;
} name_filter;

static bool pass_other_names(void *user, const char *name, int32_t kind)
{
    const name_filter *filter = user;
    return strcmp(name, filter->left_out) == 0 || filter->take(filter->taker, name, kind);
}

static gesso_result list_folder(void *user, const char *path, gesso_take_name take, void *taker)
{
    const stand_in *file = user;
    const char *way = way_to_file(file, path);
    if (!way || way[0] == 0) {
        return file->inner.list(file->inner.user, path, take, taker);
    }
    char *step = need(strndup(way, strcspn(way, "/")));
    bool is_folder = strchr(way, '/') != NULL;
    gesso_result result = GESSO_OK;
    if ((file->is_absent && !is_folder) || take(taker, step, is_folder ? GESSO_FILE_FOLDER : GESSO_FILE_PLAIN)) {
        result = file->inner.list(file->inner.user, path, pass_other_names, &(name_filter){step, take, taker});
    }
    free(step);
    return result == GESSO_ERROR_NOT_FOUND ? GESSO_OK : result;
}

gesso_files stand_in_files(stand_in *file)
{
    return (gesso_files){read_file, list_folder, kind_of, resolve_path, file};
}
