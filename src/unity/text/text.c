#include "unity/text/text.h"

#include "base/scalar.h"
#include "unity/material.h"
#include "unity/text/font_asset.h"
#include "unity/text/font_file.h"
#include "unity/text/material.h"
#include "unity/text/sprites.h"
#include "unity/text/tags.h"

#include <gesso/text.h>

// clang-format off
const field_mapping gesso__unity_legacy_text_fields[] = {
    {"m_Text", "text", NULL},
    {"m_FontData.m_FontSize", "font_size", NULL},
    {"m_FontData.m_BestFit", "resize_text_for_best_fit", NULL},
    {"m_FontData.m_MinSize", "resize_text_min_size", NULL},
    {"m_FontData.m_MaxSize", "resize_text_max_size", NULL},
    {"m_FontData.m_Alignment", "alignment", NULL},
    {"m_FontData.m_AlignByGeometry", "align_by_geometry", NULL},
    {"m_FontData.m_RichText", "support_rich_text", NULL},
    {"m_FontData.m_HorizontalOverflow", "horizontal_overflow", NULL},
    {"m_FontData.m_VerticalOverflow", "vertical_overflow", NULL},
    {"m_FontData.m_LineSpacing", "line_spacing", NULL},
    {0},
};

const field_mapping gesso__unity_text_fields[] = {
    {"m_text", "text", NULL},
    {"m_fontColor", "color", NULL},
    {"m_isRichText", "rich_text", NULL},
    {"m_parseCtrlCharacters", "parse_ctrl_characters", NULL},
    {"m_isRightToLeft", "is_right_to_left_text", NULL},
    {"m_enableVertexGradient", "enable_vertex_gradient", NULL},
    {"m_tintAllSprites", "tint_all_sprites", NULL},
    {"m_overrideHtmlColors", "override_color_tags", NULL},
    {"m_fontSize", "font_size", NULL},
    {"m_fontWeight", "font_weight", NULL},
    {"m_enableAutoSizing", "enable_auto_sizing", NULL},
    {"m_fontSizeMin", "font_size_min", NULL},
    {"m_fontSizeMax", "font_size_max", NULL},
    {"m_characterSpacing", "character_spacing", NULL},
    {"m_characterHorizontalScale", "character_horizontal_scale", NULL},
    {"m_wordSpacing", "word_spacing", NULL},
    {"m_lineSpacing", "line_spacing", NULL},
    {"m_lineSpacingMax", "line_spacing_adjustment", NULL},
    {"m_paragraphSpacing", "paragraph_spacing", NULL},
    {"m_charWidthMaxAdj", "character_width_adjustment", NULL},
    {"m_TextWrappingMode", "text_wrapping_mode", "m_enableWordWrapping"},
    {"m_wordWrappingRatios", "word_wrapping_ratios", NULL},
    {"m_overflowMode", "overflow_mode", NULL},
    {"m_linkedTextComponent", "linked_text_component", NULL},
    {"m_pageToDisplay", "page_to_display", NULL},
    {"m_firstVisibleCharacter", "first_visible_character", NULL},
    {"m_enableKerning", "kerning", NULL},
    {"m_enableExtraPadding", "extra_padding", NULL},
    {"m_horizontalMapping", "horizontal_mapping", NULL},
    {"m_verticalMapping", "vertical_mapping", NULL},
    {0},
};
// clang-format on

static bool start_text(unity_import *import)
{
    if (!import->text && (import->text = gesso__unity_alloc(import, 1, sizeof(unity_text))) != NULL) {
        import->text->known.memory = import->memory;
    }
    return import->text != NULL;
}

void gesso__unity_finish_legacy_text(const component_import *component)
{
    enum { DYNAMIC = -2 };
    unity_import *import = component->import;
    gesso_legacy_text *text = component->values;
    unity_reference reference = gesso__unity_reference(gesso__unity_field(component->fields, "m_FontData.m_Font"));
    reference.place = reference.place.file ? reference.place : object_place(component->object);
    const unity_font *font = start_text(import) ? gesso__unity_font_file(import, reference) : NULL;
    if (!font) {
        return;
    }
    text->font = font->font;
    text->complex_scripts = false;
    text->resize_text_min_size = min_int(text->resize_text_min_size, text->font_size);
    text->resize_text_max_size = max_int(text->resize_text_max_size, text->font_size);
    // A font that is baked on import has one style, and cannot be fitted.
    if (gesso__unity_integer(import, font->fields, "forceTextureCase", DYNAMIC) == DYNAMIC) {
        int64_t style = gesso__unity_integer(import, component->fields, "m_FontData.m_FontStyle", 0);
        text->font_style = (int32_t)(style & (GESSO_STYLE_BOLD | GESSO_STYLE_ITALIC));
    } else {
        text->resize_text_for_best_fit = false;
    }
    // The material that Unity makes for each font is in no file.
    unity_field material = gesso__unity_field(component->fields, "m_Material");
    if (!reference.is_external || strcmp(gesso__unity_reference(material).guid_text, reference.guid_text) != 0) {
        gesso__unity_apply_material(import, material, &text->color);
    }
}

// Each of an axis's six choices is a bit. With none set it is the first.
static int32_t choice_of_bits(int64_t bits)
{
    for (int32_t choice = 0; choice < 6; choice++) {
        if ((uint64_t)bits >> choice & 1U) {
            return choice;
        }
    }
    return 0;
}

