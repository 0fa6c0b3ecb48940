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

gesso_result read_git_object(git_objects *objects, const char *id, byte_buffer *content);

#endif
