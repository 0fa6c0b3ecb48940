// Asking git. It is started with a list of arguments and never through a shell, and only for commands that read.
#ifndef GESSO_CLI_DIFF_GIT_H
#define GESSO_CLI_DIFF_GIT_H

#include "support.h"

#define GIT_WORDS(...) ((const char *const[]){"git", __VA_ARGS__, NULL})

// Adds what it prints to `output`. False if it fails, and then git may have said why on standard error.
bool run_git(const char *const *words, byte_buffer *output);

// The same for one line, without its end. Null if it fails.
char *ask_git(const char *const *words);

// Adds each of the zero-ended paths that it prints.
bool list_with_git(const char *const *words, path_list *paths);

// One `git cat-file --batch`, which threads may share. Null after complaining.
typedef struct git_objects git_objects;
git_objects *open_git_objects(const char *git_folder);
void close_git_objects(git_objects *objects);

// So few requests fit in any pipe, so that writing them never waits for a git that is waiting to be read.
enum { MOST_OBJECTS_AT_ONCE = 60 };

enum { LARGEST_OBJECT = 512 << 20 };

// Fills in a content for each id. One that git cannot give is left without bytes; one too large has only its size.
void read_git_objects(git_objects *objects, const char *const *ids, size_t count, byte_buffer *contents);

#endif
