// Files that are other files with a difference.
#ifndef GESSO_CLI_DIFF_FILTERS_H
#define GESSO_CLI_DIFF_FILTERS_H

#include "support.h"

// lfs.c: gives the real file for each Git LFS pointer whose object is in the store, and otherwise the pointer.
typedef struct lfs_filter {
    gesso_files inner;
    const char *store; // The folder that holds "objects".
} lfs_filter;

gesso_files lfs_files(lfs_filter *filter);

// stand_in.c: other files, but for one that has other content or is absent.
typedef struct stand_in {
    gesso_files inner;
    char *path; // Absolute. Its folder need not exist.
    byte_buffer content;
    bool is_absent;
} stand_in;

gesso_files stand_in_files(stand_in *file);

#endif
