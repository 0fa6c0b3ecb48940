// Boxes and gradients, from the components to the software renderer's pixels.
#include <math.h>
#include <stdlib.h>

#include "render/easel.h"
#include "render/random_styles.h"

static double total_alpha(const easel *on)
{
    double sum = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        sum += channel(on, i % SIDE, i / SIDE, ALPHA) / 255;
    }
    return sum;
}

static void edges_cover_the_part_of_a_pixel_that_they_cross(void **state)
{
    easel *on = *state;
    const gesso_box_style box = rounded(0);
    add_box(on, (gesso_rect){10.25F, 20, 30.5F, 10.4F}, &box);
    add_box(on, (gesso_rect){10, 50.3F, 30, 0.2F}, &box);
    draw(on, 0);
    assert_int_equal(pixel(on, 9, 25), 0);
    assert_int_equal(pixel(on, 10, 25), 0xBFBFBFBF);
    assert_int_equal(pixel(on, 11, 20), 0xFFFFFFFF);
    assert_int_equal(pixel(on, 11, 19), 0);
    assert_int_equal(pixel(on, 20, 30), 0x66666666);
    assert_near(channel(on, 40, 30, ALPHA), 255 * 0.75 * 0.4, 0.6);
    assert_int_equal(pixel(on, 20, 50), 0x33333333);
}

static void each_corner_loses_what_its_radius_cuts_off(void **state)
{
    easel *on = *state;
    const double pi = 3.14159265;
    gesso_box_style box = rounded(10);
    box.corners = (gesso_corners){30, -1, 0, 20};
    gesso_node node = add_box(on, (gesso_rect){20, 20, 100, 60}, &box);
    draw(on, 0);
    assert_near(total_alpha(on), 6000 - (1 - pi / 4) * (900 + 100 + 400), 1);
    assert_int_equal(pixel(on, 119, 20), 0xFFFFFFFF);
    assert_int_equal(pixel(on, 27, 72), 0);
    assert_int_equal(pixel(on, 27, 27), 0xFFFFFFFF);
    box = rounded(1e9F);
    assert_ok(gesso_box_set(on->ui, node, &box));
    draw(on, 0);
    assert_near(total_alpha(on), 40 * 60 + pi * 900, 1);
}

// The part of a pixel that is within a node's rounded rect, from 8 by 8 points.
static double sampled_cover(gesso_context *ui, gesso_node node, float radius, int32_t x, int32_t y)
{
    gesso_rect rect = gesso_node_rect(ui, node);
    int count = 0;
    for (int i = 0; i < 64; i++) {
        const gesso_vec2 point = {(float)x + ((float)(i & 7) + 0.5F) / 8, (float)y + ((float)(i >> 3) + 0.5F) / 8};
        gesso_vec2 local;
        assert_true(gesso_screen_to_local(ui, node, point, &local));
        count += hypotf(fmaxf(fabsf(local.x) - rect.width / 2 + radius, 0),
                        fmaxf(fabsf(local.y) - rect.height / 2 + radius, 0)) < radius;
    }
    return count / 64.0;
}

static void edges_are_one_pixel_wide_at_any_scale_and_angle(void **state)
{
    easel *on = *state;
    static const struct {
        gesso_vec3 scale, rotation;
    } cases[] = {{{1, 1, 1}, {0, 0, 0}},     {{40, 40, 1}, {0, 0, 30}},   {{0.03F, 0.03F, 1}, {0, 0, 0}},
                 {{-2, 0.4F, 1}, {0, 0, 0}}, {{3, 0.5F, 1}, {0, 0, 70}},  {{0.1F, 0.1F, 1}, {0, 50, 0}},
                 {{1, 1, 1}, {40, -20, 10}}, {{-2, 0.08F, 1}, {0, 0, 0}}, {{0.08F, 2, 1}, {0, 0, 0}}};
    add_camera(on->ui);
    gesso_node node = gesso_node_create(on->ui, gesso_root(on->ui), "Box");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        gesso_transform place = gesso_transform_default();
        place.anchored_position = (gesso_vec2){0.3F, -0.6F};
        place.scale = cases[i].scale;
        place.rotation = cases[i].rotation;
        place.size_delta = (gesso_vec2){61 / fabsf(place.scale.x), 44 / place.scale.y};
        const gesso_box_style box = rounded(0.4F * fminf(place.size_delta.x, place.size_delta.y));
        assert_ok(gesso_transform_set(on->ui, node, &place));
        assert_ok(gesso_box_set(on->ui, node, &box));
        draw(on, 0);
        for (int32_t y = 40; y < 120; y++) {
            for (int32_t x = 40; x < 120; x++) {
                assert_near(channel(on, x, y, ALPHA) / 255, sampled_cover(on->ui, node, box.radius, x, y), 0.14);
            }
        }
    }
}

