// A hash map from runs of bytes, such as names or ids, to numbers or pointers.
#ifndef GESSO_BASE_MAP_H
#define GESSO_BASE_MAP_H

#include "base/arena.h"

typedef union map_value {
    uint64_t number;
    void *pointer;
} map_value;

// Start from {.memory = ...}. It lives in that arena, with copies of its keys, and is freed with it.
typedef struct hash_map {
    arena *memory;
    struct map_slot *slots;
    uint32_t count, capacity;
} hash_map;

// The key's value, or null if it has none. Valid until the next key is added.
map_value *gesso__map_find(const hash_map *map, const void *key, size_t size);

// The key's value, which starts as zero if the key is new. Null when memory runs out.
map_value *gesso__map_put(hash_map *map, const void *key, size_t size);

#endif
