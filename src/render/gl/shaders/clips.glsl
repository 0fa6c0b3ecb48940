// The factor of a chain of clips at one pixel.
#if CLIPS
float rect_factor(Rect rect, uint flags, vec2 pixel)
{
    vec2 axes = ramps(rect, pixel);
    return (flags & LINK_BY_MINIMUM) != 0u ? min(axes.x, axes.y) : axes.x * axes.y;
}
#endif

float coverage_of(float alpha, float cutoff)
{
    return cutoff < 0.0 ? alpha : step(cutoff, alpha);
}

#if MASKS
uniform sampler2DArray u_pages;

float quad_coverage(uint link, uvec4 head, Rect quad, vec2 pixel)
{
    vec3 mapped = through(quad, pixel - quad.box.xy);
    vec2 share = mapped.xy / mapped.z;
    if ((head.x & LINK_TURNED) != 0u) {
        float depth = dot(floats(link + 7u).xyz, vec3(pixel - quad.box.xy, 1.0));
        if (!(mapped.z > 0.0 && is_within(share, vec4(0.0, 0.0, 1.0, 1.0)) && depth >= 0.0 && depth <= 1.0)) {
            return 0.0;
        }
    }
    vec4 place = floats(link + 6u);
    vec2 across = (vec2(quad.first.x, quad.second.x) - share * quad.third.x) / mapped.z;
    vec2 down = (vec2(quad.first.y, quad.second.y) - share * quad.third.y) / mapped.z;
    vec2 at = place.xy + share * place.zw;
    float clip = head.w != 0u ? rect_factor(rect_at(head.w), words(head.w).x, pixel) : 1.0;
#if STYLES
    if ((head.x & LINK_BOX) != 0u) {
        float outer;
        float alpha = paint_box(head.z, at, across * place.zw, down * place.zw, pixel, false, outer).a;
        return box_coverage(quad.first.w, alpha, outer, quad.second.w) * clip;
    }
#endif
    float alpha = quad.first.w * sample_named(head.z, at, across * place.zw, down * place.zw).a;
    return coverage_of(alpha * clip, quad.second.w);
}

float shape_factor(uint link, uvec4 head, Rect shape, vec2 pixel)
{
    float covered = 0.0;
    if (is_within(pixel, shape.box)) {
        if ((head.x & LINK_METHOD) == LINK_QUAD) {
            covered = quad_coverage(link, head, shape, pixel);
        } else {
            vec3 layer = floats(link + 6u).xyz;
            covered = texelFetch(u_pages, ivec3(pixel + layer.xy, layer.z), 0).r;
        }
    }
    return (head.x & LINK_INVERT) != 0u ? 1.0 - covered : covered;
}
#endif

// A shape is clipped by one link alone.
float chain_factor(uint link, vec2 pixel)
{
    float product = 1.0;
    float least = 1.0;
#if CLIPS
    while (link != 0u && product > 0.0) {
        uvec4 head = words(link);
        Rect rect = rect_at(link);
        float factor = rect_factor(rect, head.x, pixel);
#if MASKS
        if ((head.x & LINK_METHOD) != LINK_RECT) {
            factor = shape_factor(link, head, rect, pixel);
        }
#endif
        bool by_minimum = (head.x & LINK_BY_MINIMUM) != 0u;
        least = by_minimum ? min(least, factor) : least;
        product *= by_minimum ? 1.0 : factor;
        link = (u_mode & MODE_SHAPES) != 0 ? 0u : head.y;
    }
#endif
    return product * least;
}
