// An item's colour at one pixel, or its coverage as part of a shape.
uniform vec4 u_to_pixel; // From gl_FragCoord: a scale and a shift.

layout(location = 0) out vec4 o_color;

void main()
{
    // In perspective, neighbours' differences are exact only for what is linear on the screen: 1 / w, and v_place / w.
    float nearness = gl_FragCoord.w;
    vec4 across = (dFdx(v_place * nearness) - v_place * dFdx(nearness)) / nearness;
    vec4 down = (dFdy(v_place * nearness) - v_place * dFdy(nearness)) / nearness;

    vec2 pixel = gl_FragCoord.xy * u_to_pixel.xy + u_to_pixel.zw - v_limits.zw;
    if (v_entries.w != 0u && !is_within(pixel, v_scissor)) {
        discard;
    }
    float clip = chain_factor(v_entries.y, pixel);

    Image image = image_of(v_entries.x, v_texture);
    bool is_point = (image.flags & (TEXTURE_POINT | TEXTURE_HOST)) == TEXTURE_POINT;
    vec2 place = is_point ? min(v_place.xy, v_limits.xy - 1.0 / 256.0) : v_place.xy;
    vec2 coordinates = stored_coordinates(image, place, across.xy * across.xy + down.xy * down.xy);
#if TEXT
    bool is_glyph = v_entries.z != 0u;
    coordinates = is_glyph ? field_coordinates(image, v_place.xy) : coordinates;
#endif
    vec4 texel = sample_at(image, place, coordinates);
    vec4 color = texel * vec4(v_color.rgb, 1.0) * (v_color.a * clip);
    float alpha = color.a;
#if TEXT
    if (is_glyph) {
        color = paint_glyph(image, texel.a, across, down);
        alpha = fade_glyph(color, clip);
    }
#endif
    o_color = (u_mode & MODE_SHAPES) != 0 ? vec4(coverage_of(alpha, v_paint.x)) : color;
}
