#include <gesso/fence.h>

#include "base/ascii.h"
#include "base/map.h"
#include "base/threads.h"
#include "file/path.h"
#include "file/roots.h"
#include "file/system_files.h"

#include <string.h>

enum { PATH_BYTES = 4096 };

typedef struct fence_place {
    const char *path; // Resolved, unless `is_as_typed`.
    bool is_as_typed; // A pipe or a missing file, which has no resolved form, and nothing below it.
} fence_place;

struct gesso_fence {
    gesso_allocator allocator;
    ARRAY(fence_place) places;
    mutex guard; // Over what follows.
    arena memory;
    hash_map folders_inside; // As they were spelt. Resolving takes a system call for each step of a path.
};

static bool append_to_path(void *taker, const void *bytes, size_t size)
{
    char *path = taker;
    size_t length = strlen(path);
    bool fits = size < PATH_BYTES - length;
    if (fits) {
        memcpy(path + length, bytes, size);
    }
    path[fits ? length + size : 0] = 0;
    return fits;
}

static gesso_result resolve(const char *path, char resolved[PATH_BYTES])
{
    resolved[0] = 0;
    gesso_result result = gesso_system_files().resolve(NULL, path, append_to_path, resolved);
    return result == GESSO_OK && !resolved[0] ? GESSO_ERROR_IO : result;
}

gesso_fence *gesso_fence_create(const gesso_allocator *allocator)
{
    const gesso_allocator chosen = allocator ? *allocator : (gesso_allocator){0};
    gesso_fence *fence = gesso__alloc_zeroed(&chosen, 1, sizeof *fence);
    if (fence) {
        fence->allocator = chosen;
        fence->memory.allocator = &fence->allocator;
        fence->folders_inside.memory = &fence->memory;
        init_mutex(&fence->guard);
    }
    return fence;
}

void gesso_fence_destroy(gesso_fence *fence)
{
    if (fence) {
        gesso__arena_free(&fence->memory);
        free_mutex(&fence->guard);
        const gesso_allocator allocator = fence->allocator;
        gesso__free(&allocator, fence->places.items);
        gesso__free(&allocator, fence);
    }
}

static gesso_result add_place(gesso_fence *fence, const char *path, bool is_as_typed)
{
    for (uint32_t i = 0; i < fence->places.count; i++) {
        if (strcmp(fence->places.items[i].path, path) == 0 && fence->places.items[i].is_as_typed == is_as_typed) {
            return GESSO_OK;
        }
    }
    fence_place place = {gesso__arena_text(&fence->memory, path, strlen(path)), is_as_typed};
    return place.path && ARRAY_PUSH(&fence->allocator, fence->places, place) ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY;
}

gesso_result gesso_fence_allow(gesso_fence *fence, const char *path)
{
    char resolved[PATH_BYTES];
    return resolve(path, resolved) == GESSO_OK ? add_place(fence, resolved, false) : GESSO_ERROR_NOT_FOUND;
}

// Whether a link in `folder` may be taken for the user's own, or else stays in its repository or project.
static bool may_follow(root_search *search, const char *folder, const char *target)
{
    const char *repository = gesso__repository_root(search, folder);
    const char *project = gesso__project_root(search, folder);
    return (!repository && !project) || (repository && gesso__path_within(target, repository)) ||
           (project && gesso__path_within(target, project));
}

// Leaves in `folder` the last one on the path's way, resolved, that harmless links lead to.
// Returns whether that is the path itself.
static bool walk_along(root_search *search, const char *path, char folder[PATH_BYTES])
{
    const char *above = gesso__path_folder(search->memory, path);
    search->out_of_memory |= !above;
    if (!above || strcmp(above, path) == 0) {
        return above && resolve(path, folder) == GESSO_OK;
    }
    if (!walk_along(search, above, folder)) {
        return false;
    }
    const char *name = gesso__path_name(path);
    const char *step = gesso__path_join(search->memory, folder, name);
    char *next = gesso__arena_alloc(search->memory, PATH_BYTES, 1);
    search->out_of_memory |= !step || !next;
    if (!step || !next || resolve(step, next) != GESSO_OK || search->files->kind(NULL, next) != GESSO_FILE_FOLDER) {
        return false;
    }
    bool is_link = strcmp(step, next) != 0 && strcmp(name, "..") != 0;
    if (is_link && !may_follow(search, folder, next)) {
        return false;
    }
    memcpy(folder, next, strlen(next) + 1);
    return true;
}

static gesso_result add_roots(gesso_fence *fence, root_search *search, const char *folder)
{
    const char *repository = gesso__repository_root(search, folder);
    const char *project = gesso__project_root(search, folder);
    // Some container images have a licence at their root, which makes no project of it.
    project = project && strcmp(project, "/") != 0 ? project : NULL;
    if (search->out_of_memory) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    gesso_result result = add_place(fence, repository ? repository : folder, false);
    return result == GESSO_OK && project ? add_place(fence, project, false) : result;
}

