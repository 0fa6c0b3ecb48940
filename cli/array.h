// Counting fixed arrays, and growing others.
#ifndef GESSO_CLI_ARRAY_H
#define GESSO_CLI_ARRAY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Makes room for one more in an array of `count` that only this has sized. Null if it cannot, with that unchanged.
void *try_room_for_one(const void *items, size_t count, size_t size);

// The same, but it complains if it fails.
void *with_room_for_one(const void *items, size_t count, size_t size);

#endif
