#include "base/pool.h"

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
    uint32_t index = pool_take_spare(records);
    return index || !add_page(allocator, records) ? index : records->end++;
}

void gesso__pool_free(const gesso_allocator *allocator, pool *records)
{
    for (uint32_t i = 0; i < records->pages.count; i++) {
        gesso__free(allocator, records->pages.items[i]);
    }
    gesso__free(allocator, (void *)records->pages.items);
}
