// Blends the working copy over a copy of the host's pixels, which are in the other colour space.
#if VERTEX
void main()
{
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
#else
uniform sampler2D u_slots[2];

layout(location = 0) out vec4 o_color;

// Colour is converted straight, as the software renderer converts it.
vec4 converted(vec4 color, bool to_linear)
{
    return vec4(to_linear ? decode(straight(color)) : encode(straight(color)), 1.0) * color.a;
}

void main()
{
    vec4 over = clamp(texelFetch(u_slots[0], ivec2(gl_FragCoord.xy), 0), 0.0, 1.0);
    if (over == vec4(0.0)) {
        discard;
    }
    bool is_linear = (u_mode & MODE_LINEAR) != 0;
    vec4 under = texelFetch(u_slots[1], ivec2(gl_FragCoord.xy), 0);
    // Many games clear to a colour with no alpha, which a window shows as if opaque.
    bool is_opaque = any(greaterThan(under.rgb, vec3(under.a)));
    vec4 backdrop = converted(vec4(under.rgb, is_opaque ? 1.0 : under.a), is_linear);
    o_color = vec4(converted(over + backdrop * (1.0 - over.a), !is_linear).rgb, over.a + under.a * (1.0 - over.a));
}
#endif
