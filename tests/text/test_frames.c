// What text costs a frame, and that no change shows a frame late.
#include <stdlib.h>

#include "labels.h"

static gesso_frame_stats run_frame(gesso_context *ui)
{
    assert_ok(gesso_update(ui, 0));
    return gesso_last_frame_stats(ui);
}

static gesso_node add_fitted_group(gesso_context *ui, gesso_node parent)
{
    gesso_node node = gesso_node_create(ui, parent, "Group");
    gesso_vertical_layout_group group = gesso_vertical_layout_group_default();
    group.padding = (gesso_padding){5, 5, 5, 5};
    gesso_content_size_fitter fitter = gesso_content_size_fitter_default();
    fitter.horizontal_fit = fitter.vertical_fit = GESSO_FIT_PREFERRED_SIZE;
    assert_ok(gesso_vertical_layout_group_set(ui, node, &group));
    assert_ok(gesso_content_size_fitter_set(ui, node, &fitter));
    return node;
}

static gesso_node add_child_label(gesso_context *ui, gesso_node parent, const char *words)
{
    gesso_node node = gesso_node_create(ui, parent, "Label");
    assert_ok(gesso_node_set_text(ui, node, words));
    return node;
}

static void a_longer_text_in_nested_fitters_is_whole_in_the_next_frame(void **state)
{
    gesso_context *ui = *state;
    gesso_node outer = add_fitted_group(ui, gesso_root(ui));
    gesso_node label = add_child_label(ui, add_fitted_group(ui, outer), "Hi");
    run_frame(ui);
    assert_near(gesso_node_rect(ui, outer).width, 33.91 + 20, 0.001);

    assert_ok(gesso_node_set_text(ui, label, "Delete\nDelete"));
    run_frame(ui);
    assert_near(gesso_node_rect(ui, outer).width, 104.24 + 20, 0.001);
    assert_near(gesso_node_rect(ui, outer).height, 81.62 + 20, 0.001);
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    assert_int_equal(list->item_count, 1);
    assert_int_equal(list->items[0].vertex_count, 12 * 4);
    uint64_t frame = list->frame;
    assert_int_equal(run_frame(ui).texts_laid_out, 0);
    assert_int_equal(list->frame, frame);
}

static void a_change_lays_out_only_the_label_that_it_touches(void **state)
{
    gesso_context *ui = *state;
    gesso_node group = add_fitted_group(ui, gesso_root(ui));
    gesso_node label = {0};
    for (int i = 0; i < 10; i++) {
        label = add_child_label(ui, group, i == 0 ? "The widest of them all" : "<b>Short</b>");
    }
    assert_int_equal(run_frame(ui).texts_laid_out, 10);
    assert_ok(gesso_node_set_text(ui, label, "Other"));
    assert_int_equal(run_frame(ui).texts_laid_out, 1);

    for (int32_t i = 0; i < 10; i++) {
        assert_ok(gesso_node_set_color(ui, gesso_node_child(ui, group, i), gesso_rgb(0xFF0000)));
    }
    assert_ok(gesso_node_set_visible_characters(ui, label, 2));
    gesso_frame_stats stats = run_frame(ui);
    assert_int_equal(stats.meshes_built, 10);
    assert_int_equal(stats.texts_laid_out, 0);
}

static gesso_node add_column(gesso_context *ui, int count)
{
    gesso_node column = add_box(ui, 100, 100);
    for (int i = 0; i < count; i++) {
        gesso_node label = add_child_label(ui, column, i % 2 ? "Row" : "<color=red>Row</color>");
        assert_ok(gesso_node_set_size(ui, label, 600, 50));
        assert_ok(gesso_node_set_position(ui, label, 0, -50.0F * (float)i));
    }
    return column;
}

static void labels_out_of_view_are_not_laid_out(void **state)
{
    gesso_context *ui = *state;
    add_column(ui, 1000);
    assert_in_range(run_frame(ui).texts_laid_out, 5, 12);
}

static void text_that_spills_into_view_is_drawn(void **state)
{
    gesso_context *ui = *state;
    static const char *const spilling[] = {"a\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\nb", "<voffset=-700>a",
                                           "a b c d e f g h i j k l m n o p q r s t"};
    for (uint32_t i = 0; i < 3; i++) {
        gesso_node label = add_child_label(ui, gesso_root(ui), spilling[i]);
        assert_ok(gesso_node_set_size(ui, label, 20, 20));
        assert_ok(gesso_node_set_position(ui, label, 0, 900));
        run_frame(ui);
        assert_int_equal(gesso_get_draw_list(ui)->item_count, i + 1);
    }
}

