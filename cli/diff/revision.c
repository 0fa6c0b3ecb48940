#include "revision.h"

#include "git.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINKS = 40 };

typedef enum entry_type { ENTRY_FILE, ENTRY_LINK, ENTRY_BORROWED, ENTRY_ABSENT_SUBMODULE } entry_type;

typedef struct tree_entry {
    char *path; // From the root. The object's id follows it in the same block.
    entry_type type;
    git_objects *objects;
} tree_entry;

typedef struct object_store {
    git_objects *objects;
} object_store;

struct revision {
    const char *root;
    tree_entry *entries; // Sorted by path. Folders have none.
    size_t count;
    object_store *stores; // The repository's, and one for each submodule.
    size_t store_count;
};

static const char *id_of(const tree_entry *entry)
{
    return entry->path + strlen(entry->path) + 1;
}

static void add_entry(revision *tree, const char *path, const char *id, entry_type type, git_objects *objects)
{
    tree->entries = with_room(tree->entries, tree->count, sizeof(tree_entry));
    tree->entries[tree->count++] = (tree_entry){format_text("%s%c%s", path, 0, id), type, objects};
}

static bool add_tree(revision *tree, const char *folder, const char *git_folder, const char *id);

static bool add_submodule(revision *tree, const char *path, const char *id)
{
    char *git_folder = format_text("%s/%s/.git", tree->root, path);
    byte_buffer nothing = {0};
    bool is_here = gesso_system_files().kind(NULL, git_folder) != GESSO_FILE_NONE &&
                   run_git(GIT_WORDS("--git-dir", git_folder, "cat-file", "-e", id), &nothing);
    if (!is_here) {
        add_entry(tree, path, id, ENTRY_ABSENT_SUBMODULE, NULL);
    }
    bool done = !is_here || add_tree(tree, path, git_folder, id);
    free(nothing.bytes);
    free(git_folder);
    return done;
}

// A record is "MODE TYPE ID", a tab and the path.
static bool add_record(revision *tree, const char *folder, char *record, git_objects *objects)
{
    char *tab = strchr(record, '\t');
    if (!tab) {
        return complain("git ls-tree printed '%s', which is not a file", record);
    }
    *tab = 0;
    const char *id = strrchr(record, ' ');
    id = id ? id + 1 : record;
    char *path = need(join_path(folder, tab + 1));
    bool done = true;
    if (strncmp(record, "160000", strlen("160000")) == 0) {
        done = add_submodule(tree, path, id);
    } else {
        add_entry(tree, path, id, strncmp(record, "120000", strlen("120000")) == 0 ? ENTRY_LINK : ENTRY_FILE, objects);
    }
    free(path);
    return done;
}

static bool add_tree(revision *tree, const char *folder, const char *git_folder, const char *id)
{
    git_objects *objects = open_git_objects(git_folder);
    if (!objects) {
        return false;
    }
    tree->stores = with_room(tree->stores, tree->store_count, sizeof(object_store));
    tree->stores[tree->store_count++].objects = objects;
    // The importer knows a repository by this.
    char *marker = need(join_path(folder, ".git"));
    add_entry(tree, marker, "", ENTRY_BORROWED, NULL);
    free(marker);

    path_list records = {0};
    bool done = list_with_git(GIT_WORDS("--git-dir", git_folder, "ls-tree", "-r", "-z", "--full-tree", id), &records) ||
                complain("git cannot list the files of %s", id);
    for (size_t i = 0; done && i < records.count; i++) {
        done = add_record(tree, folder, records.paths[i], objects);
    }
    free_paths(&records);
    return done;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const tree_entry *)a)->path, ((const tree_entry *)b)->path);
}

revision *open_revision(const char *root, const char *git_folder, const char *id)
{
    revision *tree = need(calloc(1, sizeof *tree));
    tree->root = root;
    if (!add_tree(tree, "", git_folder, id)) {
        close_revision(tree);
        return NULL;
    }
    qsort(tree->entries, tree->count, sizeof(tree_entry), compare_entries);
    return tree;
}

void close_revision(revision *tree)
{
    if (!tree) {
        return;
    }
    for (size_t i = 0; i < tree->count; i++) {
        free(tree->entries[i].path);
    }
    for (size_t i = 0; i < tree->store_count; i++) {
        close_git_objects(tree->stores[i].objects);
    }
    free(tree->entries);
    free(tree->stores);
    free(tree);
}

