// Directions, shaping and graphemes.
#include <stdio.h>
#include <string.h>

#include "labels.h"

#define ACCENTED "e\u0301"
#define FLAG "\U0001F1EF\U0001F1F5"
#define FAMILY "\U0001F468\u200D\U0001F469\u200D\U0001F467"
#define BEH "\u0628"
#define ALEF "\u05D0"
#define BET "\u05D1"

#ifdef GESSO_BIDI
static void a_right_to_left_sentence_wraps_in_logical_order(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_grid_label(ui, ALEF BET " 2024 <b>go</b> " ALEF " " BET ALEF, 125, 100);
    assert_true(line_at(ui, node, 0).right_to_left);
    // From the left the top line is: alef, "go" with its bold spacing, 2024, bet, alef.
    const double pens[] = {112, 102, 52, 62, 72, 82, 20, 31, 0};
    for (uint32_t i = 0; i < 9; i++) {
        assert_pen(ui, node, i, pens[i], -8);
    }
    assert_pen(ui, node, 9, 10, -20);
    assert_pen(ui, node, 10, 0, -20);
}

static void markup_leaves_the_order_as_it_is(void **state)
{
    gesso_context *ui = *state;
    gesso_node plain = add_grid_label(ui, "a " ALEF " (12) " BET " b", 500, 100);
    gesso_node marked = add_grid_label(ui, "a <color=red>" ALEF " (1</color>2<link=x>) " BET " b", 500, 100);
    const double pens[] = {0, 90, 70, 50, 60, 40, 20, 110};
    for (uint32_t i = 0; i < 8; i++) {
        assert_pen(ui, plain, i, pens[i], -8);
        assert_pen(ui, marked, i, pens[i], -8);
    }
}

static void a_paragraph_can_be_made_right_to_left(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "ab!");
    text.is_right_to_left_text = true;
    gesso_node node = add_label(ui, &text, 500, 100);
    assert_pen(ui, node, 0, 10, -8);
    assert_pen(ui, node, 2, 0, -8);
}

static void an_escaped_name_does_not_turn_the_line_round(void **state)
{
    gesso_context *ui = *state;
    char name[32];
    char words[40];
    gesso_text_escape(ALEF "\xE2\x80\xAE" BET, name, sizeof name);
    (void)snprintf(words, sizeof words, "%s: 5", name);
    assert_pen(ui, add_grid_label(ui, words, 500, 100), 3, 40, -8);
}

static void carets_and_selections_follow_the_direction(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_grid_label(ui, "ab" ALEF BET ALEF "c", 500, 100);
    assert_near(caret_at(ui, node, 2).x, 50, 0.001);
    assert_true(caret_at(ui, node, 2).right_to_left);
    assert_near(caret_at(ui, node, 6).x, 30, 0.001);
    gesso_text_caret caret;
    assert_ok(gesso_text_caret_at_point(ui, node, (gesso_vec2){41, -5}, &caret));
    assert_int_equal(caret.offset, 4);

    gesso_box boxes[2];
    uint32_t count = 0;
    assert_ok(gesso_text_selection_boxes(ui, node, 1, 4, boxes, 2, &count));
    assert_int_equal(count, 2);
    assert_box(boxes[0], 10, -10, 20, 0);
    assert_box(boxes[1], 40, -10, 50, 0);
}
#endif

static void arabic_letters_join_across_tags_and_spacing(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = gesso_text_default();
    text.font = system_dejavu(ui);
    text.character_spacing = 20;
    text.text = BEH "<color=red>" BEH "</color><b>" BEH;
    gesso_node node = add_label(ui, &text, 500, 100);
    // The initial, medial and final forms have code points of their own.
    const uint32_t forms[] = {0xFE91, 0xFE92, 0xFE90};
    for (uint32_t i = 0; i < 3; i++) {
        gesso_glyph_metrics form;
        assert_ok(gesso_font_glyph(ui, text.font, forms[i], &form));
        const uint32_t offsets[] = {0, 13, 26, 28};
        assert_near(caret_at(ui, node, offsets[i]).x - caret_at(ui, node, offsets[i + 1]).x, form.advance * 36 / 86,
                    0.01);
    }
}

