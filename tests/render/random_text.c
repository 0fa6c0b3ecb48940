// Random lists of distance-field glyphs and of small ones.
#include <math.h>

#include "render/random.h"
#include "support/check.h"

enum { FIELD_SIZE = 64, FIELD = 1, COLORED_FIELD = 2, COVERAGE = 3, FIRST_PICTURE = 4 };

// A ring with a bar across it, and a gradient scale of 8.
static void add_field(scene *made, int32_t format)
{
    uint8_t *texels = made->texels[scene_add_texture(made, FIELD_SIZE, FIELD_SIZE, format)];
    int size = format == GESSO_TEXTURE_ALPHA ? 1 : 4;
    for (int row = 0; row < FIELD_SIZE; row++) {
        for (int column = 0; column < FIELD_SIZE; column++) {
            double x = column - 30.3;
            double y = row - 33.1;
            double depth = fmax(5 - fabs(sqrt(x * x + y * y) - 19), fmin(3 - fabs(y), 31 - fabs(x)));
            texels[(row * FIELD_SIZE + column + 1) * size - 1] = (uint8_t)fmin(fmax(128 + depth * 16, 0), 255);
        }
    }
}

static gesso_color any_color(uint32_t *seed)
{
    gesso_color32 bytes = random_color(seed);
    float one = one_in(seed, 10) ? 200 : 255;
    return (gesso_color){(float)bytes.r / one, (float)bytes.g / one, (float)bytes.b / one, (float)bytes.a / 255};
}

static float sometimes(uint32_t *seed, float low, float high)
{
    return one_in(seed, 2) ? between(seed, low, high) : 0;
}

static uint32_t any_picture(uint32_t *seed)
{
    return one_in(seed, 5) ? FIRST_PICTURE + random_below(seed, SCENE_TEXTURES - FIRST_PICTURE) : 0;
}

static gesso_draw_pattern any_pattern(uint32_t *seed)
{
    gesso_draw_pattern pattern = {.texture = any_picture(seed)};
    pattern.tiling.x = between(seed, 0.2F, 1.5F);
    pattern.tiling.y = between(seed, 0.2F, 1.5F);
    pattern.offset.x = sometimes(seed, -1, 1);
    pattern.offset.y = sometimes(seed, -1, 1);
    return pattern;
}

static void add_lighting(gesso_draw_material *m, uint32_t *seed)
{
    m->flags |= one_in(seed, 3) ? GESSO_PAINT_GLOW : 0U;
    m->glow_color = any_color(seed);
    m->glow_offset = sometimes(seed, -0.3F, 0.3F);
    m->glow_inner = between(seed, 0, 0.5F);
    m->glow_outer = between(seed, 0, 0.6F);
    m->glow_power = between(seed, 0.1F, 1);
    m->reach = m->flags & GESSO_PAINT_GLOW ? fmaxf(m->reach, m->glow_offset + m->glow_outer) : m->reach;
    if (one_in(seed, 3)) {
        m->flags |= GESSO_PAINT_BEVEL | (one_in(seed, 2) ? GESSO_PAINT_INNER_BEVEL : 0U);
    }
    m->bevel_offset = sometimes(seed, -0.2F, 0.2F);
    m->bevel_width = between(seed, 0.05F, 0.6F);
    m->bevel_height = 16 * m->bevel_width * between(seed, 0, 1);
    m->bevel_clamp = sometimes(seed, 0, 0.5F);
    m->bevel_roundness = sometimes(seed, 0, 1);
    gesso_mat4 turn = turn_and_move(random_below(seed, 360), 0.70710678F, 0, 0);
    m->light = (gesso_vec3){turn.m[1], turn.m[0], -0.70710678F};
    m->specular_color = any_color(seed);
    m->specular_power = between(seed, 0, 2);
    m->reflectivity = between(seed, 5, 15);
    m->diffuse = between(seed, 0, 1);
    m->ambient = between(seed, 0, 1);
    m->bump_texture = any_picture(seed);
    m->bump_face = between(seed, 0, 0.1F);
    m->bump_outline = between(seed, 0, 0.1F);
}

static uint32_t add_material(scene *made, uint32_t *seed)
{
    static const uint32_t underlays[4] = {0, 0, GESSO_PAINT_OUTER_UNDERLAY, GESSO_PAINT_INNER_UNDERLAY};
    gesso_draw_material m = plain_material(8);
    m.flags = underlays[random_below(seed, 4)];
    m.flags |= one_in(seed, 3) ? GESSO_PAINT_MOBILE : 0U;
    m.flags |= one_in(seed, 2) ? GESSO_PAINT_OUTLINE : 0U;
    m.flags |= one_in(seed, 5) ? GESSO_PAINT_ALPHA_CLIP : 0U;
    m.slope += sometimes(seed, -4, 4);
    m.scale.x += sometimes(seed, -0.5F, 1);
    m.weight_normal = sometimes(seed, -0.1F, 0.1F);
    m.weight_bold = between(seed, 0, 0.2F);
    m.outline_width = sometimes(seed, 0, 0.4F);
    m.softness = sometimes(seed, 0, 0.4F);
    m.reach = one_in(seed, 10) ? 0 : m.outline_width + m.softness;
    m.face_color = any_color(seed);
    m.outline_color = any_color(seed);
    m.face = any_pattern(seed);
    m.outline = any_pattern(seed);
    m.underlay_color = any_color(seed);
    m.underlay_offset.x = sometimes(seed, -6, 6);
    m.underlay_offset.y = sometimes(seed, -6, 6);
    m.underlay_dilate = sometimes(seed, -0.3F, 0.3F);
    m.underlay_softness = sometimes(seed, 0, 0.4F);
    if (!(m.flags & GESSO_PAINT_MOBILE)) {
        add_lighting(&m, seed);
    }
    return scene_add_material(made, m);
}

