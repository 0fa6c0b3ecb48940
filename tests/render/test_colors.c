// Exact values: texels, blending and the target's formats.
#include <stdlib.h>
#include <string.h>

#include "render/scene.h"
#include "support/check.h"

static const gesso_color32 WHITE = {255, 255, 255, 255};

static void render(const scene *made, const gesso_soft_target *target)
{
    gesso_soft *soft = gesso_soft_create(NULL);
    assert_ok(gesso_soft_render(soft, &made->list, target));
    gesso_soft_destroy(soft);
}

static void fill_ramp(uint8_t *pixels)
{
    for (size_t i = 0; i < 256; i++) {
        memcpy(pixels + 4 * i, (uint8_t[]){(uint8_t)i, (uint8_t)(255 - i), (uint8_t)(i * 7), 255}, 4);
    }
}

static void every_opaque_byte_comes_out_as_it_went_in(void **state)
{
    (void)state;
    for (int32_t space = 0; space < 2; space++) {
        scene *made = scene_create(256, 3, space);
        uint32_t slot = scene_add_texture(made, 256, 1, GESSO_TEXTURE_RGBA);
        const uint8_t *ramp = made->texels[slot];
        fill_ramp(made->texels[slot]);
        scene_add_quad(made, (gesso_box){0, 0, 256, 1}, slot, WHITE);
        for (size_t i = 0; i < 256; i++) {
            gesso_color32 color = {ramp[4 * i], ramp[4 * i + 1], ramp[4 * i + 2], 255};
            scene_add_quad(made, (gesso_box){(float)i, 1, (float)i + 1, 2}, 0, color);
        }
        uint8_t pixels[3][1024] = {0};
        fill_ramp(pixels[2]); // Nothing is drawn over this row.
        gesso_soft_target target = gesso_soft_target_default(pixels, 256, 3);
        target.draw_over = true;
        render(made, &target);
        for (int row = 0; row < 3; row++) {
            assert_memory_equal(pixels[row], ramp, 1024);
        }
        scene_destroy(made);
    }
}

static void straight_alpha_keeps_a_translucent_colour(void **state)
{
    (void)state;
    for (int32_t space = 0; space < 2; space++) {
        scene *made = scene_create(2, 1, space);
        scene_add_quad(made, (gesso_box){0, 0, 1, 1}, 0, (gesso_color32){200, 100, 50, 51});
        uint8_t pixels[8];
        gesso_soft_target target = gesso_soft_target_default(pixels, 2, 1);
        render(made, &target);
        assert_memory_equal(pixels, ((uint8_t[]){40, 20, 10, 51, 0, 0, 0, 0}), 8);
        target.straight_alpha = true;
        render(made, &target);
        assert_memory_equal(pixels, ((uint8_t[]){200, 100, 50, 51, 0, 0, 0, 0}), 8);
        scene_destroy(made);
    }
}

static void drawing_over_blends_with_what_is_there(void **state)
{
    (void)state;
    // A fifth of white over red 100: 0.2 + 0.8 (100 / 255) is 131 / 255. In linear light 0.2 + 0.8 x 0.1274 encodes
    // to 149, and 0.2 to 124.
    const uint8_t want[2][4] = {{51, 51, 131, 255}, {124, 124, 149, 255}};
    for (int32_t space = 0; space < 2; space++) {
        scene *made = scene_create(1, 1, space);
        scene_add_quad(made, (gesso_box){0, 0, 1, 1}, 0, (gesso_color32){255, 255, 255, 51});
        uint8_t pixel[4] = {0, 0, 100, 255};
        gesso_soft_target target = gesso_soft_target_default(pixel, 1, 1);
        target.order = GESSO_PIXEL_BGRA;
        target.draw_over = true;
        target.background = gesso_rgb(0x00FF00);
        render(made, &target);
        assert_memory_equal(pixel, want[space], 4);
        scene_destroy(made);
    }
}

static scene *checkerboard_scene(int32_t space, int32_t size, gesso_box box)
{
    scene *made = scene_create(8, 8, space);
    uint32_t slot = scene_add_texture(made, size, size, GESSO_TEXTURE_RGBA);
    for (int32_t i = 0; i < size * size; i++) {
        uint8_t value = (i / size + i % size) % 2 ? 255 : 0;
        memcpy(made->texels[slot] + (ptrdiff_t)i * 4, (uint8_t[]){value, value, value, 255}, 4);
    }
    made->textures[slot].mipmaps = true;
    scene_add_quad(made, box, slot, WHITE);
    return made;
}

