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

static bool is_within(gesso_color color, float most)
{
    return color.r <= most && color.g <= most && color.b <= most;
}

static inline uint32_t pack_halves(float low, float high, float one)
{
    return (uint32_t)(int32_t)(low * one + 0.5F) | (uint32_t)(int32_t)(high * one + 0.5F) << 16;
}

// For a colour that is premultiplied already, with channels from 0 to 1.
static inline packed_color pack_channels(gesso_color color, float one)
{
    return (packed_color){pack_halves(color.r, color.b, one), pack_halves(color.g, color.a, one)};
}

static float margin_for(float offset)
{
    return 2.0F + ceilf(max_float(fabsf(offset), 0.0F));
}

static void list_looks(field_paint *paint)
{
    const uint32_t flags = paint->material.flags;
    paint->looks[paint->look_count++] = LOOK_CENTER;
    if (flags & (GESSO_PAINT_OUTER_UNDERLAY | GESSO_PAINT_INNER_UNDERLAY)) {
        paint->looks[paint->look_count++] = LOOK_UNDERLAY;
    }
    for (uint8_t look = LOOK_LEFT; look <= LOOK_DOWN && flags & GESSO_PAINT_BEVEL; look++) {
        paint->looks[paint->look_count++] = look;
    }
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
    material.flags |= GESSO_PAINT_OUTLINE;
    if (!(material.outline_width > 0.0F)) {
        material.flags &= ~(uint32_t)GESSO_PAINT_OUTLINE;
        material.outline.texture = 0;
    }
    material.bump_texture = material.flags & GESSO_PAINT_BEVEL ? material.bump_texture : 0;
    material.face_color = premultiplied(decode(soft, material.face_color));
    material.outline_color = premultiplied(decode(soft, material.outline_color));
    material.underlay_color = premultiplied(decode(soft, material.underlay_color));
    material.glow_color = decode(soft, material.glow_color);
    material.specular_color = decode(soft, material.specular_color);

    // Otherwise the cut at the material's reach removes only what is transparent.
    bool is_cut_short = !mobile && !(material.reach >= material.outline_width + material.softness);
    bool is_simple = !(material.flags & (GESSO_PAINT_BEVEL | GESSO_PAINT_ALPHA_CLIP)) && !is_cut_short &&
                     is_within(material.face_color, material.face_color.a) &&
                     is_within(material.outline_color, material.outline_color.a) &&
                     is_within(material.underlay_color, material.underlay_color.a) &&
                     is_within(material.glow_color, 1.0F);
    const gesso_color glow = {material.glow_color.r, material.glow_color.g, material.glow_color.b, 0.0F};
    field_paint paint = {
        .material = material,
        .textures = {material.face.texture, material.outline.texture, material.bump_texture},
        // Rows of texels go down, and v goes up.
        .shifts = {{0, 0},
                   {-material.underlay_offset.x, material.underlay_offset.y},
                   {-0.5F, 0},
                   {0.5F, 0},
                   {0, -0.5F},
                   {0, 0.5F}},
        .rate_weights = {0.25F / (material.scale.x * material.scale.x), 0.25F / (material.scale.y * material.scale.y)},
        .margins = {margin_for(material.underlay_offset.x), margin_for(material.underlay_offset.y)},
        .is_simple = is_simple,
    };
    list_looks(&paint);
    if (is_simple) {
        paint.face = pack_channels(material.face_color, COLOR_ONE);
        paint.outline = pack_channels(material.outline_color, COLOR_ONE);
        paint.glow = pack_channels(glow, COLOR_ONE);
        paint.underlay = pack_channels(material.underlay_color, FACTOR_ONE);
    }
    return paint;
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
static inline void bound_axis(primitive *shape, field_glyph *made, int axis, float least, float most)
{
    const float size = shape->level->period[axis];
    const float low = least - made->paint->margins[axis];
    const texel_axis range = {.low = clamp_float(low, 0.0F, size),
                              .high = clamp_float(most + made->paint->margins[axis], 0.0F, size)};
    // The sum is positive, so this rounds down.
    const int32_t origin = (int32_t)((double)clamp_float(low, -size, size) + size) - (int32_t)size;
    shape->axes[axis] = range;
    made->origin[axis] = origin;
    made->axes[axis] = (texel_axis){.low = range.low - (float)origin, .high = range.high - (float)origin};
}

static inline float find_slope(const item_setup *setup, const polygon_draft *glyph, const field_paint *paint)
{
    const float slope =
        paint->material.slope * lerp(1.0F - paint->material.perspective_filter, 1.0F, setup->item->facing);
    if (glyph->shape->flags & PRIMITIVE_PERSPECTIVE) {
        return slope;
    }
    const plane *u = &glyph->planes->texel[0];
    const plane *v = &glyph->planes->texel[1];
    const float rate = (u->step_x * u->step_x + u->step_y * u->step_y) * paint->rate_weights.x +
                       (v->step_x * v->step_x + v->step_y * v->step_y) * paint->rate_weights.y;
    return clamp_float(slope / sqrtf(rate), LEAST_SLOPE, MOST_SLOPE);
}

// Null when memory runs out.
static inline field_glyph *start_glyph(const item_setup *setup, const gesso_vertex *corner, primitive *shape)
{
    slice *into = setup->into;
    if (!ARRAY_RESERVE(into->allocator, into->glyphs, (size_t)into->glyphs.count + 1)) {
        return NULL;
    }
    shape->flags |= PRIMITIVE_FIELD;
    shape->level = &setup->texture->levels[FIELD_LEVEL];
    shape->glyph = into->glyphs.count++;
    field_glyph *made = &into->glyphs.items[shape->glyph];
    made->paint = &setup->soft->paints.items[setup->item->material];
    made->first_pattern = into->patterns.count;
    made->weight = is_bold(corner) ? made->paint->material.weight_bold : made->paint->material.weight_normal;
    made->color = vertex_color(setup, corner->color);
    shape->tint = pack_channels(premultiplied(made->color), FACTOR_ONE);
    return made;
}

// Once the planes of its texels are known.
static inline bool finish_glyph(const item_setup *setup, const polygon_draft *glyph, field_glyph *made)
{
    const field_paint *paint = made->paint;
    const gesso_draw_material *material = &paint->material;
    const gesso_vertex *const *corners = glyph->corners;
    made->slope = find_slope(setup, glyph, paint);
    if (!same_color32(corners[0]->color, corners[1]->color) || !same_color32(corners[0]->color, corners[2]->color)) {
        gesso__map_colors(setup, glyph);
    }
    for (int role = 0; role < PATTERN_ROLES; role++) {
        if (paint->textures[role] && !add_pattern(setup, glyph, paint->textures[role],
                                                  role == PATTERN_OUTLINE ? material->outline : material->face)) {
            return false;
        }
    }
    return gesso__request_texels(setup->soft, setup->into, setup->texture, glyph->shape->level, glyph->shape);
}

bool gesso__add_glyph(const item_setup *setup, const polygon_draft *glyph)
{
    field_glyph *made = start_glyph(setup, glyph->corners[0], glyph->shape);
    if (!made) {
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        const double a = texel_position(setup, glyph->corners[0], axis);
        const double b = texel_position(setup, glyph->corners[1], axis);
        const double c = texel_position(setup, glyph->corners[2], axis);
        bound_axis(glyph->shape, made, axis, min_float(min_float((float)a, (float)b), (float)c),
                   max_float(max_float((float)a, (float)b), (float)c));
        const double origin = made->origin[axis];
        glyph->planes->texel[axis] = make_plane(glyph->of, a - origin, b - origin, c - origin);
    }
    return finish_glyph(setup, glyph, made);
}

// Gives the texel `share` of the way along.
static inline float map_extent(primitive *shape, field_glyph *made, int axis, const extent *span, double share)
{
    const float first = (float)span->first_texel;
    const float last = (float)span->last_texel;
    bound_axis(shape, made, axis, min_float(first, last), max_float(first, last));
    return (float)(span->first_texel - made->origin[axis] + (span->last_texel - span->first_texel) * share);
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
    shape->box = box;
    shape->clip = setup->clip;
    shape->polygon = into->polygons.count;
    shape->first_edge = shape->finish = shape->flags = 0;
    polygon *planes = &into->polygons.items[into->polygons.count++];
    planes->depth = (plane){0};
    planes->extra_levels = 0;
    field_glyph *made = start_glyph(setup, corners[0], shape);
    if (!made) {
        return false;
    }
    planes->texel[0] = (plane){map_extent(shape, made, 0, &across, right),
                               (float)((across.last_texel - across.first_texel) * step_x), 0.0F};
    planes->texel[1] = (plane){map_extent(shape, made, 1, &down, 1.0 - low), 0.0F,
                               (float)((down.first_texel - down.last_texel) * step_y)};
    return finish_glyph(setup, &(polygon_draft){corners, &of, shape, planes}, made);
}
