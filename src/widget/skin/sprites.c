#include "widget/skin/sprites.h"

#include <gesso/context.h>
#include <gesso/texture.h>

#include "base/memory.h"
#include "base/scalar.h"

// Shapes start on multiples of 16 texels, so that each of the smaller copies is as sharp as if it were painted at its
// own size, and they are as far apart, so that none bleeds into the next.
enum { TEXELS_PER_UNIT = 4, ATLAS_WIDTH = 640, ATLAS_HEIGHT = 400 };

// Lengths are units.
static const struct {
    const char *name;
    int32_t x, y, size;
    float border, radius, stroke;
} SHAPES[SHAPE_COUNT] = {
    [SHAPE_BOX] = {"skin/box", 4, 4, 24, 9, 8, 0},
    [SHAPE_BORDER] = {"skin/border", 32, 4, 24, 9, 8, 1},
    [SHAPE_RING] = {"skin/ring", 60, 4, 28, 12, 8 + RING_GAP, 2},
    [SHAPE_PILL] = {"skin/pill", 92, 4, 28, PILL_RADIUS, PILL_RADIUS, 0},
    [SHAPE_DISC] = {"skin/disc", 124, 4, 24, 0, 12, 0},
    [SHAPE_SHADOW] = {"skin/shadow", 4, 36, 60, 29, 8 + SHADOW_REACH, 0},
    [SHAPE_DISC_BORDER] = {"skin/disc_border", 68, 36, 24, 0, 12, 1.25F},
    [SHAPE_DISC_RING] = {"skin/disc_ring", 96, 36, 24 + 2 * RING_GAP, 0, 12 + RING_GAP, 2},
    [SHAPE_TICK] = {"skin/tick", 68, 72, 24, 0, 0, 2.5F},
    [SHAPE_CHEVRON] = {"skin/chevron", 96, 72, 24, 0, 0, 2},
    [SHAPE_CHECKED_BOX] = {"skin/checked_box", 124, 72, 24, 0, 8, 0},
    [SHAPE_CHECKED_DISC] = {"skin/checked_disc", 132, 36, 24, 0, 12, 0},
};

static float length_of(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static float distance_to_segment(gesso_vec2 point, gesso_vec2 from, gesso_vec2 to)
{
    gesso_vec2 way = {to.x - from.x, to.y - from.y};
    gesso_vec2 rest = {point.x - from.x, point.y - from.y};
    float along = saturate((rest.x * way.x + rest.y * way.y) / (way.x * way.x + way.y * way.y));
    return length_of(rest.x - along * way.x, rest.y - along * way.y);
}

// From a point, seen from the shape's centre, to its edge. It is negative inside.
static float distance_to_shape(skin_shape shape, gesso_vec2 point)
{
    static const gesso_vec2 tick[] = {{-5.5F, -0.5F}, {-1.75F, -4.25F}, {5.5F, 4}};
    static const gesso_vec2 chevron[] = {{-5, 2.5F}, {0, -2.5F}, {5, 2.5F}};
    float stroke = SHAPES[shape].stroke;
    if (shape == SHAPE_TICK || shape == SHAPE_CHEVRON) {
        const gesso_vec2 *line = shape == SHAPE_TICK ? tick : chevron;
        return min_float(distance_to_segment(point, line[0], line[1]), distance_to_segment(point, line[1], line[2])) -
               stroke / 2;
    }
    float straight = (float)SHAPES[shape].size / 2 - SHAPES[shape].radius;
    float distance = length_of(max_float(fabsf(point.x) - straight, 0), max_float(fabsf(point.y) - straight, 0)) -
                     SHAPES[shape].radius;
    if (shape == SHAPE_CHECKED_BOX || shape == SHAPE_CHECKED_DISC) {
        float mark =
            shape == SHAPE_CHECKED_BOX ? distance_to_shape(SHAPE_TICK, point) : length_of(point.x, point.y) - 5;
        return max_float(distance, -mark);
    }
    return stroke > 0 ? max_float(distance, -distance - stroke) : distance;
}

static void paint(skin_shape shape, uint8_t *atlas)
{
    int32_t side = SHAPES[shape].size * TEXELS_PER_UNIT;
    for (int32_t y = 0; y < side; y++) {
        int32_t row = ATLAS_HEIGHT - 1 - SHAPES[shape].y * TEXELS_PER_UNIT - y;
        for (int32_t x = 0; x < side; x++) {
            gesso_vec2 point = {(float)(2 * x + 1 - side) / (2 * TEXELS_PER_UNIT),
                                (float)(2 * y + 1 - side) / (2 * TEXELS_PER_UNIT)};
            float depth = -distance_to_shape(shape, point);
            float shade = saturate(depth / (8 + SHADOW_REACH));
            float alpha = shape == SHAPE_SHADOW ? shade * shade : saturate(0.5F + depth * TEXELS_PER_UNIT);
            atlas[row * ATLAS_WIDTH + SHAPES[shape].x * TEXELS_PER_UNIT + x] = (uint8_t)round_even(alpha * 255);
        }
    }
}

static gesso_texture atlas_of(gesso_context *ui)
{
    gesso_texture_info info = gesso_texture_info_default();
    info.name = "skin/atlas";
    gesso_texture atlas = gesso_texture_find(ui, info.name);
    uint8_t *texels = atlas.id ? NULL : gesso__alloc_zeroed(gesso_context_allocator(ui), ATLAS_WIDTH, ATLAS_HEIGHT);
    if (!texels) {
        return atlas;
    }
    for (int32_t shape = 0; shape < SHAPE_COUNT; shape++) {
        paint((skin_shape)shape, texels);
    }
    info.width = ATLAS_WIDTH;
    info.height = ATLAS_HEIGHT;
    info.format = GESSO_TEXTURE_ALPHA;
    info.pixels = texels;
    atlas = gesso_texture_create(ui, &info);
    gesso__free(gesso_context_allocator(ui), texels);
    return atlas;
}

static gesso_sprite cut_out(gesso_context *ui, skin_shape shape)
{
    float side = (float)(SHAPES[shape].size * TEXELS_PER_UNIT);
    float border = SHAPES[shape].border * TEXELS_PER_UNIT;
    gesso_sprite_info info = gesso_sprite_info_default();
    info.name = SHAPES[shape].name;
    info.texture = atlas_of(ui);
    info.rect = (gesso_rect){(float)(SHAPES[shape].x * TEXELS_PER_UNIT), (float)(SHAPES[shape].y * TEXELS_PER_UNIT),
                             side, side};
    info.border = (gesso_edges){border, border, border, border};
    info.pixels_per_unit *= TEXELS_PER_UNIT;
    return info.texture.id ? gesso_sprite_create(ui, &info) : (gesso_sprite){0};
}

gesso_result gesso__skin_sprite(gesso_context *ui, skin_shape shape, gesso_sprite *sprite)
{
    *sprite = gesso_sprite_find(ui, SHAPES[shape].name);
    // All are made together, so that scenes can name any of them.
    for (int32_t other = 0; !sprite->id && other < SHAPE_COUNT; other++) {
        if (!gesso_sprite_find(ui, SHAPES[other].name).id && !cut_out(ui, (skin_shape)other).id) {
            return gesso_fail(ui, GESSO_ERROR_OUT_OF_MEMORY, NULL);
        }
    }
    *sprite = sprite->id ? *sprite : gesso_sprite_find(ui, SHAPES[shape].name);
    return GESSO_OK;
}
