// Sets up distance-field text: its materials, and what a glyph has beyond its polygon.
#include "render/soft/setup.h"

static float decode_channel(const gesso_soft *soft, float value)
{
    value = max_float(value, 0.0F);
    return soft->list->color_space == GESSO_COLOR_SPACE_LINEAR ? (float)srgb_to_linear(value) : value;
}

static gesso_color decode(const gesso_soft *soft, gesso_color color)
{
    return (gesso_color){decode_channel(soft, color.r), decode_channel(soft, color.g), decode_channel(soft, color.b),
                         saturate(color.a)};
}

static gesso_color premultiplied(gesso_color color)
{
    return (gesso_color){color.r * color.a, color.g * color.a, color.b * color.a, color.a};
}

static bool is_in_range(gesso_color color)
{
    return color.r <= 1.0F && color.g <= 1.0F && color.b <= 1.0F;
}

static field_paint make_paint(const gesso_soft *soft, gesso_draw_material material)
{
    const uint32_t lighting = GESSO_PAINT_GLOW | GESSO_PAINT_BEVEL;
    bool mobile = material.flags & GESSO_PAINT_MOBILE;
    if (mobile) {
        material.flags &= ~lighting;
        material.outline_width = material.flags & GESSO_PAINT_OUTLINE ? material.outline_width : 0.0F;
        material.face.texture = material.outline.texture = 0;
    }
    material.outline.texture = material.outline_width > 0.0F ? material.outline.texture : 0;
    material.bump_texture = material.flags & GESSO_PAINT_BEVEL ? material.bump_texture : 0;
    material.face_color = premultiplied(decode(soft, material.face_color));
    material.outline_color = premultiplied(decode(soft, material.outline_color));
    material.underlay_color = premultiplied(decode(soft, material.underlay_color));
    material.glow_color = decode(soft, material.glow_color);
    material.specular_color = decode(soft, material.specular_color);

    // Otherwise the cut at the material's reach removes only what is transparent.
    bool is_cut_short = !mobile && !(material.reach >= material.outline_width + material.softness);
    bool is_simple = !(material.flags & (GESSO_PAINT_BEVEL | GESSO_PAINT_ALPHA_CLIP)) && !is_cut_short &&
                     !material.face.texture && !material.outline.texture && is_in_range(material.face_color) &&
                     is_in_range(material.outline_color) && is_in_range(material.underlay_color) &&
                     is_in_range(material.glow_color);
    return (field_paint){material, {material.face.texture, material.outline.texture, material.bump_texture}, is_simple};
}

bool gesso__set_up_paints(gesso_soft *soft)
{
    if (!ARRAY_RESERVE(&soft->config.allocator, soft->paints, soft->list->material_count)) {
        return false;
    }
    for (uint32_t i = 1; i < soft->list->material_count; i++) {
        soft->paints.items[i] = make_paint(soft, soft->list->materials[i]);
    }
    return true;
}

static bool is_bold(const gesso_vertex *vertex)
{
    return vertex->u1 < -0.5F;
}

// A pattern is mapped as an image would be, on corners whose texture coordinates are the pattern's.
static bool add_pattern(const item_setup *setup, const polygon_draft *glyph, uint32_t slot, gesso_draw_pattern place)
{
    gesso_vertex vertices[3];
    for (int i = 0; i < 3; i++) {
        const gesso_vertex *corner = glyph->corners[i];
        float u = (corner->u1 + (is_bold(corner) ? 2.0F : 0.0F)) * place.tiling.x + place.offset.x;
        float v = corner->v1 * place.tiling.y + place.offset.y;
        vertices[i] = (gesso_vertex){.u = is_finite(u) ? u : 0.0F, .v = is_finite(v) ? v : 0.0F};
    }
    gesso_soft *soft = setup->soft;
    slice *into = setup->into;
    item_setup image = *setup;
    image.texture = gesso__texture_in_slot(soft, into, slot);
    if (!image.texture) {
        return false;
    }
    const gesso_vertex *const corners[3] = {&vertices[0], &vertices[1], &vertices[2]};
    primitive shape = {.box = glyph->shape->box, .flags = glyph->shape->flags};
    polygon planes = {.depth = glyph->planes->depth};
    gesso__map_texture(&image, &(polygon_draft){corners, glyph->of, &shape, &planes});
    const pattern_map map = {
        shape.level, {shape.axes[0], shape.axes[1]}, {planes.texel[0], planes.texel[1]}, shape.flags};
    return ARRAY_PUSH(into->allocator, into->patterns, map) &&
           gesso__request_texels(soft, into, image.texture, shape.level, &shape);
}

