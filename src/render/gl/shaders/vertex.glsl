// There are no attributes: each six vertices are one cell, and find all that they need in the heap.
uniform vec4 u_to_clip; // From pixels: a scale and a shift.

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

uint word(uint number)
{
    uvec4 four = words(number >> 2);
    uvec2 two = (number & 2u) == 0u ? four.xy : four.zw;
    return (number & 1u) == 0u ? two.x : two.y;
}

vec2 snapped(vec2 pixels)
{
    return floor(pixels * 256.0 + 0.5) / 256.0;
}

vec4 tinted(uint bytes, vec4 tint, float brightest)
{
    vec4 color = vec4((uvec4(bytes) >> uvec4(0u, 8u, 16u, 24u)) & 255u);
    color = floor(clamp(color * tint, vec4(0.0), vec4(vec3(brightest), 1.0) * 255.0) + 0.5) / 255.0;
    return (u_mode & MODE_LINEAR) != 0 ? vec4(decode(color.rgb), color.a) : color;
}

// OpenGL leaves it open who gets a pixel whose centre is on an edge. Moving such a corner up and left by the least step
// gives it to the shape whose top or left edge that is.
vec4 off_centres(vec4 position)
{
    vec2 pixels = snapped(position.xy / position.w);
    pixels -= vec2(equal(fract(pixels), vec2(0.5))) / 256.0;
    bool is_near = position.w > 0.0 && all(lessThan(abs(pixels), vec2(32768.0)));
    return is_near ? vec4(pixels * position.w, position.zw) : position;
}

#if CLIPS
// Passes over the rects that are 1 all over a box, as they are for most of what they hold.
uint first_link_that_matters(uint link, vec4 box)
{
    vec4 centres = box + vec4(0.5, 0.5, -0.5, -0.5);
    while (link != 0u) {
        uvec4 head = words(link);
        Rect rect = rect_at(link);
        vec2 least = min(min(ramps(rect, centres.xy), ramps(rect, centres.zy)),
                         min(ramps(rect, centres.xw), ramps(rect, centres.zw)));
        if ((head.x & LINK_METHOD) != LINK_RECT || least != vec2(1.0)) {
            break;
        }
        link = head.y;
    }
    return link;
}
#endif

void main()
{
    uint cell = word(uint(gl_VertexID) / 6u);
    uint corner = uint(gl_VertexID) % 6u;
    uint record = (cell >> 11) * 4u;
    uvec4 geometry = words(record);
    uvec4 look = words(record + 1u);
    uvec4 cuts = words(record + 3u);
    bool is_quad = geometry.y == 0u;
    bool is_dropped = (cell & 1024u) != 0u && corner >= 3u;

    uint first = geometry.x + (cell & 1023u) * 8u;
    uint quad_corner = (corner < 3u ? corner : corner - 1u) & 3u;
    uint vertex = first + 2u * quad_corner;
    if (!is_quad) {
        vertex = geometry.x + 2u * word(geometry.y + (cell & 1023u) * 6u + (is_dropped ? 0u : corner));
    }

    // The offset goes into the origin first, where it cancels a far scroll before the vertex's digits are lost to it.
    vec4 across = floats(geometry.z);
    vec4 down = floats(geometry.z + 1u);
    vec2 offset = uintBitsToFloat(look.xy);
    vec4 origin = across * offset.x + down * offset.y + floats(geometry.z + 3u);

    vec4 scissor = vec4(uvec4(cuts.x & 65535u, cuts.x >> 16, cuts.y & 65535u, cuts.y >> 16));
    bool to_page = (u_mode & MODE_SHAPES) != 0;
    uint link = geometry.w;
    vec2 shift = vec2(0.0);
    if (link != 0u) {
        vec4 bounds = floats(link + (to_page ? 2u : 1u));
        scissor = vec4(max(scissor.xy, bounds.xy), min(scissor.zw, bounds.zw));
    }
    if (to_page) {
        shift = floats(link + 6u).xy;
        link = words(link).w;
    }

    v_texture = look.z == 0u ? uvec4(floatBitsToUint(vec2(1.0)), 0u, 65537u) : words(look.z);
    vec2 size = uintBitsToFloat(v_texture.xy);
    v_limits = vec4(1e30, 1e30, shift);
    bool is_upright = is_quad && across.yzw == vec3(0.0) && down.xzw == vec3(0.0);
    vec4 own = floats(is_upright ? first : vertex);
    uvec4 more = words((is_upright ? first : vertex) + 1u);
    vec4 position = across * own.x + down * own.y + origin;
    vec4 place = vec4(own.zw, uintBitsToFloat(more.xy));
    bool is_bold = place.z < -0.5;
    if (is_upright) {
        // It becomes exactly the whole pixels that it covers within the scissor, with its coordinates carried there.
        vec4 opposite = floats(first + 4u);
        vec4 last = vec4(opposite.zw, floats(first + 5u).xy);
        vec2 from = snapped(position.xy / origin.w);
        vec2 to = snapped((across * opposite.x + down * opposite.y + origin).xy / origin.w);
        vec2 screen = 2.0 / abs(u_to_clip.xy) + 0.5;
        scissor = vec4(max(ceil(min(from, to) - 0.5), scissor.xy),
                       min(ceil(max(from, to) - 0.5), min(scissor.zw, floor(screen))));
        is_dropped = !(origin.w > 0.0 && all(lessThan(scissor.xy, scissor.zw))) || any(isnan(to - from));
        vec2 pixels = vec2(quad_corner < 2u ? scissor.x : scissor.z, ((quad_corner + 1u) & 2u) == 0u ? scissor.y : scissor.w);
        v_limits.xy = vec2(max(place.x, last.x), 1.0 - min(place.y, last.y)) * size;
        place += (last - place) * ((pixels - from) / (to - from)).xyxy;
        own.xy += (opposite.xy - own.xy) * (pixels - from) / (to - from);
        position = vec4(pixels, origin.z / origin.w, 1.0);
#if CLIPS
        link = to_page ? link : first_link_that_matters(link, scissor);
#endif
    } else {
        position = off_centres(position);
    }

    vec4 tint = floats(record + 2u);
    float brightest = 1.0;
#if STYLES
    v_point = own.xy;
    brightest = cuts.w != 0u && (words(cuts.w).x & 1u) != 0u ? 16.0 : 1.0; // For a box.
#endif
    v_color = tinted(more.z, tint, brightest);
    v_look = cuts.zw;
    v_place = vec4(vec2(place.x, 1.0 - place.y) * size, place.z + (is_bold ? 2.0 : 0.0), place.w);
    v_entries = uvec4(look.z, link, look.w, !is_upright);
    v_scissor = scissor;
    v_paint = vec3(tint.r, 0.0, 0.0);
#if TEXT
    vec4 shape = floats(look.w + 1u); // The slope, the perspective filter and the two weights.
    v_paint.yz = vec2(shape.x * mix(1.0 - shape.y, 1.0, float(cuts.z & 65535u) / 65535.0), is_bold ? shape.w : shape.z);
#endif
    vec2 clip = (position.xy + shift * position.w) * u_to_clip.xy + u_to_clip.zw * position.w;
    gl_Position = is_dropped ? NOWHERE : vec4(clip, 2.0 * position.z - position.w, position.w);
}
