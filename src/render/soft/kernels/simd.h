// Picks the vector operations for the instruction set being compiled. simd_scalar.h defines what each one means.
#ifndef GESSO_SOFT_SIMD_H
#define GESSO_SOFT_SIMD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/inline.h"

// Kernels are specialised by inlining them with constant arguments, so this is not left to the compiler.
#ifdef _MSC_VER
#define INLINE static __forceinline
#define NOT_INLINE static __declspec(noinline)
#define UNROLLED
#elif defined(__SANITIZE_ADDRESS__)
// That keeps structs in memory, so little would fold, and building would take minutes.
#define INLINE static inline
#define NOT_INLINE static
#define UNROLLED
#else
#define INLINE ALWAYS_INLINE
#define NOT_INLINE NEVER_INLINE
#define UNROLLED _Pragma("GCC unroll 8")
#endif

#if defined(GESSO_KERNELS_SSE41) || defined(GESSO_KERNELS_AVX2) || defined(GESSO_KERNELS_AVX512)
#include "render/soft/kernels/simd_x86.h"
#elif defined(GESSO_KERNELS_NEON)
#include "render/soft/kernels/simd_neon.h"
#else
#include "render/soft/kernels/simd_scalar.h"
#endif

// first, first + 1, and so on.
INLINE vint v_count_from(int32_t first)
{
    static const int32_t numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return v_add(v_load(numbers), v_splat((uint32_t)first));
}

// All ones in the first `count` lanes.
INLINE vint v_first_lanes(int32_t count)
{
    return v_greater(v_splat((uint32_t)count), v_count_from(0));
}

INLINE vint v_select(vint mask, vint yes, vint no)
{
    return v_xor(no, v_and(mask, v_xor(yes, no)));
}

INLINE vfloat f_select(vint mask, vfloat yes, vfloat no)
{
    return f_from_bits(v_select(mask, f_bits(yes), f_bits(no)));
}

// For numbers that are not negative, whose bits are in the same order as they are.
INLINE vint f_greater(vfloat a, vfloat b)
{
    return v_greater(f_bits(a), f_bits(b));
}

INLINE vfloat f_abs(vfloat a)
{
    return f_from_bits(v_and(f_bits(a), v_splat(0x7FFFFFFF)));
}

// NaN gives `low`.
INLINE vfloat f_clamp(vfloat a, float low, float high)
{
    return f_min(f_max(a, f_splat(low)), f_splat(high));
}

INLINE vfloat f_saturate(vfloat a)
{
    return f_clamp(a, 0.0F, 1.0F);
}

INLINE vfloat f_complement(vfloat a)
{
    return f_sub(f_splat(1.0F), a);
}

// False for NaN, whose sign differs between processors.
INLINE vint f_is_positive(vfloat a)
{
    return f_greater(f_max(a, f_splat(0.0F)), f_splat(0.0F));
}

// a scale + shift, rounded twice, since not every processor can do it in one step.
INLINE vfloat f_scale(vfloat a, float scale, float shift)
{
    return f_add(f_mul(a, f_splat(scale)), f_splat(shift));
}

// The whole number nearest to a scale, which must not be negative.
INLINE vint f_round_scaled(vfloat a, float scale)
{
    return f_truncate(f_scale(a, scale, 0.5F));
}

#endif
