// TextMeshProUGUI's fields, in each of their versions.
#include "fonts.h"

static void fields_of_each_type_are_read(void **state)
{
    gesso_text text = load_text(
        *state,
        "  m_Color: {r: 1, g: 1, b: 1, a: 1}\n  m_fontColor: {r: 0, g: 0.5, b: 0, a: 1}\n  m_text: no\n"
        "  m_fontSize: 21\n  m_fontSizeBase: 30\n  m_fontStyle: 37\n  m_overflowMode: 3\n  m_lineSpacingMax: -4\n"
        "  m_characterSpacing: 1.5\n  m_margin: {x: 1, y: 2, z: 3, w: 4}\n  m_isRichText: 0\n"
        "  m_horizontalMapping: 1\n  m_verticalMapping: 2\n"
        "  m_enableVertexGradient: 1\n  m_fontColorGradient: {bottomLeft: {r: 0.25, g: 0, b: 0, a: 1}}\n");
    assert_string_equal(text.text, "no");
    assert_near(text.color.g, 0.5, 0);
    assert_near(text.font_size, 21, 0);
    assert_int_equal(text.font_style, GESSO_STYLE_BOLD | GESSO_STYLE_UNDERLINE | GESSO_STYLE_SMALL_CAPS);
    assert_int_equal(text.overflow_mode, GESSO_TEXT_TRUNCATE);
    assert_near(text.line_spacing_adjustment, -4, 0);
    assert_near(text.character_spacing, 1.5, 0);
    assert_near(text.margin.top, 2, 0);
    assert_near(text.margin.bottom, 4, 0);
    assert_true(text.enable_vertex_gradient && !text.rich_text && !text.complex_scripts);
    assert_int_equal(text.horizontal_mapping, GESSO_MAPPING_LINE);
    assert_int_equal(text.vertical_mapping, GESSO_MAPPING_PARAGRAPH);
    assert_near(text.color_gradient.bottom_left.r, 0.25, 0);
    assert_near(text.color_gradient.top_right.r, 1, 0);
}

static void auto_size_starts_from_the_size_that_was_typed(void **state)
{
    assert_near(load_text(*state, "  m_fontSize: 21\n  m_fontSizeBase: 30\n  m_enableAutoSizing: 1\n").font_size, 30,
                0);
}

static void alignment_is_read_in_its_three_encodings(void **state)
{
    static const struct {
        const char *fields;
        int32_t horizontal, vertical;
    } cases[] = {
        {"  m_textAlignment: 65535\n  m_HorizontalAlignment: 32\n  m_VerticalAlignment: 8192\n",
         GESSO_HORIZONTAL_GEOMETRY, GESSO_VERTICAL_CAPLINE},
        {"  m_textAlignment: 1028\n  m_HorizontalAlignment: 1\n  m_VerticalAlignment: 256\n", GESSO_HORIZONTAL_RIGHT,
         GESSO_VERTICAL_BOTTOM},
        {"  m_textAlignment: 4112\n  m_isAlignmentEnumConverted: 1\n", GESSO_HORIZONTAL_FLUSH, GESSO_VERTICAL_GEOMETRY},
        {"  m_textAlignment: 7\n  m_isAlignmentEnumConverted: 0\n", GESSO_HORIZONTAL_JUSTIFIED, GESSO_VERTICAL_MIDDLE},
        {"  m_textAlignment: 13\n", GESSO_HORIZONTAL_CENTER, GESSO_VERTICAL_BASELINE},
        {"", GESSO_HORIZONTAL_LEFT, GESSO_VERTICAL_TOP},
    };
    for (size_t i = 0; i < sizeof(cases) / sizeof(cases[0]); i++) {
        gesso_text text = load_text(*state, cases[i].fields);
        assert_int_equal(text.horizontal_alignment, cases[i].horizontal);
        assert_int_equal(text.vertical_alignment, cases[i].vertical);
    }
}

