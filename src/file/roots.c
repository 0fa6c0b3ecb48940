#include "file/roots.h"

#include "base/ascii.h"
#include "file/path.h"

#include <string.h>

static int32_t kind_at(root_search *search, const char *folder, const char *name)
{
    const char *path = gesso__path_join(search->memory, folder, name);
    search->out_of_memory |= !path;
    return path ? search->files->kind(search->files->user, path) : GESSO_FILE_NONE;
}

static bool is_project(root_search *search, const char *folder)
{
    return kind_at(search, folder, "Assets") == GESSO_FILE_FOLDER &&
           kind_at(search, folder, "ProjectSettings") == GESSO_FILE_FOLDER;
}

static bool is_repository(root_search *search, const char *folder)
{
    return kind_at(search, folder, ".git") != GESSO_FILE_NONE;
}

static bool has_submodules(root_search *search, const char *folder)
{
    return kind_at(search, folder, ".git") == GESSO_FILE_FOLDER &&
           kind_at(search, folder, ".gitmodules") == GESSO_FILE_PLAIN;
}

static bool look_for_licence(void *taker, const char *name, int32_t kind)
{
    bool *found = taker;
    *found = *found || (kind == GESSO_FILE_PLAIN && equals_in_any_case(name, strlen("LICENSE"), "LICENSE"));
    return !*found;
}

static bool is_plug_in(root_search *search, const char *folder)
{
    bool found = is_repository(search, folder);
    if (!found) {
        // A folder that cannot be listed shows no licence.
        (void)search->files->list(search->files->user, folder, look_for_licence, &found);
    }
    return found;
}

static bool is_assets(root_search *search, const char *folder)
{
    (void)search;
    return strcmp(gesso__path_name(folder), "Assets") == 0;
}

// The nearest folder at or above this one that passes the test, or null.
static const char *climb_to(root_search *search, const char *folder, bool (*test)(root_search *, const char *))
{
    while (folder && !test(search, folder)) {
        const char *above = gesso__path_folder(search->memory, folder);
        search->out_of_memory |= !above;
        folder = above && strcmp(above, folder) != 0 ? above : NULL;
    }
    return folder;
}

const char *gesso__repository_root(root_search *search, const char *folder)
{
    const char *nearest = climb_to(search, folder, is_repository);
    bool may_be_submodule = nearest && kind_at(search, nearest, ".git") == GESSO_FILE_PLAIN;
    const char *holder = may_be_submodule ? climb_to(search, nearest, has_submodules) : NULL;
    return holder ? holder : nearest;
}

const char *gesso__project_root(root_search *search, const char *folder)
{
    const char *root = climb_to(search, folder, is_project);
    root = root ? root : climb_to(search, folder, is_plug_in);
    return root ? root : climb_to(search, folder, is_assets);
}
