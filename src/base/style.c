#include "base/style.h"

void gesso__fill_channel_values(channel_values *values)
{
    for (int i = 0; i < 256; i++) {
        double value = i / 255.0;
        values->in[GESSO_COLOR_SPACE_GAMMA][i] = (float)value;
        values->in[GESSO_COLOR_SPACE_LINEAR][i] = (float)srgb_to_linear(value);
    }
}

static float reach_of(const float *channels, uint8_t a, uint8_t b, uint8_t c)
{
    int32_t least = min_int(min_int(a, b), c);
    return a == b && b == c ? 0.0F : 0.45F * (channels[least + 1] - channels[least]);
}

gesso_color gesso__dither_reach(const channel_values *values, int32_t color_space, const gesso_draw_gradient *gradient)
{
    const float *channels = values->in[color_space];
    const gesso_color32 *c = gradient->colors;
    return (gesso_color){reach_of(channels, c[0].r, c[1].r, c[2].r), reach_of(channels, c[0].g, c[1].g, c[2].g),
                         reach_of(channels, c[0].b, c[1].b, c[2].b), 0};
}

gesso_draw_outline gesso__inner_outline(const gesso_draw_box *box)
{
    gesso_draw_outline inner = box->outline;
    inner.half_size.x = max_float(inner.half_size.x - box->border_width, 0);
    inner.half_size.y = max_float(inner.half_size.y - box->border_width, 0);
    for (int i = 0; i < 4; i++) {
        inner.radii[i] = max_float(inner.radii[i] - box->border_width, 0);
    }
    return inner;
}
