// The operations of simd_scalar.h for 64-bit ARM.
#ifndef GESSO_SOFT_SIMD_NEON_H
#define GESSO_SOFT_SIMD_NEON_H

#include <arm_neon.h>

enum { LANES = 4 };
typedef uint32x4_t vint;
typedef float32x4_t vfloat;

// clang-format off
INLINE int16x8_t as_halves(vint a) { return vreinterpretq_s16_u32(a); }
INLINE vint from_halves(int16x8_t a) { return vreinterpretq_u32_s16(a); }
INLINE uint8x16_t as_bytes(vint a) { return vreinterpretq_u8_u32(a); }
INLINE uint8x16_t bytes_of_lanes(vint index)
{
    return as_bytes(vmlaq_n_u32(vdupq_n_u32(0x03020100), index, 0x04040404));
}

INLINE vint v_splat(uint32_t a) { return vdupq_n_u32(a); }
INLINE vint v_load(const void *from) { return vreinterpretq_u32_u8(vld1q_u8(from)); }
INLINE void v_store(void *to, vint a) { vst1q_u8(to, as_bytes(a)); }
INLINE void v_stream(void *to, vint a) { v_store(to, a); }
INLINE void v_end_streams(void) {}
INLINE vint v_load_bytes(const uint8_t *from)
{
    uint32_t bytes;
    memcpy(&bytes, from, sizeof bytes);
    return vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(bytes))));
}
INLINE vint v_spread_bytes(const uint8_t *from)
{
    static const uint32_t lanes[4] = {0, 0x01010101, 0x02020202, 0x03030303};
    uint32_t bytes;
    memcpy(&bytes, from, sizeof bytes);
    return vreinterpretq_u32_u8(vqtbl1q_u8(as_bytes(v_splat(bytes)), as_bytes(v_load(lanes))));
}
INLINE void v_store_bytes(uint8_t *to, vint a)
{
    uint32_t bytes = vgetq_lane_u32(vreinterpretq_u32_u8(vqtbl1q_u8(as_bytes(a), as_bytes(v_splat(0x0C080400)))), 0);
    memcpy(to, &bytes, sizeof bytes);
}

INLINE vint v_and(vint a, vint b) { return vandq_u32(a, b); }
INLINE vint v_or(vint a, vint b) { return vorrq_u32(a, b); }
INLINE vint v_xor(vint a, vint b) { return veorq_u32(a, b); }
INLINE vint v_add(vint a, vint b) { return vaddq_u32(a, b); }
INLINE vint v_sub(vint a, vint b) { return vsubq_u32(a, b); }
INLINE vint v_mul(vint a, vint b) { return vmulq_u32(a, b); }
INLINE vint v_left(vint a, int bits) { return vshlq_u32(a, vdupq_n_s32(bits)); }
INLINE vint v_right(vint a, int bits) { return vshlq_u32(a, vdupq_n_s32(-bits)); }
INLINE vint v_greater(vint a, vint b) { return vcgtq_s32(vreinterpretq_s32_u32(a), vreinterpretq_s32_u32(b)); }
INLINE bool v_any(vint a) { return vmaxvq_u32(a) != 0; }

INLINE vint v_permute(vint a, vint index)
{
    return vreinterpretq_u32_u8(vqtbl1q_u8(as_bytes(a), bytes_of_lanes(index)));
}
INLINE vint v_permute_two(vint a, vint b, vint index)
{
    uint8x16x2_t both = {{as_bytes(a), as_bytes(b)}};
    return vreinterpretq_u32_u8(vqtbl2q_u8(both, bytes_of_lanes(index)));
}
INLINE void v_gather_pairs(const uint32_t *words, const uint32_t *index, vint *first, vint *second)
{
    vint low = vcombine_u32(vld1_u32(words + index[0]), vld1_u32(words + index[1]));
    vint high = vcombine_u32(vld1_u32(words + index[2]), vld1_u32(words + index[3]));
    *first = vuzp1q_u32(low, high);
    *second = vuzp2q_u32(low, high);
}

