// Tags, escapes, styles and inline sprites, and text that must not be read as any of them.
#include <stdio.h>
#include <string.h>

#include "labels.h"

static gesso_node marked(gesso_context *ui, const char *words)
{
    return add_grid_label(ui, words, 200, 100);
}

static void each_tag_moves_the_last_glyph_as_it_should(void **state)
{
    static const struct {
        const char *words;
        double x, y;
    } cases[] = {
        {"<b>a</b>z", 11, -8},
        {"<B><b>a</b>a</B></b>z", 22, -8},
        {"<size=20>a</size>z", 20, -16},
        {"<size=30><size=+10>a</size></size>z", 20, -16},
        {"<size=-5>a</size>z", 5, -8},
        {"<size=\"150%\">a</size><size=2em>a</size>z", 35, -16},
        {"<sup>a</sup>z", 5, -8},
        {"<smallcaps>aA</smallcaps>z", 18, -8},
        {"<cspace=3>aa</cspace>z", 23, -8},
        {"<mspace=2em>aa</mspace>z", 40, -8},
        {"<mspace=20px>z", 5, -8},
        {"a<space=7><space=1em>z", 27, -8},
        {"a<pos=25%>z", 50, -8},
        {"a<voffset=5>z", 10, -8},
        {"<voffset=5>a</voffset>z", 10, -13},
        {"<align=right>z", 190, -8},
        {"<align=\"center\">a</align>\nz", 0, -20},
        {"a<indent=30>a\nz", 30, -20},
        {"<line-indent=5%>a\nz", 10, -20},
        {"<line-indent=170>aa zz</line-indent>", 10, -20},
        {"<margin=15>z", 15, -8},
        {"<margin-left=1em>z", 10, -8},
        {"<margin-right=10%><align=right>z", 170, -8},
        {"<width=20>aaz", 0, -20},
        {"<line-height=30>a\nz", 0, -38},
        {"<line-height=50%>a<br>z", 0, -14},
        {"<scale=2>a</scale>z", 20, -8},
        {"a<nbsp><zwsp><zwj><shy>z", 20, -8},
        {"aa<cr>z", 0, -8},
        {"<noparse><b></noparse>z", 30, -8},
        {"<font=\"LiberationSans SDF\"><font=default>z", 0, -8},
        {"<font=LiberationSans SDF ><font=default>z", 0, -8},
        {"<link=\"id\"><a href=\"x\"><font-weight=700>z", 0, -8},
        {"\\u0041\\U00000042\\\\\\tz", 40, -8},
        {"a\\nz", 0, -20},
    };
    gesso_context *ui = *state;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        gesso_node node = marked(ui, cases[i].words);
        assert_pen(ui, node, quad_count(ui, node) - 1, cases[i].x, cases[i].y);
    }
}

static void what_is_not_a_sound_tag_is_text(void **state)
{
    static const char *const cases[] = {"<foo>",       "<>",          "<b",
                                        "<size=big>",  "<color=#12>", "<size>",
                                        "<cspace=5%>", "<font=nope>", "<material=no>",
                                        "<sprite=0>",  "<style=no>",  "<gradient=no>",
                                        "<link=\"a>",  "</br>",       "\\u12",
                                        "\\q",         "<a>"};
    gesso_context *ui = *state;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_int_equal(quad_count(ui, marked(ui, cases[i])), strlen(cases[i]));
    }
    assert_int_equal(quad_count(ui, marked(ui, "a<b and c>d")), 9);
    char tag[200];
    (void)snprintf(tag, sizeof tag, "<link=%0122d>", 0);
    assert_int_equal(quad_count(ui, marked(ui, tag)), 0);
    (void)snprintf(tag, sizeof tag, "<link=%0123d>", 0);
    assert_int_equal(quad_count(ui, marked(ui, tag)), 130);
}

static void tags_colour_glyphs_but_never_raise_their_alpha(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = grid_text(ui, "<color=yellow>a<#1234>b</color>c</color><alpha=#20>d");
    text.color = gesso_rgba(0x10203080);
    gesso_node node = add_label(ui, &text, 200, 100);
    assert_vertex_color(ui, node, 0, 0xFF, 0xEB, 0x04, 0x80);
    assert_vertex_color(ui, node, 4, 0x11, 0x22, 0x33, 0x44);
    assert_vertex_color(ui, node, 8, 0xFF, 0xEB, 0x04, 0x80);
    assert_vertex_color(ui, node, 12, 0x10, 0x20, 0x30, 0x20);
    text.override_color_tags = true;
    assert_vertex_color(ui, add_label(ui, &text, 200, 100), 4, 0x10, 0x20, 0x30, 0x80);
}

