// Curves made of sums and products alone, so that every processor gives the same bits.
#ifndef GESSO_SOFT_CURVES_H
#define GESSO_SOFT_CURVES_H

#include "render/soft/kernels/simd.h"

// The highest power comes first.
INLINE vfloat polynomial(vfloat x, const float *coefficients, int count)
{
    vfloat sum = f_scale(x, coefficients[0], coefficients[1]);
    for (int i = 2; i < count; i++) {
        sum = f_add(f_mul(sum, x), f_splat(coefficients[i]));
    }
    return sum;
}

enum { FRACTION_MASK = 0x7FFFFF, BITS_OF_ONE = 0x3F800000 }; // Of a float.

// The two halves of raising a base from 0 to 1 to a power, which are quicker in loops of their own. The result is
// within 0.02% times 1 more than the power, and exact at 1.
// The logarithm is to base 2, times 2^23: a float's bits are that already, but for a curve in their fraction.
INLINE vfloat f_logarithm(vfloat base)
{
    static const float series[4] = {-0.0800108F * 0x1p-69F, 0.3154676F * 0x1p-46F, -0.6729342F * 0x1p-23F, 0.4374774F};
    vint bits = f_bits(f_clamp(base, 1e-30F, 1.0F));
    vfloat fraction = f_from_int(v_and(bits, v_splat(FRACTION_MASK)));
    return f_add(f_from_int(v_sub(bits, v_splat(BITS_OF_ONE))), f_mul(fraction, polynomial(fraction, series, 4)));
}

INLINE vfloat f_exponential(vfloat logarithm)
{
    static const float series[4] = {0.0782455F * 0x1p-69F, 0.2263077F * 0x1p-46F, 0.6954468F * 0x1p-23F, 1.0F};
    vint bits = f_truncate(f_clamp(logarithm, -30 * 0x1p23F, 0.0F));
    vint fraction = v_and(bits, v_splat(FRACTION_MASK));
    return f_from_bits(v_add(f_bits(polynomial(f_from_int(fraction), series, 4)), v_xor(bits, fraction)));
}

// The sine of t right angles, for t from 0 to 1. It is within 0.00001.
INLINE vfloat f_quarter_sine(vfloat t)
{
    static const float series[5] = {0.000160441185F, -0.00468175413F, 0.0796926262F, -0.645964098F, 1.57079633F};
    return f_mul(t, polynomial(f_mul(t, t), series, 5));
}

#endif
