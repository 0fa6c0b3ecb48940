// What an input field shows, and what a pointer does in it. At size 20 a digit is about 11 wide and a line 23 high.
#include "typing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "012345678901234567890123456789"

static void assert_caret_in_field(test_field field)
{
    gesso_box caret = caret_box(field);
    assert_true(caret.min_x >= 99 && caret.max_x <= 302 && caret.min_y >= 99 && caret.max_y <= 171);
}

static void the_placeholder_shows_while_empty_and_text_is_never_markup(void **state)
{
    for (int build = 0; build < 2; build++) {
        test_field field = add_field(*state, (field_build)build, GESSO_LINE_SINGLE, "");
        const char *key = build == LEGACY_TEXT ? "legacy_text.enabled" : "text.enabled";
        gesso_value enabled;
        assert_ok(gesso_get(field.ui, field.placeholder, key, &enabled));
        assert_true(enabled.integer);
        type(field, "<b>a</b>\\n");
        assert_ok(gesso_get(field.ui, field.placeholder, key, &enabled));
        assert_false(enabled.integer);
        gesso_text_info info;
        assert_ok(gesso_text_get_info(field.ui, field.label, &info));
        assert_int_equal(info.character_count, 10);
    }
}

static void without_a_viewport_only_whole_characters_show(void **state)
{
    test_field field = add_field(*state, TEXT_ALONE, GESSO_LINE_SINGLE, DIGITS);
    assert_shown(field, "34567890123456789"); // 17 digits of 11.16 fit in 200.
    press(field, GESSO_KEY_END, 0);
    for (int i = 0; i < 18; i++) {
        press(field, GESSO_KEY_LEFT, 0);
    }
    assert_shown(field, "23456789012345678");
    press(field, GESSO_KEY_ENTER, 0);
    assert_shown(field, "01234567890123456");
    assert_ok(gesso_node_set_size(field.ui, field.label, 60, 70));
    run_frames(field.ui, 1);
    assert_shown(field, "01234");
}

static void in_a_viewport_the_text_slides_and_comes_back(void **state)
{
    test_field field = add_field(*state, TEXT_IN_VIEWPORT, GESSO_LINE_SINGLE, DIGITS);
    press(field, GESSO_KEY_END, 0);
    assert_shown(field, DIGITS);
    assert_near(caret_box(field).max_x, 300, 1);
    press(field, GESSO_KEY_ENTER, 0);
    gesso_transform transform;
    assert_ok(gesso_transform_get(field.ui, field.label, &transform));
    assert_near(transform.anchored_position.x, 0, 0);
}

static void lines_scroll_as_little_as_shows_the_caret(void **state)
{
    test_field field = add_field(*state, LEGACY_TEXT, GESSO_LINE_MULTI_NEWLINE, "1\n2222\n3\n44\n5555");
    press(field, GESSO_KEY_END, 0);
    assert_shown(field, "3\n44\n5555");
    press(field, GESSO_KEY_LEFT, 0);
    const uint32_t ups[] = {11, 8, 3, 1, 0};
    for (int i = 0; i < 5; i++) {
        press(field, GESSO_KEY_UP, 0);
        assert_caret(field, ups[i]);
        assert_shown(field, i < 2 ? "3\n44\n5555" : (i == 2 ? "2222\n3\n44" : "1\n2222\n3"));
    }
    assert_ok(gesso_input_mouse_move(field.ui, 150, 150));
    assert_ok(gesso_input_wheel(field.ui, 0, -1));
    run_frames(field.ui, 1);
    assert_shown(field, "3\n44\n5555");
}

static void a_press_places_the_caret_and_a_double_click_takes_the_word(void **state)
{
    test_field field = add_field(*state, TEXT_IN_VIEWPORT, GESSO_LINE_SINGLE, "012 3456, 78");
    click_at(field.ui, 124, 160);
    assert_ok(gesso_update(field.ui, 0.4F));
    assert_caret(field, 2);
    assert_near(caret_box(field).min_x, 122.3, 0.2);
    run_frames(field.ui, 30);
    click_at(field.ui, 160, 160);
    click_at(field.ui, 160, 160);
    run_frames(field.ui, 1);
    assert_selection(field, 4, 8);
    assert_near(caret_box(field).max_x - caret_box(field).min_x, 44.6, 0.3);
}

