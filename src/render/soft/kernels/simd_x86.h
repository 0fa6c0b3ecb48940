// The operations of simd_scalar.h for SSE4.1, AVX2 and AVX-512.
#ifndef GESSO_SOFT_SIMD_X86_H
#define GESSO_SOFT_SIMD_X86_H

#include <immintrin.h>

static const uint32_t LANE_IN_EACH_BYTE[16] = {0x00000000, 0x01010101, 0x02020202, 0x03030303, 0x04040404, 0x05050505,
                                               0x06060606, 0x07070707, 0x08080808, 0x09090909, 0x0A0A0A0A, 0x0B0B0B0B,
                                               0x0C0C0C0C, 0x0D0D0D0D, 0x0E0E0E0E, 0x0F0F0F0F};

// clang-format off
INLINE __m128i load_two_pairs(const uint32_t *words, uint32_t first, uint32_t second)
{
    __m128 low = _mm_castsi128_ps(_mm_loadl_epi64((const void *)(words + first)));
    return _mm_castps_si128(_mm_loadh_pi(low, (const void *)(words + second)));
}

#if defined(GESSO_KERNELS_AVX512)

enum { LANES = 16 };
typedef __m512i vint;
typedef __m512 vfloat;
#define OP(name) _mm512_##name
#define WHOLE(name) _mm512_##name##_si512

INLINE vint v_load_bytes(const uint8_t *from) { return _mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)from)); }
INLINE vint v_spread_bytes(const uint8_t *from)
{
    return _mm512_shuffle_epi8(_mm512_broadcast_i32x4(_mm_loadu_si128((const void *)from)),
                               _mm512_loadu_si512(LANE_IN_EACH_BYTE));
}
INLINE void v_store_bytes(uint8_t *to, vint a) { _mm_storeu_si128((void *)to, _mm512_cvtepi32_epi8(a)); }
INLINE vint v_greater(vint a, vint b) { return _mm512_movm_epi32(_mm512_cmpgt_epi32_mask(a, b)); }
INLINE bool v_any(vint a) { return _mm512_test_epi32_mask(a, a) != 0; }
INLINE vint v_permute(vint a, vint index) { return _mm512_permutexvar_epi32(index, a); }
INLINE vint v_permute_two(vint a, vint b, vint index) { return _mm512_permutex2var_epi32(a, index, b); }
INLINE vint in_each_quarter(__m128i a) { return _mm512_broadcast_i32x4(a); }
INLINE vfloat f_from_bits(vint a) { return _mm512_castsi512_ps(a); }
// The pairs of the first two indices of every four.
INLINE vint load_pairs(const uint32_t *words, const uint32_t *index)
{
    vint pairs = _mm512_castsi128_si512(load_two_pairs(words, index[0], index[1]));
    pairs = _mm512_inserti32x4(pairs, load_two_pairs(words, index[4], index[5]), 1);
    pairs = _mm512_inserti32x4(pairs, load_two_pairs(words, index[8], index[9]), 2);
    return _mm512_inserti32x4(pairs, load_two_pairs(words, index[12], index[13]), 3);
}

#elif defined(GESSO_KERNELS_AVX2)

enum { LANES = 8 };
typedef __m256i vint;
typedef __m256 vfloat;
#define OP(name) _mm256_##name
#define WHOLE(name) _mm256_##name##_si256

