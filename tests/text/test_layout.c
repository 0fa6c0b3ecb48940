// The layout of `text`: sizes, spacing, wrapping, alignment, overflow and auto size.
#include <stdlib.h>
#include <string.h>

#include "labels.h"

static void the_default_font_gives_the_sizes_that_unity_saves(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = gesso_text_default();
    text.text = "Hi";
    gesso_node node = add_label(ui, &text, 500, 100);
    assert_preferred(ui, node, 33.91, 40.22);
    double baseline = -77.8535 * 36 / 86;
    assert_box(quad_at(ui, node, 0), 2.407, baseline - 0.523, 23.547, baseline + 25.221);

    assert_ok(gesso_node_set_text(ui, node, "Hi\nHi"));
    assert_near(line_at(ui, node, 0).baseline - line_at(ui, node, 1).baseline, 41.397, 0.001);

    assert_ok(gesso_node_set_text(ui, node, "Delete"));
    assert_ok(gesso_node_set_font_size(ui, node, 14));
    assert_preferred(ui, node, 40.54, 15.65);
}

static void preferred_size_leaves_out_trailing_blanks_and_negative_margins(void **state)
{
    gesso_context *ui = *state;
    assert_preferred(ui, add_grid_label(ui, "", 100, 100), 0, 0);
    assert_preferred(ui, add_grid_label(ui, "abc  \nd\n\n", 100, 100), 30.01, 22.01);
    assert_preferred(ui, add_grid_label(ui, "abc def", 50, 100), 70.01, 22.01);
    assert_preferred(ui, add_grid_label(ui, "abc def", 0, 100), 70.01, 10.01);

    gesso_text text = grid_text(ui, "abc def");
    text.margin = (gesso_text_margin){5, 3, -4, -9};
    text.overflow_mode = GESSO_TEXT_TRUNCATE;
    assert_preferred(ui, add_label(ui, &text, 70, 1), 75.01, 25.01);
}

static void spacings_are_hundredths_of_the_font_size(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "ab c\vd\ne");
    text.character_spacing = 10;
    text.word_spacing = 20;
    text.line_spacing = 30;
    text.paragraph_spacing = 40;
    gesso_node node = add_label(ui, &text, 100, 100);
    assert_pen(ui, node, 1, 11, -8);
    assert_pen(ui, node, 2, 35, -8);
    assert_pen(ui, node, 3, 0, -23);
    assert_pen(ui, node, 4, 0, -42);
    assert_near(line_at(ui, node, 0).box.max_x, 45, 0.001);
}

static void kerning_bold_and_horizontal_scale_move_the_pen(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "AV");
    assert_preferred(ui, add_label(ui, &text, 100, 100), 18.01, 10.01);
    text.kerning = false;
    assert_preferred(ui, add_label(ui, &text, 100, 100), 20.01, 10.01);
    text.font_style = GESSO_STYLE_BOLD;
    assert_preferred(ui, add_label(ui, &text, 100, 100), 21.01, 10.01);
    text.character_horizontal_scale = 2;
    assert_preferred(ui, add_label(ui, &text, 100, 100), 42.01, 10.01);
}

static void controls_move_the_pen(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_grid_label(ui, "a\tbbbb\tc\rd\r\ne\003f", 500, 100);
    assert_pen(ui, node, 1, 40, -8);
    assert_pen(ui, node, 5, 120, -8);
    assert_pen(ui, node, 6, 0, -8);
    assert_pen(ui, node, 7, 0, -20);
    assert_int_equal(quad_count(ui, node), 8);
}

static void lines_break_at_the_last_opportunity(void **state)
{
    gesso_context *ui = *state;
    assert_lines(ui, add_grid_label(ui, "ab cd   ef", 50, 100), "ab cd   |ef");
    assert_lines(ui, add_grid_label(ui, "ab cd", 49.9F, 100), "ab |cd");
    assert_lines(ui, add_grid_label(ui, "ab-cde", 50, 100), "ab-|cde");
    assert_lines(ui, add_grid_label(ui, "a -cde", 50, 100), "a |-cde");
    assert_lines(ui, add_grid_label(ui, "a b\u00A0cd", 50, 100), "a |b\u00A0cd");
    assert_lines(ui, add_grid_label(ui, "ab\u200Bcdef", 50, 100), "ab\u200B|cdef");
    assert_lines(ui, add_grid_label(ui, "a <nobr>b cd</nobr>", 50, 100), "a <nobr>|b cd</nobr>");
    assert_lines(ui, add_grid_label(ui, "abc", 1, 100), "a|b|c");
    assert_lines(ui, add_grid_label(ui, "a\n", 50, 100), "a\n|");

    gesso_text text = grid_text(ui, "ab    c");
    text.text_wrapping_mode = GESSO_TEXT_PRESERVE_WHITESPACE;
    assert_lines(ui, add_label(ui, &text, 40, 100), "ab  |  c");
    text.text_wrapping_mode = GESSO_TEXT_NO_WRAP;
    assert_lines(ui, add_label(ui, &text, 40, 100), "ab    c");
}

