// Unity's Text, and font files.
#include "fonts.h"

#include <string.h>

#define ARIAL "{fileID: 10102, guid: 0000000000000000e000000000000000, type: 0}"

static gesso_legacy_text load_legacy(project *game, const char *fields)
{
    load_label(game, LEGACY_TEXT, fields);
    gesso_legacy_text text;
    assert_ok(gesso_legacy_text_get(game->ui, find(game, "Label"), &text));
    return text;
}

static void every_field_is_read(void **state)
{
    project *game = *state;
    gesso_legacy_text text = load_legacy(
        game, "  m_Color: {r: 1, g: 0.5, b: 0, a: 1}\n  m_Text: 007\n  m_FontData: {m_Font: " ARIAL ", m_FontSize: 20,"
              " m_FontStyle: 3, m_BestFit: 1, m_MinSize: 5, m_MaxSize: 30, m_Alignment: 7, m_AlignByGeometry: 1,"
              " m_RichText: 0, m_HorizontalOverflow: 1, m_VerticalOverflow: 1, m_LineSpacing: 1.5}\n");
    assert_string_equal(text.text, "007");
    assert_near(text.color.g, 0.5, 0);
    assert_int_equal(text.font_size, 20);
    assert_int_equal(text.font_style, GESSO_STYLE_BOLD | GESSO_STYLE_ITALIC);
    assert_true(text.resize_text_for_best_fit && text.align_by_geometry && !text.support_rich_text);
    assert_int_equal(text.resize_text_min_size, 5);
    assert_int_equal(text.resize_text_max_size, 30);
    assert_int_equal(text.alignment, GESSO_ALIGN_LOWER_CENTER);
    assert_int_equal(text.horizontal_overflow, GESSO_LEGACY_OVERFLOW_WIDTH);
    assert_int_equal(text.vertical_overflow, GESSO_LEGACY_OVERFLOW_HEIGHT);
    assert_near(text.line_spacing, 1.5, 0);
    assert_false(text.complex_scripts);
    assert_int_equal(game->report.notice_count, 0);
}

static void the_range_of_best_fit_is_widened_to_hold_the_size(void **state)
{
    assert_int_equal(load_legacy(*state, "  m_FontData: {m_FontSize: 60, m_MaxSize: 40}\n").resize_text_max_size, 60);
    assert_int_equal(load_legacy(*state, "  m_FontData: {m_FontSize: 8, m_MinSize: 10}\n").resize_text_min_size, 8);
}

static void the_built_in_font_measures_as_arial(void **state)
{
    load_legacy(*state, "  m_Text: Sign in\n  m_FontData: {m_Font: " ARIAL ", m_FontSize: 40}\n");
    assert_label_size(*state, 27 + 9 + 22 + 22 + 11 + 9 + 22, 44);
    load_legacy(*state, "  m_Text: Sign in\n  m_FontData: {m_Font: " ARIAL ", m_FontSize: 40, m_FontStyle: 1}\n");
    assert_label_size(*state, 27 + 11 + 24 + 24 + 11 + 11 + 24, 44);
}

static void letters_are_kerned_but_not_after_a_space(void **state)
{
    load_legacy(*state, "  m_Text: l AV\n  m_FontData: {m_Font: " ARIAL ", m_FontSize: 40}\n");
    assert_label_size(*state, 9 + 11 + 27 - 3 + 27, 44);
}

static void a_size_of_zero_is_the_files_import_size(void **state)
{
    project *game = *state;
    write_font_file(game, "Sans.TTF", GUID_A, false, "  fontSize: 40\n");
    gesso_legacy_text text = load_legacy(game, "  m_Text: Sign in\n  m_Material: {fileID: 2100000, guid: " GUID_A "}\n"
                                               "  m_FontData: {m_Font: " FONT_FILE(GUID_A) ", m_FontSize: 0}\n");
    assert_label_size(game, 122, 44);
    assert_false(font_info(game, text.font).shape_all_scripts);
    assert_int_equal(game->report.notice_count, 0);
}

static void only_the_hinted_rendering_modes_are_hinted(void **state)
{
    const char *fields = "  m_FontData: {m_Font: " FONT_FILE(GUID_A) "}\n";
    write_font_file(*state, "Sans.ttf", GUID_A, false, "  fontRenderingMode: 0\n");
    assert_false(font_info(*state, load_legacy(*state, fields).font).legacy_hinting);
    write_font_file(*state, "Sans.ttf", GUID_A, false, "  fontRenderingMode: 1\n");
    assert_true(font_info(*state, load_legacy(*state, fields).font).legacy_hinting);
}

