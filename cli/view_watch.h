// Noticing that a file which a load read, or looked for, is no longer the same.
#ifndef GESSO_CLI_VIEW_WATCH_H
#define GESSO_CLI_VIEW_WATCH_H

#include <gesso/gesso.h>

typedef struct watched_file watched_file;

typedef struct watch_list {
    watched_file *files;
    size_t count, next;
} watch_list;

// All zeros is one that watches nothing.
typedef struct watch {
    watch_list assets, metas;
    gesso_files inner;
} watch;

// The `inner` files, for a load whose reads are to be added to the watch.
gesso_files watched_files(watch *watching, gesso_files inner);

// Whether anything has changed since it was read, or since the last call.
bool check_watch(watch *watching);

void clear_watch(watch *watching);

#endif