static void a_soft_hyphen_shows_only_where_the_line_breaks(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_grid_label(ui, "abc\u00ADdef", 60, 100);
    assert_int_equal(quad_count(ui, node), 6);
    node = add_grid_label(ui, "abc\u00ADdef", 50, 100);
    assert_int_equal(quad_count(ui, node), 7);
    assert_pen(ui, node, 3, 30, -8);
    assert_pen(ui, node, 4, 0, -20);
}

static void text_without_spaces_wraps_and_none_is_lost(void **state)
{
    gesso_context *ui = *state;
    assert_lines(ui, add_grid_label(ui, "今天天气很好。明天见", 60, 100), "今天天气很|好。明天见");
    assert_lines(ui, add_grid_label(ui, "今天（气）", 30, 100), "今天|（气）");
    assert_lines(ui, add_grid_label(ui, "abc今天", 30, 100), "abc|今天");
    gesso_node node = add_grid_label(ui, "a extraordinary", 60, 100);
    assert_lines(ui, node, "a |extrao|rdinar|y");
    assert_int_equal(quad_count(ui, node), 14);
}

static void each_alignment_places_the_first_glyph(void **state)
{
    // The area is from 4 to 94 across, and from -2 to -44 up. The lines are 20 wide, and 22 high together.
    static const struct {
        const char *name;
        double x, y;
    } cases[] = {{"top_left", 4, -10},        {"center", 39, -20},    {"bottom_right", 74, -30},
                 {"baseline_left", 4, -25},   {"midline", 39, -20.5}, {"capline_right", 74, -24.5},
                 {"top_geo_aligned", 39, -10}};
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "ab \ncd");
    text.margin = (gesso_text_margin){4, 2, 6, 6};
    gesso_node node = add_label(ui, &text, 100, 50);
    const char *const *names = gesso_property_find(ui, "text.alignment")->choices;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        gesso_value value = {.type = GESSO_PROPERTY_ENUM};
        while (strcmp(names[value.integer], cases[i].name) != 0) {
            value.integer++;
        }
        assert_ok(gesso_set(ui, node, "text.alignment", &value));
        assert_pen(ui, node, 0, cases[i].x, cases[i].y);
    }
    assert_ok(gesso_text_get(ui, node, &text));
    assert_int_equal(text.horizontal_alignment, GESSO_HORIZONTAL_GEOMETRY);
}

static void justified_lines_share_the_spare_width(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "ab cd efg");
    text.horizontal_alignment = GESSO_HORIZONTAL_JUSTIFIED;
    // Of the spare 15, the space takes 9 and each of three glyphs 2.
    gesso_node node = add_label(ui, &text, 65, 100);
    assert_pen(ui, node, 1, 12, -8);
    assert_pen(ui, node, 2, 43, -8);
    assert_pen(ui, node, 3, 55, -8);
    assert_pen(ui, node, 6, 20, -20);
    assert_lines(ui, add_label(ui, &text, 48, 100), "ab cd |efg");
    text.horizontal_alignment = GESSO_HORIZONTAL_FLUSH;
    assert_pen(ui, add_label(ui, &text, 65, 100), 6, 55, -20);
}

static void truncate_ends_before_the_glyph_that_has_no_room(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "abc defgh");
    text.overflow_mode = GESSO_TEXT_TRUNCATE;
    gesso_node node = add_label(ui, &text, 60, 21);
    assert_lines(ui, node, "abc de");
    assert_true(info_of(ui, node).is_cut);
    assert_int_equal(info_of(ui, node).end, 6);
    assert_false(info_of(ui, add_label(ui, &text, 60, 22)).overflows);
    assert_int_equal(quad_count(ui, add_label(ui, &text, 60, 9)), 0);
    text.text = "ab<size=20>c";
    assert_int_equal(quad_count(ui, add_label(ui, &text, 60, 12)), 2);
    text.text = "abcd\ne";
    text.text_wrapping_mode = GESSO_TEXT_NO_WRAP;
    assert_lines(ui, add_label(ui, &text, 35, 100), "abc");
}

static void an_ellipsis_takes_the_last_place_where_it_fits(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "abc defgh");
    text.overflow_mode = GESSO_TEXT_ELLIPSIS;
    gesso_node node = add_label(ui, &text, 65, 21);
    assert_lines(ui, node, "abc d");
    assert_pen(ui, node, 4, 50, -8);
    assert_int_equal(quad_count(ui, node), 5);
    assert_ok(gesso_node_set_size(ui, node, 90, 21));
    assert_ok(gesso_settle(ui));
    assert_int_equal(quad_count(ui, node), 8);
    assert_int_equal(quad_count(ui, add_label(ui, &text, 9, 21)), 0);
    text.text = "ab\ncd";
    assert_pen(ui, add_label(ui, &text, 65, 21), 2, 20, -8);
}

static void each_page_starts_at_the_top(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "a\nb\nc<page>d");
    text.overflow_mode = GESSO_TEXT_PAGE;
    text.page_to_display = 2;
    gesso_node node = add_label(ui, &text, 60, 25);
    assert_int_equal(info_of(ui, node).page_count, 3);
    assert_lines(ui, node, "c<page>");
    assert_pen(ui, node, 0, 0, -8);
    text.page_to_display = 4;
    assert_int_equal(quad_count(ui, add_label(ui, &text, 60, 25)), 0);
}

