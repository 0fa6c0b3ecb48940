#include "base/pool.h"

#include <string.h>

static bool add_page(const gesso_allocator *allocator, pool *records)
{
    if (records->end >= POOL_MOST_RECORDS || !ARRAY_RESERVE(allocator, records->pages, records->pages.count + 1)) {
        return false;
    }
    char *page = gesso__alloc_zeroed(allocator, POOL_PAGE_SIZE, records->stride);
    if (!page) {
        return false;
    }
    records->pages.items[records->pages.count++] = page;
    if (records->end == 0) {
        records->end = 1;
    }
    return true;
}

uint32_t gesso__pool_take(const gesso_allocator *allocator, pool *records)
{
    return pool_has_room(records) || add_page(allocator, records) ? pool_take_room(records) : 0;
}

void gesso__pool_give_back(pool *records, uint32_t index)
{
    memcpy(pool_at(records, index), &records->first_free, sizeof index);
    records->first_free = index;
}

void gesso__pool_free(const gesso_allocator *allocator, pool *records)
{
    for (uint32_t i = 0; i < records->pages.count; i++) {
        gesso__free(allocator, records->pages.items[i]);
    }
    gesso__free(allocator, (void *)records->pages.items);
}
