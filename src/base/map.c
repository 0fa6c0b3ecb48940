#include "base/map.h"

#include "base/hash.h"

// Open addressing, at most three quarters full. A slot without a key is free.
typedef struct map_slot {
    const void *key;
    uint32_t size, hash;
    map_value value;
} map_slot;

// The key's slot, or the free one where it belongs.
static map_slot *probe(const hash_map *map, const void *key, size_t size, uint32_t hash)
{
    for (uint32_t i = hash;; i++) {
        map_slot *slot = &map->slots[i & (map->capacity - 1)];
        if (!slot->key || (slot->hash == hash && slot->size == size && memcmp(slot->key, key, size) == 0)) {
            return slot;
        }
    }
}

static bool grow(hash_map *map)
{
    hash_map larger = *map;
    larger.capacity = map->capacity ? 2 * map->capacity : 16;
    larger.slots = larger.capacity ? gesso__arena_alloc_zeroed(map->memory, larger.capacity, sizeof(map_slot)) : NULL;
    if (!larger.slots) {
        return false;
    }
    for (uint32_t i = 0; i < map->capacity; i++) {
        const map_slot *slot = &map->slots[i];
        if (slot->key) {
            *probe(&larger, slot->key, slot->size, slot->hash) = *slot;
        }
    }
    *map = larger;
    return true;
}

map_value *gesso__map_find(const hash_map *map, const void *key, size_t size)
{
    map_slot *slot = map->count ? probe(map, key, size, (uint32_t)hash_bytes(0, key, size)) : NULL;
    return slot && slot->key ? &slot->value : NULL;
}

map_value *gesso__map_put(hash_map *map, const void *key, size_t size)
{
    if (size > UINT32_MAX || (map->count >= map->capacity / 4 * 3 && !grow(map))) {
        return NULL;
    }
    uint32_t hash = (uint32_t)hash_bytes(0, key, size);
    map_slot *slot = probe(map, key, size, hash);
    if (!slot->key) {
        *slot = (map_slot){.key = gesso__arena_copy(map->memory, key, size, 1), .size = (uint32_t)size, .hash = hash};
        if (!slot->key) {
            return NULL;
        }
        map->count++;
    }
    return &slot->value;
}