static void linked_text_flows_on_and_a_ring_is_left_alone(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "");
    text.overflow_mode = GESSO_TEXT_LINKED;
    gesso_node last = text.linked_text_component = add_label(ui, &text, 60, 10);
    gesso_node middle = text.linked_text_component = add_label(ui, &text, 60, 10);
    text.text = "abc defg hij";
    gesso_node first = add_label(ui, &text, 60, 10);
    assert_lines(ui, first, "abc ");
    assert_lines(ui, middle, "defg ");
    assert_lines(ui, last, "hij");

    assert_ok(gesso_node_set_size(ui, first, 120, 10));
    assert_ok(gesso_settle(ui));
    assert_lines(ui, last, "");
    assert_ok(gesso_set(ui, last, "text.linked_text_component", &(gesso_value){GESSO_PROPERTY_NODE, .id = first.id}));
    assert_ok(gesso_settle(ui));
    assert_lines(ui, first, "abc defg hij");
}

static void visible_limits_hide_glyphs_and_keep_the_lines(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "ab cd efg");
    text.max_visible_words = 1;
    assert_int_equal(quad_count(ui, add_label(ui, &text, 70, 100)), 2);
    text.max_visible_words = 9;
    text.max_visible_lines = 1;
    assert_int_equal(quad_count(ui, add_label(ui, &text, 70, 100)), 4);
    gesso_node node = add_grid_label(ui, "ab cd efg", 70, 100);
    assert_ok(gesso_node_set_visible_characters(ui, node, 7));
    assert_int_equal(quad_count(ui, node), 5);
    assert_pen(ui, node, 4, 0, -20);
}

static void auto_size_finds_the_largest_size_that_splits_no_word(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "abcd ef");
    text.enable_auto_sizing = true;
    text.font_size_min = 5;
    text.font_size_max = 40;
    gesso_node node = add_label(ui, &text, 90.1F, 500);
    assert_near(info_of(ui, node).font_size, 22.5, 0.001);
    assert_preferred(ui, node, 280.01, 49.51);
    // Two lines are 2.2 sizes high.
    assert_near(info_of(ui, add_label(ui, &text, 90, 33.05F)).font_size, 15, 0.001);
    assert_near(info_of(ui, add_label(ui, &text, 900, 500)).font_size, 40, 0.001);
    assert_near(info_of(ui, add_label(ui, &text, 3, 3)).font_size, 5, 0.001);
}

static void auto_size_closes_lines_and_narrows_glyphs_before_shrinking(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "abcd\nef");
    text.enable_auto_sizing = true;
    text.font_size_min = 5;
    text.font_size_max = 10;
    text.line_spacing_adjustment = -4;
    text.character_width_adjustment = 50;
    gesso_node node = add_label(ui, &text, 30, 20);
    assert_near(info_of(ui, node).font_size, 10, 0.001);
    assert_box(info_of(ui, node).bounds, 0, -20, 30, 0);
    assert_box(info_of(ui, add_label(ui, &text, 50, 50)).bounds, 0, -22, 40, 0);
}

static void a_text_past_the_limit_is_refused_and_the_old_one_kept(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_grid_label(ui, "old", 100, 100);
    char *huge = calloc(GESSO_LONGEST_TEXT + 2, 1);
    memset(huge, 'a', GESSO_LONGEST_TEXT + 1);
    gesso_result result = gesso_node_set_text(ui, node, huge);
    free(huge);
    assert_int_equal(result, GESSO_ERROR_LIMIT);
    assert_non_null(strstr(gesso_error(ui), "4194304"));
    assert_string_equal(gesso_node_text(ui, node), "old");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(the_default_font_gives_the_sizes_that_unity_saves),
        UI_TEST(preferred_size_leaves_out_trailing_blanks_and_negative_margins),
        UI_TEST(spacings_are_hundredths_of_the_font_size),
        UI_TEST(kerning_bold_and_horizontal_scale_move_the_pen),
        UI_TEST(controls_move_the_pen),
        UI_TEST(lines_break_at_the_last_opportunity),
        UI_TEST(a_soft_hyphen_shows_only_where_the_line_breaks),
        UI_TEST(text_without_spaces_wraps_and_none_is_lost),
        UI_TEST(each_alignment_places_the_first_glyph),
        UI_TEST(justified_lines_share_the_spare_width),
        UI_TEST(truncate_ends_before_the_glyph_that_has_no_room),
        UI_TEST(an_ellipsis_takes_the_last_place_where_it_fits),
        UI_TEST(each_page_starts_at_the_top),
        UI_TEST(linked_text_flows_on_and_a_ring_is_left_alone),
        UI_TEST(visible_limits_hide_glyphs_and_keep_the_lines),
        UI_TEST(auto_size_finds_the_largest_size_that_splits_no_word),
        UI_TEST(auto_size_closes_lines_and_narrows_glyphs_before_shrinking),
        UI_TEST(a_text_past_the_limit_is_refused_and_the_old_one_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
