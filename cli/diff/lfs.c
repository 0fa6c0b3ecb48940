#include "filters.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_POINTER = 1024, ID_DIGITS = 64 };

typedef struct pointer_catcher {
    gesso_take_bytes take;
    void *taker;
    bool has_started;
    byte_buffer pointer;
} pointer_catcher;

static bool is_lfs_pointer(const void *bytes, size_t size)
{
    static const char start[] = "version https://git-lfs";
    return size < LARGEST_POINTER && size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

// A pointer is so small that it comes in one piece.
static bool catch_pointer(void *user, const void *bytes, size_t size)
{
    pointer_catcher *catcher = user;
    bool is_pointer = !catcher->has_started && is_lfs_pointer(bytes, size);
    catcher->has_started = true;
    return is_pointer ? !append_bytes(&catcher->pointer, bytes, size) : catcher->take(catcher->taker, bytes, size);
}

static gesso_result read_object(const char *store, const pointer_catcher *catcher)
{
    static const char key[] = "\noid sha256:";
    const char *id = strstr(catcher->pointer.bytes, key);
    id = id ? id + strlen(key) : "";
    if (strspn(id, "0123456789abcdef") != ID_DIGITS) {
        return GESSO_ERROR_NOT_FOUND;
    }
    char *path = format_text("%s/objects/%.2s/%.2s/%.*s", store, id, id + 2, ID_DIGITS, id);
    gesso_result result = gesso_system_files().read(NULL, path, catcher->take, catcher->taker);
    free(path);
    return result;
}

static gesso_result read_file(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    const lfs_filter *filter = user;
    pointer_catcher catcher = {.take = take, .taker = taker};
    gesso_result result = filter->inner.read(filter->inner.user, path, catch_pointer, &catcher);
    if (catcher.pointer.bytes && (result = read_object(filter->store, &catcher)) == GESSO_ERROR_NOT_FOUND) {
        // The loader knows a pointer when it sees one, and says how to fetch the file.
        take(taker, catcher.pointer.bytes, catcher.pointer.size);
        result = GESSO_OK;
    }
    free(catcher.pointer.bytes);
    return result;
}

static gesso_result list_folder(void *user, const char *path, gesso_take_name take, void *taker)
{
    const gesso_files *inner = &((const lfs_filter *)user)->inner;
    return inner->list(inner->user, path, take, taker);
}

static int32_t kind_of(void *user, const char *path)
{
    const gesso_files *inner = &((const lfs_filter *)user)->inner;
    return inner->kind(inner->user, path);
}

static gesso_result resolve_path(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    const gesso_files *inner = &((const lfs_filter *)user)->inner;
    return inner->resolve(inner->user, path, take, taker);
}

gesso_files lfs_files(lfs_filter *filter)
{
    return (gesso_files){read_file, list_folder, kind_of, resolve_path, filter};
}