void borrow_from_work_tree(revision *tree, const path_list *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        add_entry(tree, paths->paths[i], "", ENTRY_BORROWED, NULL);
    }
    qsort(tree->entries, tree->count, sizeof(tree_entry), compare_entries);
}

// The first entry that does not sort before `length` bytes of `path` followed by `next`.
static size_t first_from(const revision *tree, const char *path, size_t length, char next)
{
    size_t low = 0;
    for (size_t high = tree->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        const char *other = tree->entries[middle].path;
        int order = strncmp(other, path, length);
        bool is_before = order < 0 || (order == 0 && (unsigned char)other[length] < (unsigned char)next);
        low = is_before ? middle + 1 : low;
        high = is_before ? high : middle;
    }
    return low;
}

static const tree_entry *entry_at(const revision *tree, const char *path)
{
    size_t i = first_from(tree, path, strlen(path), 0);
    return i < tree->count && strcmp(tree->entries[i].path, path) == 0 ? &tree->entries[i] : NULL;
}

static size_t first_in_folder(const revision *tree, const char *folder)
{
    return folder[0] ? first_from(tree, folder, strlen(folder), '/') : 0;
}

static bool is_in_folder(const revision *tree, size_t index, const char *folder)
{
    return index < tree->count && path_within(tree->entries[index].path, folder);
}

bool revision_has(const revision *tree, const char *path)
{
    return entry_at(tree, path) || is_in_folder(tree, first_in_folder(tree, path), path);
}

bool revision_lacks_submodule(const revision *tree, const char *path)
{
    const tree_entry *entry = entry_at(tree, path);
    return entry && entry->type == ENTRY_ABSENT_SUBMODULE;
}

// Where a path leads.
typedef struct place {
    byte_buffer path;        // Absolute, with the revision's links followed. Empty for the system's root.
    const tree_entry *entry; // The last that was met on the way: the file itself, or a borrowed folder above it.
    int links;
} place;

static void follow(const revision *tree, const char *path, place *at);

static void step_down(const revision *tree, const char *name, size_t length, place *at)
{
    size_t folder_size = at->path.size;
    append_bytes(&at->path, "/", 1);
    append_bytes(&at->path, name, length);
    const char *within = path_within(at->path.bytes, tree->root);
    if (!within || (at->entry && at->entry->type == ENTRY_BORROWED)) {
        return;
    }
    at->entry = entry_at(tree, within);
    byte_buffer target = {0};
    if (at->entry && at->entry->type == ENTRY_LINK && at->links++ < MOST_LINKS &&
        read_git_object(at->entry->objects, id_of(at->entry), &target) == GESSO_OK) {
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

static void follow(const revision *tree, const char *path, place *at)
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
static const char *locate(const revision *tree, const char *path, place *at)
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
    place at;
    const char *within = locate(user, path, &at);
    int32_t kind = within ? kind_in_tree(user, within, &at) : gesso_system_files().kind(NULL, at.path.bytes);
    free(at.path.bytes);
    return kind;
}

static gesso_result read_file(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    place at;
    byte_buffer content = {0};
    gesso_result result = GESSO_ERROR_NOT_FOUND;
    if (!locate(user, path, &at)) {
        result = gesso_system_files().read(NULL, at.path.bytes, take, taker);
    } else if (at.entry && at.entry->type == ENTRY_FILE) {
        result = read_git_object(at.entry->objects, id_of(at.entry), &content);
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
        i = rest[length] ? first_from(tree, entry->path, (size_t)(rest - entry->path) + length, '/' + 1) : i + 1;
    }
}

static gesso_result list_folder(void *user, const char *path, gesso_take_name take, void *taker)
{
    place at;
    const char *within = locate(user, path, &at);
    gesso_result result = within ? GESSO_ERROR_NOT_FOUND : gesso_system_files().list(NULL, at.path.bytes, take, taker);
    if (within && kind_in_tree(user, within, &at) == GESSO_FILE_FOLDER) {
        list_in_tree(user, within, take, taker);
        result = GESSO_OK;
    }
    free(at.path.bytes);
    return result;
}

static gesso_result resolve_path(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    place at;
    gesso_result result = GESSO_OK;
    if (locate(user, path, &at)) {
        take(taker, at.path.bytes, at.path.size);
    } else {
        result = gesso_system_files().resolve(NULL, at.path.bytes, take, taker);
    }
    free(at.path.bytes);
    return result;
}

gesso_files revision_files(revision *tree)
{
    return (gesso_files){read_file, list_folder, kind_of, resolve_path, tree};
}