static void without_complex_scripts_characters_stand_as_they_are_written(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, ALEF BET "AV1");
    text.complex_scripts = false;
    gesso_node rightward = add_label(ui, &text, 500, 100);
    text.is_right_to_left_text = true;
    gesso_node leftward = add_label(ui, &text, 500, 100);
    const double pens[] = {0, 10, 20, 28, 38};
    for (uint32_t i = 0; i < 5; i++) {
        assert_pen(ui, rightward, i, pens[i], -8);
        assert_pen(ui, leftward, i, 38 - pens[i], -8);
    }

    text = gesso_text_default();
    text.font = system_dejavu(ui);
    text.complex_scripts = false;
    text.text = BEH BEH;
    gesso_glyph_metrics alone;
    assert_ok(gesso_font_glyph(ui, text.font, 0x628, &alone));
    assert_near(caret_at(ui, add_label(ui, &text, 500, 100), 4).x, 2 * alone.advance * 36 / 86, 0.01);
}

static void ascii_measures_the_same_whether_or_not_its_text_has_a_ligature(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = gesso_text_default();
    text.font = system_dejavu(ui);
    text.text = "AVATAR To 1/2, way.\nfi";
    gesso_node shaped = add_label(ui, &text, 5000, 100);
    text.text = "AVATAR To 1/2, way.";
    gesso_node plain = add_label(ui, &text, 5000, 100);
    assert_int_equal(quad_count(ui, shaped), quad_count(ui, plain) + 1);
    assert_near(line_at(ui, plain, 0).box.max_x, line_at(ui, shaped, 0).box.max_x, 0.03);
}

static void only_a_font_file_of_the_users_takes_ligatures(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = gesso_text_default();
    text.text = "fi";
    assert_int_equal(quad_count(ui, add_label(ui, &text, 500, 100)), 2);
    text.font = system_dejavu(ui);
    gesso_node node = add_label(ui, &text, 500, 100);
    assert_int_equal(quad_count(ui, node), 1);
    assert_near(caret_at(ui, node, 1).x, caret_at(ui, node, 2).x / 2, 0.001);
    assert_lines(ui, add_label(ui, &text, 1, 100), "fi");
    text.character_spacing = 5;
    assert_int_equal(quad_count(ui, add_label(ui, &text, 500, 100)), 2);
}

static void no_line_or_caret_splits_a_grapheme(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = gesso_text_default();
    text.text = ACCENTED FLAG FLAG FAMILY;
    gesso_node node = add_label(ui, &text, 1, 500);
    assert_lines(ui, node, ACCENTED "|" FLAG "|" FLAG "|" FAMILY);
    assert_int_equal(caret_at(ui, node, 2).offset, 0);
    assert_int_equal(caret_at(ui, node, 8).offset, 3);
}

static void graphemes_are_crossed_whole(void **state)
{
    (void)state;
    const char text[] = "a" ACCENTED FLAG FLAG FLAG FAMILY "\r\n\xFF";
    const size_t boundaries[] = {0, 1, 4, 12, 20, 28, 46, 48, 49};
    for (size_t i = 0; i < 8; i++) {
        for (size_t at = boundaries[i]; at < boundaries[i + 1]; at++) {
            assert_int_equal(gesso_next_grapheme(text, 49, at), boundaries[i + 1]);
            assert_int_equal(gesso_previous_grapheme(text, 49, at + 1), boundaries[i]);
        }
    }
    assert_int_equal(gesso_next_grapheme(text, 49, 60), 49);
    assert_int_equal(gesso_previous_grapheme(text, 49, 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
#ifdef GESSO_BIDI
        UI_TEST(a_right_to_left_sentence_wraps_in_logical_order),
        UI_TEST(markup_leaves_the_order_as_it_is),
        UI_TEST(a_paragraph_can_be_made_right_to_left),
        UI_TEST(an_escaped_name_does_not_turn_the_line_round),
        UI_TEST(carets_and_selections_follow_the_direction),
#endif
        UI_TEST(arabic_letters_join_across_tags_and_spacing),
        UI_TEST(without_complex_scripts_characters_stand_as_they_are_written),
        UI_TEST(ascii_measures_the_same_whether_or_not_its_text_has_a_ligature),
        UI_TEST(only_a_font_file_of_the_users_takes_ligatures),
        UI_TEST(no_line_or_caret_splits_a_grapheme),
        UI_TEST(graphemes_are_crossed_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
