// TextMeshPro's font assets and settings.
#include "fonts.h"

#include <string.h>

#define TEXT_IN(guid, text) USES_FONT(guid) "  m_fontSize: 20\n  m_text: " text "\n"
#define DYNAMIC(guid) "  m_AtlasPopulationMode: 1\n  m_SourceFontFile: " FONT_FILE(guid) "\n"

static gesso_texture_info atlas_of(project *game, gesso_font font, uint32_t index)
{
    gesso_font_info info = font_info(game, font);
    assert_true(index < info.atlas_count);
    gesso_texture_info atlas;
    assert_ok(gesso_texture_get(game->ui, info.atlases[index], &atlas));
    return atlas;
}

static bool has_character(project *game, gesso_font font, uint32_t code)
{
    gesso_glyph_metrics metrics;
    return gesso_font_glyph(game->ui, font, code, &metrics) == GESSO_OK;
}

static void a_static_asset_gives_its_advances_kerning_and_atlases(void **state)
{
    project *game = *state;
    write_font_file(game, "Sans.ttf", GUID_B, false, "");
    write_asset(game, "Blocks.asset", GUID_A, "Blocks", FACE "  m_AtlasPadding: 4\n  boldSpacing: 3\n");
    append(game, "  m_SourceFontFileGUID: " GUID_B "\n  m_AtlasTextures: [{fileID: 28}, {fileID: 29}, {fileID: 0}]\n");
    append(game, "  m_GlyphTable:\n" GLYPH(7, 6, 0) GLYPH(9, 5, 1));
    append(game, "  m_CharacterTable:\n" CHARACTER(65, 7) CHARACTER(86, 9));
    append(game, "  m_FontFeatureTable:\n    m_GlyphPairAdjustmentRecords:\n"
                 "    - m_FirstAdjustmentRecord: {m_GlyphIndex: 7, m_GlyphValueRecord: {m_XAdvance: -1.5}}\n"
                 "      m_SecondAdjustmentRecord: {m_GlyphIndex: 9}\n");
    add_atlas(game, 28, "001fA0ff");
    add_atlas(game, 29, "01020304");
    gesso_font font = load_text(game, TEXT_IN(GUID_A, "AV")).font;
    assert_label_size(game, (6 - 1.5 + 5) * 2, 20);
    assert_memory_equal(atlas_of(game, font, 0).pixels, "\xA0\xFF\x00\x1F", 4);
    assert_memory_equal(atlas_of(game, font, 1).pixels, "\x03\x04\x01\x02", 4);
    assert_near(font_info(game, font).padding, 4, 0);
    assert_near(font_info(game, font).bold_spacing, 3, 0);
    assert_false(has_character(game, font, 'B'));
    assert_int_equal(game->report.notice_count, 0);
}

static void an_old_asset_is_measured_from_the_top_and_by_code_point(void **state)
{
    project *game = *state;
    write_font_asset(game, "Old.asset", GUID_A, "Old",
                     "  m_fontInfo: {PointSize: 10, Scale: 1, LineHeight: 12, Ascender: 9, Descender: -2, Padding: 3,"
                     " AtlasHeight: 2, TabWidth: 30}\n  atlas: {fileID: 28}\n  tabSize: 10\n  m_glyphInfoList:\n"
                     "  - {id: 65, x: 1, y: 0, width: 1, height: 1, yOffset: 5, xAdvance: 6, scale: 1}\n"
                     "  - {id: 32, x: 4, y: 5, width: 3, height: 11, yOffset: 9, xAdvance: 3, scale: 1}\n"
                     "  m_kerningInfo:\n    kerningPairs:\n    - {m_FirstGlyph: 65, m_SecondGlyph: 65, xOffset: -1}\n");
    gesso_font_info info = font_info(game, load_text(game, TEXT_IN(GUID_A, "AA A")).font);
    assert_label_size(game, (6 - 1 + 6 + 3 + 6) * 2, 22);
    assert_near(info.glyphs[0].rect.y, 1, 0);
    assert_near(info.glyphs[1].metrics.width, 0, 0);
    assert_near(info.face.tab_width * info.tab_count, 30, 1e-5);
}

