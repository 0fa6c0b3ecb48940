// An item's colour at one pixel, or its coverage as part of a shape.
uniform vec4 u_to_pixel; // From gl_FragCoord: a scale and a shift.

#if DUAL_SOURCE
layout(location = 0, index = 0) out vec4 o_color;
layout(location = 0, index = 1) out vec4 o_loss; // How much of each of the target's channels goes.
#else
layout(location = 0) out vec4 o_color;
#endif

float luma(vec3 color)
{
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

void put(vec4 color)
{
    color.rgb = mix(color.rgb, vec3(luma(color.rgb)), float((v_look.x >> 16) & 255u) / 255.0);
    color.a = (v_look.x & LOOK_ADDITIVE) != 0u ? 0.0 : color.a;
    vec3 loss = max(color.a - color.rgb, 0.0);
    bool multiplies = (v_look.x & LOOK_MULTIPLY) != 0u;
#if DUAL_SOURCE
    o_color = multiplies ? vec4(0.0, 0.0, 0.0, luma(loss)) : color;
    o_loss = multiplies ? vec4(loss, luma(loss)) : color.aaaa;
#else
    o_color = multiplies ? vec4(loss, luma(loss)) : color;
#endif
}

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
    bool is_shape = (u_mode & MODE_SHAPES) != 0;
    float cutoff = v_paint.x;
#if STYLES
    uint style = v_look.y != 0u ? words(v_look.y).x : 0u;
    if ((style & STYLE_BOX) != 0u) {
        float outer;
        vec4 box = paint_box(v_look.y, v_place.xy, across.xy, down.xy, pixel, !is_shape, outer);
        color = min(color * box, color.a * box.a);
        alpha = box_coverage(v_color.a, box.a, outer, cutoff) * clip;
        style = is_shape && cutoff >= 0.0 ? 0u : style;
        cutoff = -1.0;
    }
    if ((style & STYLE_GRADIENT) != 0u) {
        vec4 gradient = gradient_color(v_look.y + GRADIENT, v_point, pixel);
        color *= gradient;
        alpha *= gradient.a;
    }
#endif
    put(color);
    o_color = is_shape ? vec4(coverage_of(alpha, cutoff)) : o_color;
}
