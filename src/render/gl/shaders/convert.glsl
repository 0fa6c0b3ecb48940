// Blends the working copy over a copy of the host's pixels, which are in the other colour space.
#if VERTEX
void main()
{
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
#else
uniform sampler2D u_slots[2];

layout(location = 0) out vec4 o_color;

// Colour is converted straight, as the software renderer converts it, with enough alpha to keep any added light.
vec4 converted(vec4 color, bool to_linear)
{
    color.a = min(max(max(color.r, color.g), max(color.b, color.a)), 1.0);
    return vec4(to_linear ? decode(straight(color)) : encode(straight(color)), 1.0) * color.a;
}

void main()
{
    vec4 over = clamp(texelFetch(u_slots[0], ivec2(gl_FragCoord.xy), 0), 0.0, 1.0);
    if (over == vec4(0.0) && (u_mode & MODE_COPY_IN) == 0) {
        discard;
    }
    bool is_linear = (u_mode & MODE_LINEAR) != 0;
    vec4 under = texelFetch(u_slots[1], ivec2(gl_FragCoord.xy), 0);
    // Many games clear to a colour with no alpha, which a window shows as if opaque.
    bool is_opaque = any(greaterThan(under.rgb, vec3(under.a)));
    vec4 backdrop = converted(vec4(under.rgb, is_opaque ? 1.0 : under.a), is_linear);
    if ((u_mode & MODE_COPY_IN) != 0) {
        o_color = vec4(backdrop.rgb, under.a);
        return;
    }
    bool has_backdrop = (u_mode & MODE_COPY_OUT) != 0;
    if (has_backdrop && all(lessThan(abs(over - vec4(backdrop.rgb, under.a)), over / 1000.0 + 1e-6))) {
        discard;
    }
    float alpha = has_backdrop ? over.a : over.a + under.a * (1.0 - over.a);
    vec3 color = has_backdrop ? over.rgb : over.rgb + backdrop.rgb * (1.0 - over.a);
    vec4 result = converted(vec4(color, is_opaque ? 1.0 : alpha), !is_linear);
    o_color = vec4(result.rgb, is_opaque ? alpha : result.a);
}
#endif
