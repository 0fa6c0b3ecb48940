// Vectors of one lane, in plain C: the definition that every instruction set must match bit for bit.
// A lane is 32 bits. v_ works on it as one integer, h_ as two signed halves, and f_ as a float.
#ifndef GESSO_SOFT_SIMD_SCALAR_H
#define GESSO_SOFT_SIMD_SCALAR_H

#include "base/scalar.h"

enum { LANES = 1 };
typedef uint32_t vint;
typedef float vfloat;

// clang-format off
INLINE vint v_splat(uint32_t a) { return a; }
INLINE vint v_load(const void *from) { vint a; memcpy(&a, from, sizeof a); return a; }
INLINE void v_store(void *to, vint a) { memcpy(to, &a, sizeof a); }
// To an aligned place, past the caches if it can. Other threads may not see that until the streams are ended.
INLINE void v_stream(void *to, vint a) { v_store(to, a); }
INLINE void v_end_streams(void) {}
// One byte a lane. What is stored must fit.
INLINE vint v_load_bytes(const uint8_t *from) { return *from; }
INLINE void v_store_bytes(uint8_t *to, vint a) { *to = (uint8_t)a; }
// One byte a lane, in all four of its bytes.
INLINE vint v_spread_bytes(const uint8_t *from) { return *from * 0x01010101U; }

INLINE vint v_and(vint a, vint b) { return a & b; }
INLINE vint v_or(vint a, vint b) { return a | b; }
INLINE vint v_xor(vint a, vint b) { return a ^ b; }
INLINE vint v_add(vint a, vint b) { return a + b; }
INLINE vint v_sub(vint a, vint b) { return a - b; }
INLINE vint v_mul(vint a, vint b) { return a * b; }
INLINE vint v_left(vint a, int bits) { return a << bits; }
INLINE vint v_right(vint a, int bits) { return a >> bits; }
INLINE vint v_greater(vint a, vint b) { return (int32_t)a > (int32_t)b ? UINT32_MAX : 0; }
INLINE bool v_any(vint a) { return a != 0; }

// Each lane takes the one that `index` names: of `a`, or of `a` followed by `b`.
INLINE vint v_permute(vint a, vint index) { (void)index; return a; }
INLINE vint v_permute_two(vint a, vint b, vint index) { return index ? b : a; }
// For each lane's index, that word and the one after it.
INLINE void v_gather_pairs(const uint32_t *words, const uint32_t *index, vint *first, vint *second)
{
    *first = words[*index];
    *second = words[*index + 1];
}

INLINE int32_t low_half(vint a) { return (int16_t)(a & 0xFFFF); }
INLINE int32_t high_half(vint a) { return (int16_t)(a >> 16); }
INLINE vint join_halves(int32_t low, int32_t high) { return ((uint32_t)low & 0xFFFF) | (uint32_t)high << 16; }
INLINE int32_t saturate_half(int32_t a) { return max_int(min_int(a, INT16_MAX), INT16_MIN); }

INLINE vint h_add(vint a, vint b) { return join_halves(low_half(a) + low_half(b), high_half(a) + high_half(b)); }
INLINE vint h_sub(vint a, vint b) { return join_halves(low_half(a) - low_half(b), high_half(a) - high_half(b)); }
INLINE vint h_sub_saturated(vint a, vint b)
{
    return join_halves(saturate_half(low_half(a) - low_half(b)), saturate_half(high_half(a) - high_half(b)));
}
// As unsigned halves.
INLINE vint h_halve(vint a) { return a >> 1 & 0x7FFF7FFF; }
INLINE vint h_min(vint a, vint b)
{
    return join_halves(min_int(low_half(a), low_half(b)), min_int(high_half(a), high_half(b)));
}
INLINE vint h_max(vint a, vint b)
{
    return join_halves(max_int(low_half(a), low_half(b)), max_int(high_half(a), high_half(b)));
}
// a b / 32768, rounded. They must not both be -32768.
INLINE vint h_mul(vint a, vint b)
{
    return join_halves((low_half(a) * low_half(b) + 0x4000) >> 15, (high_half(a) * high_half(b) + 0x4000) >> 15);
}
// The sum of the halves' products, as one integer. They must not all be -32768.
INLINE vint h_dot(vint a, vint b) { return (uint32_t)(low_half(a) * low_half(b) + high_half(a) * high_half(b)); }
// One byte of each half, times a number below 128.
INLINE vint h_scale_low_byte(vint a, uint8_t scale) { return (a & 0xFF00FF) * scale; }
INLINE vint h_scale_high_byte(vint a, uint8_t scale) { return (a >> 8 & 0xFF00FF) * scale; }
// One half of the lane, in both.
INLINE vint h_both_low(vint a) { return (a & 0xFFFF) * 0x10001; }
INLINE vint h_both_high(vint a) { return (a >> 16) * 0x10001; }
INLINE vint h_look_up(const int16_t table[8], vint index) { return join_halves(table[index & 7], table[index >> 16]); }
// The even and the odd bytes, from halves that are not negative. Any over 255 gives that.
INLINE vint h_join_bytes(vint even, vint odd) { return h_min(even, 0xFF00FF) | h_min(odd, 0xFF00FF) << 8; }

INLINE vfloat f_splat(float a) { return a; }
INLINE vfloat f_add(vfloat a, vfloat b) { return a + b; }
INLINE vfloat f_sub(vfloat a, vfloat b) { return a - b; }
INLINE vfloat f_mul(vfloat a, vfloat b) { return a * b; }
INLINE vfloat f_div(vfloat a, vfloat b) { return a / b; }
// These two give `b` if either is NaN.
INLINE vfloat f_min(vfloat a, vfloat b) { return min_float(a, b); }
INLINE vfloat f_max(vfloat a, vfloat b) { return max_float(a, b); }
INLINE vfloat f_floor(vfloat a) { return floorf(a); }
INLINE vfloat f_sqrt(vfloat a) { return sqrtf(a); }
INLINE vfloat f_from_int(vint a) { return (float)(int32_t)a; }
// `a` must be in range.
INLINE vint f_truncate(vfloat a) { return (uint32_t)(int32_t)a; }
INLINE vint f_bits(vfloat a) { return v_load(&a); }
INLINE vfloat f_from_bits(vint a) { vfloat value; v_store(&value, a); return value; }
// clang-format on

#endif
