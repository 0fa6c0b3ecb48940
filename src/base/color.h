// Comparing colours.
#ifndef GESSO_BASE_COLOR_H
#define GESSO_BASE_COLOR_H

#include <string.h>

#include <gesso/base.h>

static inline bool same_color(gesso_color a, gesso_color b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

static inline bool same_color32(gesso_color32 a, gesso_color32 b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

#endif