static void gradients_colour_the_corners_of_each_glyph(void **state)
{
    gesso_context *ui = *state;
    gesso_color yellow = gesso_rgb(0xFFFF00);
    assert_ok(gesso_text_gradient_define(ui, "sun", &(gesso_text_gradient){yellow, yellow, yellow, yellow}));
    gesso_text text = grid_text(ui, "a<color=blue>b</color><gradient=sun>c<gradient=sun tint=1>d");
    text.color = gesso_rgb(0x808080);
    text.enable_vertex_gradient = true;
    text.color_gradient.top_left = gesso_rgb(0xFF0000);
    gesso_node node = add_label(ui, &text, 200, 100);
    assert_vertex_color(ui, node, 0, 128, 128, 128, 255);
    assert_vertex_color(ui, node, 1, 128, 0, 0, 255);
    assert_vertex_color(ui, node, 5, 0, 0, 255, 255);
    assert_vertex_color(ui, node, 9, 255, 255, 0, 255);
    assert_vertex_color(ui, node, 12, 128, 128, 0, 255);
}

static void scripts_shrink_and_shift_by_the_face(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = marked(ui, "<sup>a</sup><sub>b");
    assert_quad_centre(ui, node, 0, 2.5, -8 + 4 + 1.75);
    assert_quad_centre(ui, node, 1, 7.5, -8 - 1 + 1.75);
}

static void italic_shears_about_half_the_cap_height(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = marked(ui, "<i>a<i angle=100>b</i></i><rotate=90>c");
    // A quad is 7 high, and 1.25 more on each side.
    const gesso_vertex *corners = mesh_of(ui, node).vertices;
    assert_near(corners[1].x - corners[0].x, 0.35 * 9.5, 0.001);
    assert_near(corners[5].x - corners[4].x, 9.5, 0.001);
    assert_pen(ui, node, 0, 0, -8);
    assert_box(quad_at(ui, node, 2), 25 - 4.75, -4.5 - 5.25, 25 + 4.75, -4.5 + 5.25);
}

static void case_styles_change_the_glyphs(void **state)
{
    gesso_context *ui = *state;
    // Only the capitals are kerned.
    assert_preferred(ui, marked(ui, "<uppercase>av"), 18.01, 10.01);
    assert_preferred(ui, marked(ui, "<allcaps>av"), 18.01, 10.01);
    assert_preferred(ui, marked(ui, "<lowercase>AV"), 20.01, 10.01);
}

static void bars_span_each_line_of_their_run(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = marked(ui, "a<u color=#f00>bc \nd</u>");
    assert_int_equal(quad_count(ui, node), 4 + 3 + 3);
    assert_near((quad_at(ui, node, 4).min_x + quad_at(ui, node, 6).max_x) / 2, 20, 0.001);
    assert_near((quad_at(ui, node, 4).min_y + quad_at(ui, node, 4).max_y) / 2, -9.5, 0.001);
    assert_vertex_color(ui, node, 16, 255, 0, 0, 255);

    node = marked(ui, "<s>a");
    assert_near((quad_at(ui, node, 1).min_y + quad_at(ui, node, 1).max_y) / 2, -4.5, 0.001);

    node = marked(ui, "a<mark padding=\"10,20,30,40\">bc</mark>d");
    assert_box(quad_at(ui, node, 4), 9, -14, 32, 3);
    assert_vertex_color(ui, node, 16, 255, 255, 0, 0x40);
}

static void a_style_expands_to_its_tags(void **state)
{
    gesso_context *ui = *state;
    assert_ok(gesso_text_style_define(ui, "loud", "<size=20>[", "]</size>"));
    assert_ok(gesso_text_style_define(ui, "endless", "<style=endless>", ""));
    assert_pen(ui, marked(ui, "<style=\"loud\">a</style><style=endless>z"), 3, 60, -16);
}

