#include "find_screens.h"

#include "array.h"
#include "terminal.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

bool is_unity_name(const char *path)
{
    return ends_with(path, ".prefab") || ends_with(path, ".unity");
}

bool is_screen_name(const char *path)
{
    return is_unity_name(path) || ends_with(path, ".gesso.yaml") || ends_with(path, ".gesso.yml") ||
           ends_with(path, ".gesso.json");
}

// Looks at the starts of a file's lines as its pieces arrive.
typedef struct sniffer {
    char line[16];
    size_t length;
    bool has_objects, is_worth_opening;
} sniffer;

static bool line_starts_with(const sniffer *file, const char *start)
{
    return file->length >= strlen(start) && memcmp(file->line, start, strlen(start)) == 0;
}

static bool sniff(void *taker, const void *bytes, size_t size)
{
    sniffer *file = taker;
    for (const char *at = bytes, *end = at + size; at < end && !file->is_worth_opening;) {
        const char *stop = memchr(at, '\n', (size_t)(end - at));
        size_t length = (size_t)((stop ? stop : end) - at);
        size_t kept = length < sizeof file->line - file->length ? length : sizeof file->line - file->length;
        memcpy(file->line + file->length, at, kept);
        file->length += kept;
        file->has_objects = file->has_objects || line_starts_with(file, "--- !u!");
        file->is_worth_opening = line_starts_with(file, "--- !u!224 ") || line_starts_with(file, "--- !u!1001 ") ||
                                 line_starts_with(file, "<<<<<<<");
        file->length = stop ? 0 : file->length;
        at = stop ? stop + 1 : end;
    }
    return !file->is_worth_opening;
}

bool may_hold_ui(const gesso_files *files, const char *path)
{
    sniffer file = {0};
    return !is_unity_name(path) || files->read(files->user, path, sniff, &file) != GESSO_OK || file.is_worth_opening ||
           !file.has_objects;
}

typedef struct walk {
    gesso_files files;
    bool (*is_wanted)(const char *name);
    bool needs_ui;
    path_list *found;
    path_list folders;             // In the order in which they are listed.
    path_list resolved;            // Holds the keys of `listed`.
    void *listed;                  // A search tree.
    path_list subfolders, screens; // Names in the folder being listed.
    bool has_assets, has_failed;
} walk;

static bool take_name(void *taker, const char *name, int32_t kind)
{
    walk *search = taker;
    search->has_assets = search->has_assets || (kind == GESSO_FILE_FOLDER && strcmp(name, "Assets") == 0);
    if (name[0] != '.' && (kind == GESSO_FILE_FOLDER || search->is_wanted(name))) {
        search->has_failed |= !add_path(kind == GESSO_FILE_FOLDER ? &search->subfolders : &search->screens, name);
    }
    return true;
}

// Unity makes its folders beside Assets. Anywhere else, one named Library is somebody's own.
static bool is_generated(const char *name, bool is_beside_assets)
{
    static const char *const names[] = {"Library", "Temp", "Logs", "obj", "UserSettings", "Build", "Builds"};
    for (size_t i = 0; is_beside_assets && i < COUNT_OF(names); i++) {
        if (same_in_any_case(name, names[i])) {
            return true;
        }
    }
    return strcmp(name, "node_modules") == 0;
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

static bool append_text(void *taker, const void *bytes, size_t size)
{
    char **text = (char **)taker;
    size_t length = *text ? strlen(*text) : 0;
    char *longer = realloc(*text, length + size + 1);
    if (longer) {
        memcpy(longer + length, bytes, size);
        longer[length + size] = 0;
        *text = longer;
    }
    return longer != NULL;
}

// Links can lead to a folder twice, or for ever.
static bool is_first_visit(walk *search, const char *folder)
{
    char *resolved = NULL;
    if (search->files.resolve) {
        (void)search->files.resolve(search->files.user, folder, append_text, (void *)&resolved);
    }
    if (!resolved) {
        return true;
    }
    char **known =
        take_path(&search->resolved, resolved) ? (char **)tsearch(resolved, &search->listed, compare_texts) : NULL;
    search->has_failed |= !known;
    return known && *known == resolved;
}

static void list_folder(walk *search, const char *folder)
{
    search->has_assets = false;
    gesso_result result = search->files.list(search->files.user, folder, take_name, search);
    search->has_failed |= result != GESSO_OK;
    if (result == GESSO_ERROR_OUTSIDE) {
        complain_of_outside(folder);
    } else if (result != GESSO_OK) {
        complain("%s: %s", folder,
                 result == GESSO_ERROR_NOT_FOUND ? "there is no such folder"
                                                 : "the folder cannot be listed; check its permissions");
    }
    sort_paths(&search->subfolders, 0);
    for (size_t i = 0; i < search->subfolders.count; i++) {
        const char *name = search->subfolders.paths[i];
        if (!is_generated(name, search->has_assets)) {
            search->has_failed |= !take_path(&search->folders, join_path(folder, name));
        }
    }
    for (size_t i = 0; i < search->screens.count; i++) {
        char *path = join_path(folder, search->screens.paths[i]);
        bool is_found = path && (!search->needs_ui || may_hold_ui(&search->files, path));
        search->has_failed |= !path || (is_found && !add_path(search->found, path));
        free(path);
    }
    free_paths(&search->subfolders);
    free_paths(&search->screens);
}

static bool walk_from(walk search, const gesso_files *files, const char *folder, path_list *found)
{
    search.files = *files;
    search.found = found;
    size_t first = found->count;
    search.has_failed = !add_path(&search.folders, folder);
    for (size_t i = 0; i < search.folders.count; i++) {
        if (is_first_visit(&search, search.folders.paths[i])) {
            list_folder(&search, search.folders.paths[i]);
        }
    }
    sort_paths(found, first);
    for (size_t i = 0; i < search.resolved.count; i++) {
        tdelete(search.resolved.paths[i], &search.listed, compare_texts);
    }
    free_paths(&search.resolved);
    free_paths(&search.folders);
    return !search.has_failed;
}

bool find_screens(const gesso_files *files, const char *folder, path_list *found)
{
    return walk_from((walk){.is_wanted = is_screen_name, .needs_ui = true}, files, folder, found);
}

bool find_files(const gesso_files *files, const char *folder, bool (*is_wanted)(const char *name), path_list *found)
{
    return walk_from((walk){.is_wanted = is_wanted}, files, folder, found);
}
