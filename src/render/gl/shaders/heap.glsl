// The tables, and what passes between the two stages. An entry is named by its first texel, and 0 names none.
//
// A record (items.c):
//   0  first vertex, first index (a word; 0 for quads), transform, link
//   1  offset x, y, texture, material
//   2  tint; in a shape, the cutoff takes the place of red
//   3  scissor left | top << 16, right | bottom << 16, facing | grayscale << 16 | item flags << 24, style
// A cell (items.c) is one word, and two triangles: record << 11 | only one << 10 | number within the record.
// A transform is four columns. A vertex is x, y, u, v, then u1, v1, colour. An index is one word.
// A texture (textures.c): width, height, flags | smaller levels << 16, stored width | stored height << 16.
// A link (links.c):
//   0  flags, parent, texture or a box's style, shape clip
//   1  the chain's bounds
//   2  a rect's box, or the pixels outside which a shape covers nothing
//   3  a map's first row, and a rect's slope x or a quad's alpha
//   4  its second row, and a rect's slope y or a quad's cutoff
//   5  its third row
//   6  a quad's texture coordinates: a corner and a size; or a layer's shift x, y and its page
//   7  a quad's depth
// A material (materials.c) is read in text.glsl, and a style (styles.c) in style.glsl.
uniform usampler2D u_heap;

const uint LINK_METHOD = 3u;
const uint LINK_RECT = 1u;
const uint LINK_QUAD = 2u;
const uint LINK_BY_MINIMUM = 4u;
const uint LINK_INVERT = 8u;
const uint LINK_TURNED = 16u;
const uint LINK_BOX = 32u;

const uint LOOK_ADDITIVE = 8u << 24;
const uint LOOK_MULTIPLY = 16u << 24;

#if VERTEX
#define PASSED out
#else
#define PASSED in
#endif

PASSED vec4 v_color;          // Straight, in the list's colour space.
PASSED vec4 v_place;          // Texels from the top left, and then the face's coordinates.
flat PASSED uvec4 v_entries;  // The texture, the first link that matters, the material, and 1 if it needs the scissor.
flat PASSED uvec4 v_texture;  // That texture's entry.
flat PASSED vec4 v_scissor;
flat PASSED vec4 v_limits;    // The last texels that point filtering may reach, and the shift onto a page.
flat PASSED vec3 v_paint;     // The cutoff, and a glyph's slope and weight.
flat PASSED uvec2 v_look;     // The last two words of the record.
#if STYLES
PASSED vec2 v_point; // In the item's space.
#endif

uvec4 words(uint texel)
{
    return texelFetch(u_heap, ivec2(texel & 2047u, texel >> 11), 0);
}

vec4 floats(uint texel)
{
    return uintBitsToFloat(words(texel));
}

bool is_within(vec2 pixel, vec4 box)
{
    return all(greaterThan(pixel, box.xy)) && all(lessThan(pixel, box.zw));
}

struct Rect {
    vec4 box, first, second;
    vec3 third;
};

Rect rect_at(uint link)
{
    return Rect(floats(link + 2u), floats(link + 3u), floats(link + 4u), floats(link + 5u).xyz);
}

vec3 through(Rect rect, vec2 pixel)
{
    vec3 point = vec3(pixel, 1.0);
    return vec3(dot(rect.first.xyz, point), dot(rect.second.xyz, point), dot(rect.third, point));
}

// A rect link's factor on each axis.
vec2 ramps(Rect rect, vec2 pixel)
{
    vec3 mapped = through(rect, pixel);
    vec2 point = mapped.xy / mapped.z;
    vec2 inside = min(point - rect.box.xy, rect.box.zw - point);
    return mapped.z > 0.0 ? clamp(inside * vec2(rect.first.w, rect.second.w), 0.0, 1.0) : vec2(0.0);
}
