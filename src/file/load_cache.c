#include "file/load_cache.h"

#include "base/threads.h"

#include <string.h>

// It stays when its value is dropped, since the map cannot forget a key.
typedef struct cache_entry {
    const void *value;
    arena memory;
    cache_holding holding;
    uint32_t borrowers;
    bool is_being_made;
    struct cache_entry *next;            // Among all.
    struct cache_entry *earlier, *later; // In the ring of those that could be dropped.
} cache_entry;

struct gesso_load_cache {
    gesso_allocator allocator;
    size_t budget;
    mutex guard; // Over all that follows, and the entries but for one that is being made.
    condition made;
    arena memory;
    hash_map entries;
    cache_entry *first;
    cache_entry idle; // The ring's head: `later` is the entry that was returned longest ago.
    size_t idle_bytes;
};

gesso_load_cache *gesso_load_cache_create(const gesso_allocator *allocator, size_t budget)
{
    const gesso_allocator chosen = allocator ? *allocator : (gesso_allocator){0};
    gesso_load_cache *cache = gesso__alloc_zeroed(&chosen, 1, sizeof *cache);
    if (cache) {
        cache->allocator = chosen;
        cache->budget = budget;
        cache->memory.allocator = &cache->allocator;
        cache->entries.memory = &cache->memory;
        cache->idle.earlier = cache->idle.later = &cache->idle;
        init_mutex(&cache->guard);
        init_condition(&cache->made);
    }
    return cache;
}

static void drop_value(const gesso_load_cache *cache, cache_entry *entry)
{
    gesso__arena_free(&entry->memory);
    gesso__free(&cache->allocator, entry->holding.block);
    entry->holding = (cache_holding){0};
    entry->value = NULL;
}

void gesso_load_cache_destroy(gesso_load_cache *cache)
{
    if (!cache) {
        return;
    }
    for (cache_entry *entry = cache->first; entry; entry = entry->next) {
        drop_value(cache, entry);
    }
    gesso__arena_free(&cache->memory);
    free_condition(&cache->made);
    free_mutex(&cache->guard);
    const gesso_allocator allocator = cache->allocator;
    gesso__free(&allocator, cache);
}

static size_t bytes_of(const cache_entry *entry)
{
    return entry->memory.total + entry->holding.size;
}

static void join_idle(gesso_load_cache *cache, cache_entry *entry)
{
    entry->earlier = cache->idle.earlier;
    entry->later = &cache->idle;
    entry->earlier->later = entry->later->earlier = entry;
    cache->idle_bytes += bytes_of(entry);
}

static void leave_idle(gesso_load_cache *cache, cache_entry *entry)
{
    entry->earlier->later = entry->later;
    entry->later->earlier = entry->earlier;
    entry->earlier = entry->later = NULL;
    cache->idle_bytes -= bytes_of(entry);
}

static cache_entry *entry_for(gesso_load_cache *cache, const char *key)
{
    map_value *known = gesso__map_put(&cache->entries, key, strlen(key));
    if (known && !known->pointer) {
        const cache_entry entry = {.next = cache->first};
        known->pointer = gesso__arena_copy(&cache->memory, &entry, 1, sizeof entry);
        cache->first = known->pointer ? known->pointer : cache->first;
    }
    return known ? known->pointer : NULL;
}

static void make_value(const loader *load, cache_entry *entry, cache_make *make, const void *recipe)
{
    const gesso_load_cache *cache = load->options.cache;
    loader maker;
    gesso__loader_begin(&maker, load->ui, &load->options);
    maker.options.cache = NULL;
    maker.options.depend = NULL;
    maker.allocator = maker.memory.allocator = &cache->allocator;
    entry->value = make(&maker, recipe, &entry->holding);
    entry->memory = maker.memory;
    maker.memory = (arena){0};
    gesso__loader_end(&maker);
    if (!entry->value) {
        drop_value(cache, entry);
    }
}

// Called, and returns, with the lock held.
static const void *borrow(loader *load, cache_entry *entry, cache_make *make, const void *recipe)
{
    gesso_load_cache *cache = load->options.cache;
    while (entry->is_being_made) {
        wait_for(&cache->made, &cache->guard);
    }
    if (!entry->value) {
        entry->is_being_made = true;
        unlock(&cache->guard);
        make_value(load, entry, make, recipe);
        lock(&cache->guard);
        entry->is_being_made = false;
        wake_all(&cache->made);
    }
    if (entry->later) {
        leave_idle(cache, entry);
    }
    if (entry->value) {
        entry->borrowers++;
        load->borrowed.items[load->borrowed.count++] = entry;
    }
    return entry->value;
}

const void *gesso__cache_borrow(loader *load, cache_make *make, const void *recipe, const char *key_format, ...)
{
    gesso_load_cache *cache = load->options.cache;
    if (!cache || load->passed_limit ||
        !ARRAY_RESERVE(load->allocator, load->borrowed, (size_t)load->borrowed.count + 1)) {
        return NULL;
    }
    va_list arguments;
    va_start(arguments, key_format);
    const char *key = gesso__arena_format_list(&load->memory, key_format, arguments);
    va_end(arguments);
    lock(&cache->guard);
    cache_entry *entry = key ? entry_for(cache, key) : NULL;
    const void *value = entry ? borrow(load, entry, make, recipe) : NULL;
    unlock(&cache->guard);
    return value;
}

void gesso__cache_return_all(loader *load)
{
    gesso_load_cache *cache = load->options.cache;
    if (!cache) {
        return;
    }
    lock(&cache->guard);
    for (uint32_t i = 0; i < load->borrowed.count; i++) {
        cache_entry *entry = load->borrowed.items[i];
        if (--entry->borrowers == 0 && !entry->holding.is_permanent) {
            join_idle(cache, entry);
        }
    }
    while (cache->idle_bytes > cache->budget) {
        cache_entry *oldest = cache->idle.later;
        leave_idle(cache, oldest);
        drop_value(cache, oldest);
    }
    unlock(&cache->guard);
    gesso__free(load->allocator, (void *)load->borrowed.items);
}