static void a_dynamic_asset_takes_the_rest_from_its_file(void **state)
{
    project *game = *state;
    write_font_file(game, "Sans.ttf", GUID_B, false, "");
    write_font_asset(game, "Cached.asset", GUID_A, "Cached", DYNAMIC(GUID_B) ONE_CHARACTER(65, 9));
    // An H is 1479 of 2048 units wide.
    load_text(game, TEXT_IN(GUID_A, "AH"));
    assert_near(get(game, "Label", "size_delta").numbers[0], 18 + 20 * 1479 / 2048.0, 0.03);

    write_asset(game, "Empty.asset", GUID_C, "Empty",
                DYNAMIC(GUID_B) FACE "  m_GlyphTable: []\n  m_AtlasTextures: [{fileID: 28}]\n"
                                     "--- !u!28 &28\nTexture2D:\n  m_Width: 0\n  m_Height: 0\n  _typelessdata: \n");
    assert_true(has_character(game, load_text(game, TEXT_IN(GUID_C, "H")).font, 'H'));
    assert_int_equal(game->report.notice_count, 0);
}

static void a_dynamic_asset_without_its_file_keeps_what_it_cached(void **state)
{
    project *game = *state;
    write_font_asset(game, "Cached.asset", GUID_A, "Cached", DYNAMIC(GUID_B) ONE_CHARACTER(65, 9));
    load_text(game, TEXT_IN(GUID_A, "A"));
    assert_label_size(game, 18, 20);
    assert_int_equal(noticed(game, "missing font", GUID_B), 1);
}

static gesso_font find_wide_blocks(void *user, gesso_context *ui, const char *family, const char *style)
{
    (void)user;
    return strcmp(family, "Blocks") == 0 && strcmp(style, "Wide") == 0 ? gesso_font_builtin(ui) : (gesso_font){0};
}

static void a_system_asset_is_found_by_family_and_style(void **state)
{
    project *game = *state;
    write_asset(game, "System.asset", GUID_A, "System", FACE "  m_AtlasPopulationMode: 2\n");
    load_text(game, TEXT_IN(GUID_A, "H"));
    assert_int_equal(noticed(game, "missing font", "no font Blocks"), 1);
    game->options.find_family = find_wide_blocks;
    assert_string_equal(font_info(game, load_text(game, TEXT_IN(GUID_A, "H")).font).name, "System");
    assert_int_equal(game->report.notice_count, 0);
}

static uint32_t alpha_by_place(int x, int y)
{
    return (uint32_t)(1 + x + 2 * y);
}

static void an_atlas_may_be_a_picture(void **state)
{
    project *game = *state;
    write_picture(game, "Atlas.png", GUID_B, 2, 2, alpha_by_place, "");
    write_asset(game, "Blocks.asset", GUID_A, "Blocks",
                FACE "  m_AtlasTextures: [{fileID: 2800000, guid: " GUID_B "}]\n");
    append(game, "  m_GlyphTable:\n" GLYPH(1, 6, 0) "  m_CharacterTable:\n" CHARACTER(65, 1));
    gesso_texture_info atlas = atlas_of(game, load_text(game, TEXT_IN(GUID_A, "A")).font, 0);
    assert_int_equal(atlas.format, GESSO_TEXTURE_ALPHA);
    assert_memory_equal(atlas.pixels, "\x01\x02\x03\x04", 4);
}

static void a_damaged_atlas_is_reported_and_layout_alone_does_not_decode_it(void **state)
{
    project *game = *state;
    write_asset(game, "Blocks.asset", GUID_A, "Blocks", ONE_CHARACTER(65, 6));
    add_atlas(game, 28, "001f");
    assert_int_equal(load_text(game, TEXT_IN(GUID_A, "A")).font.id, gesso_font_builtin(game->ui).id);
    assert_int_equal(noticed(game, "missing font", "Blocks.asset: its atlas is cut short"), 1);

    write_asset(game, "Blocks.asset", GUID_A, "Blocks", ONE_CHARACTER(65, 6));
    add_atlas(game, 28, "001f0g00");
    load_text(game, TEXT_IN(GUID_A, "A"));
    assert_int_equal(noticed(game, "missing font", "not hexadecimal"), 1);
    game->options.pixels = false;
    load_text(game, TEXT_IN(GUID_A, "A"));
    assert_label_size(game, 12, 20);
}

