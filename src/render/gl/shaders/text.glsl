// Distance-field text, as gesso_draw_material describes it, in terms of depth: c - 0.5 + W.
#if TEXT
const uint PAINT_MOBILE = 1u;
const uint PAINT_OUTER_UNDERLAY = 4u;
const uint PAINT_INNER_UNDERLAY = 8u;
const uint PAINT_GLOW = 16u;
const uint PAINT_BEVEL = 32u;
const uint PAINT_INNER_BEVEL = 64u;
const uint PAINT_ALPHA_CLIP = 128u;

// The texels of a material after the first, which is its flags and its three textures. See materials.c.
const uint EDGES = 2u;
const uint FACE_COLOR = 3u;
const uint OUTLINE_COLOR = 4u;
const uint UNDERLAY_COLOR = 5u;
const uint UNDERLAY = 6u;
const uint REACH = 7u;
const uint FACE_PATTERN = 8u;
const uint OUTLINE_PATTERN = 9u;
const uint GLOW_COLOR = 10u;
const uint GLOW = 11u;
const uint BEVEL = 12u;
const uint LIGHT = 13u;
const uint SPECULAR = 14u;
const uint SHADING = 15u;

vec4 material(uint part)
{
    return floats(v_entries.z + part);
}

float depth_at(Image field, vec2 shift)
{
    return read_slot(field, field_coordinates(field, v_place.xy + shift)).a - 0.5 + v_paint.z;
}

#if TEXT_EFFECTS
float power(float base, float exponent)
{
    return pow(clamp(base, 1e-30, 1.0), exponent);
}

// The face's, the outline's and the bump map. A loop keeps the code that samples to one copy.
mat3x4 sample_patterns(uvec3 names, vec2 across, vec2 down)
{
    mat3x4 texels = mat3x4(vec4(1.0), vec4(1.0), vec4(1.0));
    for (int i = 0; names != uvec3(0u); i++, names = uvec3(names.yz, 0u)) {
        vec4 pattern = material(i == 1 ? OUTLINE_PATTERN : FACE_PATTERN);
        vec2 place = v_place.zw * pattern.xy + pattern.zw;
        vec4 texel = sample_named(names.x, vec2(place.x, 1.0 - place.y), across * pattern.xy, down * pattern.xy);
        texels = mat3x4(i == 0 ? texel : texels[0], i == 1 ? texel : texels[1], i == 2 ? texel : texels[2]);
    }
    return texels;
}

// The left height less the right, and the upper less the lower.
vec2 bevel_slopes(Image field, uint flags)
{
    vec4 bevel = material(BEVEL); // Its offset, width, height and clamp.
    float roundness = material(LIGHT).w;
    vec2 slopes = vec2(0.0);
    vec2 side = vec2(1.0, 0.0);
    do {
        float t = sat((depth_at(field, side * 0.5) + bevel.x) / bevel.y + 0.5);
        t = (flags & PAINT_INNER_BEVEL) != 0u ? 1.0 - abs(2.0 * t - 1.0) : t;
        slopes -= side * bevel.z * min(mix(t, sin(t * 1.57079633), roundness), 1.0 - bevel.w);
        side = vec2(-side.y, side.x);
    } while (side.x < 1.0);
    return slopes;
}

vec3 lit(vec4 color, vec2 slopes, bool has_bump, vec3 bump, float outline)
{
    vec4 shading = material(SHADING); // Diffuse, ambient, and the bump's strength on the face and the outline.
    vec4 specular = material(SPECULAR);
    vec3 normal = vec3(slopes, -1.0) * inversesqrt((1.0 + slopes.x * slopes.x) * (1.0 + slopes.y * slopes.y));
    normal -= has_bump ? (2.0 * bump - 1.0) * mix(shading.z, shading.w, outline) : vec3(0.0);
    normal *= inversesqrt(max(dot(normal, normal), 1e-20));
    float light = dot(normal, material(LIGHT).xyz);
    return (color.rgb + specular.rgb * power(light, specular.w) * color.a) * (1.0 - shading.x * light) *
           mix(shading.y, 1.0, normal.z * normal.z);
}

