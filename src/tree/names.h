// Strings that many nodes share, each stored once and named by a number. 0 is the empty string.
#ifndef GESSO_TREE_NAMES_H
#define GESSO_TREE_NAMES_H

#include "base/pool.h"

typedef struct name_entry {
    uint32_t next; // In its bucket.
    uint32_t users, hash;
    uint32_t tally; // Scratch for counting siblings of one name; 0 between uses.
    char *text;
    size_t length;
} name_entry;

typedef struct name_table {
    pool entries;
    uint32_t *buckets;
    uint32_t bucket_count;
    uint32_t latest; // The last that was kept, or 0. Siblings often have one name.
    name_entry empty;
} name_table;

static inline name_entry *name_entry_of(name_table *names, uint32_t name)
{
    return name ? POOL_AT(name_entry, &names->entries, name) : &names->empty;
}

static inline const char *name_text(const name_table *names, uint32_t name)
{
    return name ? POOL_AT(name_entry, &names->entries, name)->text : "";
}

// False if nothing has that name.
bool gesso__name_find(const name_table *names, const char *text, size_t length, uint32_t *name);

// Adds a user to the name of `text`, which may be null. False when memory runs out.
bool gesso__name_keep(const gesso_allocator *allocator, name_table *names, const char *text, uint32_t *name);
void gesso__name_drop(const gesso_allocator *allocator, name_table *names, uint32_t name);
void gesso__names_free(const gesso_allocator *allocator, name_table *names);

#endif
