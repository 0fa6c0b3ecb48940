#include "text/font/brush.h"

#include "text/font/quads.h"

// Plain upright text up to this many pixels an em is drawn from coverage.
static const float LARGEST_COVERAGE_SIZE = 40;
static const float LARGEST_RESTING_SIZE = 96; // So is this, if it is at rest.
// Fields are made at one of three sizes, in texels an em: the least that is enlarged by no more than a quarter.
static const float SMALLEST_FIELD_SIZE = 48;
static const float LARGEST_FIELD_SIZE = 192;
static const float LARGEST_COLOR_SIZE = 256;
static const float PHASES = 4;

static void take_paint(glyph_brush *brush, const font_asset *font, gesso_material material)
{
    const tree_node *node = brush->mesh ? find_node(brush->ui, brush->input->node) : NULL;
    brush->font = font;
    brush->material = material;
    brush->paint = gesso__paint_for(
        brush->ui, (paint_choice){font, material, brush->extra_padding, node && node->flags & NODE_MASK});
    brush->field_scale = 0;
    if (brush->mesh) {
        brush->mesh->font.id = font->head.id;
        brush->mesh->text_material = material;
        brush->mesh->needs.materials |= material.id ? material_bit(material) : 0;
        gesso_mesh_follow_pixels(brush->mesh, false);
    }
}

static inline const glyph_paint *paint_of(glyph_brush *brush, const glyph_placing *placing)
{
    gesso_material material = brush->mesh && brush->mesh->choice.text.id ? brush->mesh->choice.text : placing->material;
    if (brush->font != placing->glyph->font || brush->material.id != material.id) {
        take_paint(brush, placing->glyph->font, material);
    }
    return brush->paint;
}

// How far the quad reaches beyond the ink on each axis, in font units. Its texels reach x on both.
static gesso_vec2 padding_of(const glyph_paint *paint, const glyph_placing *placing)
{
    if (placing->glyph->is_color || (placing->glyph->baked && placing->glyph->font->info.bitmap)) {
        return (gesso_vec2){0};
    }
    float style = paint->style_padding[placing->bold];
    float padding = min_float(paint->padding, paint->field.draw.gradient_scale - style);
    return (gesso_vec2){padding + style, padding};
}

