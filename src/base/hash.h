// A quick 64-bit hash, for tables and for telling contents apart. It is no defence against chosen input.
#ifndef GESSO_BASE_HASH_H
#define GESSO_BASE_HASH_H

#include <stdint.h>
#include <string.h>

static inline uint64_t hash_word(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

static inline uint64_t hash_bytes(uint64_t hash, const void *start, size_t size)
{
    const unsigned char *bytes = start;
    uint64_t word = 0;
    for (hash = hash_word(hash + 1, size); size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = hash_word(hash, word);
    }
    for (word = 0; size > 0; size--) {
        word = word << 8 | bytes[size - 1];
    }
    return hash_word(hash_word(hash, word), 0);
}

// Null is empty.
static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, text ? strlen(text) : 0);
}

#endif
