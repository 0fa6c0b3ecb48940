// The border that both renderers put round a texture's level, so that filtering needs no test at its edges.
#ifndef GESSO_BASE_WRAP_H
#define GESSO_BASE_WRAP_H

#include <gesso/draw_list.h>

#include "base/scalar.h"

// The texel that stands at `index`, which may be one outside the level.
static inline int32_t wrap_border(int32_t index, int32_t size, int32_t wrap)
{
    return wrap == GESSO_WRAP_REPEAT ? (index + size) % size : max_int(min_int(index, size - 1), 0);
}

#endif
