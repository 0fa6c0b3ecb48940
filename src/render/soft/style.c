// Sets up gradients, and the finish of an item that has one, is grey, or blends in another way.
#include "base/matrix.h"
#include "render/soft/setup.h"

packed_color gesso__pack_tinted(const gesso_soft *soft, gesso_color32 bytes, gesso_color tint)
{
    gesso_color color = decode_color(soft, bytes);
    return pack_color((gesso_color){min_float(color.r * tint.r, 1.0F), min_float(color.g * tint.g, 1.0F),
                                    min_float(color.b * tint.b, 1.0F), color.a * tint.a},
                      COLOR_ONE);
}

void gesso__paint_gradient(const gesso_soft *soft, const gesso_draw_gradient *gradient, gesso_color tint,
                           gradient_paint *paint)
{
    *paint = (gradient_paint){.colors = {gesso__pack_tinted(soft, gradient->colors[0], tint)}};
    if (is_one_color(gradient)) {
        paint->colors[1] = paint->colors[2] = paint->colors[0];
        return;
    }
    gesso_color reach = gesso__dither_reach(&soft->channels, soft->list->color_space, gradient);
    paint->colors[1] = gesso__pack_tinted(soft, gradient->colors[1], tint);
    paint->colors[2] = gesso__pack_tinted(soft, gradient->colors[2], tint);
    paint->dither = (packed_color){(uint32_t)(reach.r * COLOR_ONE) | (uint32_t)(reach.b * COLOR_ONE) << 16,
                                   (uint32_t)(reach.g * COLOR_ONE)};
    paint->origin = gradient->origin;
    paint->axis = gradient->axis;
    paint->starts = gradient->starts;
    paint->slopes = gradient->slopes;
    paint->varies = true;
    paint->has_third = !same_color32(gradient->colors[1], gradient->colors[2]);
    paint->is_radial = gradient->is_radial;
}

static void map_back(const item_setup *setup, plane map[3])
{
    const float *m = setup->matrix;
    projected origin = project(setup, &(gesso_vertex){0});
    const plane_map forward = {{{m[0], m[4], origin.x}, {m[1], m[5], origin.y}, {m[3], m[7], origin.w}}};
    plane_map back;
    if (!gesso__plane_inverse(&forward, &back)) {
        return;
    }
    double scale = m[3] == 0.0F && m[7] == 0.0F ? origin.w : 1.0;
    for (int i = 0; i < 3; i++) {
        const double *row = back.r[i];
        map[i] = (plane){(float)((0.5 * (row[0] + row[1]) + row[2]) * scale), (float)(row[0] * scale),
                         (float)(row[1] * scale)};
    }
}

bool gesso__add_finish(const item_setup *setup, uint32_t first_primitive)
{
    gesso_soft *soft = setup->soft;
    slice *into = setup->into;
    const gesso_draw_item *item = setup->item;
    finish made = {.has_gradient = style_flags(soft->list, item) & GESSO_STYLE_GRADIENT};
    if (made.has_gradient) {
        const gesso_color white = {1.0F, 1.0F, 1.0F, 1.0F};
        gesso__paint_gradient(soft, &soft->list->styles[item->style].gradient, white, &made.gradient);
        map_back(setup, made.map);
    }
    if (!setup->shape_of) {
        made.grayscale = (uint32_t)(saturate(item->grayscale) * FACTOR_ONE);
        made.flags = item->flags;
    }
    for (uint32_t i = first_primitive; i < into->primitives.count; i++) {
        into->primitives.items[i].finish = into->finishes.count + 1;
    }
    return ARRAY_PUSH(into->allocator, into->finishes, made);
}
