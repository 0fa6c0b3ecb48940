// Between bytes and colours.
#ifndef GESSO_SOFT_CONVERT_H
#define GESSO_SOFT_CONVERT_H

#include "render/soft/kernels/curves.h"
#include "render/soft/kernels/pixels.h"

// sRGB to linear, both 0 to 1. The fit is within 0.000004, and beats looking up a table lane by lane.
INLINE vfloat decode(vfloat value)
{
    static const float fit[8] = {0.0524202751F, -0.243046711F, 0.496006177F,  -0.629552366F,
                                 0.792398142F,  0.496380905F,  0.0345221848F, 0.000871393596F};
    return f_select(f_greater(value, f_splat(0.04045F)), polynomial(value, fit, 8), f_mul(value, f_splat(1 / 12.92F)));
}

// A linear value from 0 to 1, as a float from 2^-7 to just under 2. Its bits then name one of eight octaves, and a
// place in that.
INLINE vint in_octaves(vfloat value)
{
    return f_bits(f_scale(value, 2.0F - 0x1p-7F - 0x1p-12F, 0x1p-7F));
}

// Takes two of those to 128 times their sRGB bytes, in the low and high halves. Each octave has a cubic, and the fit
// is within 0.04 of a byte.
INLINE vint encode(vint low, vint high)
{
    static const int16_t fit[4][8] = {{-148, 344, 242, 248, 294, 370, 479, 631},
                                      {168, -1125, -915, -999, -1216, -1553, -2029, -2680},
                                      {1608, 2767, 2962, 3628, 4658, 6103, 8074, 10729},
                                      {2, 1629, 3615, 5905, 8783, 12519, 17439, 23964}};
    const vint codes = v_select(v_splat(0xFFFF), v_right(low, 10), v_left(high, 6));
    const vint octaves = v_and(v_right(codes, 13), h_splat(7));
    const vint places = v_and(v_left(codes, 2), h_splat(0x7FFC));
    vint sum = h_look_up(fit[0], octaves);
    for (int i = 1; i < 4; i++) {
        sum = h_add(h_mul(sum, places), h_look_up(fit[i], octaves));
    }
    return sum;
}

INLINE vint swap_red_and_blue(vint even)
{
    return v_or(v_left(even, 16), v_right(even, 16));
}

INLINE vint read_channel(vint bytes, uint8_t shift, vfloat to_straight, vfloat alpha, bool encoded)
{
    vfloat value = f_min(f_mul(f_from_int(v_and(v_right(bytes, shift), v_splat(0xFF))), to_straight), f_splat(1.0F));
    return f_round_scaled(f_mul(encoded ? decode(value) : value, alpha), 1.0F);
}

INLINE pixels from_bytes(vint bytes, byte_format format)
{
    pixels color = multiply(widen_bytes(bytes), (pixels){h_splat(BYTE_FACTOR_ONE), h_splat(BYTE_FACTOR_ONE)});
    if (format.straight || format.encoded) {
        vfloat to_straight = f_splat(1.0F / 255);
        if (!format.straight) {
            to_straight = f_div(f_splat(1.0F), f_max(f_from_int(v_right(bytes, 24)), f_splat(1.0F)));
        }
        vfloat alpha = f_from_int(v_right(color.odd, 16));
        color.even = v_or(read_channel(bytes, 0, to_straight, alpha, format.encoded),
                          v_left(read_channel(bytes, 16, to_straight, alpha, format.encoded), 16));
        color.odd =
            v_or(read_channel(bytes, 8, to_straight, alpha, format.encoded), v_and(color.odd, v_splat(0xFFFF0000)));
    }
    color.even = format.swapped ? swap_red_and_blue(color.even) : color.even;
    return color;
}

INLINE vfloat straight_channel(vint channel, vfloat to_straight)
{
    return f_min(f_mul(f_from_int(channel), to_straight), f_splat(1.0F));
}