INLINE vint v_load_bytes(const uint8_t *from) { return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)from)); }
INLINE vint v_spread_bytes(const uint8_t *from)
{
    return _mm256_shuffle_epi8(_mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)from)),
                               _mm256_loadu_si256((const void *)LANE_IN_EACH_BYTE));
}
INLINE void v_store_bytes(uint8_t *to, vint a)
{
    __m128i halves = _mm_packus_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    _mm_storel_epi64((void *)to, _mm_packus_epi16(halves, halves));
}
INLINE vint v_greater(vint a, vint b) { return _mm256_cmpgt_epi32(a, b); }
INLINE bool v_any(vint a) { return !_mm256_testz_si256(a, a); }
INLINE vint v_permute(vint a, vint index) { return _mm256_permutevar8x32_epi32(a, index); }
INLINE vint v_permute_two(vint a, vint b, vint index)
{
    return _mm256_blendv_epi8(v_permute(a, index), v_permute(b, index), v_greater(index, _mm256_set1_epi32(7)));
}
INLINE vint in_each_quarter(__m128i a) { return _mm256_broadcastsi128_si256(a); }
INLINE vfloat f_from_bits(vint a) { return _mm256_castsi256_ps(a); }
INLINE vint load_pairs(const uint32_t *words, const uint32_t *index)
{
    return _mm256_set_m128i(load_two_pairs(words, index[4], index[5]), load_two_pairs(words, index[0], index[1]));
}

#else

enum { LANES = 4 };
typedef __m128i vint;
typedef __m128 vfloat;
#define OP(name) _mm_##name
#define WHOLE(name) _mm_##name##_si128

INLINE vint v_load_bytes(const uint8_t *from)
{
    int32_t bytes;
    memcpy(&bytes, from, sizeof bytes);
    return _mm_cvtepu8_epi32(_mm_cvtsi32_si128(bytes));
}
INLINE vint v_spread_bytes(const uint8_t *from)
{
    int32_t bytes;
    memcpy(&bytes, from, sizeof bytes);
    return _mm_shuffle_epi8(_mm_cvtsi32_si128(bytes), _mm_loadu_si128((const void *)LANE_IN_EACH_BYTE));
}
INLINE void v_store_bytes(uint8_t *to, vint a)
{
    int32_t bytes = _mm_cvtsi128_si32(_mm_shuffle_epi8(a, _mm_set1_epi32(0x0C080400)));
    memcpy(to, &bytes, sizeof bytes);
}
INLINE vint v_greater(vint a, vint b) { return _mm_cmpgt_epi32(a, b); }
INLINE bool v_any(vint a) { return !_mm_testz_si128(a, a); }
INLINE vint v_permute(vint a, vint index)
{
    return _mm_shuffle_epi8(a, _mm_add_epi32(_mm_mullo_epi32(index, _mm_set1_epi32(0x04040404)),
                                             _mm_set1_epi32(0x03020100)));
}
INLINE vint v_permute_two(vint a, vint b, vint index)
{
    return _mm_blendv_epi8(v_permute(a, index), v_permute(b, index), v_greater(index, _mm_set1_epi32(3)));
}
INLINE vint in_each_quarter(__m128i a) { return a; }
INLINE vfloat f_from_bits(vint a) { return _mm_castsi128_ps(a); }
INLINE vint load_pairs(const uint32_t *words, const uint32_t *index)
{
    return load_two_pairs(words, index[0], index[1]);
}

#endif

INLINE vint v_splat(uint32_t a) { return OP(set1_epi32)((int32_t)a); }
INLINE vint v_load(const void *from) { return WHOLE(loadu)(from); }
INLINE void v_store(void *to, vint a) { WHOLE(storeu)(to, a); }
INLINE void v_stream(void *to, vint a) { WHOLE(stream)(to, a); }
INLINE void v_end_streams(void) { _mm_sfence(); }
INLINE vint v_and(vint a, vint b) { return WHOLE(and)(a, b); }
INLINE vint v_or(vint a, vint b) { return WHOLE(or)(a, b); }
INLINE vint v_xor(vint a, vint b) { return WHOLE(xor)(a, b); }
INLINE vint v_add(vint a, vint b) { return OP(add_epi32)(a, b); }
INLINE vint v_sub(vint a, vint b) { return OP(sub_epi32)(a, b); }
INLINE vint v_mul(vint a, vint b) { return OP(mullo_epi32)(a, b); }
INLINE vint v_left(vint a, uint8_t bits) { return OP(slli_epi32)(a, bits); }
INLINE vint v_right(vint a, uint8_t bits) { return OP(srli_epi32)(a, bits); }

