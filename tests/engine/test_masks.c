// Soft and inverted masks, judged by the alpha that a white image is left with.
#include "build.h"

#include <math.h>

enum { WIDTH = 800, HEIGHT = 600 };

static uint8_t pixels[HEIGHT][WIDTH][4];

static void draw(gesso_context *ui)
{
    render_frame_to(ui, pixels, WIDTH, HEIGHT);
}

#define assert_alpha(x, y, want) assert_near(pixels[HEIGHT - 1 - (y)][x][3] / 255.0, want, 1.5 / 255)

static void make_mask(gesso_context *ui, gesso_node node, bool soft, bool invert)
{
    gesso_mask mask = gesso_mask_default();
    mask.show_mask_graphic = false;
    mask.soft = soft;
    mask.invert = invert;
    assert_ok(gesso_mask_set(ui, node, &mask));
}

// A square of 100 with that alpha, `x` from its parent's corner.
static gesso_node add_mask(gesso_context *ui, gesso_node parent, float x, float alpha, bool soft, bool invert)
{
    gesso_node node = add_node(ui, parent, x, 0, 100, 100);
    gesso_image image = gesso_image_default();
    image.color.a = alpha;
    assert_ok(gesso_image_set(ui, node, &image));
    make_mask(ui, node, soft, invert);
    return node;
}

static gesso_node add_sheet(gesso_context *ui, gesso_node parent)
{
    return add_image(ui, parent, -3000, -3000, 6000, 6000);
}

static void nested_factors_multiply_in_every_mix(void **state)
{
    gesso_context *ui = *state;
    // By soft + 2 invert: each mask's factor inside its square, and any mask's outside.
    const double outer_inside[] = {1, 0.6, 0, 0.4};
    const double inner_inside[] = {1, 0.2, 0, 0.8};
    const double outside[] = {0, 0, 1, 1};
    gesso_node outer = add_mask(ui, gesso_root(ui), 0, 0.6F, false, false);
    gesso_node inner = add_mask(ui, outer, 50, 0.2F, false, false);
    add_sheet(ui, inner);
    for (int i = 0; i < 16; i++) {
        make_mask(ui, outer, i & 1, i & 2);
        make_mask(ui, inner, i & 4, i & 8);
        draw(ui);
        assert_alpha(25, 50, outer_inside[i % 4] * outside[i / 4]);
        assert_alpha(75, 50, outer_inside[i % 4] * inner_inside[i / 4]);
        assert_alpha(125, 50, outside[i % 4] * inner_inside[i / 4]);
        assert_alpha(700, 500, outside[i % 4] * outside[i / 4]);
    }
}

static void groups_and_rect_masks_fade_what_is_in_a_soft_mask_once(void **state)
{
    gesso_context *ui = *state;
    gesso_node panel = add_node(ui, gesso_root(ui), 0, 0, 300, 300);
    set_number(ui, panel, "canvas_group.alpha", 0.5F);
    add_default(ui, panel, gesso_rect_mask_2d_type());
    gesso_node mask = add_mask(ui, panel, 0, 0.8F, true, false);
    add_image(ui, mask, 0, 0, 50, 100);
    draw(ui);
    assert_alpha(25, 50, 0.4);
    assert_alpha(0, 50, 0.2);
    assert_alpha(75, 50, 0);
    set_number(ui, mask, "mask.show_mask_graphic", 1);
    draw(ui);
    assert_alpha(25, 50, 0.4 + 0.6 * 0.4);
    assert_alpha(75, 50, 0.4);

    add_image(ui, gesso_root(ui), 500, 500, 10, 10);
    const gesso_draw_list *list = frame(ui);
    assert_int_equal(list->damage_count, 1);
    assert_pixels(list->damage[0], 500, 90, 510, 100);
}

static void an_inverted_mask_that_covers_nothing_hides_nothing(void **state)
{
    gesso_context *ui = *state;
    gesso_node mask = add_mask(ui, gesso_root(ui), -500, 1, false, true);
    add_image(ui, mask, 500, 0, 100, 100);
    draw(ui);
    assert_alpha(50, 50, 1);
    gesso_node_destroy(ui, mask);
    add_sheet(ui, add_mask(ui, gesso_root(ui), 0, 0, true, true));
    draw(ui);
    assert_alpha(50, 50, 1);
}