static void nothing_shows_between_border_and_fill(void **state)
{
    easel *on = *state;
    gesso_box_style box = rounded(25);
    gesso_node node = add_box(on, (gesso_rect){20.4F, 20.7F, 100, 80}, &box);
    draw(on, BLACK);
    uint8_t *plain = on->picture;
    on->picture = NULL;
    box.border = (gesso_box_border){3.3F, {1, 1, 1, 1}};
    assert_ok(gesso_box_set(on->ui, node, &box));
    draw(on, BLACK);
    for (size_t i = 0; i < (size_t)SIDE * SIDE * 4; i++) {
        assert_near(on->picture[i], plain[i], plain[i] == 255 ? 0 : 1);
    }
    free(plain);
}

static void a_border_lies_over_the_fill_and_takes_tints(void **state)
{
    easel *on = *state;
    gesso_box_style box = rounded(8);
    box.color = gesso_rgb(0x640000);
    box.border = (gesso_box_border){4, gesso_rgba(0x00C80033)};
    gesso_node node = add_box(on, (gesso_rect){20, 20, 100, 80}, &box);
    draw(on, 0);
    assert_int_equal(pixel(on, 23, 60), 0x502800FF);
    assert_int_equal(pixel(on, 24, 60), 0x640000FF);
    gesso_canvas_renderer renderer = gesso_canvas_renderer_default();
    renderer.color = (gesso_color){2, 0.4F, 1, 1};
    assert_ok(gesso_canvas_renderer_set(on->ui, node, &renderer));
    set_number(on->ui, node, "canvas_group.alpha", 0.6F);
    draw(on, 0);
    assert_int_equal(pixel(on, 23, 60), 0x600A0099);
    assert_int_equal(pixel(on, 60, 60), 0x78000099);
}

static void a_control_tints_its_box(void **state)
{
    easel *on = *state;
    const gesso_box_style box = rounded(8);
    gesso_node node = add_box(on, (gesso_rect){20, 20, 100, 80}, &box);
    gesso_selectable control = gesso_selectable_default();
    control.control.target_graphic = node;
    control.control.colors.normal_color = gesso_rgb(0x204060);
    assert_ok(gesso_selectable_set(on->ui, node, &control));
    assert_ok(gesso_update(on->ui, 1));
    draw(on, 0);
    assert_int_equal(pixel(on, 60, 60), 0x204060FF);
}

static void a_shadow_is_a_gaussian_blur_outside_the_box(void **state)
{
    easel *on = *state;
    gesso_box_style box = rounded(0);
    box.color.a = 0;
    box.shadow = (gesso_box_shadow){{0, 0, 0, 1}, {12, -14}, 12, 3};
    add_box(on, (gesso_rect){30, 50, 80, 80}, &box);
    draw(on, 0);
    // It is cast by (39, 33) to (125, 119), with a standard deviation of 6.
    const double width = 6 * sqrt(2);
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            double across = (erf((x + 0.5 - 39) / width) - erf((x + 0.5 - 125) / width)) / 2;
            double up = (erf((y + 0.5 - 33) / width) - erf((y + 0.5 - 119) / width)) / 2;
            bool is_within = x >= 30 && x < 110 && y >= 50 && y < 130;
            assert_near(channel(on, x, y, ALPHA) / 255, is_within ? 0 : across * up, 0.05);
        }
    }
}