static void a_drag_past_the_edge_goes_on_by_a_character_at_a_time(void **state)
{
    test_field field = add_field(*state, LEGACY_TEXT, GESSO_LINE_SINGLE, DIGITS);
    press(field, GESSO_KEY_HOME, 0);
    assert_ok(gesso_input_mouse_button(field.ui, GESSO_MOUSE_LEFT, true, 112, 160));
    assert_ok(gesso_input_mouse_move(field.ui, 156, 160));
    run_frames(field.ui, 1);
    assert_selection(field, 1, 5);
    assert_ok(gesso_input_mouse_move(field.ui, 400, 160));
    run_frames(field.ui, 1);
    assert_selection(field, 1, 19); // 18 digits of 11 fit.
    run_frames(field.ui, 10);
    assert_selection(field, 1, 22);
    assert_ok(gesso_input_mouse_button(field.ui, GESSO_MOUSE_LEFT, false, 400, 160));
    run_frames(field.ui, 10);
    assert_selection(field, 1, 22);
}

static void the_host_sleeps_between_blinks(void **state)
{
    test_field field = add_field(*state, TEXT_IN_VIEWPORT, GESSO_LINE_SINGLE, "");
    run_frames(field.ui, 20);
    type(field, "a");
    assert_true(caret_box(field).max_x > 0);
    assert_ok(gesso_update(field.ui, 0.5F / 0.85F));
    for (int blink = 1; blink < 7; blink++) {
        assert_int_equal(caret_box(field).max_x > 0, blink % 2 == 0);
        assert_near(gesso_seconds_until_update(field.ui), 0.5 / 0.85, 0.001);
        assert_ok(gesso_update(field.ui, gesso_seconds_until_update(field.ui)));
        assert_int_equal(gesso_last_frame_stats(field.ui).texts_laid_out, 0);
    }
    press(field, GESSO_KEY_ENTER, 0);
    run_frames(field.ui, 40);
    assert_true(isinf(gesso_seconds_until_update(field.ui)));
}

static void note_caret(void *user, const gesso_rect *caret)
{
    *(gesso_rect *)user = *caret;
}

static void note_stop(void *user)
{
    *(gesso_rect *)user = (gesso_rect){0};
}

static void a_composition_is_underlined_and_the_host_is_told_where(void **state)
{
    gesso_rect told = {0};
    gesso_set_host(*state, &(gesso_host){.start_text_input = note_caret, .stop_text_input = note_stop, .user = &told});
    test_field field = add_field(*state, TEXT_IN_VIEWPORT, GESSO_LINE_SINGLE, "12");
    press(field, GESSO_KEY_HOME, 0);
    press(field, GESSO_KEY_RIGHT, 0);
    assert_ok(gesso_input_composition(field.ui, "777", 2, 0));
    press(field, GESSO_KEY_BACKSPACE, 0);
    assert_text(field, "12");
    assert_shown(field, "17772");
    assert_near(told.x, 133.5, 0.2);
    assert_near(told.y + told.height, 170, 0.1);
    assert_near(caret_box(field).min_x, 111.2, 0.2);
    assert_near(caret_box(field).max_x, 144.7, 0.2);
    type(field, "8");
    assert_shown(field, "182");
    press(field, GESSO_KEY_ENTER, 0);
    assert_near(told.height, 0, 0);
}