static void fallbacks_and_weights_may_form_a_ring(void **state)
{
    project *game = *state;
    write_font_asset(
        game, "A.asset", GUID_A, "A",
        ONE_CHARACTER(65, 6) "  m_FallbackFontAssetTable: [{fileID: 0}, " ASSET(
            GUID_B) "]\n"
                    "  m_FontWeightTable: [{}, {}, {}, {}, {}, {}, {}, {regularTypeface: " ASSET(GUID_C) "}]\n");
    write_font_asset(game, "B.asset", GUID_B, "B",
                     ONE_CHARACTER(66, 4) "  m_FallbackFontAssetTable: [" ASSET(GUID_A) "]\n");
    write_font_asset(game, "C.asset", GUID_C, "C", ONE_CHARACTER(65, 8));
    write_font_asset(game, "Unused.asset", GUID_D, "Unused", ONE_CHARACTER(65, 8));
    gesso_font font = load_text(game, TEXT_IN(GUID_A, "AB")).font;
    assert_label_size(game, (6 + 4) * 2, 20);
    gesso_font_links links = gesso_font_links_get(game->ui, font);
    assert_int_equal(gesso_font_links_get(game->ui, links.fallbacks[0]).fallbacks[0].id, font.id);
    assert_string_equal(font_info(game, links.upright[7]).name, "C");
    assert_int_equal(gesso_font_find(game->ui, "Unused").id, 0);
}

static void the_settings_give_the_default_font_fallbacks_and_missing_character(void **state)
{
    project *game = *state;
    write_font_asset(game, "A.asset", GUID_A, "A", ONE_CHARACTER(65, 6));
    write_font_asset(game, "B.asset", GUID_B, "B", ONE_CHARACTER(66, 4));
    write_settings(game, "  m_defaultFontAsset: " ASSET(GUID_A) "\n  m_fallbackFontAssets: [" ASSET(
                             GUID_B) "]\n"
                                     "  m_missingGlyphCharacter: 65\n");
    load_text(game, TEXT_IN(GUID_C, "\"AB\\u4E2D\""));
    assert_label_size(game, (6 + 4 + 6) * 2, 20);
    assert_int_equal(noticed(game, "missing font", GUID_C), 1);
}

static void a_failed_load_leaves_no_fonts_or_settings(void **state)
{
    project *game = *state;
    write_font_asset(game, "A.asset", GUID_A, "A", ONE_CHARACTER(65, 6));
    write_settings(game, "  m_fallbackFontAssets: [" ASSET(GUID_A) "]\n");
    start_file(game, "Bad.prefab", NULL);
    add_rect(game, 10, "Label", 0, 2, "");
    add_script(game, TEXT_MESH_PRO, 12, 10, TEXT_IN(GUID_A, "A"));
    add_script(game, SHADOW, 13, 10, "  m_EffectDistance: {x: NaN, y: 0}\n");
    assert_int_equal(try_load(game, "Bad.prefab"), GESSO_ERROR_BAD_FILE);
    assert_int_equal(gesso_font_find(game->ui, "A").id, 0);
    assert_int_equal(gesso_font_settings_get(game->ui).fallback_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(a_static_asset_gives_its_advances_kerning_and_atlases),
        PROJECT_TEST(an_old_asset_is_measured_from_the_top_and_by_code_point),
        PROJECT_TEST(a_dynamic_asset_takes_the_rest_from_its_file),
        PROJECT_TEST(a_dynamic_asset_without_its_file_keeps_what_it_cached),
        PROJECT_TEST(a_system_asset_is_found_by_family_and_style),
        PROJECT_TEST(an_atlas_may_be_a_picture),
        PROJECT_TEST(a_damaged_atlas_is_reported_and_layout_alone_does_not_decode_it),
        PROJECT_TEST(fallbacks_and_weights_may_form_a_ring),
        PROJECT_TEST(the_settings_give_the_default_font_fallbacks_and_missing_character),
        PROJECT_TEST(a_failed_load_leaves_no_fonts_or_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
