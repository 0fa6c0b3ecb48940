// Memory that is handed out in pieces and freed all at once.
#ifndef GESSO_BASE_ARENA_H
#define GESSO_BASE_ARENA_H

#include "base/memory.h"

#include <stdarg.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))
#else
#define PRINTF_LIKE(format_index, first_index)
#endif

// Start from {.allocator = ...}.
typedef struct arena {
    const gesso_allocator *allocator;
    struct arena_block *newest;
    size_t used, capacity; // Of the newest block.
    size_t total;          // The capacity of all blocks.
} arena;

// These return null when memory runs out. Pieces are aligned for pointers, doubles and 64-bit integers.
void *gesso__arena_alloc(arena *memory, size_t count, size_t size);
void *gesso__arena_alloc_zeroed(arena *memory, size_t count, size_t size);
void *gesso__arena_copy(arena *memory, const void *bytes, size_t count, size_t size);
// Copies `length` bytes and ends them with a zero.
char *gesso__arena_text(arena *memory, const char *text, size_t length);
// Keep floats out of the format: how they are printed depends on the locale.
char *gesso__arena_format(arena *memory, const char *format, ...) PRINTF_LIKE(2, 3);
char *gesso__arena_format_list(arena *memory, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// Leaves the arena empty and ready for use.
void gesso__arena_free(arena *memory);

#endif