static void a_shadow_shows_while_its_box_is_off_the_screen(void **state)
{
    easel *on = *state;
    gesso_box_style box = rounded(0);
    gesso_node parent = add_node(on->ui, gesso_root(on->ui), -100, 0, 10, 10);
    gesso_node node = add_node(on->ui, parent, 0, 20, 50, 50);
    assert_ok(gesso_box_set(on->ui, node, &box));
    draw(on, 0);
    box.shadow = (gesso_box_shadow){{1, 0, 0, 1}, {100, 0}, 0, 0};
    assert_ok(gesso_box_set(on->ui, node, &box));
    draw(on, 0);
    assert_int_equal(pixel(on, 20, 40), 0xFF0000FF);
}

static void gradients_pass_through_their_stops(void **state)
{
    easel *on = *state;
    gesso_box_style box = rounded(0);
    box.gradient.angle = 90;
    box.gradient.from = gesso_rgb(0x000000);
    box.gradient.via = gesso_rgb(0xC80000);
    box.gradient.via_at = 0.25F;
    box.gradient.to = gesso_rgba(0x00FF0000);
    add_box(on, (gesso_rect){0, 0, 160, 40}, &box);
    gesso_gradient gradient = gesso_gradient_default();
    gradient.ramp.kind = GESSO_GRADIENT_RADIAL;
    gradient.ramp.to = gesso_rgb(0x0000FF);
    assert_ok(gesso_gradient_set(on->ui, add_image(on->ui, gesso_root(on->ui), 0.5F, 50.5F, 100, 50), &gradient));
    draw(on, 0);
    assert_near(channel(on, 9, 20, RED), 200 * 9.5 / 40, 1);
    assert_near(channel(on, 99, 20, RED), 200 * 60.5 / 120, 1);
    assert_near(channel(on, 99, 20, ALPHA), 255 * 60.5 / 120, 1);
    assert_near(channel(on, 99, 20, GREEN), 0, 0); // What is transparent has no colour to give.
    assert_int_equal(pixel(on, 50, 75), 0xFFFFFFFF);
    assert_near(channel(on, 68, 87, RED), 255 * 0.4, 1); // (18 / 50, 12 / 25) is 0.6 long.
    assert_int_equal(pixel(on, 2, 52), 0x0000FFFF);
}

static void a_faint_gradient_has_no_bands(void **state)
{
    easel *on = *state;
    gesso_box_style box = rounded(0);
    box.gradient.from = gesso_rgb(0x242424);
    box.gradient.to = gesso_rgb(0x202020);
    add_box(on, (gesso_rect){0, 0, SIDE, SIDE}, &box);
    for (int linear = 0; linear < 2; linear++, use_linear_color(on)) {
        draw(on, 0);
        for (int32_t y = 0; y < SIDE; y++) {
            double sum = 0;
            for (int32_t x = 0; x < SIDE; x++) {
                sum += channel(on, x, y, GREEN);
            }
            assert_near(sum / SIDE, 32 + 4 * (y + 0.5) / SIDE, 0.25); // Bands would be off by 0.5.
        }
    }
}

static void a_box_masks_smoothly_and_without_its_shadow(void **state)
{
    easel *on = *state;
    const double disc = 3.14159265 * 40 * 40;
    gesso_box_style box = rounded(99);
    box.color.a = 0.4F;
    box.shadow.blur = 20;
    gesso_node mask = add_box(on, (gesso_rect){40, 40, 80, 80}, &box);
    gesso_node child = add_image(on->ui, mask, -40, -40, SIDE, SIDE);
    set_number(on->ui, mask, "mask.show_mask_graphic", 0);
    draw(on, 0);
    assert_near(total_alpha(on), disc, 1);
    assert_near(channel(on, 108, 107, ALPHA), 255 * (0.5 + 40 - hypot(28.5, 27.5)), 1);
    set_number(on->ui, mask, "mask.soft", 1);
    draw(on, 0);
    assert_near(total_alpha(on), 0.4 * disc, 1);
    set_number(on->ui, mask, "mask.soft", 0);
    set_number(on->ui, mask, "mask.invert", 1);
    draw(on, 0);
    assert_near(total_alpha(on), SIDE * SIDE - disc, 1);
    assert_int_equal(gesso_hit_test(on->ui, 45, 45).id, child.id);
    assert_int_equal(gesso_hit_test(on->ui, 80, 80).id, 0);
}

