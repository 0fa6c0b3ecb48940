// What gesso diff is asked to compare: two versions of some files, and which of them differ.
#ifndef GESSO_CLI_DIFF_COMPARISON_H
#define GESSO_CLI_DIFF_COMPARISON_H

#include "command.h"
#include "filters.h"
#include "revision.h"

// Indexes of everything that comes in twos.
enum { OLD, NEW, SIDES };

typedef struct version {
    char *label; // What the user calls it.
    char *root;  // Absolute; or "" where paths are used as they were given.
    gesso_files files;
    gesso_load_cache *cache;
    revision *tree; // Whichever of these `files` needs.
    lfs_filter lfs;
    stand_in file;
} version;

// A screen in each version, by its path from the root. One is null if it was added or removed.
typedef struct screen_pair {
    char *paths[SIDES];
} screen_pair;

// Paths are from the roots, and lists of them are sorted.
typedef struct comparison {
    const arguments *args;
    version versions[SIDES];
    char *project; // Of --project, made absolute.
    char *lfs_store;
    path_list changed;
    path_list unmerged;    // Those that git has as conflicted.
    path_list wanted;      // Of PATH; empty for everything.
    bool is_two_files;     // Then there is one pair, and nothing to search.
    bool is_part_of_whole; // What the roots do not hold may differ too.
    path_list errors;      // Those of no one screen.
    screen_pair *pairs;
    size_t pair_count;
} comparison;

// These return false after complaining. Close the comparison either way.
bool open_paths(comparison *job); // open_paths.c
bool open_git(comparison *job);   // open_git.c
void close_comparison(comparison *job);

// Free it.
char *whole_path(const version *side, const char *path);
int32_t kind_in(const version *side, const char *path);
gesso_result read_in(const version *side, const char *path, byte_buffer *content);
// Empty if it cannot be read. Free its bytes.
byte_buffer content_in(const version *side, const char *path);

// The other way: the path from the root of one that a load used, or null if it is outside. Free it.
char *path_from_root(const version *side, const char *path);

// Adds the files at or below `path` whose bytes differ to `changed`.
bool add_differences(comparison *job, const char *path);

// Whether it is at or below a PATH, or none was given.
bool is_wanted(const comparison *job, const char *path);

// The asset that a .meta stands for, or any other path as it is. Free it.
char *asset_of(const char *path);

// Copies the paths.
void add_pair(comparison *job, const char *old_path, const char *new_path);

#endif
