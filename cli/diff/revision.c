#include "revision_entries.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

enum { READ_AHEAD_ENTRIES = 256 };

static const char *id_of(const tree_entry *entry)
{
    return entry->path + strlen(entry->path) + 1;
}

static void add_entry(revision *tree, const char *path, const char *id, entry_type type, git_objects *objects)
{
    tree->entries = need_room_for_one(tree->entries, tree->count, sizeof(tree_entry));
    tree->entries[tree->count++] =
        (tree_entry){.path = format_text("%s%c%s", path, 0, id), .type = type, .objects = objects};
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
    tree->stores = need_room_for_one(tree->stores, tree->store_count, sizeof(object_store));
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

revision *open_revision(gesso_files outer, const char *root, const char *git_folder, const char *id)
{
    revision *tree = need(calloc(1, sizeof *tree));
    tree->outer = outer;
    tree->root = root;
    pthread_mutex_init(&tree->turn, NULL);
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
        free(tree->entries[i].ahead.bytes);
    }
    for (size_t i = 0; i < tree->store_count; i++) {
        close_git_objects(tree->stores[i].objects);
    }
    pthread_mutex_destroy(&tree->turn);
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

size_t first_entry_from(const revision *tree, const char *path, size_t length, char next)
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

const tree_entry *entry_at(const revision *tree, const char *path)
{
    size_t i = first_entry_from(tree, path, strlen(path), 0);
    return i < tree->count && strcmp(tree->entries[i].path, path) == 0 ? &tree->entries[i] : NULL;
}

size_t first_in_folder(const revision *tree, const char *folder)
{
    return folder[0] ? first_entry_from(tree, folder, strlen(folder), '/') : 0;
}

bool is_in_folder(const revision *tree, size_t index, const char *folder)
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

static byte_buffer fetch(const tree_entry *entry)
{
    byte_buffer content;
    read_git_objects(entry->objects, (const char *[]){id_of(entry)}, 1, &content);
    return content;
}

// Such as ".png.meta".
static const char *double_ending(const char *path)
{
    const char *start = path + strlen(path) - strlen(".meta");
    while (start > path && *--start != '.' && *start != '/') {
    }
    return start;
}

// A search for a GUID reads the .meta files of one kind in order, thousands of them, and waiting for git each time
// would take longer than all the rest.
static void fetch_ahead(revision *tree, size_t first)
{
    const char *ending = double_ending(tree->entries[first].path);
    size_t chosen[MOST_OBJECTS_AT_ONCE];
    const char *ids[MOST_OBJECTS_AT_ONCE] = {0};
    size_t count = 0;
    for (size_t i = first; i < tree->count && i - first < READ_AHEAD_ENTRIES && count < MOST_OBJECTS_AT_ONCE; i++) {
        tree_entry *entry = &tree->entries[i];
        if (!entry->was_fetched && entry->objects == tree->entries[first].objects && ends_with(entry->path, ending)) {
            entry->was_fetched = true;
            chosen[count] = i;
            ids[count++] = id_of(entry);
        }
    }
    byte_buffer contents[MOST_OBJECTS_AT_ONCE];
    read_git_objects(tree->entries[first].objects, ids, count, contents);
    for (size_t i = 0; i < count; i++) {
        tree->entries[chosen[i]].ahead = contents[i];
    }
}

byte_buffer entry_content(revision *tree, const tree_entry *entry)
{
    byte_buffer content = {0};
    if (ends_with(entry->path, ".meta")) {
        size_t index = (size_t)(entry - tree->entries);
        pthread_mutex_lock(&tree->turn);
        if (!entry->was_fetched) {
            fetch_ahead(tree, index);
        }
        content = entry->ahead;
        tree->entries[index].ahead = (byte_buffer){0};
        pthread_mutex_unlock(&tree->turn);
    }
    return content.bytes ? content : fetch(entry);
}
