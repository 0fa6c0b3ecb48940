// Asking by path, unlike a system's notifications, also sees saves by rename, links, replaced folders and network
// disks.
#include "view_watch.h"

#include "array.h"
#include "paths.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

// Finding one GUID may read thousands of .meta files, so those take turns.
enum { METAS_A_CHECK = 200 };

// All zeros for a file that is not there.
typedef struct stamp {
    int64_t inode, size, seconds, nanoseconds;
} stamp;

struct watched_file {
    char *path;
    stamp seen;
};

// Unlike the time of modification, that of change cannot be put back by the program that saves.
static stamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (stamp){0};
    }
    return (stamp){(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

static bool add_file(watch_list *list, const char *path)
{
    if (list->count > 0 && strcmp(list->files[list->count - 1].path, path) == 0) {
        return true;
    }
    watched_file *files = try_room_for_one(list->files, list->count, sizeof *files);
    if (!files) {
        return false;
    }
    list->files = files;
    char *copy = strdup(path);
    if (copy) {
        list->files[list->count++] = (watched_file){copy, stamp_of(path)};
    }
    return copy != NULL;
}

static void add_to_watch(watch *watching, const char *path)
{
    if (!add_file(ends_with(path, ".meta") ? &watching->metas : &watching->assets, path)) {
        complain("out of memory; changes to %s will not be seen", path);
    }
}

// The stamp is taken first, so that a save during the read counts as a change.
static gesso_result read_and_watch(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    add_to_watch(user, path);
    const gesso_files *inner = &((const watch *)user)->inner;
    return inner->read(inner->user, path, take, taker);
}

static int32_t find_or_watch(void *user, const char *path)
{
    const gesso_files *inner = &((const watch *)user)->inner;
    int32_t kind = inner->kind(inner->user, path);
    if (kind == GESSO_FILE_NONE) {
        add_to_watch(user, path);
    }
    return kind;
}

static gesso_result list_inner(void *user, const char *path, gesso_take_name take, void *taker)
{
    const gesso_files *inner = &((const watch *)user)->inner;
    return inner->list(inner->user, path, take, taker);
}

static gesso_result resolve_inner(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    const gesso_files *inner = &((const watch *)user)->inner;
    return inner->resolve(inner->user, path, take, taker);
}

gesso_files watched_files(watch *watching, gesso_files inner)
{
    watching->inner = inner;
    return (gesso_files){read_and_watch, list_inner, find_or_watch, resolve_inner, watching};
}

static bool check_some(watch_list *list, size_t most)
{
    bool changed = false;
    for (size_t i = 0; i < list->count && i < most; i++) {
        watched_file *file = &list->files[list->next++ % list->count];
        stamp now = stamp_of(file->path);
        changed |= memcmp(&now, &file->seen, sizeof now) != 0;
        file->seen = now;
    }
    return changed;
}

bool check_watch(watch *watching)
{
    bool changed = check_some(&watching->assets, SIZE_MAX);
    return check_some(&watching->metas, METAS_A_CHECK) || changed;
}

static void clear_list(watch_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->files[i].path);
    }
    free(list->files);
    *list = (watch_list){0};
}

void clear_watch(watch *watching)
{
    clear_list(&watching->assets);
    clear_list(&watching->metas);
}