static void a_shrunk_checkerboard_is_an_even_grey(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        scene *made = checkerboard_scene(i % 2, 256, (gesso_box){-10, -10, 13, 13});
        made->items[0].transform = scene_add_transform(made, turn_and_move(i < 2 ? 0 : 25, 1, 0, 0));
        uint8_t *picture = picture_of(&made->list);
        for (int32_t j = 0; j < 64; j++) {
            assert_int_equal(pixel_at(picture, &made->list, j % 8, j / 8), i % 2 ? 0xBCBCBCFF : 0x808080FF);
        }
        free(picture);
        scene_destroy(made);
    }
}

// Every pixel's centre is on the line between two texels.
static void point_filtering_breaks_ties_one_way(void **state)
{
    (void)state;
    for (int i = 0; i < 3; i++) {
        scene *made = checkerboard_scene(GESSO_COLOR_SPACE_GAMMA, 30, (gesso_box){-10.5F, -10.5F, 19.5F, 19.5F});
        made->textures[1].filter = GESSO_FILTER_POINT;
        made->items[0].transform = scene_add_transform(made, turn_and_move(90 * i, 1, 4, 4));
        uint8_t *picture = picture_of(&made->list);
        uint32_t first = pixel_at(picture, &made->list, 0, 0);
        assert_true(first == 0xFF || first == 0xFFFFFFFF);
        for (int32_t j = 0; j < 64; j++) {
            assert_int_equal(pixel_at(picture, &made->list, j % 8, j / 8),
                             (j % 8 + j / 8) % 2 ? first ^ 0xFFFFFF00 : first);
        }
        free(picture);
        scene_destroy(made);
    }
}

static void each_wrap_mode_continues_the_texture(void **state)
{
    (void)state;
    // From u = -2 to 3, with a texture of the alphas 1 and 2.
    const uint8_t want[4][10] = {[GESSO_WRAP_CLAMP] = {1, 1, 1, 1, 1, 2, 2, 2, 2, 2},
                                 [GESSO_WRAP_REPEAT] = {1, 2, 1, 2, 1, 2, 1, 2, 1, 2},
                                 [GESSO_WRAP_MIRROR] = {1, 2, 2, 1, 1, 2, 2, 1, 1, 2},
                                 [GESSO_WRAP_MIRROR_ONCE] = {2, 2, 2, 1, 1, 2, 2, 2, 2, 2}};
    for (int32_t i = 0; i < 8; i++) {
        bool upward = i >= 4;
        scene *made = scene_create(10, 10, GESSO_COLOR_SPACE_GAMMA);
        uint32_t slot = scene_add_texture(made, upward ? 1 : 2, upward ? 2 : 1, GESSO_TEXTURE_ALPHA);
        made->texels[slot][upward] = 1;
        made->texels[slot][!upward] = 2;
        made->textures[slot].wrap_u = made->textures[slot].wrap_v = i % 4;
        scene_add_quad(made, (gesso_box){0, 0, 10, 10}, slot, WHITE);
        for (int j = 0; j < 4; j++) {
            made->vertices[j].u = made->vertices[j].u * 5 - 2;
            made->vertices[j].v = made->vertices[j].v * 5 - 2;
        }
        uint8_t *picture = picture_of(&made->list);
        for (int32_t j = 0; j < 10; j++) {
            assert_int_equal(pixel_at(picture, &made->list, j, 9 - j), want[i % 4][j] * 0x01010101U);
        }
        free(picture);
        scene_destroy(made);
    }
}

static void the_widest_texture_is_copied_exactly(void **state)
{
    (void)state;
    for (int32_t filter = 0; filter < 2; filter++) {
        scene *made = scene_create(16384, 1, GESSO_COLOR_SPACE_GAMMA);
        uint32_t slot = scene_add_texture(made, 16384, 1, GESSO_TEXTURE_ALPHA);
        made->textures[slot].filter = filter;
        for (int i = 0; i < 16384; i++) {
            made->texels[slot][i] = (uint8_t)(i * 101);
        }
        scene_add_quad(made, (gesso_box){16384, 0, 0, 1}, slot, WHITE);
        uint8_t *picture = picture_of(&made->list);
        for (int32_t i = 0; i < 16384; i++) {
            assert_int_equal(pixel_at(picture, &made->list, 16383 - i, 0) & 0xFF, made->texels[slot][i]);
        }
        free(picture);
        scene_destroy(made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_opaque_byte_comes_out_as_it_went_in),
        cmocka_unit_test(straight_alpha_keeps_a_translucent_colour),
        cmocka_unit_test(drawing_over_blends_with_what_is_there),
        cmocka_unit_test(a_shrunk_checkerboard_is_an_even_grey),
        cmocka_unit_test(point_filtering_breaks_ties_one_way),
        cmocka_unit_test(each_wrap_mode_continues_the_texture),
        cmocka_unit_test(the_widest_texture_is_copied_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
