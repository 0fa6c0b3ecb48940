// One texture of 32-bit words holds every table that the shaders read. A copy of it in memory shows which of the words
// written in a frame have changed, and only those are uploaded.
#ifndef GESSO_GL_HEAP_H
#define GESSO_GL_HEAP_H

#include <string.h>

#include "base/inline.h"
#include "render/gl/api.h"

// shaders/heap.glsl describes each table's entries.
typedef enum heap_table {
    TABLE_RECORDS,
    TABLE_CELLS,
    TABLE_TRANSFORMS,
    TABLE_LINKS,
    TABLE_MATERIALS,
    TABLE_STYLES,
    TABLE_TEXTURES,
    TABLE_VERTICES,
    TABLE_INDICES,
    TABLE_COUNT,
} heap_table;

enum { HEAP_WIDTH = 2048, TEXEL_WORDS = 4 };

typedef enum texel_state { TEXEL_UNDEFINED, TEXEL_UPLOADED, TEXEL_CHANGED } texel_state;

typedef struct gl_heap {
    uint32_t name;
    uint32_t rows;
    uint32_t first_word[TABLE_COUNT], capacity[TABLE_COUNT]; // The capacity is in entries.
    uint32_t *words;
    uint8_t *states; // A texel_state for each texel.
    uint32_t changed_count;
} gl_heap;

static inline uint32_t entry_words(heap_table table)
{
    static const uint8_t words[TABLE_COUNT] = {16, 1, 16, 32, 64, 76, 4, 8, 1};
    return words[table];
}

static inline uint32_t heap_word(const gl_heap *heap, heap_table table, uint32_t index)
{
    return heap->first_word[table] + index * entry_words(table);
}

static inline uint32_t heap_texel(const gl_heap *heap, heap_table table, uint32_t index)
{
    return heap_word(heap, table, index) / TEXEL_WORDS;
}

// For the tables whose entry 0 stands for none, which the shaders know as 0 too.
static inline uint32_t heap_reference(const gl_heap *heap, heap_table table, uint32_t index)
{
    return index ? heap_texel(heap, table, index) : 0;
}

// The words lie within one texel.
ALWAYS_INLINE void write_words(gl_heap *heap, uint32_t at, const char *bytes, size_t size)
{
    uint8_t *state = &heap->states[at / TEXEL_WORDS];
    if (memcmp(&heap->words[at], bytes, size) != 0 || *state == TEXEL_UNDEFINED) {
        memcpy(&heap->words[at], bytes, size);
        heap->changed_count += *state != TEXEL_CHANGED;
        *state = TEXEL_CHANGED;
    }
}

// Writes the first `size` bytes of an entry.
ALWAYS_INLINE void heap_write(gl_heap *heap, heap_table table, uint32_t index, const void *entry, size_t size)
{
    const size_t texel_size = TEXEL_WORDS * sizeof(uint32_t);
    uint32_t at = heap_word(heap, table, index);
    size_t done = 0;
    for (; entry_words(table) % TEXEL_WORDS == 0 && done + texel_size <= size; done += texel_size, at += TEXEL_WORDS) {
        write_words(heap, at, (const char *)entry + done, texel_size);
    }
    for (; done < size; done += sizeof(uint32_t), at++) {
        write_words(heap, at, (const char *)entry + done, sizeof(uint32_t));
    }
}

// Makes room for so many entries in each table. If that takes a new texture, `*kept` becomes false: all is lost.
gesso_result gesso__gl_reserve_heap(gesso_gl *gl, const uint64_t needed[TABLE_COUNT], bool *kept);
void gesso__gl_upload_heap(gesso_gl *gl);
// Frees the memory, and forgets the texture without deleting it.
void gesso__gl_forget_heap(gesso_gl *gl);

#endif
