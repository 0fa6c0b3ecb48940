// Records of one size, named by index. They live in pages, so none ever moves and no room is lost to doubling.
#ifndef GESSO_BASE_POOL_H
#define GESSO_BASE_POOL_H

#include <string.h>

#include "base/memory.h"

enum { POOL_PAGE_BITS = 7, POOL_PAGE_SIZE = 1 << POOL_PAGE_BITS, POOL_MOST_RECORDS = 1 << 24 };

// Start from {.stride = ...}. Index 0 is never given out, so it can mean none.
// A free record's first four bytes link it to the next; the rest stay as they were left.
typedef struct pool {
    ARRAY(char *) pages;
    uint32_t stride;
    uint32_t end; // One past the highest index ever given out.
    uint32_t first_free;
} pool;

static inline void *pool_at_stride(const pool *records, uint32_t index, size_t stride)
{
    return records->pages.items[index >> POOL_PAGE_BITS] + (index & (POOL_PAGE_SIZE - 1)) * stride;
}

static inline void *pool_at(const pool *records, uint32_t index)
{
    return pool_at_stride(records, index, records->stride);
}

// The same where the type is known, so that the stride is a constant.
#define POOL_AT(type, records, index) ((type *)pool_at_stride((records), (index), sizeof(type)))

// Takes a record if that needs no new page, or else returns 0.
static inline uint32_t pool_take_spare(pool *records)
{
    uint32_t index = records->first_free;
    if (index) {
        memcpy(&records->first_free, pool_at(records, index), sizeof index);
        return index;
    }
    return records->end % POOL_PAGE_SIZE != 0 ? records->end++ : 0;
}

static inline void gesso__pool_give_back(pool *records, uint32_t index)
{
    memcpy(pool_at(records, index), &records->first_free, sizeof index);
    records->first_free = index;
}

// Returns 0 when memory runs out or the pool is full. A record that was never used before is all zeros.
uint32_t gesso__pool_take(const gesso_allocator *allocator, pool *records);
void gesso__pool_free(const gesso_allocator *allocator, pool *records);

#endif
