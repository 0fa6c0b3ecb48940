#include "array.h"

#include "terminal.h"

#include <stdlib.h>

// The capacity is the next power of two, so it need not be kept.
void *try_room_for_one(const void *items, size_t count, size_t size)
{
    bool is_full = (count & (count - 1)) == 0;
    return is_full ? realloc((void *)items, (count ? 2 * count : 1) * size) : (void *)items;
}

void *with_room_for_one(const void *items, size_t count, size_t size)
{
    void *grown = try_room_for_one(items, count, size);
    if (!grown) {
        complain_of_memory();
    }
    return grown;
}
