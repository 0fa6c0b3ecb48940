// The numbers at the ends of each type's range.
#ifndef GESSO_TESTS_ROBUST_EXTREMES_H
#define GESSO_TESTS_ROBUST_EXTREMES_H

#include <float.h>
#include <math.h>
#include <stdint.h>

// The finite ones come first: the largest, those whose square or whose integer overflows, and those that divide badly.
enum { FINITE_EXTREMES = 9 };
static const float EXTREME_FLOATS[] = {FLT_MAX,      -FLT_MAX, 1e20F, -1e20F, 3e9F,     1e6F,
                                       FLT_TRUE_MIN, 1e-20F,   0,     NAN,    INFINITY, -INFINITY};
static const int32_t EXTREME_INTEGERS[] = {INT32_MAX, INT32_MIN, INT32_MAX / 2 + 1, 1000000, -1, 0};

#endif
