#include "render/reference_field.h"

#include <math.h>

#include "render/reference.h"

static double lerp(double a, double b, double t)
{
    return a + (b - a) * t;
}

static color mix(color a, color b, double t)
{
    for (int i = 0; i < 4; i++) {
        a.c[i] = lerp(a.c[i], b.c[i], t);
    }
    return a;
}

static color scaled(color a, double factor)
{
    return mix((color){{0}}, a, factor);
}

static color decoded(const field_input *in, gesso_color given)
{
    color value = {{given.r, given.g, given.b, given.a}};
    for (int i = 0; i < 3 && in->linear; i++) {
        value.c[i] = srgb_to_linear(value.c[i]);
    }
    return value;
}

// Premultiplies, and then multiplies by a texel and by the red, green and blue of a tint.
static color painted(color straight, color texel, color tint)
{
    for (int i = 0; i < 3; i++) {
        straight.c[i] *= straight.c[3] * texel.c[i] * tint.c[i];
    }
    straight.c[3] *= texel.c[3];
    return straight;
}

static const color WHITE = {{1, 1, 1, 1}};

static double alpha_at(const gesso_draw_texture *field, double x, double y)
{
    size_t index = (size_t)(fmin(fmax(y, 0), field->height - 1) * field->width + fmin(fmax(x, 0), field->width - 1));
    return (field->format == GESSO_TEXTURE_ALPHA ? field->pixels[index] : field->pixels[4 * index + 3]) / 255.0;
}

// So many texels along u and v from the pixel.
static double field_at(const field_input *in, double along_u, double along_v)
{
    double x = in->u * in->field->width + along_u - 0.5;
    double y = (1 - in->v) * in->field->height - along_v - 0.5;
    double left = floor(x);
    double top = floor(y);
    return lerp(lerp(alpha_at(in->field, left, top), alpha_at(in->field, left + 1, top), x - left),
                lerp(alpha_at(in->field, left, top + 1), alpha_at(in->field, left + 1, top + 1), x - left), y - top);
}

static double height_at(const field_input *in, double weight, double along_u, double along_v)
{
    const gesso_draw_material *m = in->material;
    double t = unit((field_at(in, along_u, along_v) + weight + m->bevel_offset - 0.5) / m->bevel_width + 0.5);
    t = m->flags & GESSO_PAINT_INNER_BEVEL ? 1 - fabs(2 * t - 1) : t;
    return m->bevel_height * fmin(lerp(t, sin(t * acos(0)), m->bevel_roundness), 1 - m->bevel_clamp);
}

static color bevelled(const field_input *in, color r, double weight, double outline)
{
    const gesso_draw_material *m = in->material;
    double a = height_at(in, weight, -0.5, 0) - height_at(in, weight, 0.5, 0);
    double b = height_at(in, weight, 0, 0.5) - height_at(in, weight, 0, -0.5);
    double n[3] = {a, b, -1};
    for (int i = 0; i < 3; i++) {
        n[i] /= sqrt((1 + a * a) * (1 + b * b));
        n[i] -= m->bump_texture ? (2 * in->bump.c[i] - 1) * lerp(m->bump_face, m->bump_outline, outline) : 0;
    }
    double length = sqrt(n[0] * n[0] + n[1] * n[1] + n[2] * n[2]);
    double lit = (n[0] * m->light.x + n[1] * m->light.y + n[2] * m->light.z) / length;
    color specular = decoded(in, m->specular_color);
    for (int i = 0; i < 3; i++) {
        r.c[i] = (r.c[i] + specular.c[i] * m->specular_power * pow(fmax(0, lit), m->reflectivity) * r.c[3]) *
                 (1 - m->diffuse * lit) * lerp(m->ambient, 1, n[2] * n[2] / (length * length));
    }
    return r;
}

static color underlaid(const field_input *in, color r, double slope, double weight, double window)
{
    const gesso_draw_material *m = in->material;
    double c = field_at(in, -m->underlay_offset.x, -m->underlay_offset.y);
    double u = unit((c - 0.5 + weight + m->underlay_dilate / 2) * slope / (1 + m->underlay_softness * slope) + 0.5);
    double share = m->flags & GESSO_PAINT_OUTER_UNDERLAY ? u : 0;
    share += m->flags & GESSO_PAINT_INNER_UNDERLAY ? (1 - u) * window : 0;
    color under = scaled(painted(decoded(in, m->underlay_color), WHITE, WHITE), share * (1 - r.c[3]));
    for (int i = 0; i < 4; i++) {
        r.c[i] += under.c[i];
    }
    return r;
}

static color glowing(const field_input *in, color r, double slope, double d, bool *on_a_tie)
{
    const gesso_draw_material *m = in->material;
    double x = d - m->glow_offset * slope / 2;
    double t = (x >= 0 ? m->glow_outer : m->glow_inner) * slope / 2;
    *on_a_tie |= fabs(x) < 0.02;
    color glow = decoded(in, m->glow_color);
    for (int i = 0; i < 3; i++) {
        r.c[i] +=
            glow.c[i] * unit(2 * glow.c[3] * (1 - pow(unit(fabs(x) / (1 + t)), m->glow_power)) * sqrt(fmin(1, t)));
    }
    return r;
}

static color mobile(const field_input *in, double slope, double weight)
{
    const gesso_draw_material *m = in->material;
    double soft = slope / (1 + m->softness * slope);
    double x = (field_at(in, 0, 0) - 0.5 + weight) * soft + 0.5;
    color face = painted(decoded(in, m->face_color), WHITE, in->vertex);
    if (!(m->flags & GESSO_PAINT_OUTLINE)) {
        return underlaid(in, scaled(face, unit(x)), slope, weight, unit(x));
    }
    double h = m->outline_width * soft / 2;
    color outline = mix(face, painted(decoded(in, m->outline_color), WHITE, WHITE), sqrt(fmin(1, 2 * h)));
    return underlaid(in, scaled(mix(outline, face, unit(x - h)), unit(x + h)), slope, weight, unit(x - h));
}

color reference_field(const field_input *in, bool *on_a_tie)
{
    const gesso_draw_material *m = in->material;
    double slope = m->slope / hypot(in->rate_u / 2 / m->scale.x, in->rate_v / 2 / m->scale.y) *
                   lerp(1 - m->perspective_filter, 1, in->facing);
    double weight = in->bold ? m->weight_bold : m->weight_normal;
    if (m->flags & GESSO_PAINT_MOBILE) {
        return mobile(in, slope, weight);
    }
    double c = field_at(in, 0, 0);
    double d = (0.5 - weight - c) * slope + 0.5;
    double least = (1 - m->reach) / 2 - 0.5 / slope - weight;
    if (!(m->flags & GESSO_PAINT_OUTER_UNDERLAY)) {
        *on_a_tie |= fabs(c - least) < 0.0002;
        if (c < least) {
            return (color){{0}};
        }
    }
    double o = m->outline_width * slope;
    double b = m->softness * slope;
    color r = mix(painted(decoded(in, m->face_color), in->face, in->vertex),
                  painted(decoded(in, m->outline_color), in->outline, WHITE), unit(d + o / 2) * sqrt(fmin(1, o)));
    r = scaled(r, 1 - unit((d - o / 2 + b / 2) / (1 + b)));
    r = m->flags & GESSO_PAINT_BEVEL ? bevelled(in, r, weight, unit(d + o / 2)) : r;
    r = underlaid(in, r, slope, weight, unit(1 - d));
    return m->flags & GESSO_PAINT_GLOW ? glowing(in, r, slope, d, on_a_tie) : r;
}
