// A graphic's struct is the largest part of a node, and lists and copies repeat a few of them many times. So equal ones
// are stored once. Only those that were set of late are found again, which bounds the cost of looking.
#ifndef GESSO_TREE_SHARING_H
#define GESSO_TREE_SHARING_H

#include "tree/pattern.h"

enum { RECENT_BITS = 8, MODELS = 8 };

// Comes before a stored struct.
typedef struct shared_header {
    uint32_t index;
    uint32_t users; // 0 while it is free.
} shared_header;

// A program mostly keeps a few structs and sets each on many nodes. This is what one of them last held.
typedef struct shared_model {
    char *stored;   // The model is one of its users. Null at first.
    uint32_t roles; // That it gives a node.
} shared_model;

typedef struct shared_structs {
    pool stored;
    shared_model models[MODELS];    // By the address of the program's struct.
    char *recent[1 << RECENT_BITS]; // By hash. Only hints: what they point to may have been changed or freed since.
} shared_structs;

static inline shared_header *header_before(char *stored)
{
    return (shared_header *)stored - 1;
}

// Neighbours in an array get different ones.
static inline shared_model *model_of(const component_kind *kind, const void *values, size_t size)
{
    return &kind->shared->models[(uintptr_t)values / size % MODELS];
}

// Has a kind share its structs if it may: it is a graphic, and owns nothing else. False when memory runs out.
bool gesso__start_sharing(gesso_context *ui, component_kind *kind);
void gesso__stop_sharing(gesso_context *ui, component_kind *kind);

// Stores a copy, with one user. Null when memory runs out.
char *gesso__store_shared(gesso_context *ui, const component_kind *kind, const void *values);

// Adds a user to a stored struct with those bytes, which is made if none is found. Null when memory runs out.
char *gesso__share(gesso_context *ui, const component_kind *kind, const void *values);

// The same for a caller that knows the kind's size.
ALWAYS_INLINE char *share_sized(gesso_context *ui, const component_kind *kind, const char *values, size_t size)
{
    uint64_t hash = 0;
    for (size_t at = size % 8; at < size; at += 8) {
        uint64_t word;
        memcpy(&word, values + at, sizeof word);
        hash = (hash << 7 | hash >> 57) + word;
    }
    char **hint = &kind->shared->recent[(hash ^ hash >> 32) * 0x9E3779B97F4A7C15U >> (64 - RECENT_BITS)];
    if (*hint && header_before(*hint)->users && same_words(*hint, values, size)) {
        header_before(*hint)->users++;
    } else {
        *hint = gesso__store_shared(ui, kind, values);
    }
    return *hint;
}

// Gives one user of `stored` other values, and returns where they are. Null, with no change, when memory runs out.
char *gesso__change_shared(gesso_context *ui, const component_kind *kind, char *stored, const void *values);

static inline void drop_shared(const component_kind *kind, char *stored)
{
    shared_header *header = header_before(stored);
    if (--header->users == 0) {
        gesso__pool_give_back(&kind->shared->stored, header->index);
    }
}

#endif
