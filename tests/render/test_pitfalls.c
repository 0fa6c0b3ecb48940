// Faults that UI renderers keep having, from nodes to pixels.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/scene.h"
#include "support/check.h"

enum { SIZE = 200 };

typedef struct stage {
    gesso_context *ui;
    gesso_soft *soft;
    gesso_soft_target target;
    uint8_t pixels[SIZE * SIZE * 4];
} stage;

static int make_stage(void **state)
{
    static stage made;
    made.ui = gesso_create(NULL);
    made.soft = gesso_soft_create(NULL);
    made.target = gesso_soft_target_default(made.pixels, SIZE, SIZE);
    made.target.only_damage = true;
    *state = &made;
    return gesso_resize(made.ui, SIZE, SIZE) == GESSO_OK ? 0 : -1;
}

static int free_stage(void **state)
{
    stage *on = *state;
    gesso_soft_destroy(on->soft);
    gesso_destroy(on->ui);
    return 0;
}

static void draw(stage *on)
{
    assert_ok(gesso_update(on->ui, 0));
    assert_ok(gesso_soft_render(on->soft, gesso_get_draw_list(on->ui), &on->target));
}

// Counted from the middle of the screen, with y up: (0, 0) has its centre at (0.5, 0.5).
static uint32_t pixel(const stage *on, int32_t x, int32_t y)
{
    return pixel_at(on->pixels, gesso_get_draw_list(on->ui), SIZE / 2 + x, SIZE / 2 - 1 - y);
}

static int count_pixels(const stage *on, uint32_t color)
{
    int count = 0;
    for (int32_t i = 0; i < SIZE * SIZE; i++) {
        count += pixel(on, i % SIZE - SIZE / 2, i / SIZE - SIZE / 2) == color;
    }
    return count;
}

static gesso_node add_node(const stage *on, gesso_node parent, float x, float y, float width, float height)
{
    gesso_node node = gesso_node_create(on->ui, parent, NULL);
    assert_ok(gesso_node_set_position(on->ui, node, x, y));
    assert_ok(gesso_node_set_size(on->ui, node, width, height));
    return node;
}

static gesso_node painted(const stage *on, gesso_node node, uint32_t rgba)
{
    gesso_image image = gesso_image_default();
    image.color = gesso_rgba(rgba);
    assert_ok(gesso_image_set(on->ui, node, &image));
    return node;
}

static gesso_node clipping(const stage *on, gesso_node node)
{
    gesso_rect_mask_2d mask = gesso_rect_mask_2d_default();
    assert_ok(gesso_rect_mask_2d_set(on->ui, node, &mask));
    return node;
}

static gesso_sprite add_sprite(const stage *on, const gesso_color32 *texels, int32_t size, float border)
{
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = size;
    texture.pixels = texels;
    gesso_sprite_info sprite = gesso_sprite_info_default();
    sprite.texture = gesso_texture_create(on->ui, &texture);
    sprite.border = (gesso_edges){border, border, border, border};
    return gesso_sprite_create(on->ui, &sprite);
}

static void set_color_space(const stage *on, int32_t space)
{
    gesso_screen screen = gesso_screen_get(on->ui);
    screen.color_space = space;
    assert_ok(gesso_screen_set(on->ui, &screen));
}

static void a_row_shows_only_where_both_clips_agree(void **state)
{
    stage *on = *state;
    gesso_node list = clipping(on, add_node(on, gesso_root(on->ui), 0, 0, 100, 100));
    gesso_node row = clipping(on, add_node(on, list, 0, 50, 60, 40));
    painted(on, add_node(on, row, 0, 0, 300, 300), 0xFF0000FF);
    painted(on, add_node(on, list, 0, -50, 300, 40), 0x00FF00FF);
    draw(on);
    // The outermost pixels inside a rect mask are half faded.
    assert_int_equal(count_pixels(on, 0xFF0000FF), 58 * 18);
    assert_int_equal(pixel(on, 0, 49), 0x80000080);
    assert_int_equal(pixel(on, -29, 31), 0xFF0000FF);
    assert_int_equal(count_pixels(on, 0x00FF00FF), 98 * 19);
    assert_int_equal(count_pixels(on, 0), SIZE * SIZE - 60 * 20 - 100 * 20);
}

static void a_turned_child_is_cut_by_upright_edges(void **state)
{
    stage *on = *state;
    gesso_node list = clipping(on, add_node(on, gesso_root(on->ui), 0, 0, 60, 40));
    assert_ok(gesso_node_set_rotation(on->ui, painted(on, add_node(on, list, 0, 0, 150, 150), 0xFF0000FF), 30));
    draw(on);
    assert_int_equal(count_pixels(on, 0xFF0000FF), 58 * 38);
    assert_int_equal(count_pixels(on, 0), SIZE * SIZE - 60 * 40);
}

static void a_turned_mask_cuts_along_its_own_edges(void **state)
{
    stage *on = *state;
    gesso_node node = painted(on, add_node(on, gesso_root(on->ui), 0, 0, 100, 100), 0xFFFFFFFF);
    gesso_mask mask = gesso_mask_default();
    mask.show_mask_graphic = false;
    assert_ok(gesso_mask_set(on->ui, node, &mask));
    assert_ok(gesso_node_set_rotation(on->ui, node, 45));
    painted(on, add_node(on, node, 0, 0, 400, 400), 0xFF0000FF);
    draw(on);
    for (int32_t y = -SIZE / 2; y < SIZE / 2; y++) {
        for (int32_t x = -SIZE / 2; x < SIZE / 2; x++) {
            assert_int_equal(pixel(on, x, y), fabs(x + 0.5) + fabs(y + 0.5) < 50 * sqrt(2) ? 0xFF0000FF : 0);
        }
    }
}

