#include "base/arena.h"

#include <stdio.h>
#include <string.h>

enum { ALIGNMENT = 8, FIRST_CAPACITY = 4096, LARGEST_CAPACITY = 1 << 20 };

typedef struct arena_block {
    struct arena_block *older;
    _Alignas(ALIGNMENT) unsigned char bytes[];
} arena_block;

static bool add_block(arena *memory, size_t needed)
{
    size_t capacity = memory->capacity < LARGEST_CAPACITY / 2 ? 2 * memory->capacity : LARGEST_CAPACITY;
    if (capacity < FIRST_CAPACITY) {
        capacity = FIRST_CAPACITY;
    }
    if (capacity < needed) {
        capacity = needed;
    }
    arena_block *block = gesso__alloc(memory->allocator, 1, sizeof(arena_block) + capacity);
    if (!block) {
        return false;
    }
    block->older = memory->newest;
    memory->newest = block;
    memory->used = 0;
    memory->capacity = capacity;
    memory->total += capacity;
    return true;
}

void *gesso__arena_alloc(arena *memory, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / 2 / size) {
        return NULL;
    }
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if ((!memory->newest || bytes > memory->capacity - memory->used) && !add_block(memory, bytes)) {
        return NULL;
    }
    void *piece = memory->newest->bytes + memory->used;
    memory->used += bytes;
    return piece;
}

void *gesso__arena_alloc_zeroed(arena *memory, size_t count, size_t size)
{
    void *piece = gesso__arena_alloc(memory, count, size);
    return piece ? memset(piece, 0, count * size) : NULL;
}

void *gesso__arena_copy(arena *memory, const void *bytes, size_t count, size_t size)
{
    void *piece = gesso__arena_alloc(memory, count, size);
    return piece && count ? memcpy(piece, bytes, count * size) : piece;
}

char *gesso__arena_text(arena *memory, const char *text, size_t length)
{
    char *copy = gesso__arena_alloc(memory, length + 1, 1);
    if (copy) {
        memcpy(copy, text, length);
        copy[length] = 0;
    }
    return copy;
}

char *gesso__arena_format_list(arena *memory, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *text = length < 0 ? NULL : gesso__arena_alloc(memory, (size_t)length + 1, 1);
    if (text) {
        vsnprintf(text, (size_t)length + 1, format, arguments);
    }
    return text;
}

char *gesso__arena_format(arena *memory, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = gesso__arena_format_list(memory, format, arguments);
    va_end(arguments);
    return text;
}

void gesso__arena_free(arena *memory)
{
    while (memory->newest) {
        arena_block *block = memory->newest;
        memory->newest = block->older;
        gesso__free(memory->allocator, block);
    }
    memory->used = memory->capacity = memory->total = 0;
}
