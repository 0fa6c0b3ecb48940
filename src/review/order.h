// Sorting indices by a number, in memory that the caller provides.
#ifndef GESSO_REVIEW_ORDER_H
#define GESSO_REVIEW_ORDER_H

#include <stdint.h>

typedef struct keyed_index {
    uint64_t key;
    uint32_t index;
} keyed_index;

// Equal keys keep their order. `spare` has room for as many.
void gesso__sort_by_key(keyed_index *order, keyed_index *spare, uint32_t count);

#endif