// The field is always clamped and at full size, and effects look at it some way outside the glyph.
static void map_field(const item_setup *setup, const polygon_draft *glyph, field_glyph *made)
{
    const gesso_draw_material *material = &made->paint->material;
    texture_level *level = &setup->texture->levels[FIELD_LEVEL];
    const float offsets[2] = {material->underlay_offset.x, material->underlay_offset.y};
    glyph->shape->level = level;
    for (int axis = 0; axis < 2; axis++) {
        double a = texel_position(setup, glyph->corners[0], axis);
        double b = texel_position(setup, glyph->corners[1], axis);
        double c = texel_position(setup, glyph->corners[2], axis);
        float margin = 2.0F + ceilf(max_float(fabsf(offsets[axis]), 0.0F));
        float low = min_float(min_float((float)a, (float)b), (float)c) - margin;
        float high = max_float(max_float((float)a, (float)b), (float)c) + margin;
        glyph->shape->axes[axis] = (texel_axis){.low = clamp_float(low, 0.0F, level->period[axis]),
                                                .high = clamp_float(high, 0.0F, level->period[axis])};
        texel_axis range = glyph->shape->axes[axis];
        float origin = floorf(clamp_float(low, -level->period[axis], range.low));
        made->origin[axis] = (int32_t)origin;
        made->axes[axis] = (texel_axis){.low = range.low - origin, .high = range.high - origin};
        glyph->planes->texel[axis] = make_plane(glyph->of, a - origin, b - origin, c - origin);
    }
}

bool gesso__add_glyph(const item_setup *setup, const polygon_draft *glyph)
{
    gesso_soft *soft = setup->soft;
    slice *into = setup->into;
    const field_paint *paint = &soft->paints.items[setup->item->material];
    const gesso_draw_material *material = &paint->material;
    glyph->shape->flags |= PRIMITIVE_FIELD;
    glyph->shape->glyph = into->glyphs.count;
    field_glyph made = {
        .paint = paint,
        .first_pattern = into->patterns.count,
        .weight = is_bold(glyph->corners[0]) ? material->weight_bold : material->weight_normal,
        .slope = material->slope * lerp(1.0F - material->perspective_filter, 1.0F, setup->item->facing),
        .color = vertex_color(setup, glyph->corners[0]->color),
    };
    map_field(setup, glyph, &made);
    gesso__map_colors(setup, glyph);
    for (int role = 0; role < PATTERN_ROLES; role++) {
        if (paint->textures[role] && !add_pattern(setup, glyph, paint->textures[role],
                                                  role == PATTERN_OUTLINE ? material->outline : material->face)) {
            return false;
        }
    }
    return ARRAY_PUSH(into->allocator, into->glyphs, made) &&
           gesso__request_texels(soft, into, setup->texture, glyph->shape->level, glyph->shape);
}

bool gesso__add_upright_glyph(const item_setup *setup, const gesso_vertex *const *corners, gesso_pixel_box box,
                              extent across, extent down)
{
    slice *into = setup->into;
    if (!ARRAY_RESERVE(into->allocator, into->polygons, (size_t)into->polygons.count + 1)) {
        return false;
    }
    // The third corner's share grows to the right, and the first one's downward.
    double step_x = 1.0 / (across.to - across.from);
    double step_y = 1.0 / (down.from - down.to);
    double right = (box.left + 0.5 - across.from) * step_x;
    double low = (box.top + 0.5 - down.to) * step_y;
    const shares of = {{low, 1.0 - low - right, right}, {0.0, -step_x, step_x}, {step_y, -step_y, 0.0}};
    primitive *shape = &into->primitives.items[into->primitives.count++];
    *shape = (primitive){.box = box, .clip = setup->clip, .polygon = into->polygons.count};
    polygon *planes = &into->polygons.items[into->polygons.count++];
    planes->depth = (plane){0};
    planes->extra_levels = 0;
    return gesso__add_glyph(setup, &(polygon_draft){corners, &of, shape, planes});
}