// It has been saved as 4 * row + column, then as both axes' bits in one field, and now as a field for each.
static void read_alignment(unity_import *import, unity_field fields, gesso_text *text)
{
    enum { CONVERTED = 65535, GRID_CELLS = 24, VERTICAL_SHIFT = 256 };
    int64_t both = gesso__unity_integer(import, fields, "m_textAlignment", CONVERTED);
    if (both >= 0 && both < GRID_CELLS) {
        text->horizontal_alignment = (int32_t)(both % 4);
        text->vertical_alignment = (int32_t)(both / 4);
        return;
    }
    int64_t across = both == CONVERTED ? gesso__unity_integer(import, fields, "m_HorizontalAlignment", 0) : both;
    int64_t down = both == CONVERTED ? gesso__unity_integer(import, fields, "m_VerticalAlignment", 0) : both;
    text->horizontal_alignment = choice_of_bits(across);
    text->vertical_alignment = choice_of_bits(down / VERTICAL_SHIFT);
}

// Unity 6 lists OpenType's tags, as one string of little-endian words or as numbers. A lone zero says that the older
// switch still counts.
static bool read_kerning(unity_field fields, bool was_on)
{
    static const char kern_word[] = "6e72656b";
    static const char kern_number[] = "1801810542";
    unity_field features = gesso__unity_field(fields, "m_ActiveFontFeatures");
    const char *words = gesso__unity_text(features);
    if (!field_exists(features) || (!features.edit && strcmp(words, "00000000") == 0)) {
        return was_on;
    }
    // An override may change the length, and leave items as the string has them.
    size_t saved_count = strlen(words) / 8;
    size_t count = features.edit || saved_count == 0 ? gesso__unity_count(features) : saved_count;
    for (uint32_t i = 0; i < count; i++) {
        unity_field item = gesso__unity_item(features, i);
        if (item.item ? strcmp(gesso__unity_text(item), kern_number) == 0
                      : i < saved_count && strncmp(words + 8 * (size_t)i, kern_word, 8) == 0) {
            return true;
        }
    }
    return false;
}

static void read_layout(unity_import *import, unity_field fields, gesso_text *text)
{
    // With auto size, m_fontSize is only the result of the last layout.
    if (text->enable_auto_sizing) {
        text->font_size = gesso__unity_float(import, fields, "m_fontSizeBase", text->font_size);
    }
    text->font_style =
        (int32_t)(gesso__unity_integer(import, fields, "m_fontStyle", 0) & (2 * GESSO_STYLE_HIGHLIGHT - 1));
    text->kerning = read_kerning(fields, text->kerning);
    read_alignment(import, fields, text);
    float margin[4] = {0};
    gesso__unity_numbers(import, fields, "m_margin", margin, 4);
    text->margin = (gesso_text_margin){margin[0], margin[1], margin[2], margin[3]};
}

static void read_rich_text(const component_import *component, gesso_text *text)
{
    unity_import *import = component->import;
    unity_field fields = component->fields;
    unity_field sheet = gesso__unity_style_sheet(import, gesso__unity_field(fields, "m_StyleSheet"));
    int64_t style = gesso__unity_integer(import, fields, "m_TextStyleHashCode", 0);
    text->text = gesso__unity_apply_style(import, text->text ? text->text : "", sheet, style);
    bool has_tags = text->rich_text && strchr(text->text, '<');
    text->sprite_asset = gesso__unity_text_sprites(import, gesso__unity_field(fields, "m_spriteAsset"),
                                                   has_tags && strstr(text->text, "<sprite"));
    if (has_tags) {
        tagged_text tagged = {text->text, sheet, object_place(component->object)};
        gesso__unity_have(import, ARRAY_PUSH(import->load->allocator, import->text->tagged, tagged));
    }
}

void gesso__unity_finish_text(const component_import *component)
{
    unity_import *import = component->import;
    unity_field fields = component->fields;
    gesso_text *text = component->values;
    const unity_font *font =
        start_text(import) ? gesso__unity_font_asset(import, gesso__unity_field(fields, "m_fontAsset")) : NULL;
    if (!font) {
        return;
    }
    text->font = font->font;
    text->complex_scripts = false;
    text->material = gesso__unity_text_material(import, gesso__unity_field(fields, "m_sharedMaterial"), font);
    read_layout(import, fields, text);
    read_rich_text(component, text);
    gesso__unity_read_gradient(import, gesso__unity_field(fields, "m_fontColorGradient"), &text->color_gradient);
    if (text->enable_vertex_gradient) {
        unity_field preset = gesso__unity_field(fields, "m_fontColorGradientPreset");
        gesso__unity_read_gradient_preset(import, preset, &text->color_gradient);
    }
}

// Linking one font can load others.
static void link_fonts(unity_import *import)
{
    for (uint32_t i = 0; i < import->text->fonts.count && !import->failure; i++) {
        const unity_font *font = import->text->fonts.items[i];
        (font->asset_file ? gesso__unity_link_font_asset : gesso__unity_link_font_file)(import, font);
    }
}

// The context's settings change last, so that a failure leaves them as they were.
static void complete_text_mesh_pro(unity_import *import)
{
    gesso__unity_load_tagged_assets(import);
    gesso_font_settings settings = gesso_font_settings_get(import->load->ui);
    gesso__unity_add_global_fallbacks(import, &settings);
    int64_t missing = gesso__unity_integer(import, import->text->settings, "m_missingGlyphCharacter", 0);
    settings.missing_character = missing > 0 && missing <= 0x10FFFF ? (uint32_t)missing : settings.missing_character;
    link_fonts(import);
    if (!import->failure) {
        gesso__unity_check(import, gesso_font_settings_set(import->load->ui, &settings));
    }
}

void gesso__unity_end_text(unity_import *import)
{
    if (!import->text) {
        return;
    }
    if (!import->failure) {
        (import->text->has_read_settings ? complete_text_mesh_pro : link_fonts)(import);
    }
    gesso__free(import->load->allocator, (void *)import->text->fonts.items);
    gesso__free(import->load->allocator, import->text->tagged.items);
}
