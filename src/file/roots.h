// Finding the repository or the Unity project that a folder is in.
#ifndef GESSO_FILE_ROOTS_H
#define GESSO_FILE_ROOTS_H

#include "base/arena.h"

#include <gesso/file.h>

typedef struct root_search {
    arena *memory;
    const gesso_files *files;
    bool out_of_memory;
} root_search;

// These take a resolved folder, and give it, one above it, or null if there is no such root.
// A submodule counts as part of the repository that holds it.
const char *gesso__repository_root(root_search *search, const char *folder);
const char *gesso__project_root(root_search *search, const char *folder);

#endif
