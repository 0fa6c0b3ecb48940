#include "render/gl/renderer.h"

enum {
    LEAST_ENTRIES = 16,
    // A call to upload costs as much as many bytes. So in a frame that changes much, short gaps are sent too.
    MANY_TEXELS = 512,
    WIDE_GAP = 64,
    NARROW_GAP = 1,
};

void gesso__gl_forget_heap(gesso_gl *gl)
{
    gesso__free(&gl->config.allocator, gl->heap.words);
    gesso__free(&gl->config.allocator, gl->heap.states);
    gl->heap = (gl_heap){0};
}

// Gives each table `slack` times what it needs. False if that is more than a texture can hold.
static bool lay_out(const gesso_gl *gl, const uint64_t needed[TABLE_COUNT], uint64_t slack, gl_heap *heap)
{
    const uint64_t row = (uint64_t)HEAP_WIDTH * TEXEL_WORDS;
    const uint64_t most_rows = (uint64_t)min_int(gl->api.max_size, 16384); // Six times a word's number must fit an int.
    uint64_t words = 0;
    for (heap_table table = 0; table < TABLE_COUNT; table++) {
        uint64_t entries = (needed[table] * slack / LEAST_ENTRIES + 1) * LEAST_ENTRIES;
        heap->first_word[table] = (uint32_t)words;
        heap->capacity[table] = (uint32_t)entries;
        words += entries * entry_words(table);
    }
    heap->rows = (uint32_t)(words / row + 1);
    return words / row < most_rows;
}

gesso_result gesso__gl_reserve_heap(gesso_gl *gl, const uint64_t needed[TABLE_COUNT], bool *kept)
{
    bool fits = gl->heap.words != NULL;
    for (heap_table table = 0; table < TABLE_COUNT; table++) {
        fits &= needed[table] <= gl->heap.capacity[table];
    }
    if (fits) {
        return GESSO_OK;
    }
    gl_heap heap = {.name = gl->heap.name};
    if (!lay_out(gl, needed, 2, &heap) && !lay_out(gl, needed, 1, &heap)) {
        return gesso__gl_fail(gl, GESSO_ERROR_LIMIT,
                              "the frame has more geometry than this OpenGL can hold; show less");
    }
    const gesso_allocator *allocator = &gl->config.allocator;
    heap.words = gesso__alloc_zeroed(allocator, (size_t)heap.rows * HEAP_WIDTH, TEXEL_WORDS * sizeof(uint32_t));
    heap.states = gesso__alloc_zeroed(allocator, heap.rows, HEAP_WIDTH);
    if (!heap.words || !heap.states) {
        gesso__free(allocator, heap.words);
        gesso__free(allocator, heap.states);
        return gesso__gl_out_of_memory(gl);
    }
    gesso__gl_forget_heap(gl);
    gl->heap = heap;
    *kept = false;
    gesso__gl_define_texture(&gl->api, &gl->heap.name, HEAP_WIDTH, (int32_t)heap.rows,
                             (gl_format){GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT});
    return GESSO_OK;
}

static void upload_row(gesso_gl *gl, uint32_t row, int32_t gap)
{
    uint8_t *states = gl->heap.states + (size_t)row * HEAP_WIDTH;
    for (const uint8_t *next = memchr(states, TEXEL_CHANGED, HEAP_WIDTH); next;) {
        int32_t first = (int32_t)(next - states);
        int32_t end = first + 1;
        uint32_t changed = 1;
        for (int32_t x = end; x < HEAP_WIDTH && x - end <= gap; x++) {
            end = states[x] == TEXEL_CHANGED ? x + 1 : end;
            changed += states[x] == TEXEL_CHANGED;
        }
        gl->heap.changed_count -= changed;
        memset(states + first, TEXEL_UPLOADED, (size_t)(end - first));
        gl->api.TexSubImage2D(GL_TEXTURE_2D, 0, first, (int)row, end - first, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                              gl->heap.words + ((size_t)row * HEAP_WIDTH + (size_t)first) * TEXEL_WORDS);
        gl->stats.bytes_uploaded += (uint64_t)(end - first) * TEXEL_WORDS * sizeof(uint32_t);
        next = memchr(states + end, TEXEL_CHANGED, (size_t)(HEAP_WIDTH - end));
    }
}

void gesso__gl_upload_heap(gesso_gl *gl)
{
    gl_heap *heap = &gl->heap;
    gl->api.BindTexture(GL_TEXTURE_2D, heap->name);
    int32_t gap = heap->changed_count > MANY_TEXELS ? WIDE_GAP : NARROW_GAP;
    for (uint32_t row = 0; heap->changed_count > 0 && row < heap->rows; row++) {
        upload_row(gl, row, gap);
    }
}
