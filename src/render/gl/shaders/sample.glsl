// From a place in one of the list's textures to its filtered, premultiplied texel. textures.h shows how one is stored.
uniform sampler2D u_slots[SLOTS];
uniform int u_bound[12]; // The texture in each slot.

const uint TEXTURE_POINT = 16u;
const uint TEXTURE_ALPHA = 32u;
const uint TEXTURE_HOST = 64u;
const uint TEXTURE_STRAIGHT = 128u;
const uint TEXTURE_ENCODED = 256u;
const uint WRAP_REPEAT = 1u;
const uint WRAP_MIRROR = 2u;
const uint WRAP_MIRROR_ONCE = 3u;

// Samplers can only be indexed by constants.
#if SLOTS == 2
#define EACH_SLOT(DO) DO(0) DO(1)
#elif SLOTS == 6
#define EACH_SLOT(DO) DO(0) DO(1) DO(2) DO(3) DO(4) DO(5)
#else
#define EACH_SLOT(DO) DO(0) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(10) DO(11)
#endif

struct Image {
    int name; // 0 is white.
    vec2 size, stored_size;
    uint flags;
};

Image image_of(uint name, uvec4 entry)
{
    return Image(int(name), uintBitsToFloat(entry.xy), vec2(entry.w & 65535u, entry.w >> 16), entry.z);
}

vec4 read_slot(Image image, vec2 coordinates)
{
    vec4 texel = vec4(1.0);
#define READ(slot) if (image.name == u_bound[slot]) { texel = textureLod(u_slots[slot], coordinates, 0.0); }
    if (image.name != 0) {
        EACH_SLOT(READ)
    }
    return (image.flags & TEXTURE_ALPHA) != 0u ? texel.rrrr : texel;
}

uvec2 wraps_of(Image image)
{
    return uvec2(image.flags, image.flags >> 2) & 3u;
}

vec2 wrapped(Image image, vec2 place)
{
    vec2 size = image.size;
    if ((image.flags & 15u) != 0u) {
        uvec2 wraps = wraps_of(image);
        vec2 once = vec2(abs(place.x), size.y - abs(place.y - size.y)); // About the left edge and the bottom one.
        place = mix(place, mod(place, size), equal(wraps, uvec2(WRAP_REPEAT)));
        place = mix(place, size - abs(mod(place, 2.0 * size) - size), equal(wraps, uvec2(WRAP_MIRROR)));
        place = mix(place, once, equal(wraps, uvec2(WRAP_MIRROR_ONCE)));
    }
    return clamp(place, vec2(0.0), size);
}

// The same as find_corner() in texels.c.
vec2 level_corner(Image image, int level)
{
    ivec2 size = ivec2(ceil(image.size));
    int above = max(level - 1, 0);
    return level == 0 ? vec2(1.0) : vec2(size.x + 3, size.y - (size.y >> above) + 3 * above + 1);
}

// `rates` are the squares of how many texels a pixel spans on each axis.
vec2 stored_coordinates(Image image, vec2 place, vec2 rates)
{
    // Level n takes squared rates from 2^(2n - 1) up to 2^(2n + 1).
    int exponent = int(floatBitsToUint(min(rates.x, rates.y)) >> 23) - 127;
    int level = clamp((exponent + 1) >> 1, 0, int(image.flags >> 16));
    float shrink = 1.0 / float(1 << level);
    if ((image.flags & TEXTURE_POINT) != 0u) { // The bias settles ties.
        place = floor(min(wrapped(image, place + 1.0 / 1024.0), image.size - 1.0 / 256.0) * shrink) + 0.5;
    } else { // Rounding keeps neighbours out of a texture drawn one to one, where a mask would show them.
        place = floor(wrapped(image, place) * shrink * 256.0 + 0.5) / 256.0 + 1.0 / 4096.0;
    }
    return (level_corner(image, level) + place) / image.stored_size;
}

vec2 field_coordinates(Image image, vec2 place)
{
    return (clamp(place, vec2(0.0), image.size) + 1.0) / image.stored_size;
}

#if HOST_TEXTURES
// Its texels are as the host made them, so each of the four is decoded and premultiplied before they are blended.
vec4 sample_host(Image image, vec2 place)
{
    vec2 size = vec2(1.0);
#define MEASURE(slot) if (image.name == u_bound[slot]) { size = vec2(textureSize(u_slots[slot], 0)); }
    EACH_SLOT(MEASURE)
    place = wrapped(image, place) * size;
    place = (image.flags & TEXTURE_POINT) != 0u ? min(floor(place + 1.0 / 1024.0), size - 1.0) : place - 0.5;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = floor(place) + vec2(i & 1, i >> 1);
        vec2 centre = (corner + 0.5) / size;
        centre = mix(centre, fract(centre), equal(wraps_of(image), uvec2(WRAP_REPEAT)));
        vec4 texel = read_slot(image, vec2(centre.x, 1.0 - centre.y));
        vec3 color = (image.flags & TEXTURE_STRAIGHT) != 0u ? texel.rgb : straight(texel);
        color = (image.flags & TEXTURE_ENCODED) != 0u ? decode(color) : color;
        vec2 weights = 1.0 - abs(corner - place);
        sum += vec4(color, 1.0) * (texel.a * weights.x * weights.y);
    }
    return sum;
}
#endif

vec4 sample_at(Image image, vec2 place, vec2 coordinates)
{
#if HOST_TEXTURES
    if ((image.flags & TEXTURE_HOST) != 0u) {
        return sample_host(image, place);
    }
#endif
    return read_slot(image, coordinates);
}

// Samples the texture of that name at coordinates from 0 to 1, from its top left, which change so much with each pixel.
vec4 sample_named(uint name, vec2 place, vec2 across, vec2 down)
{
    Image image = image_of(name, words(name));
    place *= image.size;
    vec2 rates = (across * across + down * down) * image.size * image.size;
    return name == 0u ? vec4(1.0) : sample_at(image, place, stored_coordinates(image, place, rates));
}