static void the_pointer_misses_cut_corners_and_shadows(void **state)
{
    easel *on = *state;
    gesso_box_style box = rounded(20);
    box.corners.top_left = 0;
    box.shadow.spread = 10;
    gesso_node node = add_box(on, (gesso_rect){20, 20, 100, 100}, &box);
    frame(on->ui);
    assert_int_equal(gesso_hit_test(on->ui, 26.2F, 26.2F).id, node.id); // The arc crosses the diagonal at 25.86.
    assert_int_equal(gesso_hit_test(on->ui, 25.5F, 25.5F).id, 0);
    assert_int_equal(gesso_hit_test(on->ui, 21, 119).id, node.id);
    assert_int_equal(gesso_hit_test(on->ui, 15, 70).id, 0);
    gesso_node child = add_image(on->ui, node, 0, 0, 100, 100);
    frame(on->ui);
    assert_int_equal(gesso_hit_test(on->ui, 22, 22).id, child.id);
    add_default(on->ui, node, gesso_mask_type());
    frame(on->ui);
    assert_int_equal(gesso_hit_test(on->ui, 22, 22).id, 0);
}

static void a_thousand_different_boxes_are_one_call(void **state)
{
    easel *on = *state;
    for (int32_t i = 0; i < 1000; i++) {
        gesso_box_style box = rounded((float)i / 100);
        box.shadow.blur = (float)(i % 7);
        gesso_node node = add_box(on, (gesso_rect){(float)(i % 100), 50, 30, 30}, &box);
        add_default(on->ui, node, gesso_mask_type());
        gesso_node child = add_image(on->ui, node, 0, 0, 10, 10);
        set_number(on->ui, child, "canvas_renderer.blend", i == 500 ? GESSO_BLEND_MULTIPLY : (float)(i % 2));
    }
    gesso_batcher_config config = gesso_batcher_config_default();
    for (int i = 0; i < 2; i++, config.dual_source = false) {
        gesso_batcher *batcher = gesso_batcher_create(&config);
        gesso_batch_plan plan;
        assert_ok(gesso_batcher_plan(batcher, frame(on->ui), &plan));
        assert_int_equal(plan.call_count, config.dual_source ? 1 : 3);
        assert_true(plan.calls[i].multiplies);
        assert_int_equal(plan.calls[i].reason, config.dual_source ? GESSO_BATCH_NEW_TARGET : GESSO_BATCH_BLENDING);
        gesso_batcher_destroy(batcher);
    }
}

static void unity_would_need_a_material_for_each_look(void **state)
{
    easel *on = *state;
    const gesso_box_style box = rounded(4);
    add_fill(on, gesso_root(on->ui), BLACK, GESSO_BLEND_NORMAL);
    set_number(on->ui, add_fill(on, gesso_root(on->ui), BLACK, GESSO_BLEND_NORMAL), "gradient.angle", 45);
    add_fill(on, gesso_root(on->ui), BLACK, GESSO_BLEND_ADDITIVE);
    set_number(on->ui, add_fill(on, gesso_root(on->ui), BLACK, GESSO_BLEND_NORMAL), "canvas_group.grayscale", 1);
    add_box(on, (gesso_rect){0, 0, 50, 50}, &box);
    add_box(on, (gesso_rect){0, 0, 60, 60}, &box);
    frame(on->ui);
    gesso_unity_estimate estimate;
    assert_ok(gesso_estimate_unity_calls(on->ui, &estimate));
    assert_int_equal(estimate.call_count, 4);
    assert_int_equal(estimate.calls[0].reason, GESSO_BREAK_MATERIAL);
    gesso_unity_estimate_free(on->ui, &estimate);
}

static void animating_a_box_allocates_nothing(void **state)
{
    (void)state;
    counted_memory memory = {0};
    gesso_context *ui = create_counted(&memory);
    gesso_node node = add_node(ui, gesso_root(ui), 0, 0, 10, 10);
    long settled = 0;
    for (int i = 0; i < 50; i++) {
        gesso_box_style box = rounded((float)i);
        box.color.r = (float)i / 50;
        box.shadow.blur = (float)i;
        assert_ok(gesso_box_set(ui, node, &box));
        assert_ok(gesso_node_set_size(ui, node, 10 + (float)i, 20));
        assert_ok(gesso_node_set_scale(ui, node, 0.1F + (float)i, 1));
        assert_int_equal(frame(ui)->style_count, 2);
        settled = i == 2 ? memory.calls : settled;
    }
    assert_int_equal(memory.calls, settled);
    gesso_destroy(ui);
}

