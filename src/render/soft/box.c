// Sets up boxes. An upright one becomes a ring, where its edges and shadow are, and a core that is mostly a plain fill.
#include "render/soft/setup.h"

static float brightened(const gesso_soft *soft, uint8_t byte, float tint)
{
    float value = floorf(clamp_float((float)byte * tint, 0.0F, BRIGHTEST_BOX * 255.0F) + 0.5F);
    if (value <= 255.0F) {
        return soft->channels.in[soft->list->color_space][(uint8_t)value];
    }
    return soft->list->color_space == GESSO_COLOR_SPACE_LINEAR ? (float)srgb_to_linear(value / 255.0) : value / 255;
}

static gesso_color tint_of(const item_setup *setup, gesso_color32 color)
{
    const gesso_soft *soft = setup->soft;
    gesso_color tint = setup->item->tint;
    return (gesso_color){brightened(soft, color.r, tint.r), brightened(soft, color.g, tint.g),
                         brightened(soft, color.b, tint.b), (float)tint_byte(color.a, tint.a) / 255};
}

static void paint_box(const item_setup *setup, gesso_color32 vertex, box_paint *paint)
{
    const gesso_soft *soft = setup->soft;
    const gesso_draw_box *box = &soft->list->styles[setup->item->style].box;
    gesso_color tint = tint_of(setup, vertex);
    *paint = (box_paint){.outer = box->outline, .inner = box->outline};
    if (is_hard_box(setup)) {
        const packed_color white = {COLOR_ONE * 0x10001U, COLOR_ONE * 0x10001U};
        paint->fill.colors[0] = tint.a >= setup->item->cutoff ? white : (packed_color){0};
        return;
    }
    gesso__paint_gradient(soft, &box->fill, tint, &paint->fill);
    if (box->border_width > 0.0F && box->border_color.a != 0) {
        paint->inner = gesso__inner_outline(box);
        paint->border_color = gesso__pack_tinted(soft, box->border_color, tint);
        paint->border_alpha = (float)box->border_color.a / 255;
    }
    if (box->shadow_color.a != 0 && !setup->shape_of) {
        paint->shadow = box->shadow;
        paint->shadow_color = gesso__pack_tinted(soft, box->shadow_color, tint);
        paint->shadow_offset = box->shadow_offset;
        paint->shadow_width = box->shadow_width;
    }
}

static float largest_radius(const gesso_draw_outline *outline)
{
    return max_float(max_float(outline->radii[0], outline->radii[1]), max_float(outline->radii[2], outline->radii[3]));
}

static float least_radius(const gesso_draw_outline *outline)
{
    return min_float(min_float(outline->radii[0], outline->radii[1]), min_float(outline->radii[2], outline->radii[3]));
}

static void measure_pixels(const polygon *planes, box_paint *paint)
{
    const plane u = planes->texel[0];
    const plane v = planes->texel[1];
    const gesso_vec2 span = {sqrtf(u.step_x * u.step_x + u.step_y * u.step_y),
                             sqrtf(v.step_x * v.step_x + v.step_y * v.step_y)};
    const gesso_vec2 size = paint->outer.half_size;
    paint->span = span;
    paint->per_pixel = 1.0F / span.x;
    paint->per_shadow = 1.0F / max_float(max_float(span.x, span.y) * 1.5F, paint->shadow_width);
    paint->is_square = fabsf(span.x - span.y) < 0.002F * span.x;
    paint->is_modest = size.x < 1e5F * span.x && size.y < 1e5F * span.y && min_float(span.x, span.y) > 1e-6F;
    paint->is_even =
        paint->is_square && paint->is_modest && min_float(paint->inner.half_size.x, paint->inner.half_size.y) >= span.x;
    paint->is_round = paint->is_even && least_radius(&paint->inner) >= span.x;
    paint->radii_differ = least_radius(&paint->outer) != largest_radius(&paint->outer) ||
                          least_radius(&paint->shadow) != largest_radius(&paint->shadow);
}

static box_paint *add_paint(const item_setup *setup, gesso_color32 vertex, primitive *shape, const polygon *planes)
{
    slice *into = setup->into;
    if (!ARRAY_RESERVE(into->allocator, into->boxes, (size_t)into->boxes.count + 1)) {
        return NULL;
    }
    shape->flags |= PRIMITIVE_BOX;
    shape->paint = into->boxes.count++;
    box_paint *paint = &into->boxes.items[shape->paint];
    paint_box(setup, vertex, paint);
    float inset = 0.3F * largest_radius(&paint->inner); // How far a corner's arc lies from the sides, at its middle.
    paint->deep = (gesso_vec2){paint->inner.half_size.x - inset, paint->inner.half_size.y - inset};
    measure_pixels(planes, paint);
    paint->left = shape->box.left;
    paint->top = shape->box.top;
    return paint;
}

