// TextMeshPro's materials, sprite assets, gradients and styles, and the tags that name them.
#include "fonts.h"

#include <gesso/material.h>

#define FULL_SHADER "  m_Shader: {fileID: 4800000, guid: 68e6db2ebdc24f95958faec2be5558d6}\n"
#define MOBILE_SHADER "  m_Shader: {fileID: 4800000, guid: fe393ace9b354375a9cb14cdbbc28be4}\n"
#define USES_PRESET "  m_sharedMaterial: {fileID: 2100000, guid: " GUID_B "}\n"
#define FOR_ATLAS_OF(guid) \
    "  m_SavedProperties:\n    m_TexEnvs:\n    - _MainTex: {m_Texture: {fileID: 28, guid: " guid "}}\n"
#define SHEET "  spriteSheet: {fileID: 2800000, guid: " GUID_E "}\n"
#define STYLE(name, hash, opening, closing)                                             \
    "  - {m_Name: " name ", m_HashCode: " #hash ", m_OpeningDefinition: '" opening "'," \
    " m_ClosingDefinition: '" closing "'}\n"

static void write_preset(project *game, const char *path, const char *fields)
{
    start_file(game, path, GUID_B);
    append(game, "--- !u!21 &2100000\nMaterial:\n  m_Name: Preset\n%s", fields);
}

static gesso_material_info material_info(project *game, gesso_material material)
{
    gesso_material_info info;
    assert_ok(gesso_material_get(game->ui, material, &info));
    return info;
}

static gesso_material_info load_preset(project *game, const char *fields)
{
    write_preset(game, "Preset.mat", fields);
    return material_info(game, load_text(game, USES_PRESET).material);
}

static uint32_t white(int x, int y)
{
    (void)x, (void)y;
    return 0xFFFFFFFF;
}

static void a_fonts_own_material_is_made_once(void **state)
{
    project *game = *state;
    write_font_asset(game, "A.asset", GUID_A, "A", ONE_CHARACTER(65, 6) "  material: {fileID: 21}\n");
    append(game, "--- !u!21 &21\nMaterial:\n" MOBILE_SHADER "  m_SavedProperties:\n    m_TexEnvs:\n"
                 "    - _MainTex: {m_Texture: {fileID: 28}}\n    m_Floats:\n    - _GradientScale: 6\n");
    gesso_text text = load_text(game, USES_FONT(GUID_A) "  m_sharedMaterial: {fileID: 21, guid: " GUID_A "}\n");
    assert_int_equal(gesso_font_links_get(game->ui, text.font).material.id, text.material.id);
    assert_int_equal(material_info(game, text.material).font.id, text.font.id);
    assert_near(material_info(game, text.material).gradient_scale, 6, 0);
}

static void the_full_shader_has_every_effect(void **state)
{
    project *game = *state;
    write_picture(game, "Gold.png", GUID_E, 2, 2, white, "");
    gesso_material_info info =
        load_preset(game, FULL_SHADER
                    "  m_ValidKeywords: [GLOW_ON, BEVEL_ON, UNDERLAY_INNER]\n  m_InvalidKeywords: [RATIOS_OFF]\n"
                    "  m_SavedProperties:\n    m_TexEnvs:\n"
                    "    - _FaceTex: {m_Texture: {fileID: 2800000, guid: " GUID_E "}, m_Scale: {x: 2, y: 3}}\n"
                    "    m_Floats:\n    - _OutlineWidth: 0.25\n    - _ShaderFlags: 1\n    - _UnderlayOffsetY: -0.5\n"
                    "    - _MaskSoftnessX: 12\n"
                    "    m_Colors:\n    - _GlowColor: {r: 0.75, g: 0, b: 0, a: 1}\n");
    assert_int_equal(info.variant, GESSO_MATERIAL_FULL);
    assert_true(info.glow && info.face_texture.id && !info.scale_ratios);
    assert_int_equal(info.bevel_type, GESSO_SIDE_INNER);
    assert_int_equal(info.underlay, GESSO_SIDE_INNER);
    assert_near(info.face_tiling.y, 3, 0);
    assert_near(info.outline_width, 0.25, 0);
    assert_near(info.underlay_offset_y, -0.5, 0);
    assert_near(info.mask_softness_x, 12, 0);
    assert_near(info.glow_color.r, 0.75, 0);
}

