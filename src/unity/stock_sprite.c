#include "unity/stock_sprite.h"

#include "base/scalar.h"

enum { MAX_SIZE = 40, DARK = 50, TOP_ROWS = 4 };

// Lengths are texels from the centre, with y down. A shape is a rounded square, or with no `half_side` a bent stroke.
typedef struct stock_sprite {
    int64_t id;
    const char *name;
    int32_t size;
    float border;
    float half_side;
    float radius; // Of the square's corners, or half the stroke's width.
    gesso_vec2 stroke[3];
    uint8_t outline, fill;
    uint8_t top_rows[TOP_ROWS]; // The fill just inside the top of the outline.
} stock_sprite;

static const stock_sprite stock_sprites[] = {
    {10905, "UISprite", 32, 10.0F, 14.0F, 7.0F, {{0, 0}}, DARK, 245, {255, 255, 255, 245}},
    {10907, "Background", 32, 10.0F, 14.0F, 7.0F, {{0, 0}}, DARK, 214, {214, 214, 214, 214}},
    {10911, "InputFieldBackground", 32, 10.0F, 14.0F, 7.0F, {{0, 0}}, DARK, 255, {210, 221, 238, 249}},
    {10917, "UIMask", 32, 10.0F, 14.0F, 4.0F, {{0, 0}}, 255, 255, {255, 255, 255, 255}},
    {10913, "Knob", 40, 0.0F, 17.5F, 17.5F, {{0, 0}}, DARK, 245, {255, 255, 253, 249}},
    {10901,
     "Checkmark",
     40,
     0.0F,
     0.0F,
     1.75F,
     {{-9.75F, 0.75F}, {-3.25F, 7.75F}, {9.75F, -7.75F}},
     DARK,
     DARK,
     {DARK, DARK, DARK, DARK}},
    {10915,
     "DropdownArrow",
     40,
     0.0F,
     0.0F,
     1.75F,
     {{-8.25F, -4.25F}, {0.0F, 4.25F}, {8.25F, -4.25F}},
     DARK,
     DARK,
     {DARK, DARK, DARK, DARK}},
};

static float length_of(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static float distance_to_segment(float x, float y, gesso_vec2 from, gesso_vec2 to)
{
    gesso_vec2 along = {to.x - from.x, to.y - from.y};
    float t = saturate(((x - from.x) * along.x + (y - from.y) * along.y) / (along.x * along.x + along.y * along.y));
    return length_of(x - lerp(from.x, to.x, t), y - lerp(from.y, to.y, t));
}

// How far a point is inside the shape; negative outside.
static float depth_at(const stock_sprite *look, float x, float y)
{
    if (look->half_side == 0.0F) {
        return look->radius - min_float(distance_to_segment(x, y, look->stroke[0], look->stroke[1]),
                                        distance_to_segment(x, y, look->stroke[1], look->stroke[2]));
    }
    float straight = look->half_side - look->radius;
    return look->radius - length_of(max_float(fabsf(x) - straight, 0.0F), max_float(fabsf(y) - straight, 0.0F));
}

static gesso_color32 texel_at(const stock_sprite *look, float x, float y)
{
    // A point is in the nth row under the outline if the point n rows above it is the first not to be in the fill.
    float fill = look->fill;
    for (int32_t row = TOP_ROWS; row > 0; row--) {
        fill = lerp(look->top_rows[row - 1], fill, saturate(depth_at(look, x, y - (float)row) - 0.5F));
    }
    float depth = depth_at(look, x, y);
    uint8_t grey = (uint8_t)(lerp(look->outline, fill, saturate(depth - 0.5F)) + 0.5F);
    return (gesso_color32){grey, grey, grey, (uint8_t)(255.0F * saturate(depth + 0.5F) + 0.5F)};
}

static gesso_sprite make_sprite(unity_import *import, const stock_sprite *look)
{
    gesso_color32 texels[MAX_SIZE * MAX_SIZE];
    float centre = (float)(look->size - 1) / 2.0F;
    for (int32_t y = 0; y < look->size; y++) {
        for (int32_t x = 0; x < look->size; x++) {
            texels[y * look->size + x] = texel_at(look, (float)x - centre, (float)y - centre);
        }
    }
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = look->size;
    texture.pixels = texels;
    texture.name = look->name;
    gesso_sprite_info info = gesso_sprite_info_default();
    info.name = look->name;
    info.border = (gesso_edges){look->border, look->border, look->border, look->border};
    info.pixels_per_unit = 200.0F;
    gesso_sprite sprite = {0};
    if (gesso__unity_check(import, gesso__loader_add_texture(import->load, &texture, &info.texture))) {
        gesso__unity_check(import, gesso__loader_add_sprite(import->load, &info, &sprite));
    }
    return sprite;
}

gesso_sprite gesso__unity_stock_sprite(unity_import *import, int64_t id)
{
    for (size_t i = 0; i < COUNT_OF(stock_sprites) && !import->failure; i++) {
        if (stock_sprites[i].id == id) {
            return make_sprite(import, &stock_sprites[i]);
        }
    }
    return (gesso_sprite){0};
}