gesso_result gesso_fence_allow_around(gesso_fence *fence, const char *path)
{
    if (gesso__is_stream(path) || !gesso__path_is_taken(path)) {
        return add_place(fence, path, true);
    }
    const gesso_files files = gesso_system_files();
    arena scratch = {.allocator = &fence->allocator};
    root_search search = {&scratch, &files, false};
    char folder[PATH_BYTES];
    folder[0] = 0;
    (void)walk_along(&search, path, folder);
    gesso_result result = folder[0] ? add_roots(fence, &search, folder) : GESSO_OK;
    gesso__arena_free(&scratch);
    return search.out_of_memory ? GESSO_ERROR_OUT_OF_MEMORY : result;
}

// That is where a checkout keeps its credentials.
static bool passes_git_folder(const char *path)
{
    for (size_t length = 0; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        if (equals_in_any_case(path, length, ".git")) {
            return true;
        }
    }
    return false;
}

static bool is_inside(const gesso_fence *fence, const char *resolved)
{
    for (uint32_t i = 0; i < fence->places.count; i++) {
        const fence_place *place = &fence->places.items[i];
        const char *within = place->is_as_typed ? NULL : gesso__path_within(resolved, place->path);
        if (within && !passes_git_folder(within)) {
            return true;
        }
    }
    return false;
}

// Cuts off the last step of a path. False if there was none.
static bool step_back(char *path)
{
    char *slash = strrchr(path, '/');
    if (strcmp(path, ".") == 0 || strcmp(path, "/") == 0) {
        return false;
    }
    if (slash) {
        slash[slash == path] = 0;
    } else {
        memcpy(path, ".", sizeof ".");
    }
    return true;
}

// On success `resolved` is what to open. What cannot be resolved must not be opened, though the system might.
static gesso_result locate(const gesso_fence *fence, const char *path, char resolved[PATH_BYTES])
{
    size_t size = strlen(path) + 1;
    if (size > PATH_BYTES) {
        return GESSO_ERROR_NOT_FOUND;
    }
    for (uint32_t i = 0; i < fence->places.count; i++) {
        if (fence->places.items[i].is_as_typed && strcmp(fence->places.items[i].path, path) == 0) {
            memcpy(resolved, path, size);
            return GESSO_OK;
        }
    }
    char way[PATH_BYTES];
    memcpy(way, path, size);
    gesso_result result = resolve(way, resolved);
    for (gesso_result last = result; last != GESSO_OK; last = resolve(way, resolved)) {
        if (!step_back(way)) {
            return GESSO_ERROR_OUTSIDE;
        }
    }
    return is_inside(fence, resolved) ? result : GESSO_ERROR_OUTSIDE;
}

bool gesso_fence_holds(const gesso_fence *fence, const char *path)
{
    char resolved[PATH_BYTES];
    return strlen(path) < PATH_BYTES && locate(fence, path, resolved) != GESSO_ERROR_OUTSIDE;
}

static bool is_in_folder_inside(gesso_fence *fence, const char *path)
{
    const char *name = gesso__path_name(path);
    size_t length = (size_t)(name - path);
    if (length == 0 || length >= PATH_BYTES || name[0] == '.') {
        return false;
    }
    lock(&fence->guard);
    bool is_known = gesso__map_find(&fence->folders_inside, path, length) != NULL;
    unlock(&fence->guard);
    if (is_known) {
        return true;
    }
    char folder[PATH_BYTES];
    char resolved[PATH_BYTES];
    memcpy(folder, path, length);
    folder[length] = 0;
    if (resolve(folder, resolved) != GESSO_OK || !is_inside(fence, resolved)) {
        return false;
    }
    lock(&fence->guard);
    (void)gesso__map_put(&fence->folders_inside, path, length); // Without memory it is only asked again.
    unlock(&fence->guard);
    return true;
}

static gesso_result read_inside(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    gesso_result result =
        is_in_folder_inside(user, path) ? gesso__read_unless_link(path, take, taker) : GESSO_ERROR_OUTSIDE;
    if (result != GESSO_ERROR_OUTSIDE) {
        return result;
    }
    char resolved[PATH_BYTES];
    result = locate(user, path, resolved);
    return result == GESSO_OK ? gesso_system_files().read(NULL, resolved, take, taker) : result;
}

static gesso_result list_inside(void *user, const char *path, gesso_take_name take, void *taker)
{
    char resolved[PATH_BYTES];
    gesso_result result = locate(user, path, resolved);
    return result == GESSO_OK ? gesso_system_files().list(NULL, resolved, take, taker) : result;
}

static gesso_result resolve_inside(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    char resolved[PATH_BYTES];
    gesso_result result = locate(user, path, resolved);
    if (result == GESSO_OK) {
        take(taker, resolved, strlen(resolved));
    }
    return result;
}

gesso_files gesso_fence_files(gesso_fence *fence)
{
    return (gesso_files){read_inside, list_inside, gesso_system_files().kind, resolve_inside, fence};
}