static void the_mobile_shader_needs_a_keyword_for_its_outline(void **state)
{
    gesso_material_info info = load_preset(
        *state, MOBILE_SHADER "  m_ShaderKeywords: NO_OUTLINE_ON UNDERLAY_ON GLOW_ON\n  m_SavedProperties:\n"
                              "    m_Floats:\n    - first: {name: _FaceDilate}\n      second: 0.5\n");
    assert_int_equal(info.variant, GESSO_MATERIAL_MOBILE);
    assert_false(info.outline || info.glow);
    assert_int_equal(info.underlay, GESSO_SIDE_OUTER);
    assert_near(info.face_dilate, 0.5, 0);
    assert_true(load_preset(*state, MOBILE_SHADER "  m_ShaderKeywords: UNDERLAY_ON OUTLINE_ON\n").outline);
}

static void other_shaders_are_told_by_name(void **state)
{
    project *game = *state;
    write_meta(game, "TMP_SDF Overlay.shader", GUID_C, "");
    write_meta(game, "Wobble.shader", GUID_D, "");
    assert_int_equal(load_preset(game, "  m_Shader: {fileID: 4800000, guid: " GUID_C "}\n").variant,
                     GESSO_MATERIAL_FULL);
    assert_int_equal(game->report.notice_count, 0);
    load_preset(game, "  m_Shader: {fileID: 4800000, guid: " GUID_D "}\n");
    assert_int_equal(noticed(game, "shader not understood", "Wobble"), 1);
}

static void a_preset_for_another_font_gives_way_to_the_fonts_own(void **state)
{
    project *game = *state;
    write_font_asset(game, "A.asset", GUID_A, "A", ONE_CHARACTER(65, 6));
    write_font_asset(game, "C.asset", GUID_C, "C", ONE_CHARACTER(65, 6));
    write_preset(game, "Preset.mat", FULL_SHADER FOR_ATLAS_OF(GUID_C));
    assert_int_equal(load_text(game, USES_FONT(GUID_A) USES_PRESET).material.id, 0);
    gesso_text text = load_text(game, USES_FONT(GUID_C) USES_PRESET);
    assert_int_equal(material_info(game, text.material).font.id, text.font.id);
}

static void sprite_assets_are_read_in_both_formats(void **state)
{
    project *game = *state;
    write_picture(game, "Icons.png", GUID_E, 8, 8, white, "");
    write_asset(game, "New.asset", GUID_A, "New", SHEET "  fallbackSpriteAssets: [" ASSET(GUID_B) "]\n");
    append(game, "  m_SpriteGlyphTable:\n" GLYPH(3, 4, 0) GLYPH(5, 7, 0));
    append(game, "  m_SpriteCharacterTable:\n  - {m_Name: coin, m_Unicode: 65534, m_GlyphIndex: 5, m_Scale: 1.5}\n");
    write_asset(game, "Old.asset", GUID_B, "Old", SHEET "  fallbackSpriteAssets: [" ASSET(GUID_A) "]\n");
    append(game, "  spriteInfoList:\n  - {name: star, unicode: 9733, x: 2, y: 3, width: 4, height: 5, xAdvance: 6}\n");
    write_settings(game, "  m_defaultSpriteAsset: " ASSET(GUID_A) "\n");
    gesso_text_sprites_info info;
    assert_ok(gesso_text_sprites_get(game->ui, load_text(game, "").sprite_asset, &info));
    assert_int_equal(info.sprite_count, 1);
    assert_string_equal(info.sprites[0].name, "coin");
    assert_int_equal(info.sprites[0].code, 0);
    assert_near(info.sprites[0].metrics.advance, 7, 0);
    assert_near(info.sprites[0].scale, 1.5, 0);
    assert_ok(gesso_text_sprites_get(game->ui, info.fallbacks[0], &info));
    assert_int_equal(info.sprites[0].code, 9733);
    assert_near(info.sprites[0].rect.y, 3, 0);
}

