// A quick check for the struct of a new component. Those of one kind are mostly alike, so one is fit to be stored if it
// is the last that passed the full check, but for ids and finite numbers that have no range.
#ifndef GESSO_TREE_PATTERN_H
#define GESSO_TREE_PATTERN_H

#include "base/inline.h"
#include "tree/components.h"

// Words are tested four at a time where the compiler has vectors.
#ifdef __GNUC__
typedef uint32_t word_block __attribute__((vector_size(16), aligned(4)));
#else
typedef uint32_t word_block;
#endif
enum { BLOCK_SIZE = sizeof(word_block), BLOCK_WORDS = BLOCK_SIZE / 4 };

// A word passes if ((word & keep) + add) & test is 0.
typedef struct word_tests {
    word_block keep, add, test;
} word_tests;

typedef struct struct_pattern {
    uint32_t roles; // That such a component gives its node.
    word_tests blocks[];
} struct_pattern;

static inline size_t block_count(size_t size)
{
    return (size + BLOCK_SIZE - 1) / BLOCK_SIZE;
}

// The last block overlaps the one before it, so as to end with the struct.
static inline size_t block_start(size_t size, size_t block)
{
    return block > 0 && (block + 1) * BLOCK_SIZE > size ? size - BLOCK_SIZE : block * BLOCK_SIZE;
}

ALWAYS_INLINE word_block read_block(const void *values, size_t size, size_t block)
{
    word_block words = {0};
    if (size < BLOCK_SIZE) {
        memcpy(&words, values, size);
    } else {
        memcpy(&words, (const char *)values + block_start(size, block), BLOCK_SIZE);
    }
    return words;
}

static inline bool are_zeros(word_block words)
{
    uint64_t halves[2] = {0};
    memcpy(halves, &words, sizeof words);
    return (halves[0] | halves[1]) == 0;
}

// `size` is the kind's.
ALWAYS_INLINE bool fits_pattern(const struct_pattern *pattern, const void *values, size_t size)
{
    word_block faults = {0};
    for (size_t block = 0; block < block_count(size); block++) {
        const word_tests *tests = &pattern->blocks[block];
        faults |= ((read_block(values, size, block) & tests->keep) + tests->add) & tests->test;
    }
    return are_zeros(faults);
}

// memcmp() for equality, with no call.
ALWAYS_INLINE bool same_words(const void *a, const void *b, size_t size)
{
    word_block differences = {0};
    for (size_t block = 0; block < block_count(size); block++) {
        differences |= read_block(a, size, block) ^ read_block(b, size, block);
    }
    return are_zeros(differences);
}

// memcpy(), which compilers would leave to an instruction that is slow to start.
ALWAYS_INLINE void copy_words(void *to, const void *from, size_t size)
{
    for (size_t block = 0; block < block_count(size); block++) {
        word_block words = read_block(from, size, block);
        memcpy((char *)to + block_start(size, block), &words, size < BLOCK_SIZE ? size : BLOCK_SIZE);
    }
}

// Makes a checked struct, which gives those roles, the pattern of a kind that has no strings. False when memory runs
// out.
bool gesso__learn_pattern(gesso_context *ui, component_kind *kind, const void *values, uint32_t roles);

#endif