INLINE vint h_add(vint a, vint b) { return from_halves(vaddq_s16(as_halves(a), as_halves(b))); }
INLINE vint h_sub(vint a, vint b) { return from_halves(vsubq_s16(as_halves(a), as_halves(b))); }
INLINE vint h_sub_saturated(vint a, vint b) { return from_halves(vqsubq_s16(as_halves(a), as_halves(b))); }
INLINE vint h_halve(vint a) { return vreinterpretq_u32_u16(vshrq_n_u16(vreinterpretq_u16_u32(a), 1)); }
INLINE vint h_min(vint a, vint b) { return from_halves(vminq_s16(as_halves(a), as_halves(b))); }
INLINE vint h_max(vint a, vint b) { return from_halves(vmaxq_s16(as_halves(a), as_halves(b))); }
INLINE vint h_mul(vint a, vint b) { return from_halves(vqrdmulhq_s16(as_halves(a), as_halves(b))); }
INLINE vint h_dot(vint a, vint b)
{
    return vreinterpretq_u32_s32(vpaddq_s32(vmull_s16(vget_low_s16(as_halves(a)), vget_low_s16(as_halves(b))),
                                            vmull_high_s16(as_halves(a), as_halves(b))));
}
INLINE vint h_scale_low_byte(vint a, uint8_t scale)
{
    return from_halves(vmulq_n_s16(as_halves(v_and(a, v_splat(0xFF00FF))), scale));
}
INLINE vint h_scale_high_byte(vint a, uint8_t scale)
{
    return vreinterpretq_u32_u16(vmulq_n_u16(vshrq_n_u16(vreinterpretq_u16_u32(a), 8), scale));
}
INLINE vint h_both_low(vint a) { return from_halves(vtrn1q_s16(as_halves(a), as_halves(a))); }
INLINE vint h_both_high(vint a) { return from_halves(vtrn2q_s16(as_halves(a), as_halves(a))); }
INLINE vint h_look_up(const int16_t table[8], vint index)
{
    vint bytes = vmlaq_n_u32(vdupq_n_u32(0x01000100), index, 0x0202);
    return vreinterpretq_u32_u8(vqtbl1q_u8(as_bytes(v_load(table)), as_bytes(bytes)));
}
INLINE vint h_join_bytes(vint even, vint odd)
{
    const int16x8_t full = vdupq_n_s16(255);
    return from_halves(vsliq_n_s16(vminq_s16(as_halves(even), full), vminq_s16(as_halves(odd), full), 8));
}

INLINE vfloat f_splat(float a) { return vdupq_n_f32(a); }
INLINE vfloat f_add(vfloat a, vfloat b) { return vaddq_f32(a, b); }
INLINE vfloat f_sub(vfloat a, vfloat b) { return vsubq_f32(a, b); }
INLINE vfloat f_mul(vfloat a, vfloat b) { return vmulq_f32(a, b); }
INLINE vfloat f_div(vfloat a, vfloat b) { return vdivq_f32(a, b); }
// NEON's own minimum and maximum treat NaN differently.
INLINE vfloat f_min(vfloat a, vfloat b) { return vbslq_f32(vcltq_f32(a, b), a, b); }
INLINE vfloat f_max(vfloat a, vfloat b) { return vbslq_f32(vcgtq_f32(a, b), a, b); }
INLINE vfloat f_floor(vfloat a) { return vrndmq_f32(a); }
INLINE vfloat f_sqrt(vfloat a) { return vsqrtq_f32(a); }
INLINE vfloat f_from_int(vint a) { return vcvtq_f32_s32(vreinterpretq_s32_u32(a)); }
INLINE vint f_truncate(vfloat a) { return vreinterpretq_u32_s32(vcvtq_s32_f32(a)); }
INLINE vint f_bits(vfloat a) { return vreinterpretq_u32_f32(a); }
INLINE vfloat f_from_bits(vint a) { return vreinterpretq_f32_u32(a); }
// clang-format on

#endif
