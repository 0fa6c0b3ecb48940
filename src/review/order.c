#include "review/order.h"

#include <string.h>

void gesso__sort_by_key(keyed_index *order, keyed_index *spare, uint32_t count)
{
    if (count < 2) {
        return;
    }
    uint32_t half = count / 2;
    gesso__sort_by_key(order, spare, half);
    gesso__sort_by_key(order + half, spare, count - half);
    memcpy(spare, order, half * sizeof *order);
    for (uint32_t left = 0, right = half; left < half;) {
        keyed_index *place = &order[left + right - half];
        *place = right < count && order[right].key < spare[left].key ? order[right++] : spare[left++];
    }
}