static void sliced_and_tiled_images_have_no_seams(void **state)
{
    stage *on = *state;
    gesso_color32 texels[12 * 12];
    for (int i = 0; i < 12 * 12; i++) {
        texels[i] = (gesso_color32){0, 0, 255, 128};
    }
    gesso_image image = gesso_image_default();
    image.sprite = add_sprite(on, texels, 12, 3);
    gesso_node node = add_node(on, gesso_root(on->ui), 10.5F, 0, 50, 44);
    for (int i = 0; i < 96; i++) {
        float scale = 0.5F + (float)(i % 12) * 0.25F;
        image.type = i % 24 < 12 ? GESSO_IMAGE_SLICED : GESSO_IMAGE_TILED;
        assert_ok(gesso_image_set(on->ui, node, &image));
        assert_ok(gesso_node_set_scale(on->ui, node, scale, scale));
        assert_ok(gesso_node_set_rotation(on->ui, node, (const float[]){0, 45, 90, 13}[i / 24]));
        draw(on);
        assert_int_equal(count_pixels(on, 0x00008080) + count_pixels(on, 0), SIZE * SIZE);
        for (int32_t j = 0; j < SIZE * SIZE; j++) {
            int32_t x = j % SIZE - SIZE / 2;
            int32_t y = j / SIZE - SIZE / 2;
            assert_true(hypot(x - 10, y + 0.5) > 21.9 * scale || pixel(on, x, y) != 0);
        }
    }
}

static void a_white_disc_has_no_dark_fringe(void **state)
{
    stage *on = *state;
    gesso_color32 texels[16 * 16] = {0};
    for (int y = 0; y < 16; y++) {
        for (int x = 0; x < 16; x++) {
            memset(&texels[y * 16 + x], hypot(x - 7.5, y - 7.5) < 6 ? 255 : 0, 4);
        }
    }
    gesso_image image = gesso_image_default();
    image.sprite = add_sprite(on, texels, 16, 0);
    gesso_node node = add_node(on, gesso_root(on->ui), 0, 0, 100, 100);
    assert_ok(gesso_image_set(on->ui, node, &image));
    for (int i = 0; i < 8; i++) {
        set_color_space(on, i % 2);
        assert_ok(gesso_node_set_rotation(on->ui, node, i & 2 ? 20 : 0));
        assert_ok(gesso_node_set_scale(on->ui, node, i & 4 ? 0.05F : 1.3F, i & 4 ? 0.05F : 1.3F));
        on->target.background = gesso_rgb(0xFFFFFF);
        on->target.straight_alpha = false;
        draw(on);
        assert_int_equal(count_pixels(on, 0xFFFFFFFF), SIZE * SIZE);

        on->target.background = gesso_rgba(0);
        on->target.straight_alpha = true;
        draw(on);
        int rim = 0;
        for (const uint8_t *bytes = on->pixels; bytes < on->pixels + sizeof on->pixels; bytes += 4) {
            assert_int_equal(bytes[0] & bytes[1] & bytes[2], bytes[3] ? 255 : 0);
            rim += bytes[3] > 0 && bytes[3] < 255;
        }
        assert_true(rim > 4);
    }
}

static void blending_follows_the_colour_space(void **state)
{
    stage *on = *state;
    painted(on, add_node(on, gesso_root(on->ui), -20, 0, 20, 20), 0xFFFFFF80);
    painted(on, add_node(on, gesso_root(on->ui), 20, 0, 20, 20), 0x808080FF);
    on->target.background = gesso_rgb(0);
    for (int32_t space = 0; space < 2; space++) {
        set_color_space(on, space);
        draw(on);
        assert_int_equal(pixel(on, -20, 0), space == GESSO_COLOR_SPACE_LINEAR ? 0xBCBCBCFF : 0x808080FF);
        assert_int_equal(pixel(on, 20, 0), 0x808080FF);
    }
}

static void zero_sizes_draw_nothing_and_recover(void **state)
{
    stage *on = *state;
    gesso_node popup = clipping(on, add_node(on, gesso_root(on->ui), 0, 0, 100, 100));
    gesso_node node = add_node(on, popup, 0, 0, 40, 40);
    const gesso_color32 red = {255, 0, 0, 255};
    gesso_image image = gesso_image_default();
    image.sprite = add_sprite(on, &red, 1, 0);
    image.type = GESSO_IMAGE_FILLED;
    gesso_outline outline = gesso_outline_default();
    assert_ok(gesso_outline_set(on->ui, node, &outline));
    for (int i = 0; i < 7; i++) {
        image.fill_amount = i == 3 ? 0 : 1;
        assert_ok(gesso_image_set(on->ui, node, &image));
        assert_ok(gesso_node_set_scale(on->ui, popup, i == 1 ? 0 : 1, i == 1 ? 0 : 1));
        assert_ok(gesso_node_set_size(on->ui, node, i == 5 ? 0 : 40, 40));
        draw(on);
        assert_int_equal(count_pixels(on, 0xFF0000FF), i % 2 ? 0 : 40 * 40);
        assert_int_equal(count_pixels(on, 0), SIZE * SIZE - (i % 2 ? 0 : 42 * 42));
    }
}

#define STAGE_TEST(name) cmocka_unit_test_setup_teardown(name, make_stage, free_stage)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_row_shows_only_where_both_clips_agree), STAGE_TEST(a_turned_child_is_cut_by_upright_edges),
        STAGE_TEST(a_turned_mask_cuts_along_its_own_edges),  STAGE_TEST(sliced_and_tiled_images_have_no_seams),
        STAGE_TEST(a_white_disc_has_no_dark_fringe),         STAGE_TEST(blending_follows_the_colour_space),
        STAGE_TEST(zero_sizes_draw_nothing_and_recover),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
