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

// `x` must be normal and positive. It is split into a power of two and a factor within the root of two of 1.
INLINE vfloat f_log2(vfloat x)
{
    static const float series[3] = {0.598973886F, 0.961470632F, 2.88539129F};
    const uint32_t root_half = 0x3F3504F3;
    vint bits = v_add(f_bits(x), v_splat(0x3F800000 - root_half));
    vfloat whole = f_from_int(v_sub(v_right(bits, 23), v_splat(127)));
    vfloat factor = f_from_bits(v_add(v_and(bits, v_splat(0x7FFFFF)), v_splat(root_half)));
    vfloat ratio = f_div(f_sub(factor, f_splat(1.0F)), f_add(factor, f_splat(1.0F)));
    return f_add(whole, f_mul(ratio, polynomial(f_mul(ratio, ratio), series, 3)));
}

// For a base from 0 to 1 and an exponent that is not negative. It is within 0.0001, and exact at 1.
INLINE vfloat f_power(vfloat base, float exponent)
{
    static const float series[5] = {0.00961812911F, 0.0558755F, 0.240226507F, 0.693121034F, 1.0F};
    vfloat power = f_clamp(f_mul(f_log2(f_clamp(base, 1e-30F, 1.0F)), f_splat(exponent)), -30.0F, 0.0F);
    vfloat whole = f_floor(f_add(power, f_splat(0.5F)));
    vfloat scale = f_from_bits(v_left(v_add(f_truncate(whole), v_splat(127)), 23));
    return f_mul(polynomial(f_sub(power, whole), series, 5), scale);
}

// The sine of t right angles, for t from 0 to 1. It is within 0.00001.
INLINE vfloat f_quarter_sine(vfloat t)
{
    static const float series[5] = {0.000160441185F, -0.00468175413F, 0.0796926262F, -0.645964098F, 1.57079633F};
    return f_mul(t, polynomial(f_mul(t, t), series, 5));
}

#endif
