// The sorted list of a revision's files, which revision.c makes and revision_files.c finds its way through.
#ifndef GESSO_CLI_DIFF_REVISION_ENTRIES_H
#define GESSO_CLI_DIFF_REVISION_ENTRIES_H

#include "git.h"
#include "revision.h"

#include <pthread.h>

typedef enum entry_type { ENTRY_FILE, ENTRY_LINK, ENTRY_BORROWED, ENTRY_ABSENT_SUBMODULE } entry_type;

typedef struct tree_entry {
    char *path; // From the root. The object's id follows it in the same block.
    entry_type type;
    git_objects *objects;
    bool was_fetched;
    byte_buffer ahead; // Its content, if that was fetched before anyone asked.
} tree_entry;

typedef struct object_store {
    git_objects *objects;
} object_store;

struct revision {
    gesso_files outer; // For what is borrowed, and for paths that leave the root.
    const char *root;
    tree_entry *entries; // Sorted by path. Folders have none.
    size_t count;
    object_store *stores; // The repository's, and one for each submodule.
    size_t store_count;
    pthread_mutex_t turn; // For the entries' last two fields.
};

// The first entry that does not sort before `length` bytes of `path` followed by `next`.
size_t first_entry_from(const revision *tree, const char *path, size_t length, char next);
const tree_entry *entry_at(const revision *tree, const char *path);
size_t first_in_folder(const revision *tree, const char *folder);
bool is_in_folder(const revision *tree, size_t index, const char *folder);
// It has no bytes if git cannot give it.
byte_buffer entry_content(revision *tree, const tree_entry *entry);

#endif