static void the_hole_of_an_inverted_mask_lets_clicks_through(void **state)
{
    gesso_context *ui = *state;
    gesso_node below = add_sheet(ui, gesso_root(ui));
    gesso_node mask = add_mask(ui, gesso_root(ui), 0, 1, false, true);
    gesso_node dimmer = add_sheet(ui, mask);
    assert_int_equal(gesso_hit_test(ui, 5, 5).id, below.id);
    assert_int_equal(gesso_hit_test(ui, 500, 5).id, dimmer.id);

    assert_ok(gesso_node_set_pivot(ui, mask, 0.5F, 0.5F));
    assert_ok(gesso_node_set_position(ui, mask, 50, 50));
    set_number(ui, mask, "hit_shape.circle.radius_percent", 0.5F);
    assert_int_equal(gesso_hit_test(ui, 50, 50).id, below.id);
    assert_int_equal(gesso_hit_test(ui, 5, 5).id, dimmer.id);
    assert_int_equal(gesso_hit_test(ui, 500, 5).id, dimmer.id);

    set_number(ui, mask, "mask.show_mask_graphic", 1);
    assert_int_equal(gesso_hit_test(ui, 50, 50).id, mask.id);
    set_number(ui, dimmer, "image.maskable", 0);
    assert_int_equal(gesso_hit_test(ui, 50, 50).id, dimmer.id);
}

static void two_hundred_soft_avatars_are_one_draw_call(void **state)
{
    gesso_context *ui = *state;
    gesso_image disc = gesso_image_default();
    disc.sprite = add_sprite(ui, 32, 32, 0);
    gesso_image face = gesso_image_default();
    face.sprite = add_sprite(ui, 16, 16, 0);
    set_number(ui, gesso_root(ui), "canvas_group.alpha", 0.9F);
    for (int row = 0; row < 10; row++) {
        for (int column = 0; column < 20; column++) {
            gesso_node avatar = add_node(ui, gesso_root(ui), 40 * (float)column, 40 * (float)row, 32, 32);
            assert_ok(gesso_image_set(ui, avatar, &disc));
            set_number(ui, avatar, "mask.soft", 1);
            assert_ok(gesso_image_set(ui, add_node(ui, avatar, 0, 0, 32, 32), &face));
        }
    }
    gesso_batcher *batcher = gesso_batcher_create(NULL);
    gesso_batch_plan plan;
    assert_ok(gesso_batcher_plan(batcher, frame(ui), &plan));
    assert_int_equal(plan.call_count, 1);
    gesso_batcher_destroy(batcher);
}

#ifdef GESSO_TEXT
static void text_masks_and_is_masked_by_its_own_coverage(void **state)
{
    gesso_context *ui = *state;
    static uint8_t plain[100][200];
    gesso_node mask = add_mask(ui, gesso_root(ui), 0, 0.25F, true, true);
    gesso_node label = add_node(ui, mask, 0, 0, 200, 100);
    gesso_text text = gesso_text_default();
    text.text = "O S o";
    text.font_size = 70;
    assert_ok(gesso_text_set(ui, label, &text));
    set_number(ui, mask, "mask.enabled", 0);
    set_number(ui, mask, "image.enabled", 0);
    draw(ui);
    int edges = 0;
    for (int i = 0; i < 200 * 100; i++) {
        plain[i / 200][i % 200] = pixels[HEIGHT - 1 - i / 200][i % 200][3];
        edges += plain[i / 200][i % 200] % 255 != 0;
    }
    assert_true(edges > 200);
    set_number(ui, mask, "mask.enabled", 1);
    set_number(ui, mask, "image.enabled", 1);
    draw(ui);
    for (int i = 0; i < 200 * 100; i++) {
        int row = i / 200;
        assert_alpha(i % 200, row, plain[row][i % 200] / 255.0 * (i % 200 < 100 ? 0.75 : 1));
    }
    assert_ok(gesso_node_set_parent(ui, label, gesso_root(ui)));
    add_sheet(ui, label);
    for (int invert = 0; invert < 2; invert++) {
        make_mask(ui, label, true, invert);
        draw(ui);
        for (int i = 0; i < 200 * 100; i++) {
            int row = i / 200;
            assert_alpha(i % 200, row, fabs(invert - plain[row][i % 200] / 255.0));
        }
    }
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(nested_factors_multiply_in_every_mix),
        UI_TEST(groups_and_rect_masks_fade_what_is_in_a_soft_mask_once),
        UI_TEST(an_inverted_mask_that_covers_nothing_hides_nothing),
        UI_TEST(the_hole_of_an_inverted_mask_lets_clicks_through),
        UI_TEST(two_hundred_soft_avatars_are_one_draw_call),
#ifdef GESSO_TEXT
        UI_TEST(text_masks_and_is_masked_by_its_own_coverage),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
