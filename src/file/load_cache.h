// Values that loads share. Each is made once, by the first load that wants it, and never changes after that.
#ifndef GESSO_FILE_LOAD_CACHE_H
#define GESSO_FILE_LOAD_CACHE_H

#include "file/loader.h"

// What a value has beyond its maker's arena.
typedef struct cache_holding {
    void *block; // From the maker's allocator, or null. The cache frees it, also if the making fails.
    size_t size;
    bool is_permanent; // It takes too long to make for it ever to be dropped.
} cache_holding;

// Builds a value in `maker->memory`, or returns null. The maker is a loader with the cache's allocator and no cache.
typedef void *cache_make(loader *maker, const void *recipe, cache_holding *holding);

// The value under a key, which lasts until the load ends. Null if there is no cache or the value cannot be made: the
// caller then does the work itself, and so meets and reports any failure as it would without a cache.
const void *gesso__cache_borrow(loader *load, cache_make *make, const void *recipe, const char *key_format, ...)
    PRINTF_LIKE(4, 5);

void gesso__cache_return_all(loader *load);

#endif