// The three colour bytes of a format that is straight, or encoded, or both. `kept` is a factor for them.
INLINE vint straight_bytes(pixels color, vfloat to_straight, vint kept, bool encoded)
{
    const vfloat red = straight_channel(v_and(color.even, v_splat(0xFFFF)), to_straight);
    const vfloat green = straight_channel(v_and(color.odd, v_splat(0xFFFF)), to_straight);
    const vfloat blue = straight_channel(v_right(color.even, 16), to_straight);
    pixels bytes;
    if (encoded) {
        bytes = (pixels){encode(in_octaves(red), in_octaves(blue)), encode(in_octaves(green), v_splat(0))};
        bytes = multiply(multiply(bytes, (pixels){kept, kept}), (pixels){h_splat(32768 / 128), v_splat(32768 / 128)});
    } else {
        bytes = (pixels){v_or(f_round_scaled(red, 255.0F), v_left(f_round_scaled(blue, 255.0F), 16)),
                         f_round_scaled(green, 255.0F)};
        bytes = multiply(bytes, (pixels){kept, kept});
    }
    return v_or(bytes.even, v_left(bytes.odd, 8));
}

// Dividing by alpha would lose light that was added where there is little. So alpha is raised to the brightest channel,
// which looks the same over black. Returns the odd halves.
INLINE vint alpha_for_light(pixels color)
{
    const vint one = h_splat(COLOR_ONE);
    vint room = h_min(h_sub(one, color.even), h_sub(one, color.odd));
    return v_select(v_splat(0xFFFF), color.odd, h_sub(one, h_min(room, h_both_low(room))));
}

INLINE vint plain_bytes(pixels color)
{
    return h_join_bytes(h_mul(color.even, h_splat(TO_BYTE)), h_mul(color.odd, h_splat(TO_BYTE)));
}

INLINE vint to_bytes(pixels color, byte_format format)
{
    color.even = format.swapped ? swap_red_and_blue(color.even) : color.even;
    if (!format.straight && !format.encoded) {
        return plain_bytes(color);
    }
    const vint alpha_bits = v_splat(0xFF000000);
    // This short cut gives opaque lanes the very bytes that the long way would.
    if (!v_any(v_xor(v_right(color.odd, 16), v_splat(COLOR_ONE)))) {
        return format.encoded
                   ? v_or(straight_bytes(color, f_splat(1.0F / COLOR_ONE), h_splat(FACTOR_ONE), true), alpha_bits)
                   : plain_bytes(color);
    }
    color = (pixels){h_min(color.even, h_splat(COLOR_ONE)), h_min(color.odd, h_splat(COLOR_ONE))};
    color.odd = alpha_for_light(color);
    const vint alpha = v_right(color.odd, 16);
    const vint byte = h_mul(alpha, v_splat(TO_BYTE));
    const vint kept = format.straight ? v_greater(byte, v_splat(0)) : h_both_low(v_or(byte, v_left(byte, 8)));
    const vfloat to_straight = f_div(f_splat(1.0F), f_max(f_from_int(alpha), f_splat(1.0F)));
    return v_or(straight_bytes(color, to_straight, h_halve(kept), format.encoded), v_left(byte, 24));
}

// Reads no more than `count` pixels.
INLINE vint load_some(const uint8_t *bytes, ptrdiff_t count)
{
    if (count >= LANES) {
        return v_load(bytes);
    }
    uint32_t copy[LANES] = {0};
    memcpy(copy, bytes, (size_t)count * 4);
    return v_load(copy);
}

static void read_row(const uint8_t *bytes, byte_format format, int32_t count, uint32_t *even, uint32_t *odd)
{
    for (ptrdiff_t x = 0; x < count; x += LANES) {
        pixels color = from_bytes(load_some(bytes + 4 * x, count - x), format);
        v_store(even + x, color.even);
        v_store(odd + x, color.odd);
    }
}

#endif