static void text_that_a_carriage_return_leaves_outside_its_rect_is_drawn(void **state)
{
    gesso_context *ui = *state;
    // The line counts as one glyph wide, so the others stand from 190 to 380.
    gesso_text text = grid_text(ui, "abcdefghijklmnopqrs\rt");
    text.horizontal_alignment = GESSO_HORIZONTAL_RIGHT;
    assert_ok(gesso_node_set_position(ui, add_label(ui, &text, 200, 20), -750, 0));
    run_frame(ui);
    assert_int_equal(gesso_get_draw_list(ui)->item_count, 1);
}

typedef struct test_memory {
    long calls, fail_at;
} test_memory;

static void *resize(void *user, void *block, size_t size)
{
    test_memory *memory = user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return ++memory->calls == memory->fail_at ? NULL : realloc(block, size);
}

static gesso_context *create_with(test_memory *memory)
{
    gesso_config config = gesso_config_default();
    config.allocator = (gesso_allocator){resize, memory};
    return gesso_create(&config);
}

static void scrolling_and_fading_allocate_nothing_once_warm(void **state)
{
    (void)state;
    test_memory memory = {0};
    gesso_context *ui = create_with(&memory);
    gesso_node column = add_column(ui, 400);
    long warm_calls = 0;
    for (int frame = 0; frame < 400; frame++) {
        warm_calls = frame == 200 ? memory.calls : warm_calls;
        assert_ok(gesso_node_set_position(ui, column, 0, 37.0F * (float)frame));
        gesso_node seen = gesso_node_child(ui, column, frame * 37 / 50);
        assert_ok(gesso_node_set_color(ui, seen, gesso_rgb((uint32_t)frame)));
        run_frame(ui);
    }
    assert_int_equal(memory.calls, warm_calls);
    gesso_destroy(ui);
}

static void running_out_of_memory_fails_one_frame_and_spoils_nothing(void **state)
{
    (void)state;
    for (long countdown = 1;; countdown++) {
        test_memory memory = {0};
        gesso_context *ui = create_with(&memory);
        gesso_text text = grid_text(ui, "<link=a>ab</link> <u>\u05D0</u> <size=20>cdef");
        text.overflow_mode = GESSO_TEXT_ELLIPSIS;
        gesso_node label = add_box(ui, 100, 20);
        assert_ok(gesso_text_set(ui, label, &text));
        memory.fail_at = memory.calls + countdown;
        gesso_result result = gesso_update(ui, 0);
        bool was_reached = memory.calls >= memory.fail_at;
        memory.fail_at = 0;
        assert_true(result == GESSO_OK || result == GESSO_ERROR_OUT_OF_MEMORY);
        run_frame(ui);
        assert_int_equal(quad_count(ui, label), 3 + 3 + 2);
        assert_true(gesso_get_draw_list(ui)->item_count > 0);
        gesso_destroy(ui);
        if (!was_reached) {
            return;
        }
    }
}

static void a_materials_mask_softness_counts_where_it_is_more_than_the_masks(void **state)
{
    gesso_context *ui = *state;
    gesso_node box = add_box(ui, 300, 100);
    gesso_rect_mask_2d mask = gesso_rect_mask_2d_default();
    mask.softness = (gesso_vec2){4, 10};
    assert_ok(gesso_rect_mask_2d_set(ui, box, &mask));
    gesso_material_info material = gesso_material_info_default();
    material.name = "soft";
    material.mask_softness_x = 18;
    material.mask_softness_y = 2;
    assert_true(gesso_material_create(ui, &material).id);
    add_child_label(ui, box, "a<material=soft>b");
    run_frame(ui);
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    assert_int_equal(list->item_count, 2);
    // The ramp is half the softness and one pixel wide.
    assert_near(1 / list->clips[list->items[0].clip].slope.x, 3, 0.001);
    assert_near(1 / list->clips[list->items[1].clip].slope.x, 10, 0.001);
    assert_near(1 / list->clips[list->items[1].clip].slope.y, 6, 0.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_longer_text_in_nested_fitters_is_whole_in_the_next_frame),
        UI_TEST(a_change_lays_out_only_the_label_that_it_touches),
        UI_TEST(labels_out_of_view_are_not_laid_out),
        UI_TEST(text_that_spills_into_view_is_drawn),
        UI_TEST(text_that_a_carriage_return_leaves_outside_its_rect_is_drawn),
        UI_TEST(a_materials_mask_softness_counts_where_it_is_more_than_the_masks),
        UI_TEST(scrolling_and_fading_allocate_nothing_once_warm),
        UI_TEST(running_out_of_memory_fails_one_frame_and_spoils_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
