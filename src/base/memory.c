#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void *gesso__realloc(const gesso_allocator *allocator, void *block, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / size) {
        return NULL;
    }
    size_t bytes = count * size;
    if (bytes == 0) {
        bytes = 1; // To an allocator, 0 means free.
    }
    return allocator->resize ? allocator->resize(allocator->user, block, bytes) : realloc(block, bytes);
}

void *gesso__alloc(const gesso_allocator *allocator, size_t count, size_t size)
{
    return gesso__realloc(allocator, NULL, count, size);
}

void *gesso__alloc_zeroed(const gesso_allocator *allocator, size_t count, size_t size)
{
    void *block = gesso__alloc(allocator, count, size);
    return block ? memset(block, 0, count * size) : NULL;
}

void *gesso__copy(const gesso_allocator *allocator, const void *bytes, size_t count, size_t size)
{
    void *block = gesso__alloc(allocator, count, size);
    return block && count ? memcpy(block, bytes, count * size) : block;
}

char *gesso__copy_string(const gesso_allocator *allocator, const char *text)
{
    return gesso__copy(allocator, text, strlen(text) + 1, 1);
}

void gesso__free(const gesso_allocator *allocator, const void *block)
{
    if (!allocator->resize) {
        free((void *)block);
    } else if (block) {
        allocator->resize(allocator->user, (void *)block, 0);
    }
}

bool gesso__grow(const gesso_allocator *allocator, void *items, uint32_t *capacity, uint64_t needed, size_t size)
{
    if (needed > UINT32_MAX) {
        return false;
    }
    uint64_t wanted = (uint64_t)*capacity + *capacity / 2 + 4;
    if (wanted < needed || wanted > UINT32_MAX) {
        wanted = needed;
    }
    void *block;
    memcpy(&block, items, sizeof block);
    block = gesso__realloc(allocator, block, (size_t)wanted, size);
    if (!block) {
        return false;
    }
    memcpy(items, &block, sizeof block);
    *capacity = (uint32_t)wanted;
    return true;
}
