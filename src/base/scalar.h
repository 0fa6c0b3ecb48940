// Arithmetic on single numbers. Nothing here depends on a platform's libm, so pictures are the same everywhere.
#ifndef GESSO_BASE_SCALAR_H
#define GESSO_BASE_SCALAR_H

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>

// Each of these gives `b` when `a` is NaN.
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high)
{
    return min_float(max_float(value, low), high);
}

static inline float saturate(float value)
{
    return clamp_float(value, 0.0F, 1.0F);
}

static inline float lerp(float a, float b, float t)
{
    return a + (b - a) * t;
}

static inline bool is_finite(float value)
{
    return fabsf(value) <= FLT_MAX;
}

static inline int32_t min_int(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_int(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

// Sends halves to the even neighbour: from 2^23 up a float has no fraction, so the sum rounds it off.
static inline float round_even(float value)
{
    const float whole = 8388608.0F;
    float magnitude = fabsf(value);
    if (!(magnitude < whole)) {
        return value;
    }
    float shifted = magnitude + whole;
    return copysignf(shifted - whole, value);
}

// Exact at multiples of 90.
void gesso__sin_cos_degrees(double degrees, double *sine, double *cosine);

// `base` must not be negative.
double gesso__power(double base, double exponent);

static inline double srgb_to_linear(double value)
{
    return value <= 0.04045 ? value / 12.92 : gesso__power((value + 0.055) / 1.055, 2.4);
}

#endif