#ifdef GESSO_BIDI
static void arrows_follow_the_screen_in_mixed_directions(void **state)
{
    test_field field = add_field(*state, TEXT_IN_VIEWPORT, GESSO_LINE_SINGLE, "ab\u05D0\u05D1\u05D2cd");
    press(field, GESSO_KEY_HOME, 0);
    uint32_t visited = 1;
    for (int i = 0; i < 7; i++) {
        float before = caret_box(field).min_x;
        press(field, GESSO_KEY_RIGHT, 0);
        assert_true(caret_box(field).min_x >= before - 0.01F);
        visited |= 1U << gesso_input_field_selection(field.ui, field.node).caret;
    }
    assert_int_equal(visited, 0x757); // Offsets 0, 1, 2, 4, 6, 8, 9 and 10.

    assert_ok(gesso_input_field_set_text(field.ui, field.node, "\u05D0\u05D1"));
    press(field, GESSO_KEY_HOME, 0);
    press(field, GESSO_KEY_LEFT, 0);
    assert_caret(field, 2);
}
#endif

static void a_field_asks_for_the_size_of_its_whole_text(void **state)
{
    test_field field = add_field(*state, TEXT_ALONE, GESSO_LINE_SINGLE, DIGITS);
    gesso_offer offer;
    assert_ok(gesso_node_offer(field.ui, field.node, GESSO_AXIS_X, &offer));
    assert_near(offer.min, 5, 0);
    assert_near(offer.preferred, 30 * 48 * 20 / 86.0, 0.05);
}

static void only_a_stretch_of_a_long_text_is_laid_out(void **state)
{
    enum { LENGTH = 100000 };
    char *text = calloc(LENGTH + 1, 1);
    for (int round = 0; text && round < 3 * BUILD_COUNT; round++) {
        for (int i = 0; i < LENGTH; i++) {
            text[i] = (char)(i % 90 == 89 && round % 3 == 2 ? '\n' : (i % 7 == 6 ? ' ' : 'a' + i % 26));
        }
        test_field field = add_field(*state, (field_build)(round / 3), round % 3, text);
        const int32_t keys[] = {GESSO_KEY_LEFT, GESSO_KEY_BACKSPACE, GESSO_KEY_UP, GESSO_KEY_DOWN, GESSO_KEY_PAGE_UP};
        for (uint32_t at = 0; at <= LENGTH; at += LENGTH / 2) {
            assert_ok(gesso_input_field_select(field.ui, field.node, at, at));
            run_frames(field.ui, 1);
            for (int i = 0; i < 10; i++) {
                type(field, "x");
                assert_caret_in_field(field);
                assert_true(strlen(gesso_node_text(field.ui, field.label)) < 6000);
                press(field, keys[i % 5], 0);
                assert_caret_in_field(field);
            }
        }
        assert_ok(gesso_node_destroy(field.ui, field.node));
    }
    free(text);
}

static void a_clone_has_no_caret_and_no_history(void **state)
{
    test_field field = add_field(*state, LEGACY_TEXT, GESSO_LINE_SINGLE, "");
    type(field, "abc");
    test_field copy = {.ui = field.ui, .node = gesso_node_clone(field.ui, field.node, gesso_root(field.ui))};
    run_frames(field.ui, 1);
    assert_int_equal(gesso_node_child_count(field.ui, copy.node), 2);
    assert_ok(gesso_input_field_activate(field.ui, copy.node));
    press(copy, 'z', CONTROL);
    assert_text(copy, "abc");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(the_placeholder_shows_while_empty_and_text_is_never_markup),
        UI_TEST(without_a_viewport_only_whole_characters_show),
        UI_TEST(in_a_viewport_the_text_slides_and_comes_back),
        UI_TEST(lines_scroll_as_little_as_shows_the_caret),
        UI_TEST(a_press_places_the_caret_and_a_double_click_takes_the_word),
        UI_TEST(a_drag_past_the_edge_goes_on_by_a_character_at_a_time),
        UI_TEST(the_host_sleeps_between_blinks),
        UI_TEST(a_composition_is_underlined_and_the_host_is_told_where),
#ifdef GESSO_BIDI
        UI_TEST(arrows_follow_the_screen_in_mixed_directions),
#endif
        UI_TEST(a_field_asks_for_the_size_of_its_whole_text),
        UI_TEST(only_a_stretch_of_a_long_text_is_laid_out),
        UI_TEST(a_clone_has_no_caret_and_no_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