// A quad, or two triangles that may be slanted and shaded.
static gesso_draw_item *add_glyph(scene *made, uint32_t *seed)
{
    gesso_box box = random_box(seed, (float)made->list.width - 20, (float)made->list.height - 20, 100);
    box.max_x += 14;
    box.max_y += 14;
    uint32_t field = one_in(seed, 8) ? COLORED_FIELD : FIELD;
    gesso_draw_item *item = scene_add_quad(made, box, field, random_color(seed));
    gesso_vertex *corners = made->vertices + item->first_vertex;
    float bold = one_in(seed, 3) ? -2 : 0;
    float inset = sometimes(seed, 0, 0.3F);
    for (int i = 0; i < 4; i++) {
        corners[i].u1 = corners[i].u + bold;
        corners[i].v1 = corners[i].v;
        corners[i].u += (0.5F - corners[i].u) * inset;
        corners[i].v += (0.5F - corners[i].v) * inset;
    }
    if (one_in(seed, 2)) {
        float slant = sometimes(seed, -20, 20);
        corners[1].x += slant;
        corners[2].x += slant;
        corners[1].color = corners[2].color = one_in(seed, 2) ? random_color(seed) : corners[0].color;
        corners[3].color = one_in(seed, 4) ? random_color(seed) : corners[0].color;
        scene_index_quads(made, item);
    }
    item->material = add_material(made, seed);
    item->facing = 1 - sometimes(seed, 0, 0.8F);
    item->transform = one_in(seed, 3) ? add_random_transform(made, seed) : 0;
    return item;
}

// Downward or sideways.
static void shade_letters(scene *made, gesso_draw_item *item, uint32_t *seed)
{
    for (uint32_t i = 0; i < item->vertex_count; i += 4) {
        gesso_vertex *corners = made->vertices + item->first_vertex + i;
        corners[2].color = random_color(seed);
        corners[one_in(seed, 2) ? 1 : 3].color = corners[2].color;
    }
    scene_index_quads(made, item);
}

// A row of pieces of the texture, nearly all of which are on whole pixels and of one colour.
static gesso_draw_item *add_small_text(scene *made, uint32_t *seed)
{
    enum { LETTERS = 12 };
    gesso_draw_item *first = &made->items[made->list.item_count];
    float x = (float)random_below(seed, (uint32_t)made->list.width) - 40;
    float y = (float)random_below(seed, (uint32_t)made->list.height) - 8;
    gesso_color32 color = random_color(seed);
    for (int i = 0; i < LETTERS; i++) {
        float width = (float)(1 + random_below(seed, 20));
        float height = (float)(1 + random_below(seed, 20));
        float column = fminf((float)random_below(seed, FIELD_SIZE), FIELD_SIZE - width);
        float row = fminf((float)random_below(seed, FIELD_SIZE), FIELD_SIZE - height);
        float left = x + (one_in(seed, 12) ? 0.25F : 0);
        color = one_in(seed, 6) ? random_color(seed) : color;
        gesso_draw_item *item = scene_add_quad(made, (gesso_box){left, y, left + width, y + height}, COVERAGE, color);
        for (gesso_vertex *corner = made->vertices + item->first_vertex;
             corner < made->vertices + made->list.vertex_count; corner++) {
            corner->u = (column + corner->u * width) / FIELD_SIZE;
            corner->v = 1 - (row + (1 - corner->v) * height) / FIELD_SIZE;
        }
        x += width - 2;
    }
    made->list.item_count -= LETTERS - 1;
    first->vertex_count *= LETTERS;
    first->bounds.left = (int32_t)sometimes(seed, 0, 50);
    if (one_in(seed, 3)) {
        shade_letters(made, first, seed);
    }
    return first;
}

static void add_text(scene *made, uint32_t *seed)
{
    gesso_draw_item *item = one_in(seed, 4) ? add_small_text(made, seed) : add_glyph(made, seed);
    item->clip = one_in(seed, 2) ? random_below(seed, made->list.clip_count) : 0;
    item->tint.a = 1 - sometimes(seed, 0, 0.5F);
    if (one_in(seed, 6)) {
        item->flags = one_in(seed, 2) ? GESSO_ITEM_HIDDEN : 0;
        uint32_t shape_clip = one_in(seed, 3) ? add_random_rect_clip(made, 0, seed) : 0;
        gesso_draw_clip *link = &made->clips[scene_add_shape_clip(made, 0, 1, one_in(seed, 2) ? 0.4F : 0.001F)];
        link->shape_clip = shape_clip;
        link->flags = one_in(seed, 3) ? GESSO_CLIP_SOFT : 0;
    }
}

scene *random_text_scene(uint32_t seed, int32_t width, int32_t height)
{
    scene *made = scene_create(width, height, (int32_t)(seed % 2));
    seed *= 2654435761U;
    add_field(made, GESSO_TEXTURE_ALPHA);
    add_field(made, GESSO_TEXTURE_RGBA);
    add_field(made, GESSO_TEXTURE_ALPHA);
    made->textures[FIELD].filter = one_in(&seed, 4) ? GESSO_FILTER_POINT : GESSO_FILTER_BILINEAR;
    made->textures[FIELD].mipmaps = one_in(&seed, 2);
    while (made->list.texture_count < SCENE_TEXTURES) {
        add_random_texture(made, &seed);
    }
    // Glow adds light without alpha, which needs something behind it.
    scene_add_quad(made, (gesso_box){0, 0, (float)width, (float)height}, 0, (gesso_color32){40, 30, 60, 255});
    add_random_rect_clip(made, 0, &seed);
    while (made->list.item_count < 20) {
        add_text(made, &seed);
    }
    return made;
}
