// Blending and greyscale, from the components to the software renderer's pixels.
#include "render/easel.h"

static void light_is_added_and_ink_multiplies(void **state)
{
    easel *on = *state;
    gesso_node node = add_fill(on, gesso_root(on->ui), 0xFF643299, GESSO_BLEND_ADDITIVE);
    draw(on, 0xC8641EFF);
    assert_int_equal(pixel(on, 5, 5), 0xFFA03CFF); // (200, 100, 30) + 0.6 (255, 100, 50)
    set_number(on->ui, node, "canvas_renderer.blend", GESSO_BLEND_MULTIPLY);
    draw(on, 0xC8641EFF);
    assert_int_equal(pixel(on, 5, 5), 0xC84010FF); // (200, 100, 30) x (1, 0.635, 0.518)
    use_linear_color(on);
    assert_ok(gesso_node_set_color(on->ui, node, gesso_rgb(0xBCBCBC)));
    draw(on, 0xBCBCBCFF);
    assert_int_equal(pixel(on, 5, 5), 0x8A8A8AFF); // 0.503 x 0.503
    set_number(on->ui, node, "canvas_renderer.blend", GESSO_BLEND_ADDITIVE);
    draw(on, 0x898989FF);
    assert_int_equal(pixel(on, 5, 5), 0xE1E1E1FF); // 0.503 + 0.250
}

static void blends_keep_their_effect_on_a_transparent_target(void **state)
{
    easel *on = *state;
    gesso_node node = add_fill(on, gesso_root(on->ui), 0x663300FF, GESSO_BLEND_ADDITIVE);
    draw(on, 0);
    assert_int_equal(pixel(on, 5, 5), 0x66330000);
    gesso_soft *soft = gesso_soft_create(NULL);
    gesso_soft_target target = gesso_soft_target_default(on->picture, SIDE, SIDE);
    target.straight_alpha = true;
    assert_ok(gesso_soft_render(soft, frame(on->ui), &target));
    gesso_soft_destroy(soft);
    assert_near(channel(on, 5, 5, GREEN), 127.5, 0.5);
    assert_int_equal(pixel(on, 5, 5) & 0xFF00FFFF, 0xFF000066);
    set_number(on->ui, node, "canvas_renderer.blend", GESSO_BLEND_MULTIPLY);
    assert_ok(gesso_node_set_color(on->ui, node, gesso_rgb(0x666666)));
    draw(on, 0);
    assert_int_equal(pixel(on, 5, 5), 0x00000099);
}

static void groups_and_graphics_each_take_their_part_of_the_colour(void **state)
{
    easel *on = *state;
    gesso_node group = add_node(on->ui, gesso_root(on->ui), 0, 0, SIDE, SIDE);
    gesso_node node = add_fill(on, group, 0xFF0000FF, GESSO_BLEND_NORMAL);
    set_number(on->ui, group, "canvas_group.grayscale", 1);
    draw(on, 0);
    assert_int_equal(pixel(on, 5, 5), 0x363636FF); // 0.2126 x 255
    set_number(on->ui, group, "canvas_group.grayscale", 0.5F);
    set_number(on->ui, node, "canvas_renderer.grayscale", 0.5F);
    draw(on, 0);
    assert_int_equal(pixel(on, 5, 5), 0x682929FF); // Three quarters of the way.
    assert_int_equal(gesso_last_frame_stats(on->ui).meshes_built, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EASEL_TEST(light_is_added_and_ink_multiplies),
        EASEL_TEST(blends_keep_their_effect_on_a_transparent_target),
        EASEL_TEST(groups_and_graphics_each_take_their_part_of_the_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