static void every_instruction_set_and_partial_frame_gives_the_same_bytes(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 6; seed++) {
        gesso_context *ui = random_styled_screen(seed);
        const gesso_draw_list *list = frame(ui);
        gesso_soft *soft = gesso_soft_create(NULL);
        uint8_t *kept = malloc(picture_size(list));
        gesso_soft_target target = gesso_soft_target_default(kept, list->width, list->height);
        target.only_damage = true;
        for (uint32_t edits = seed, i = 0; i < 10; i++) {
            restyle_at_random(ui, &edits);
            assert_ok(gesso_soft_render(soft, frame(ui), &target));
            gesso_soft_config config = gesso_soft_config_default();
            config.isa = GESSO_ISA_SCALAR + (int32_t)i % (GESSO_ISA_NEON - GESSO_ISA_SCALAR + 1);
            gesso_soft *supported = gesso_soft_create(&config);
            uint8_t *whole = picture_with(list, supported ? &config : NULL, (gesso_color){0});
            assert_memory_equal(kept, whole, picture_size(list));
            gesso_soft_destroy(supported);
            free(whole);
        }
        free(kept);
        gesso_soft_destroy(soft);
        gesso_destroy(ui);
    }
}

static void extreme_numbers_draw_alike_everywhere(void **state)
{
    easel *on = *state;
    static const char *const keys[] = {"box.radius",        "box.border.width",     "box.shadow.blur",
                                       "box.shadow.spread", "box.gradient.from_at", "box.gradient.angle"};
    static const float numbers[] = {0, 1e-30F, -3e38F, 3e38F, 1e7F, 0.01F, 50};
    gesso_box_style box = rounded(5);
    box.gradient.to = gesso_rgb(0x102030);
    gesso_node node = add_box(on, (gesso_rect){20, 20, 50, 50}, &box);
    gesso_soft_config scalar = gesso_soft_config_default();
    scalar.isa = GESSO_ISA_SCALAR;
    for (uint32_t seed = 1, i = 0; i < 80; i++) {
        set_number(on->ui, node, keys[random_below(&seed, 6)], numbers[random_below(&seed, 7)]);
        set_number(on->ui, node, "box.gradient.kind", (float)(i % 2));
        assert_ok(gesso_node_set_size(on->ui, node, fabsf(numbers[random_below(&seed, 7)]), 40));
        assert_ok(gesso_node_set_scale(on->ui, node, 1, i % 3 ? 1 : numbers[random_below(&seed, 7)]));
        assert_ok(gesso_node_set_rotation(on->ui, node, i % 4 ? 0 : 30));
        draw(on, 0);
        uint8_t *reference = picture_with(gesso_get_draw_list(on->ui), &scalar, (gesso_color){0});
        assert_memory_equal(on->picture, reference, (size_t)SIDE * SIDE * 4);
        free(reference);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EASEL_TEST(edges_cover_the_part_of_a_pixel_that_they_cross),
        EASEL_TEST(each_corner_loses_what_its_radius_cuts_off),
        EASEL_TEST(edges_are_one_pixel_wide_at_any_scale_and_angle),
        EASEL_TEST(nothing_shows_between_border_and_fill),
        EASEL_TEST(a_border_lies_over_the_fill_and_takes_tints),
        EASEL_TEST(a_control_tints_its_box),
        EASEL_TEST(a_shadow_is_a_gaussian_blur_outside_the_box),
        EASEL_TEST(a_shadow_shows_while_its_box_is_off_the_screen),
        EASEL_TEST(gradients_pass_through_their_stops),
        EASEL_TEST(a_faint_gradient_has_no_bands),
        EASEL_TEST(a_box_masks_smoothly_and_without_its_shadow),
        EASEL_TEST(the_pointer_misses_cut_corners_and_shadows),
        EASEL_TEST(a_thousand_different_boxes_are_one_call),
        EASEL_TEST(unity_would_need_a_material_for_each_look),
        cmocka_unit_test(animating_a_box_allocates_nothing),
        cmocka_unit_test(every_instruction_set_and_partial_frame_gives_the_same_bytes),
        EASEL_TEST(extreme_numbers_draw_alike_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
