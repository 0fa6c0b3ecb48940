// Boxes and gradients, as gesso_draw_box and gesso_draw_gradient describe them.
#if STYLES
const uint STYLE_BOX = 1u;
const uint STYLE_GRADIENT = 2u;
const uint STYLE_FILL_VARIES = 4u;

// The texels of a style after the first, which is its flags and the widths of its border and shadow. See styles.c.
const uint HALF_SIZES = 1u;
const uint RADII = 2u;
const uint SHADOW_RADII = 3u;
const uint SHADOW_OFFSET = 4u;
const uint BORDER_COLOR = 5u;
const uint SHADOW_COLOR = 6u;
const uint FILL = 7u;
const uint GRADIENT = 13u;

vec4 gradient_color(uint gradient, vec2 point, vec2 pixel)
{
    vec4 place = floats(gradient + 3u);
    vec4 stops = floats(gradient + 4u);
    vec4 dither = floats(gradient + 5u); // And whether it is radial.
    vec2 along = (point - place.xy) * place.zw;
    vec2 shares = clamp(((dither.w > 0.0 ? length(along) : along.x + along.y) - stops.xy) * stops.zw, 0.0, 1.0);
    vec4 color = mix(mix(floats(gradient), floats(gradient + 1u), shares.x), floats(gradient + 2u), shares.y);
    uint noise = (uint(pixel.x) * 49471u + uint(pixel.y) * 37345u + 32768u) & 65535u; // As in base/style.h.
    return vec4(clamp(color.rgb + dither.rgb * (float(noise) / 32768.0 - 1.0), 0.0, color.a), color.a);
}

float radius_near(vec4 radii, vec2 point)
{
    vec2 pair = point.y > 0.0 ? radii.zw : radii.xy;
    return point.x > 0.0 ? pair.y : pair.x;
}

vec2 cover_axes(vec2 half_size, vec2 point, vec2 span)
{
    return clamp(0.5 + (half_size - abs(point)) / span, 0.0, 1.0) -
           clamp(0.5 - (half_size + abs(point)) / span, 0.0, 1.0);
}

float cover_outline(vec2 half_size, float radius, vec2 point, vec2 span)
{
    vec2 axes = cover_axes(half_size, point, span);
    vec2 q = abs(point) - half_size + radius;
    float thin = max(span.x, span.y);
    float along = min(span.x, span.y);
    if (thin > 1.3 * along && 0.47 * thin * thin > radius * along) {
        vec2 way = max(min(q, radius - 0.5 * axes * span), 0.0).yx;
        vec2 thickness = cover_axes(half_size - radius + sqrt(max(radius * radius - way * way, 0.0)), point, span);
        return span.y > span.x ? axes.x * thickness.y : axes.y * thickness.x;
    }
    float arc = sat(0.5 + (radius - length(q)) * length(q) / max(length(q * span), 1e-30));
    return min(axes.x * axes.y, q.x > 0.0 && q.y > 0.0 ? arc : 1.0);
}

float shadow_at(uint style, float width, vec2 point)
{
    point -= floats(style + SHADOW_OFFSET).xy;
    float radius = radius_near(floats(style + SHADOW_RADII), point);
    vec2 q = abs(point) - floats(style + HALF_SIZES).zw + radius;
    float t = sat(0.5 - (length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius) / width);
    return t * t * t * (t * (6.0 * t - 15.0) + 10.0);
}

// `place` is (u, 1 - v), and `across` and `down` are how it changes with each pixel. `outer` is set to the outline's
// coverage.
vec4 paint_box(uint style, vec2 place, vec2 across, vec2 down, vec2 pixel, bool has_shadow, out float outer)
{
    uvec4 head = words(style);
    vec2 widths = uintBitsToFloat(head.yz);
    vec2 point = vec2(place.x, 1.0 - place.y);
    vec2 span = max(sqrt(across * across + down * down), 1e-15);
    vec2 half_size = floats(style + HALF_SIZES).xy;
    float radius = radius_near(floats(style + RADII), point);
    outer = cover_outline(half_size, radius, point, span);
    vec4 color = (head.x & STYLE_FILL_VARIES) != 0u ? gradient_color(style + FILL, point, pixel) : floats(style + FILL);
    float border = 0.0;
    if (widths.x > 0.0) {
        border = max(outer - cover_outline(max(half_size - widths.x, 0.0), max(radius - widths.x, 0.0), point, span), 0.0);
    }
    vec4 border_color = floats(style + BORDER_COLOR);
    color = color * (outer - border * border_color.a) + border_color * border;
    if (has_shadow && outer < 1.0) {
        float width = max(widths.y, 1.5 * max(span.x, span.y));
        color += floats(style + SHADOW_COLOR) * (shadow_at(style, width, point) * (1.0 - outer));
    }
    return color;
}

// A box as the shape of a clip, given its vertex alpha, the alpha that it is painted with, and its outline's coverage.
float box_coverage(float vertex_alpha, float alpha, float outer, float cutoff)
{
    return cutoff < 0.0 ? vertex_alpha * alpha : step(cutoff, vertex_alpha) * outer;
}
#endif