// Takes a box in font units from the glyph's origin to the node's space.
static void place(const glyph_paint *paint, const glyph_placing *placing, gesso_box box, gesso_vec2 corners[4])
{
    corners_of(box_scaled(box, placing->scale), corners);
    for (size_t i = 0; i < 4; i++) {
        float x = corners[i].x * placing->stretch + placing->slant * (corners[i].y - placing->slant_base);
        corners[i] = (gesso_vec2){placing->pen.x + paint->vertex_offset.x + x,
                                  placing->pen.y + paint->vertex_offset.y + corners[i].y};
    }
    if (placing->rotation == 0) {
        return;
    }
    double sine;
    double cosine;
    gesso__sin_cos_degrees(placing->rotation, &sine, &cosine);
    gesso_vec2 centre = {(corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2};
    for (size_t i = 0; i < 4; i++) {
        double x = corners[i].x - centre.x;
        double y = corners[i].y - centre.y;
        corners[i] = (gesso_vec2){centre.x + (float)(x * cosine - y * sine), centre.y + (float)(x * sine + y * cosine)};
    }
}

void gesso__glyph_corners(glyph_brush *brush, const glyph_placing *placing, gesso_vec2 corners[4])
{
    const glyph_paint *paint = paint_of(brush, placing);
    gesso_vec2 padding = padding_of(paint, placing);
    place(paint, placing, box_grown(ink_of(&placing->glyph->metrics), padding.x, padding.y), corners);
}

// `second` is the box of the second pair of texture coordinates.
static void add_quad(gesso_mesh *mesh, const gesso_vec2 corners[4], gesso_box uv, gesso_box second,
                     const gesso_color32 colors[4])
{
    const gesso_vertex vertices[4] = {
        {corners[0].x, corners[0].y, uv.min_x, uv.min_y, second.min_x, second.min_y, colors[0]},
        {corners[1].x, corners[1].y, uv.min_x, uv.max_y, second.min_x, second.max_y, colors[1]},
        {corners[2].x, corners[2].y, uv.max_x, uv.max_y, second.max_x, second.max_y, colors[2]},
        {corners[3].x, corners[3].y, uv.max_x, uv.min_y, second.max_x, second.min_y, colors[3]}};
    gesso_mesh_add(mesh, vertices, 4, QUAD_INDICES, 6);
}

static void add_picture(gesso_mesh *mesh, gesso_texture texture, const gesso_vec2 corners[4], gesso_box uv,
                        const gesso_color32 colors[4])
{
    gesso_mesh_set_texture(mesh, texture);
    add_quad(mesh, corners, uv, (gesso_box){0}, colors);
}

static uint8_t times(uint8_t channel, float factor)
{
    return (uint8_t)clamp_float((float)channel * factor + 0.5F, 0, 255);
}

// What has no material of its own takes the face's colour through its vertices. Returns `from` or `to`.
static const gesso_color32 *tinted(const gesso_color32 from[4], const gesso_color *by, gesso_color32 to[4])
{
    if (by->r == 1 && by->g == 1 && by->b == 1 && by->a == 1) {
        return from;
    }
    for (size_t i = 0; i < 4; i++) {
        to[i] = (gesso_color32){times(from[i].r, by->r), times(from[i].g, by->g), times(from[i].b, by->b),
                                times(from[i].a, by->a)};
    }
    return to;
}

// Pixels an em on the screen, as far as that is known.
static float size_on_screen(const glyph_brush *brush, const glyph_placing *placing)
{
    const gesso_mesh_input *input = brush->input;
    float pixels_per_unit = input->pixels_per_unit > 0 ? input->pixels_per_unit : input->scale_factor;
    return fabsf(placing->scale) * placing->glyph->font->info.face.point_size * pixels_per_unit;
}

static bool is_upright(const glyph_brush *brush, const glyph_placing *placing)
{
    return brush->input->pixels_per_unit > 0 && placing->rotation == 0 && placing->scale > 0;
}

// Whether the node is not scaled and the font size is whole. A title that grows or shrinks is neither for long, and so
// is not rasterised again in each frame; yet the picture depends on the present alone.
static bool is_at_rest(const glyph_brush *brush, const glyph_placing *placing)
{
    float size = placing->scale * placing->glyph->font->info.face.point_size;
    return is_unscaled(brush->input) && fabsf(size - round_half_up(size)) < 1e-3F;
}

static bool suits_coverage(const glyph_brush *brush, const glyph_placing *placing)
{
    float size = size_on_screen(brush, placing);
    return brush->paint->plain && is_upright(brush, placing) && placing->stretch >= 0.25F && placing->stretch <= 4 &&
           fabsf(placing->slant) <= 2 &&
           (size <= LARGEST_COVERAGE_SIZE || (size <= LARGEST_RESTING_SIZE && is_at_rest(brush, placing)));
}

// Where the glyph's origin is, in pixels from the node's.
static gesso_vec2 origin_in_pixels(const glyph_brush *brush, const glyph_placing *placing)
{
    float x = placing->pen.x + brush->paint->vertex_offset.x - placing->slant * placing->slant_base;
    float y = placing->pen.y + brush->paint->vertex_offset.y;
    return (gesso_vec2){x * brush->input->pixels_per_unit, y * brush->input->pixels_per_unit};
}

static void add_on_pixels(glyph_brush *brush, const atlas_entry *entry, float x, float y, const gesso_color32 colors[4])
{
    gesso_mesh *mesh = brush->mesh;
    gesso_box box = on_pixels(entry, x, y, brush->input->pixels_per_unit);
    if (memcmp(colors, colors + 1, 3 * sizeof *colors) == 0) {
        gesso_mesh_set_texture(mesh, entry->texture);
        gesso_mesh_add_quad(mesh, &box, &entry->uv, colors[0]);
    } else {
        gesso_vec2 corners[4];
        corners_of(box, corners);
        add_picture(mesh, entry->texture, corners, entry->uv, colors);
    }
    gesso_mesh_follow_pixels(mesh, true);
}

static void draw_coverage(glyph_brush *brush, const glyph_placing *placing)
{
    const font_glyph *glyph = placing->glyph;
    const gesso_draw_material *draw = &brush->paint->field.draw;
    gesso_vec2 origin = origin_in_pixels(brush, placing);
    float x = round_even(origin.x * PHASES) / PHASES;
    float column = floorf(x);
    gesso_vec2 padding = padding_of(brush->paint, placing);
    float height = glyph->metrics.height;
    const image_recipe recipe = {
        .glyph = glyph->serial,
        .kind = IMAGE_COVERAGE,
        .scale = round_even(size_on_screen(brush, placing) * 32) / 32 / glyph->font->info.face.point_size,
        // The field's edge lies this far out, and its quad is this much lower than its texels.
        .growth = (placing->bold ? draw->weight_bold : draw->weight_normal) * 2 * (glyph->font->info.padding + 1),
        .squash =
            padding.x == padding.y ? 1 : clamp_float((height + 2 * padding.y) / (height + 2 * padding.x), 0.25F, 4),
        .stretch = placing->stretch,
        .slant = placing->slant,
        .shift = x - column};
    const atlas_entry *entry = recipe.scale > 0 ? gesso__atlas_entry(brush->mesh, glyph, &recipe) : NULL;
    if (entry) {
        gesso_color32 room[4];
        const gesso_color32 *colors = tinted(placing->colors, &draw->face_color, room);
        add_on_pixels(brush, entry, column, round_half_up(origin.y), colors);
    }
}

static void draw_color(glyph_brush *brush, const glyph_placing *placing)
{
    float size = size_on_screen(brush, placing);
    bool sharp =
        is_upright(brush, placing) && placing->stretch == 1 && placing->slant == 0 && size <= LARGEST_COLOR_SIZE;
    const image_recipe recipe = {.glyph = placing->glyph->serial,
                                 .kind = IMAGE_COLOR,
                                 .scale = clamp_float(round_half_up(size), 1, LARGEST_COLOR_SIZE) /
                                          placing->glyph->font->info.face.point_size};
    const atlas_entry *entry = gesso__atlas_entry(brush->mesh, placing->glyph, &recipe);
    if (!entry) {
        return;
    }
    gesso_color32 colors[4];
    for (size_t i = 0; i < 4; i++) {
        colors[i] = white_with_alpha_of(placing->colors[i]);
    }
    if (sharp) {
        gesso_vec2 origin = origin_in_pixels(brush, placing);
        add_on_pixels(brush, entry, round_half_up(origin.x), round_half_up(origin.y), colors);
    } else {
        gesso_vec2 corners[4];
        place(brush->paint, placing, box_scaled(entry->box, 1 / recipe.scale), corners);
        add_picture(brush->mesh, entry->texture, corners, entry->uv, colors);
    }
}

// Sets the mesh's texture, and its material for a field of so many texels a font unit.
static void use_field(glyph_brush *brush, gesso_texture texture, float scale)
{
    if (brush->field_scale != scale) {
        field_material field = brush->paint->field;
        field.draw.gradient_scale *= scale;
        field.draw.slope *= scale;
        field.draw.bevel_height *= scale;
        field.draw.underlay_offset.x *= scale;
        field.draw.underlay_offset.y *= scale;
        brush->field_material = gesso__mesh_material(brush->mesh, &field);
        brush->field_scale = scale;
    }
    gesso_mesh_set_texture(brush->mesh, texture);
    brush->mesh->material = brush->field_material;
}

static image_recipe field_recipe(const glyph_brush *brush, const glyph_placing *placing, float padding)
{
    const font_glyph *glyph = placing->glyph;
    // Text that is turned or in perspective may be any size on the screen.
    float size = brush->input->pixels_per_unit > 0 ? SMALLEST_FIELD_SIZE : 2 * SMALLEST_FIELD_SIZE;
    // A bevel is lit by the steps between texels, which in the largest field are too few levels high to be even.
    float largest = LARGEST_FIELD_SIZE / (brush->paint->field.draw.flags & GESSO_PAINT_BEVEL ? 2.0F : 1.0F);
    while (size < largest && size * 1.25F < size_on_screen(brush, placing)) {
        size *= 2;
    }
    // The margin holds all that is sampled, so that no neighbour in the atlas can show.
    gesso_vec2 offset = brush->paint->field.draw.underlay_offset;
    float reach = max_float(padding, 0) + max_float(fabsf(offset.x), fabsf(offset.y));
    float scale = size / glyph->font->info.face.point_size;
    float extent = max_float(glyph->metrics.width, glyph->metrics.height) + 2 * reach;
    scale = min_float(scale, (LARGEST_IMAGE - 16) / extent);
    return (image_recipe){
        .glyph = glyph->serial, .kind = IMAGE_FIELD, .scale = scale, .shift = 2 * ceilf((reach * scale + 1) / 2)};
}

// A coordinate in the atlas, on a grid fine enough for the eye and so coarse that adding it to any place is exact.
static float coordinate(float texel, float first_texel, float last_texel, float first, float last)
{
    return first + round_half_up((texel - first_texel) * 256) / 256 * ((last - first) / (last_texel - first_texel));
}

// Makes the glyph's field the mesh's texture, and gives the coordinates of its padded ink. False if it has none.
static bool find_field(glyph_brush *brush, const glyph_placing *placing, float padding, gesso_box *uv)
{
    const font_glyph *glyph = placing->glyph;
    const texture_asset *baked = gesso__baked_atlas(brush->ui, glyph);
    if (baked) {
        use_field(brush, (gesso_texture){baked->head.id}, 1);
        *uv = baked_uv(glyph, baked, padding);
        return true;
    }
    image_recipe recipe = field_recipe(brush, placing, padding);
    const atlas_entry *entry = gesso__atlas_entry(brush->mesh, glyph, &recipe);
    if (!entry) {
        return false;
    }
    use_field(brush, entry->texture, recipe.scale);
    gesso_box texels = box_scaled(box_grown(ink_of(&glyph->metrics), padding, padding), recipe.scale);
    const gesso_box box = entry->box;
    *uv = (gesso_box){coordinate(texels.min_x, box.min_x, box.max_x, entry->uv.min_x, entry->uv.max_x),
                      coordinate(texels.min_y, box.min_y, box.max_y, entry->uv.min_y, entry->uv.max_y),
                      coordinate(texels.max_x, box.min_x, box.max_x, entry->uv.min_x, entry->uv.max_x),
                      coordinate(texels.max_y, box.min_y, box.max_y, entry->uv.min_y, entry->uv.max_y)};
    return true;
}

// The second pair of texture coordinates, as the draw list describes them.
static gesso_box face_of(const glyph_paint *paint, const glyph_placing *placing)
{
    gesso_box face = {0};
    if (paint->textured) {
        const gesso_box *given = &placing->face;
        face = (gesso_box){saturate(given->min_x), given->min_y, saturate(given->max_x), given->max_y};
    }
    return box_moved(face, placing->bold ? -2.0F : 0.0F, 0);
}

void gesso__draw_glyph(glyph_brush *brush, const glyph_placing *placing)
{
    const font_glyph *glyph = placing->glyph;
    if (!has_ink(glyph)) {
        return;
    }
    const glyph_paint *paint = paint_of(brush, placing);
    const texture_asset *bitmap = glyph->font->info.bitmap ? gesso__baked_atlas(brush->ui, glyph) : NULL;
    gesso_vec2 corners[4];
    gesso_box uv;
    if (bitmap) {
        gesso_color32 room[4];
        const gesso_color32 *colors = tinted(placing->colors, &paint->field.draw.face_color, room);
        gesso__glyph_corners(brush, placing, corners);
        add_picture(brush->mesh, (gesso_texture){bitmap->head.id}, corners, baked_uv(glyph, bitmap, 0), colors);
    } else if (glyph->is_color) {
        draw_color(brush, placing);
    } else if (suits_coverage(brush, placing)) {
        draw_coverage(brush, placing);
    } else if (find_field(brush, placing, padding_of(paint, placing).x, &uv)) {
        gesso__glyph_corners(brush, placing, corners);
        add_quad(brush->mesh, corners, uv, face_of(paint, placing), placing->colors);
    }
}

// A bar of whole rows, as sharp as the glyphs beside it, and fainter if it should be thinner than one.
static void draw_bar_on_pixels(glyph_brush *brush, const glyph_placing *placing, gesso_box bar)
{
    float pixels_per_unit = brush->input->pixels_per_unit;
    gesso_box pixels = box_scaled(bar, pixels_per_unit);
    float thickness = pixels.max_y - pixels.min_y;
    float rows = max_float(round_half_up(thickness), 1);
    float baseline = placing->pen.y * pixels_per_unit;
    float bottom = round_half_up(baseline) + round_half_up((pixels.min_y + pixels.max_y - rows) / 2 - baseline);
    gesso_color face = brush->paint->field.draw.face_color;
    face.a *= saturate(thickness);
    gesso_color32 room[4];
    const gesso_color32 *colors = tinted(placing->colors, &face, room);
    gesso_vec2 corners[4];
    corners_of(box_scaled((gesso_box){round_half_up(pixels.min_x), bottom, round_half_up(pixels.max_x), bottom + rows},
                          1 / pixels_per_unit),
               corners);
    add_picture(brush->mesh, (gesso_texture){0}, corners, (gesso_box){0}, colors);
    gesso_mesh_follow_pixels(brush->mesh, true);
}

// The two halves of the glyph make the ends, and its middle column is stretched between them.
static void draw_bar_from_field(glyph_brush *brush, const glyph_placing *placing, gesso_box bar, gesso_box uv,
                                float padding)
{
    bar = box_grown(bar, 0, padding * placing->scale);
    float end = min_float((placing->glyph->metrics.width / 2 + padding) * placing->scale, (bar.max_x - bar.min_x) / 2);
    float middle = (uv.min_x + uv.max_x) / 2;
    // The middle spans a little, or a renderer could not tell how large a texel is.
    float span = (uv.max_x - uv.min_x) / 8;
    const float xs[4] = {bar.min_x, bar.min_x + end, bar.max_x - end, bar.max_x};
    const float us[4] = {uv.min_x, middle - span, middle + span, uv.max_x};
    gesso_box face = face_of(brush->paint, placing);
    for (size_t i = 0; i < 3; i++) {
        gesso_vec2 corners[4];
        corners_of((gesso_box){xs[i], bar.min_y, xs[i + 1], bar.max_y}, corners);
        float width = bar.max_x - bar.min_x;
        gesso_box part = {lerp(face.min_x, face.max_x, (xs[i] - xs[0]) / width), face.min_y,
                          lerp(face.min_x, face.max_x, (xs[i + 1] - xs[0]) / width), face.max_y};
        add_quad(brush->mesh, corners, (gesso_box){us[i], uv.min_y, us[i + 1], uv.max_y}, part, placing->colors);
    }
}

void gesso__draw_bar(glyph_brush *brush, const glyph_placing *placing, gesso_box bar)
{
    const font_glyph *glyph = placing->glyph;
    if (!(bar.min_x < bar.max_x)) {
        return;
    }
    if (!glyph || !has_ink(glyph) || glyph->is_color || glyph->font->info.bitmap) {
        gesso__draw_plain_quad(brush, bar, placing->colors[0]);
        return;
    }
    glyph_placing level = *placing;
    level.stretch = 1;
    level.slant = level.rotation = 0;
    level.bold = false;
    const glyph_paint *paint = paint_of(brush, &level);
    bar = box_moved(bar, paint->vertex_offset.x, paint->vertex_offset.y);
    float padding = padding_of(paint, &level).x;
    gesso_box uv;
    if (suits_coverage(brush, &level)) {
        draw_bar_on_pixels(brush, &level, bar);
    } else if (find_field(brush, &level, padding, &uv)) {
        draw_bar_from_field(brush, &level, bar, uv, padding);
    }
}

void gesso__draw_plain_quad(glyph_brush *brush, gesso_box box, gesso_color32 color)
{
    gesso_mesh_set_texture(brush->mesh, (gesso_texture){0});
    gesso_mesh_add_quad(brush->mesh, &box, &(gesso_box){0}, color);
}

void gesso__draw_text_sprite(glyph_brush *brush, sprite_match sprite, const gesso_vec2 corners[4],
                             const gesso_color32 colors[4])
{
    gesso_vec2 size = sprite.asset->texture_size;
    // Sprites have no font, so the next glyph has to name its own again.
    brush->font = NULL;
    brush->mesh->font.id = brush->mesh->text_material.id = 0;
    add_picture(brush->mesh, sprite.asset->info.texture, corners,
                uv_of(box_of_rect(sprite.sprite->rect), size.x, size.y), colors);
}