static void missing_default_sprites_are_reported_only_if_used(void **state)
{
    project *game = *state;
    write_settings(game, "  m_defaultSpriteAsset: " ASSET(GUID_A) "\n");
    load_text(game, "  m_text: <b>plain\n");
    assert_int_equal(game->report.notice_count, 0);
    load_text(game, "  m_text: <sprite=0>\n");
    assert_int_equal(noticed(game, "missing sprite asset", GUID_A), 1);
    assert_int_equal(game->report.notice_count, 1);
}

static void a_gradient_preset_replaces_the_texts_own(void **state)
{
    write_asset(*state, "Dusk.asset", GUID_A, "Dusk", "  topLeft: {r: 0.5, g: 0, b: 0, a: 1}\n");
    gesso_text text =
        load_text(*state, "  m_enableVertexGradient: 1\n  m_fontColorGradientPreset: " ASSET(GUID_A) "\n");
    assert_near(text.color_gradient.top_left.r, 0.5, 0);
}

static void a_texts_style_comes_from_its_own_sheet_before_the_projects(void **state)
{
    project *game = *state;
    write_asset(game, "Usual.asset", GUID_A, "Usual", "  m_StyleList:\n" STYLE("H1", 2425, "<b>", "</b>"));
    write_asset(game, "Own.asset", GUID_B, "Own", "  m_StyleList:\n" STYLE("H1", 2425, "<i>", "</i>"));
    write_settings(game, "  m_defaultStyleSheet: " ASSET(GUID_A) "\n");
    assert_string_equal(load_text(game, "  m_text: Hi\n  m_TextStyleHashCode: 2425\n").text, "<b>Hi</b>");
    assert_string_equal(
        load_text(game, "  m_text: Hi\n  m_TextStyleHashCode: 2425\n  m_StyleSheet: " ASSET(GUID_B) "\n").text,
        "<i>Hi</i>");
}

static void tags_find_assets_under_resources_as_the_settings_say(void **state)
{
    project *game = *state;
    write_font_asset(game, "UI/Resources/Type/wide.asset", GUID_A, "wide", ONE_CHARACTER(65, 30));
    write_preset(game, "Resources/Type/Gold Leaf.mat", FULL_SHADER);
    write_asset(game, "Resources/Color Gradient Presets/Dusk.asset", GUID_D, "Dusk", "  topLeft: {r: 1}\n");
    write_asset(game, "Styles.asset", GUID_C, "Styles", "  m_StyleList:\n");
    append(game, STYLE("Title", 1, "<font=\"Wide\" material=\"Gold Leaf\">", "</font>"));
    write_settings(game, "  m_defaultFontAssetPath: Type/\n  m_defaultStyleSheet: " ASSET(GUID_C) "\n");
    load_text(game, "  m_fontSize: 20\n  m_text: <gradient=\"Dusk\"><style=\"Title\">A</style>\n");
    assert_near(get(game, "Label", "size_delta").numbers[0], 60, 0.011);
    assert_int_equal(game->report.notice_count, 0);
}

static void a_name_with_spaces_needs_no_quotes(void **state)
{
    project *game = *state;
    write_font_asset(game, "Resources/Fonts & Materials/Wide SDF.asset", GUID_A, "Wide SDF", ONE_CHARACTER(65, 30));
    write_preset(game, "Resources/Fonts & Materials/Gold Leaf.mat", FULL_SHADER);
    load_text(game, "  m_fontSize: 20\n  m_text: <font=Wide SDF material=Gold Leaf>A\n");
    assert_near(get(game, "Label", "size_delta").numbers[0], 60, 0.011);
    assert_int_equal(game->report.notice_count, 0);
}

