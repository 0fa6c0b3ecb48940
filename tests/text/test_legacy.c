// `legacy_text`. Arial's numbers are those that Unity saves.
#include <string.h>

#include "labels.h"

static gesso_legacy_text legacy(const char *words, int32_t size)
{
    gesso_legacy_text text = gesso_legacy_text_default();
    text.text = words;
    text.font_size = size;
    return text;
}

static gesso_node add_legacy(gesso_context *ui, const char *words, int32_t size, float width, float height)
{
    gesso_legacy_text text = legacy(words, size);
    return add_legacy_label(ui, &text, width, height);
}

static void advances_and_lines_are_whole_pixels(void **state)
{
    gesso_context *ui = *state;
    assert_preferred(ui, add_legacy(ui, "Sign in", 40, 500, 100), 122, 44);
    assert_preferred(ui, add_legacy(ui, "", 14, 500, 100), 0, 16);
    assert_preferred(ui, add_legacy(ui, "", 20, 500, 100), 0, 22);
    assert_preferred(ui, add_legacy(ui, "n\nn", 36, 500, 10), 20, 82);
    assert_preferred(ui, add_legacy(ui, "n n n n", 36, 25, 10), 110, 164);
    gesso_legacy_text text = legacy("n\nn\n", 36);
    text.line_spacing = 2;
    assert_preferred(ui, add_legacy_label(ui, &text, 500, 10), 20, 41 + 2 * 82);
}

static void the_built_in_font_has_real_bold_and_italic_faces(void **state)
{
    gesso_context *ui = *state;
    // In thousandths of an em an r, an m and a t are 333, 833 and 278 in Arial, and 389, 889 and 333 in its bold.
    gesso_legacy_text text = legacy("rmt", 100);
    const double widths[] = {33 + 83 + 28, 39 + 89 + 33, 33 + 83 + 28, 39 + 89 + 33};
    for (text.font_style = 0; text.font_style < 4; text.font_style++) {
        assert_preferred(ui, add_legacy_label(ui, &text, 500, 200), widths[text.font_style], 112);
    }
    assert_preferred(ui, add_legacy(ui, "r<b>r<i>r</i></b>", 100, 500, 200), 33 + 39 + 39, 112);
}

static void it_is_measured_in_the_pixels_of_the_screen(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_legacy(ui, "Sign in", 20, 500, 100);
    assert_preferred(ui, node, 13 + 4 + 11 + 11 + 6 + 4 + 11, 22);
    assert_ok(gesso_set(ui, gesso_root(ui), "canvas_scaler.scale_factor",
                        &(gesso_value){GESSO_PROPERTY_FLOAT, .numbers = {2}}));
    assert_preferred(ui, node, 61, 22);
    assert_box(line_at(ui, node, 0).box, 0, -22, 61, 0);
}

static void it_wraps_only_at_spaces_and_drops_whole_lines(void **state)
{
    gesso_context *ui = *state;
    // At 36 an n is 20 wide, a hyphen 12 and a space 10.
    assert_lines(ui, add_legacy(ui, "n-nn nn", 36, 60, 500), "n-n|n |nn");
    assert_lines(ui, add_legacy(ui, "nn nn nn", 36, 75, 122), "nn |nn ");
    assert_int_equal(quad_count(ui, add_legacy(ui, "nn", 36, 500, 40)), 0);
    gesso_legacy_text text = legacy("nn nn\nn", 36);
    text.horizontal_overflow = GESSO_LEGACY_OVERFLOW_WIDTH;
    text.vertical_overflow = GESSO_LEGACY_OVERFLOW_HEIGHT;
    assert_lines(ui, add_legacy_label(ui, &text, 10, 10), "nn nn\n|n");
}

static void alignment_rounds_to_pixels(void **state)
{
    gesso_context *ui = *state;
    gesso_legacy_text text = legacy("nn n", 36);
    text.alignment = GESSO_ALIGN_MIDDLE_CENTER;
    assert_box(line_at(ui, add_legacy_label(ui, &text, 50.6F, 100.6F), 0).box, 5, -50, 45, -9);
    text.alignment = GESSO_ALIGN_LOWER_RIGHT;
    assert_box(line_at(ui, add_legacy_label(ui, &text, 50, 100), 1).box, 30, -100, 50, -59);

    // The ink of an n starts about 2.5 from its pen, and is about 19 high.
    text.alignment = GESSO_ALIGN_UPPER_LEFT;
    text.align_by_geometry = true;
    gesso_text_line line = line_at(ui, add_legacy_label(ui, &text, 50, 100), 0);
    assert_near(line.box.min_x, -2.5, 0.5);
    assert_near(line.baseline, -19.5, 0.5);
}

static void best_fit_takes_the_largest_whole_size(void **state)
{
    gesso_context *ui = *state;
    gesso_legacy_text text = legacy("Sign in", 14);
    text.resize_text_for_best_fit = true;
    // A line is 19 + 4 high at 21, and 20 + 5 at 22.
    gesso_node node = add_legacy_label(ui, &text, 500, 24);
    assert_near(info_of(ui, node).font_size, 21, 0);
    assert_preferred(ui, node, 122, 44);
    assert_near(info_of(ui, add_legacy_label(ui, &text, 500, 2)).font_size, 10, 0);
    text.vertical_overflow = GESSO_LEGACY_OVERFLOW_HEIGHT;
    assert_near(info_of(ui, add_legacy_label(ui, &text, 50, 2)).font_size, 40, 0);
}

static void tags_count_only_when_all_are_closed_and_nested(void **state)
{
    gesso_context *ui = *state;
    static const char *const literal[] = {"<b>n", "n</b>", "<b><i>n</b></i>", "<u>n</u>", "<#f00>n", "\\n"};
    for (size_t i = 0; i < sizeof literal / sizeof literal[0]; i++) {
        assert_int_equal(quad_count(ui, add_legacy(ui, literal[i], 14, 500, 100)), strlen(literal[i]));
    }
    assert_preferred(ui, add_legacy(ui, "<material=1><size=36>n</size></material><quad x=1>", 14, 500, 100), 20, 41);

    gesso_legacy_text text = legacy("<color=green><b>n</b></color><color=#ff000080>n</color>", 14);
    text.color.a = 0.5F;
    gesso_node node = add_legacy_label(ui, &text, 500, 100);
    assert_vertex_color(ui, node, 0, 0, 128, 0, 128);
    assert_vertex_color(ui, node, 4, 255, 0, 0, 64);
}

static void effects_apply_to_legacy_text_alone(void **state)
{
    gesso_context *ui = *state;
    gesso_node nodes[2] = {add_legacy(ui, "n", 14, 100, 100), add_grid_label(ui, "n", 100, 100)};
    for (int i = 0; i < 2; i++) {
        assert_ok(gesso_component_add(ui, nodes[i], gesso_outline_type(), gesso_outline_type()->defaults));
    }
    assert_int_equal(quad_count(ui, nodes[0]), 5);
    assert_int_equal(quad_count(ui, nodes[1]), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(advances_and_lines_are_whole_pixels),
        UI_TEST(the_built_in_font_has_real_bold_and_italic_faces),
        UI_TEST(it_is_measured_in_the_pixels_of_the_screen),
        UI_TEST(it_wraps_only_at_spaces_and_drops_whole_lines),
        UI_TEST(alignment_rounds_to_pixels),
        UI_TEST(best_fit_takes_the_largest_whole_size),
        UI_TEST(tags_count_only_when_all_are_closed_and_nested),
        UI_TEST(effects_apply_to_legacy_text_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