INLINE vint h_add(vint a, vint b) { return OP(add_epi16)(a, b); }
INLINE vint h_sub(vint a, vint b) { return OP(sub_epi16)(a, b); }
INLINE vint h_sub_saturated(vint a, vint b) { return OP(subs_epi16)(a, b); }
INLINE vint h_halve(vint a) { return OP(srli_epi16)(a, 1); }
INLINE vint h_min(vint a, vint b) { return OP(min_epi16)(a, b); }
INLINE vint h_max(vint a, vint b) { return OP(max_epi16)(a, b); }
INLINE vint h_mul(vint a, vint b) { return OP(mulhrs_epi16)(a, b); }
INLINE vint h_dot(vint a, vint b) { return OP(madd_epi16)(a, b); }
INLINE vint h_scale_low_byte(vint a, uint8_t scale) { return OP(maddubs_epi16)(a, v_splat(scale * 0x00010001U)); }
INLINE vint h_scale_high_byte(vint a, uint8_t scale) { return OP(maddubs_epi16)(a, v_splat(scale * 0x01000100U)); }
INLINE vint h_both_low(vint a)
{
    return OP(shuffle_epi8)(a, in_each_quarter(_mm_setr_epi32(0x01000100, 0x05040504, 0x09080908, 0x0D0C0D0C)));
}
INLINE vint h_both_high(vint a)
{
    return OP(shuffle_epi8)(a, in_each_quarter(_mm_setr_epi32(0x03020302, 0x07060706, 0x0B0A0B0A, 0x0F0E0F0E)));
}
INLINE vint h_look_up(const int16_t table[8], vint index)
{
    vint bytes = OP(add_epi16)(OP(mullo_epi16)(index, v_splat(0x02020202)), v_splat(0x01000100));
    return OP(shuffle_epi8)(in_each_quarter(_mm_loadu_si128((const void *)table)), bytes);
}
INLINE vint h_join_bytes(vint even, vint odd)
{
    return OP(shuffle_epi8)(OP(packus_epi16)(even, odd),
                            in_each_quarter(_mm_setr_epi32(0x09010800, 0x0B030A02, 0x0D050C04, 0x0F070E06)));
}

INLINE vfloat f_splat(float a) { return OP(set1_ps)(a); }
INLINE vfloat f_add(vfloat a, vfloat b) { return OP(add_ps)(a, b); }
INLINE vfloat f_sub(vfloat a, vfloat b) { return OP(sub_ps)(a, b); }
INLINE vfloat f_mul(vfloat a, vfloat b) { return OP(mul_ps)(a, b); }
INLINE vfloat f_div(vfloat a, vfloat b) { return OP(div_ps)(a, b); }
INLINE vfloat f_min(vfloat a, vfloat b) { return OP(min_ps)(a, b); }
INLINE vfloat f_max(vfloat a, vfloat b) { return OP(max_ps)(a, b); }
INLINE vfloat f_floor(vfloat a) { return OP(floor_ps)(a); }
INLINE vfloat f_sqrt(vfloat a) { return OP(sqrt_ps)(a); }
INLINE vfloat f_from_int(vint a) { return OP(cvtepi32_ps)(a); }
INLINE vint f_truncate(vfloat a) { return OP(cvttps_epi32)(a); }
INLINE vint f_bits(vfloat a) { return WHOLE(castps)(a); }
// clang-format on

// Plain loads, because the gather instructions are slower than these on many processors.
INLINE void v_gather_pairs(const uint32_t *words, const uint32_t *indices, vint *first, vint *second)
{
    vfloat low = f_from_bits(load_pairs(words, indices));
    vfloat high = f_from_bits(load_pairs(words, indices + 2));
    *first = f_bits(OP(shuffle_ps)(low, high, 0x88));
    *second = f_bits(OP(shuffle_ps)(low, high, 0xDD));
}

#endif