static void sprites_are_as_high_as_the_ascent(void **state)
{
    gesso_context *ui = *state;
    add_default_sprites(ui);
    gesso_text text =
        grid_text(ui, "<sprite=0>a<sprite name=\"gem\" tint=1><sprite=\"icons\" index=1 color=#00f>\U0001F600");
    text.color = gesso_rgba(0xFF000080);
    gesso_node node = add_label(ui, &text, 200, 100);
    assert_pen(ui, node, 0, 8, -8);
    assert_box(quad_at(ui, node, 1), 0, -8, 8, 0);
    assert_box(quad_at(ui, node, 2), 18, -8, 34, 0);
    assert_box(quad_at(ui, node, 4), 50, -8, 58, 0);
    assert_vertex_color(ui, node, 4, 255, 255, 255, 0x80);
    assert_vertex_color(ui, node, 8, 255, 0, 0, 0x80);
    assert_vertex_color(ui, node, 12, 0, 0, 255, 0x80);
}

static void an_animated_sprite_says_when_its_next_frame_is_due(void **state)
{
    gesso_context *ui = *state;
    add_default_sprites(ui);
    gesso_node node = marked(ui, "<sprite anim=\"0,1,4\">");
    assert_ok(gesso_update(ui, 0));
    assert_near(gesso_seconds_until_update(ui), 0.25, 0.001);
    assert_ok(gesso_update(ui, 0.2F));
    assert_int_equal(gesso_last_frame_stats(ui).meshes_built, 0);
    assert_ok(gesso_update(ui, 0.1F));
    assert_int_equal(gesso_last_frame_stats(ui).meshes_built, 1);
    assert_near(quad_at(ui, node, 0).max_x, 16, 0.001);
}

static void what_a_player_typed_shows_as_typed(void **state)
{
    gesso_context *ui = *state;
    const char typed[] = "</noparse><size=99>\\n\\u0041\003\r<b>";
    const uint32_t shown = sizeof typed - 3;
    gesso_node node = marked(ui, "");
    assert_ok(gesso_node_set_literal_text(ui, node, typed));
    assert_preferred(ui, node, shown * 10 + 0.01, 22.01);

    char escaped[100];
    char words[120];
    assert_int_equal(gesso_text_escape(typed, escaped, sizeof escaped), shown + 5 * 3);
    (void)snprintf(words, sizeof words, "<size=5>%s</size>z", escaped);
    assert_pen(ui, marked(ui, words), shown, shown * 5, -8);

    gesso_legacy_text legacy = gesso_legacy_text_default();
    legacy.text = words;
    assert_int_equal(quad_count(ui, add_legacy_label(ui, &legacy, 500, 100)), shown + 1);
}

static void escaping_cuts_only_between_characters(void **state)
{
    (void)state;
    char escaped[5];
    assert_int_equal(gesso_text_escape("a<b", escaped, sizeof escaped), 6);
    assert_string_equal(escaped, "a");
    assert_int_equal(gesso_text_escape("\xFF", NULL, 0), 3);
}

static void broken_utf8_shows_replacement_characters(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = marked(ui, "a\xFF\xC0\xAF\\uD800z\xE4");
    assert_int_equal(quad_count(ui, node), 7);
    assert_int_equal(info_of(ui, node).missing_count, 0);
    node = marked(ui, "a\U00013000");
    assert_int_equal(info_of(ui, node).missing_character, 0x13000);
    assert_pen(ui, node, 1, 10, -8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(each_tag_moves_the_last_glyph_as_it_should),
        UI_TEST(what_is_not_a_sound_tag_is_text),
        UI_TEST(tags_colour_glyphs_but_never_raise_their_alpha),
        UI_TEST(gradients_colour_the_corners_of_each_glyph),
        UI_TEST(scripts_shrink_and_shift_by_the_face),
        UI_TEST(italic_shears_about_half_the_cap_height),
        UI_TEST(case_styles_change_the_glyphs),
        UI_TEST(bars_span_each_line_of_their_run),
        UI_TEST(a_style_expands_to_its_tags),
        UI_TEST(sprites_are_as_high_as_the_ascent),
        UI_TEST(an_animated_sprite_says_when_its_next_frame_is_due),
        UI_TEST(what_a_player_typed_shows_as_typed),
        UI_TEST(escaping_cuts_only_between_characters),
        UI_TEST(broken_utf8_shows_replacement_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