static void wrapping_and_kerning_are_read_in_their_old_and_new_forms(void **state)
{
    assert_int_equal(load_text(*state, "  m_enableWordWrapping: 0\n").text_wrapping_mode, GESSO_TEXT_NO_WRAP);
    assert_int_equal(load_text(*state, "  m_TextWrappingMode: 2\n").text_wrapping_mode, GESSO_TEXT_PRESERVE_WHITESPACE);
    assert_false(load_text(*state, "  m_enableKerning: 0\n").kerning);
    assert_true(load_text(*state, "  m_enableKerning: 0\n  m_ActiveFontFeatures: 6167696c6e72656b\n").kerning);
    assert_false(load_text(*state, "  m_enableKerning: 1\n  m_ActiveFontFeatures: \n").kerning);
    assert_true(load_text(*state, "  m_enableKerning: 1\n  m_ActiveFontFeatures: 00000000\n").kerning);
}

static void an_instance_overrides_features_that_were_saved_as_one_string(void **state)
{
    project *game = *state;
    start_file(game, "Label.prefab", GUID_A);
    add_rect(game, 10, "Label", 0, 1, "");
    add_script(game, TEXT_MESH_PRO, 12, 10, "  m_ActiveFontFeatures: 6e72656b\n");
    start_file(game, "Three.unity", NULL);
    add_instance(game, 100, GUID_A, 0, SET(10, "m_Name", "None") SET(12, "m_ActiveFontFeatures.Array.size", "0"), "");
    add_instance(game, 200, GUID_A, 0, SET(10, "m_Name", "More") SET(12, "m_ActiveFontFeatures.Array.size", "2"), "");
    add_instance(game, 300, GUID_A, 0,
                 SET(10, "m_Name", "Other") SET(12, "m_ActiveFontFeatures.Array.size", "1")
                     SET(12, "m_ActiveFontFeatures.Array.data[0]", "1818847073"),
                 "");
    load(game, "Three.unity");
    assert_false(get(game, "None", "text.kerning").integer);
    assert_true(get(game, "More", "text.kerning").integer);
    assert_false(get(game, "Other", "text.kerning").integer);
}

static void a_subclass_is_a_text_and_links_to_another(void **state)
{
    project *game = *state;
    start_file(game, "Pages.prefab", NULL);
    add_rect(game, 10, "First", 0, 1, "  m_Children: [{fileID: 21}]\n");
    add_script(game, GUID_A, 12, 10,
               "  m_Color: {r: 1, g: 1, b: 1, a: 1}\n  m_RaycastTarget: 1\n  m_text: Hi\n  m_fontAsset: {fileID: 0}\n"
               "  m_linkedTextComponent: {fileID: 22}\n");
    add_rect(game, 20, "Second", 11, 1, "");
    add_script(game, TEXT_MESH_PRO, 22, 20, "");
    load(game, "Pages.prefab");
    assert_string_equal(get(game, "First", "text.text").text, "Hi");
    assert_int_equal(get(game, "First", "text.linked_text_component").id, find(game, "First/Second").id);
}

static void the_stock_font_has_a_stand_in_with_its_metrics(void **state)
{
    project *game = *state;
    load_text(game, USES_FONT(STOCK_FONT) "  m_sharedMaterial: {fileID: 2180264, guid: " STOCK_FONT "}\n"
                                          "  m_text: Delete\n  m_fontSize: 14\n");
    assert_label_size(game, 40.54, 15.65);
    assert_int_equal(game->report.notice_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(fields_of_each_type_are_read),
        PROJECT_TEST(auto_size_starts_from_the_size_that_was_typed),
        PROJECT_TEST(alignment_is_read_in_its_three_encodings),
        PROJECT_TEST(wrapping_and_kerning_are_read_in_their_old_and_new_forms),
        PROJECT_TEST(an_instance_overrides_features_that_were_saved_as_one_string),
        PROJECT_TEST(a_subclass_is_a_text_and_links_to_another),
        PROJECT_TEST(the_stock_font_has_a_stand_in_with_its_metrics),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