static void a_failed_load_leaves_styles_and_gradients_as_they_were(void **state)
{
    project *game = *state;
    assert_ok(gesso_text_style_define(game->ui, "old", "1", ""));
    write_file(game, "bad.gesso.yaml",
               "gesso: 1\nroot: {}\ntext_styles: {old: {opening: '22'}, new: {}}\ntext_gradients: {dusk: {}}\n"
               "font_settings: {default_font: none_such}\n");
    assert_int_equal(try_load(game, "bad.gesso.yaml"), GESSO_ERROR_BAD_FILE);
    gesso_node label = gesso_node_create(game->ui, gesso_root(game->ui), "Label");
    assert_ok(gesso_node_set_text(game->ui, label, "<style=old><style=new><gradient=dusk>"));
    gesso_text_info info;
    assert_ok(gesso_text_get_info(game->ui, label, &info));
    assert_int_equal(info.character_count, sizeof "1<style=new><gradient=dusk>" - 1);
}

static void tags_that_name_nothing_are_reported(void **state)
{
    project *game = *state;
    write_font_asset(game, "Fonts & Materials/Outside.asset", GUID_A, "Outside", ONE_CHARACTER(65, 30));
    load_text(game,
              "  m_text: <font=\"Outside\"><font=default><sprite=\"Icons\" index=1><STYLE=H9> < font=x <style=\n");
    assert_int_equal(noticed(game, "missing font", "Outside"), 1);
    assert_int_equal(noticed(game, "missing sprite asset", "Icons"), 1);
    assert_int_equal(noticed(game, "missing style", "H9"), 1);
    assert_int_equal(game->report.notice_count, 3);
}

static void running_out_of_memory_at_any_point_is_an_error(void **state)
{
    project *game = *state;
    write_picture(game, "Icons.png", GUID_E, 8, 8, white, "");
    write_asset(game, "Resources/Sprite Assets/Icons.asset", GUID_D, "Icons",
                SHEET "  spriteInfoList: [{name: star}]\n");
    write_font_asset(game, "A.asset", GUID_A, "A", ONE_CHARACTER(65, 6));
    write_preset(game, "Preset.mat", FULL_SHADER FOR_ATLAS_OF(GUID_A));
    write_font_file(game, "Sans.ttf", GUID_C, false, "  fallbackFontReferences: [" FONT_FILE(GUID_C) "]\n");
    write_settings(game, "  m_fallbackFontAssets: [" ASSET(GUID_A) ", " ASSET(STOCK_FONT) "]\n");
    start_file(game, "Level.unity", NULL);
    add_rect(game, 10, "Text", 0, 1, "");
    add_script(game, TEXT_MESH_PRO, 12, 10,
               USES_FONT(GUID_A) USES_PRESET "  m_text: <sprite=\"Icons\"><font=\"None\">\n");
    add_rect(game, 20, "Legacy", 0, 1, "");
    add_script(game, LEGACY_TEXT, 22, 20, "  m_FontData: {m_Font: " FONT_FILE(GUID_C) "}\n");
    assert_any_allocation_may_fail(game, "/game/Assets/Level.unity", 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(a_fonts_own_material_is_made_once),
        PROJECT_TEST(the_full_shader_has_every_effect),
        PROJECT_TEST(the_mobile_shader_needs_a_keyword_for_its_outline),
        PROJECT_TEST(other_shaders_are_told_by_name),
        PROJECT_TEST(a_preset_for_another_font_gives_way_to_the_fonts_own),
        PROJECT_TEST(sprite_assets_are_read_in_both_formats),
        PROJECT_TEST(missing_default_sprites_are_reported_only_if_used),
        PROJECT_TEST(a_gradient_preset_replaces_the_texts_own),
        PROJECT_TEST(a_texts_style_comes_from_its_own_sheet_before_the_projects),
        PROJECT_TEST(tags_find_assets_under_resources_as_the_settings_say),
        PROJECT_TEST(a_name_with_spaces_needs_no_quotes),
        PROJECT_TEST(a_failed_load_leaves_styles_and_gradients_as_they_were),
        PROJECT_TEST(tags_that_name_nothing_are_reported),
        PROJECT_TEST(running_out_of_memory_at_any_point_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
