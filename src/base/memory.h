// All of the library's memory comes through here, from the host's allocator.
#ifndef GESSO_BASE_MEMORY_H
#define GESSO_BASE_MEMORY_H

#include <gesso/base.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// A struct's marker holds its size, which also catches a program built against other headers.
#define MARKER_OF(type) (0x67650000U | (uint32_t)sizeof(type))

// These return null when memory runs out or count * size overflows. A size of 0 still gives a block.
void *gesso__alloc(const gesso_allocator *allocator, size_t count, size_t size);
void *gesso__alloc_zeroed(const gesso_allocator *allocator, size_t count, size_t size);
void *gesso__realloc(const gesso_allocator *allocator, void *block, size_t count, size_t size);
void *gesso__copy(const gesso_allocator *allocator, const void *bytes, size_t count, size_t size);
char *gesso__copy_string(const gesso_allocator *allocator, const char *text);
void gesso__free(const gesso_allocator *allocator, const void *block);

// A growing array. All zeros is an empty one.
#define ARRAY(type)               \
    struct {                      \
        type *items;              \
        uint32_t count, capacity; \
    }

// Makes room for `needed` items in all. False when memory runs out, with the array as it was.
#define ARRAY_RESERVE(allocator, array, needed) \
    ((uint64_t)(needed) <= (array).capacity ||  \
     gesso__grow((allocator), (void *)&(array).items, &(array).capacity, (needed), sizeof(*(array).items)))

// Appends a value, which may be a compound literal. False when memory runs out.
#define ARRAY_PUSH(allocator, array, ...)                         \
    (ARRAY_RESERVE(allocator, array, (size_t)(array).count + 1)   \
         ? ((array).items[(array).count++] = (__VA_ARGS__), true) \
         : false)

// `items` is the address of the array's pointer.
bool gesso__grow(const gesso_allocator *allocator, void *items, uint32_t *capacity, uint64_t needed, size_t size);

#endif
