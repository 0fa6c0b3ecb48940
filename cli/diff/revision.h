// A git revision as files, which seem to be where the work tree is.
#ifndef GESSO_CLI_DIFF_REVISION_H
#define GESSO_CLI_DIFF_REVISION_H

#include "support.h"

typedef struct revision revision;

// `outer` gives what is not in it. `root` is the work tree's absolute path, and has to outlive it. Null after
// complaining.
revision *open_revision(gesso_files outer, const char *root, const char *git_folder, const char *id);
// Null is allowed.
void close_revision(revision *tree);

// Paths outside the root are the system's.
gesso_files revision_files(revision *tree);

// These take paths from the root.
bool revision_has(const revision *tree, const char *path);
// Whether it is a submodule whose commit is not on this machine.
bool revision_lacks_submodule(const revision *tree, const char *path);
// Shows these files and folders of the work tree as part of the revision.
void borrow_from_work_tree(revision *tree, const path_list *paths);

#endif
