// Following paths through a revision, its links, and what it borrows from the work tree.
#include "revision_entries.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINKS = 40 };

// Where a path leads.
typedef struct place {
    byte_buffer path;        // Absolute, with the revision's links followed. Empty for the system's root.
    const tree_entry *entry; // The last that was met on the way: the file itself, or a borrowed folder above it.
    int links;
} place;

static void follow(revision *tree, const char *path, place *at);

static void step_down(revision *tree, const char *name, size_t length, place *at)
{
    size_t folder_size = at->path.size;
    append_bytes(&at->path, "/", 1);
    append_bytes(&at->path, name, length);
    const char *within = path_within(at->path.bytes, tree->root);
    if (!within || (at->entry && at->entry->type == ENTRY_BORROWED)) {
        return;
    }
    at->entry = entry_at(tree, within);
    bool is_link = at->entry && at->entry->type == ENTRY_LINK && at->links++ < MOST_LINKS;
    byte_buffer target = is_link ? entry_content(tree, at->entry) : (byte_buffer){0};
    if (target.bytes) {
        at->entry = NULL;
        at->path.size = target.bytes[0] == '/' ? 0 : folder_size;
        at->path.bytes[at->path.size] = 0;
        follow(tree, target.bytes, at);
    }
    free(target.bytes);
}

static void step_up(const revision *tree, place *at)
{
    char *slash = strrchr(at->path.bytes, '/');
    at->path.size = slash ? (size_t)(slash - at->path.bytes) : 0;
    at->path.bytes[at->path.size] = 0;
    const char *within = path_within(at->path.bytes, tree->root);
    at->entry = at->entry && within && path_within(within, at->entry->path) ? at->entry : NULL;
}

static void follow(revision *tree, const char *path, place *at)
{
    while (*path) {
        size_t length = strcspn(path, "/");
        if (length == 2 && strncmp(path, "..", 2) == 0) {
            step_up(tree, at);
        } else if (length > 1 || (length == 1 && path[0] != '.')) {
            step_down(tree, path, length, at);
        }
        path += length + (path[length] == '/');
    }
}

// Returns the place's path from the root, or null if it is the system's to answer for. Free `at->path.bytes`.
static const char *locate(revision *tree, const char *path, place *at)
{
    *at = (place){0};
    append_bytes(&at->path, "", 0);
    follow(tree, path, at);
    if (at->path.size == 0) {
        append_bytes(&at->path, "/", 1);
    }
    return at->entry && at->entry->type == ENTRY_BORROWED ? NULL : path_within(at->path.bytes, tree->root);
}

static int32_t kind_in_tree(const revision *tree, const char *within, const place *at)
{
    if (at->entry) {
        return at->entry->type == ENTRY_FILE ? GESSO_FILE_PLAIN : GESSO_FILE_NONE;
    }
    return revision_has(tree, within) ? GESSO_FILE_FOLDER : GESSO_FILE_NONE;
}

static int32_t kind_of(void *user, const char *path)
{
    const gesso_files *outer = &((const revision *)user)->outer;
    place at;
    const char *within = locate(user, path, &at);
    int32_t kind = within ? kind_in_tree(user, within, &at) : outer->kind(outer->user, at.path.bytes);
    free(at.path.bytes);
    return kind;
}

static gesso_result read_file(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    const gesso_files *outer = &((const revision *)user)->outer;
    place at;
    byte_buffer content = {0};
    gesso_result result = GESSO_ERROR_NOT_FOUND;
    if (!locate(user, path, &at)) {
        result = outer->read(outer->user, at.path.bytes, take, taker);
    } else if (at.entry && at.entry->type == ENTRY_FILE) {
        content = entry_content(user, at.entry);
        result = content.bytes ? GESSO_OK : (content.size > LARGEST_OBJECT ? GESSO_ERROR_LIMIT : GESSO_ERROR_IO);
    }
    if (result == GESSO_OK && content.size > 0) {
        take(taker, content.bytes, content.size);
    }
    free(content.bytes);
    free(at.path.bytes);
    return result;
}

static int32_t kind_of_entry(revision *tree, const tree_entry *entry)
{
    if (entry->type == ENTRY_FILE) {
        return GESSO_FILE_PLAIN;
    }
    char *path = need(join_path(tree->root, entry->path));
    int32_t kind = kind_of(tree, path);
    free(path);
    return kind;
}

static void list_in_tree(revision *tree, const char *folder, gesso_take_name take, void *taker)
{
    bool wants_more = true;
    for (size_t i = first_in_folder(tree, folder); wants_more && is_in_folder(tree, i, folder);) {
        const tree_entry *entry = &tree->entries[i];
        const char *rest = path_within(entry->path, folder);
        size_t length = strcspn(rest, "/");
        char *name = need(strndup(rest, length));
        wants_more = take(taker, name, rest[length] ? GESSO_FILE_FOLDER : kind_of_entry(tree, entry));
        free(name);
        i = rest[length] ? first_entry_from(tree, entry->path, (size_t)(rest - entry->path) + length, '/' + 1) : i + 1;
    }
}

static gesso_result list_folder(void *user, const char *path, gesso_take_name take, void *taker)
{
    const gesso_files *outer = &((const revision *)user)->outer;
    place at;
    const char *within = locate(user, path, &at);
    gesso_result result = within ? GESSO_ERROR_NOT_FOUND : outer->list(outer->user, at.path.bytes, take, taker);
    if (within && kind_in_tree(user, within, &at) == GESSO_FILE_FOLDER) {
        list_in_tree(user, within, take, taker);
        result = GESSO_OK;
    }
    free(at.path.bytes);
    return result;
}

static gesso_result resolve_path(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    const gesso_files *outer = &((const revision *)user)->outer;
    place at;
    gesso_result result = GESSO_OK;
    if (locate(user, path, &at)) {
        take(taker, at.path.bytes, at.path.size);
    } else {
        result = outer->resolve(outer->user, at.path.bytes, take, taker);
    }
    free(at.path.bytes);
    return result;
}

gesso_files revision_files(revision *tree)
{
    return (gesso_files){read_file, list_folder, kind_of, resolve_path, tree};
}