static void only_a_fallback_of_the_same_family_is_the_bold_face(void **state)
{
    project *game = *state;
    write_font_file(game, "Sans.ttf", GUID_A, false,
                    "  fontNames: [Sans]\n  fallbackFontReferences: [" FONT_FILE(GUID_C) ", " FONT_FILE(GUID_B) "]\n");
    write_font_file(game, "Sans-Bold.ttf", GUID_B, true,
                    "  fontNames: [Sans]\n  fallbackFontReferences: [" FONT_FILE(GUID_A) "]\n");
    write_font_file(game, "Other-Bold.ttf", GUID_C, true, "  fontNames: [Other]\n");
    gesso_font font = load_legacy(game, "  m_FontData: {m_Font: " FONT_FILE(GUID_A) "}\n").font;
    gesso_font_links links = gesso_font_links_get(game->ui, font);
    assert_int_equal(links.fallback_count, 2);
    assert_string_equal(font_info(game, links.upright[7]).name, "Assets/Sans-Bold.ttf");
    assert_int_equal(links.italic[4].id, 0);
    gesso_font_links of_bold = gesso_font_links_get(game->ui, links.upright[7]);
    assert_int_equal(of_bold.fallbacks[0].id, font.id);
    assert_int_equal(of_bold.upright[7].id, links.upright[7].id);
}

static void a_font_that_is_baked_on_import_has_no_styles(void **state)
{
    write_font_file(*state, "Sans.ttf", GUID_A, false, "  forceTextureCase: 0\n");
    gesso_legacy_text text =
        load_legacy(*state, "  m_FontData: {m_Font: " FONT_FILE(GUID_A) ", m_FontStyle: 1, m_BestFit: 1}\n");
    assert_false(text.font_style || text.resize_text_for_best_fit);
}

static void a_missing_font_is_reported_and_the_built_in_one_stands_in(void **state)
{
    project *game = *state;
    static const struct {
        const char *content, *cause;
    } files[] = {{NULL, "no such file"}, {"version https://git-lfs.github.com/spec/v1\n", "LFS"}, {"text", "Sans.ttf"}};
    const char *fields = "  m_Text: Sign in\n  m_FontData: {m_Font: " FONT_FILE(GUID_A) ", m_FontSize: 40}\n";
    load_legacy(game, fields);
    assert_int_equal(noticed(game, "missing font", GUID_A), 1);
    write_meta(game, "Sans.ttf", GUID_A, "");
    for (size_t i = 0; i < sizeof(files) / sizeof(files[0]); i++) {
        if (files[i].content) {
            write_file(game, "Sans.ttf", files[i].content);
        }
        load_legacy(game, fields);
        assert_int_equal(noticed(game, "missing font", files[i].cause), 1);
        assert_label_size(game, 122, 44);
    }
}

static gesso_font find_second_bold(void *user, gesso_context *ui, const char *family, const char *style)
{
    (void)user;
    return strcmp(family, "Second") == 0 && strcmp(style, "Bold") == 0 ? gesso_font_builtin(ui) : (gesso_font){0};
}

static void an_absent_file_is_sought_on_the_system_by_its_names(void **state)
{
    project *game = *state;
    game->options.find_family = find_second_bold;
    write_meta(game, "Sans-Bold.otf", GUID_A, "TrueTypeFontImporter:\n  fontSize: 33\n  fontNames: [First, Second]\n");
    gesso_font font = load_legacy(game, "  m_FontData: {m_Font: " FONT_FILE(GUID_A) "}\n").font;
    assert_int_equal(font_info(game, font).legacy_size, 33);
    assert_int_equal(noticed(game, "missing font", "Sans-Bold.otf"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(every_field_is_read),
        PROJECT_TEST(the_range_of_best_fit_is_widened_to_hold_the_size),
        PROJECT_TEST(the_built_in_font_measures_as_arial),
        PROJECT_TEST(letters_are_kerned_but_not_after_a_space),
        PROJECT_TEST(a_size_of_zero_is_the_files_import_size),
        PROJECT_TEST(only_the_hinted_rendering_modes_are_hinted),
        PROJECT_TEST(only_a_fallback_of_the_same_family_is_the_bold_face),
        PROJECT_TEST(a_font_that_is_baked_on_import_has_no_styles),
        PROJECT_TEST(a_missing_font_is_reported_and_the_built_in_one_stands_in),
        PROJECT_TEST(an_absent_file_is_sought_on_the_system_by_its_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