vec3 glow(float depth, float slope)
{
    vec4 color = material(GLOW_COLOR);
    vec4 shape = material(GLOW); // Its offset, inner and outer widths, and power.
    float outward = 0.5 - (depth + shape.x / 2.0) * slope;
    float width = (outward >= 0.0 ? shape.z : shape.y) * slope / 2.0;
    return color.rgb * sat(2.0 * color.a * (1.0 - power(abs(outward) / (1.0 + width), shape.w)) * sqrt(sat(width)));
}
#endif

// `across` and `down` are how v_place changes with each pixel. Gives the colour before the vertex's alpha.
vec4 paint_glyph(Image field, float value, vec4 across, vec4 down)
{
    uvec4 head = words(v_entries.z);
    vec4 edges = material(EDGES); // The scale on each axis, the outline's width and the softness.
    bool is_mobile = (head.x & PAINT_MOBILE) != 0u;
    float depth = value - 0.5 + v_paint.z;
    float slope = clamp(2.0 * v_paint.y / length(vec4(across.xy, down.xy) / edges.xyxy), 1e-6, 1e5);
    if (!is_mobile && (head.x & PAINT_OUTER_UNDERLAY) == 0u && depth < -material(REACH).x / 2.0 - 0.5 / slope) {
        discard;
    }
    float soft_slope = slope / (1.0 + edges.w * slope);
    float inner_slope = is_mobile ? soft_slope : slope;
    float half_width = edges.z / 2.0;
    vec4 face = material(FACE_COLOR) * vec4(v_color.rgb, 1.0);
    vec4 outline = material(OUTLINE_COLOR);
#if TEXT_EFFECTS
    mat3x4 patterns = sample_patterns(is_mobile ? uvec3(0u) : head.yzw, across.zw, down.zw);
    face *= patterns[0];
    outline *= patterns[1];
#endif
    float in_outline = sat((half_width - depth) * inner_slope + 0.5);
    vec4 color = mix(face, outline, in_outline * sqrt(sat(edges.z * inner_slope)));
    color *= sat((depth + half_width) * soft_slope + 0.5);
#if TEXT_EFFECTS
    if ((head.x & (PAINT_BEVEL | PAINT_MOBILE)) == PAINT_BEVEL) {
        color.rgb = lit(color, bevel_slopes(field, head.x), head.w != 0u, patterns[2].rgb, in_outline);
    }
#endif
    if ((head.x & (PAINT_OUTER_UNDERLAY | PAINT_INNER_UNDERLAY)) != 0u) {
        vec4 underlay = material(UNDERLAY); // Its offset, dilation and softness. Rows go down, and v goes up.
        float shifted = depth_at(field, vec2(-underlay.x, underlay.y)) + underlay.z / 2.0;
        float share = sat(shifted * slope / (1.0 + underlay.w * slope) + 0.5);
        if ((head.x & PAINT_OUTER_UNDERLAY) == 0u) {
            share = (1.0 - share) * sat((depth - (is_mobile ? half_width : 0.0)) * inner_slope + 0.5);
        }
        color += material(UNDERLAY_COLOR) * (share * (1.0 - color.a));
    }
#if TEXT_EFFECTS
    if ((head.x & (PAINT_GLOW | PAINT_MOBILE)) == PAINT_GLOW) {
        color.rgb += glow(depth, slope);
    }
#endif
    return color;
}

// The last step. Returns the alpha that the alpha clip sees.
float fade_glyph(inout vec4 color, float clip)
{
    uint flags = words(v_entries.z).x;
    float tested = color.a * clip * ((flags & PAINT_MOBILE) != 0u ? v_color.a : 1.0);
    if ((flags & PAINT_ALPHA_CLIP) != 0u && tested < 0.001) {
        discard;
    }
    color = clamp(color * (clip * v_color.a), 0.0, 1.0);
    return tested;
}
#endif
