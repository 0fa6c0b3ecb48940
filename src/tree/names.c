#include "tree/names.h"

#include <string.h>

#include "base/hash.h"

static uint32_t hash_of(const char *text, size_t length)
{
    return (uint32_t)hash_bytes(0, text, length);
}

static uint32_t *bucket_of(const name_table *names, uint32_t hash)
{
    return &names->buckets[hash & (names->bucket_count - 1)];
}

bool gesso__name_find(const name_table *names, const char *text, size_t length, uint32_t *name)
{
    *name = 0;
    if (length == 0 || !names->buckets) {
        return length == 0;
    }
    uint32_t hash = hash_of(text, length);
    for (uint32_t at = *bucket_of(names, hash); at;) {
        const name_entry *entry = POOL_AT(name_entry, &names->entries, at);
        if (entry->hash == hash && entry->length == length && memcmp(entry->text, text, length) == 0) {
            *name = at;
            return true;
        }
        at = entry->next;
    }
    return false;
}

static void link_entry(name_table *names, uint32_t name)
{
    name_entry *entry = name_entry_of(names, name);
    uint32_t *bucket = bucket_of(names, entry->hash);
    entry->next = *bucket;
    *bucket = name;
}

static bool grow_buckets(const gesso_allocator *allocator, name_table *names)
{
    uint32_t count = names->bucket_count ? 2 * names->bucket_count : 64;
    uint32_t *buckets = gesso__alloc_zeroed(allocator, count, sizeof *buckets);
    if (!buckets) {
        return false;
    }
    gesso__free(allocator, names->buckets);
    names->buckets = buckets;
    names->bucket_count = count;
    names->entries.stride = sizeof(name_entry);
    for (uint32_t name = 1; name < names->entries.end; name++) {
        if (name_entry_of(names, name)->text) {
            link_entry(names, name);
        }
    }
    return true;
}

bool gesso__name_keep(const gesso_allocator *allocator, name_table *names, const char *text, uint32_t *name)
{
    name_entry *latest = name_entry_of(names, names->latest);
    if (text && latest->text && strcmp(latest->text, text) == 0) {
        latest->users++;
        *name = names->latest;
        return true;
    }
    size_t length = text ? strlen(text) : 0;
    if (gesso__name_find(names, text, length, name)) {
        names->latest = *name;
        name_entry_of(names, *name)->users++;
        return true;
    }
    if (names->entries.end >= names->bucket_count && !grow_buckets(allocator, names)) {
        return false;
    }
    char *copy = gesso__copy(allocator, text, length + 1, 1);
    *name = copy ? gesso__pool_take(allocator, &names->entries) : 0;
    if (!*name) {
        gesso__free(allocator, copy);
        return false;
    }
    *name_entry_of(names, *name) =
        (name_entry){.users = 1, .hash = hash_of(copy, length), .text = copy, .length = length};
    link_entry(names, *name);
    return true;
}

void gesso__name_drop(const gesso_allocator *allocator, name_table *names, uint32_t name)
{
    name_entry *entry = name_entry_of(names, name);
    if (!name || --entry->users > 0) {
        return;
    }
    uint32_t *link = bucket_of(names, entry->hash);
    while (*link != name) {
        link = &name_entry_of(names, *link)->next;
    }
    *link = entry->next;
    gesso__free(allocator, entry->text);
    entry->text = NULL;
    gesso__pool_give_back(&names->entries, name);
}

void gesso__names_free(const gesso_allocator *allocator, name_table *names)
{
    for (uint32_t name = 1; name < names->entries.end; name++) {
        gesso__free(allocator, name_entry_of(names, name)->text);
    }
    gesso__pool_free(allocator, &names->entries);
    gesso__free(allocator, names->buckets);
}