bool gesso__add_box(const item_setup *setup, const polygon_draft *draft)
{
    const gesso_vertex *const *corners = draft->corners;
    draft->planes->texel[0] = make_plane(draft->of, corners[0]->u, corners[1]->u, corners[2]->u);
    draft->planes->texel[1] = make_plane(draft->of, corners[0]->v, corners[1]->v, corners[2]->v);
    return add_paint(setup, corners[0]->color, draft->shape, draft->planes) != NULL;
}

// Narrows a range of pixels, which count from `origin`, to those whose coordinate is within `reach` of `center`.
static void narrow(float start, float step, int32_t origin, float center, float reach, int32_t *first, int32_t *end)
{
    float middle = (float)origin + (center - start) / step;
    float half = reach / fabsf(step);
    int32_t low = (int32_t)ceilf(clamp_float(middle - half, (float)*first, (float)*end));
    *end = (int32_t)floorf(clamp_float(middle + half + 1.0F, (float)low, (float)*end));
    *first = low;
}

static gesso_pixel_box pixels_within(const primitive *shape, const polygon *planes, gesso_pixel_box limit,
                                     gesso_vec2 center, gesso_vec2 half_size, float inset)
{
    const plane u = planes->texel[0];
    const plane v = planes->texel[1];
    const float half_a_pixel = 0.499F; // So that a pixel that just fits does.
    narrow(u.start, u.step_x, shape->box.left, center.x, half_size.x - inset - half_a_pixel * fabsf(u.step_x),
           &limit.left, &limit.right);
    narrow(v.start, v.step_y, shape->box.top, center.y, half_size.y - inset - half_a_pixel * fabsf(v.step_y),
           &limit.top, &limit.bottom);
    return limit;
}

static void find_zones(const primitive *shape, const polygon *planes, box_paint *paint)
{
    const gesso_vec2 center = {0};
    float radius = largest_radius(&paint->inner);
    paint->core = pixels_within(shape, planes, shape->box, center, paint->deep, 0.0F);
    paint->straight = pixels_within(shape, planes, shape->box, center, paint->inner.half_size, radius);
    if (paint->shadow_color.odd != 0) {
        float pixel = max_float(fabsf(planes->texel[0].step_x), fabsf(planes->texel[1].step_y));
        float inset = max_float(largest_radius(&paint->shadow), max_float(0.5F * paint->shadow_width, pixel));
        paint->straight =
            pixels_within(shape, planes, paint->straight, paint->shadow_offset, paint->shadow.half_size, inset);
    }
    if (pixels_are_empty(paint->core)) {
        paint->core = (gesso_pixel_box){shape->box.left, shape->box.bottom, shape->box.left, shape->box.bottom};
    }
}

static primitive core_of(primitive ring, const box_paint *paint)
{
    const gradient_paint *fill = &paint->fill;
    uint32_t alphas = fill->colors[0].odd;
    primitive core = ring;
    core.box = paint->core;
    if (fill->varies) {
        core.flags |= PRIMITIVE_CORE;
        alphas &= fill->colors[1].odd & fill->colors[2].odd;
    } else {
        core.flags = 0;
        core.tint = fill->colors[0];
    }
    core.flags |= alphas >> 16 == COLOR_ONE ? PRIMITIVE_OPAQUE : 0U;
    return core;
}

bool gesso__add_upright_box(const item_setup *setup, const gesso_vertex *const *corners, gesso_pixel_box box,
                            extent across, extent down)
{
    slice *into = setup->into;
    if (!ARRAY_RESERVE(into->allocator, into->polygons, (size_t)into->polygons.count + 1) ||
        !ARRAY_RESERVE(into->allocator, into->primitives, (size_t)into->primitives.count + 2)) {
        return false;
    }
    primitive ring = {.box = box, .clip = setup->clip, .polygon = into->polygons.count};
    double step_x = ((double)corners[2]->u - corners[0]->u) / (across.to - across.from);
    double step_y = ((double)corners[2]->v - corners[0]->v) / (down.to - down.from);
    polygon *planes = &into->polygons.items[into->polygons.count++];
    planes->texel[0] = (plane){(float)(corners[0]->u + (box.left + 0.5 - across.from) * step_x), (float)step_x, 0.0F};
    planes->texel[1] = (plane){(float)(corners[0]->v + (box.top + 0.5 - down.from) * step_y), 0.0F, (float)step_y};
    planes->depth = (plane){0};
    box_paint *paint = add_paint(setup, corners[0]->color, &ring, planes);
    if (!paint) {
        return false;
    }
    find_zones(&ring, planes, paint);
    into->primitives.items[into->primitives.count++] = ring;
    if (!pixels_are_empty(paint->core)) {
        into->primitives.items[into->primitives.count++] = core_of(ring, paint);
    }
    return true;
}
