#include "unity/text/tables.h"

#include "base/scalar.h"

static const struct {
    const char *field, *old_field;
    size_t offset;
} face_fields[] = {
    {"m_PointSize", "PointSize", offsetof(gesso_face_metrics, point_size)},
    {"m_Scale", "Scale", offsetof(gesso_face_metrics, scale)},
    {"m_LineHeight", "LineHeight", offsetof(gesso_face_metrics, line_height)},
    {"m_AscentLine", "Ascender", offsetof(gesso_face_metrics, ascent)},
    {"m_DescentLine", "Descender", offsetof(gesso_face_metrics, descent)},
    {"m_CapLine", "CapHeight", offsetof(gesso_face_metrics, cap_line)},
    {"m_MeanLine", "CenterLine", offsetof(gesso_face_metrics, mean_line)},
    {"m_Baseline", "Baseline", offsetof(gesso_face_metrics, baseline)},
    {"m_SuperscriptOffset", "SuperscriptOffset", offsetof(gesso_face_metrics, superscript_offset)},
    {"m_SuperscriptSize", "SubSize", offsetof(gesso_face_metrics, superscript_size)},
    {"m_SubscriptOffset", "SubscriptOffset", offsetof(gesso_face_metrics, subscript_offset)},
    {"m_SubscriptSize", "SubSize", offsetof(gesso_face_metrics, subscript_size)},
    {"m_UnderlineOffset", "Underline", offsetof(gesso_face_metrics, underline_offset)},
    {"m_UnderlineThickness", "UnderlineThickness", offsetof(gesso_face_metrics, underline_thickness)},
    {"m_StrikethroughOffset", "strikethrough", offsetof(gesso_face_metrics, strikethrough_offset)},
    {"m_TabWidth", "TabWidth", offsetof(gesso_face_metrics, tab_width)},
};

static gesso_face_metrics read_face(unity_import *import, unity_field fields, bool is_old)
{
    gesso_face_metrics face = {0};
    for (size_t i = 0; i < COUNT_OF(face_fields); i++) {
        float value = gesso__unity_float(import, fields, is_old ? face_fields[i].old_field : face_fields[i].field, 0);
        memcpy((char *)&face + face_fields[i].offset, &value, sizeof(value));
    }
    face.scale = face.scale > 0.0F ? face.scale : 1.0F;
    face.superscript_size = face.superscript_size > 0.0F ? face.superscript_size : 1.0F;
    face.subscript_size = face.subscript_size > 0.0F ? face.subscript_size : 1.0F;
    return face;
}

gesso_face_metrics gesso__unity_face(unity_import *import, unity_field asset)
{
    return read_face(import, gesso__unity_field(asset, "m_FaceInfo"), false);
}

static uint32_t read_index(unity_import *import, unity_field row, const char *path)
{
    return (uint32_t)gesso__unity_integer(import, row, path, 0);
}

gesso_baked_glyph gesso__unity_glyph(unity_import *import, unity_field row)
{
    unity_field metrics = gesso__unity_field(row, "m_Metrics");
    unity_field rect = gesso__unity_field(row, "m_GlyphRect");
    return (gesso_baked_glyph){
        .index = read_index(import, row, "m_Index"),
        .metrics = {gesso__unity_float(import, metrics, "m_Width", 0),
                    gesso__unity_float(import, metrics, "m_Height", 0),
                    gesso__unity_float(import, metrics, "m_HorizontalBearingX", 0),
                    gesso__unity_float(import, metrics, "m_HorizontalBearingY", 0),
                    gesso__unity_float(import, metrics, "m_HorizontalAdvance", 0)},
        .scale = gesso__unity_float(import, row, "m_Scale", 1),
        .atlas = read_index(import, row, "m_AtlasIndex"),
        .rect = {gesso__unity_float(import, rect, "m_X", 0), gesso__unity_float(import, rect, "m_Y", 0),
                 gesso__unity_float(import, rect, "m_Width", 0), gesso__unity_float(import, rect, "m_Height", 0)},
    };
}

gesso_baked_glyph gesso__unity_old_glyph(unity_import *import, unity_field row)
{
    float rect[4] = {0};
    gesso__unity_field_numbers(import, row, "glyph", rect, 4);
    return (gesso_baked_glyph){
        .index = read_index(import, row, "id"),
        .metrics = {rect[2], rect[3], gesso__unity_float(import, row, "xOffset", 0),
                    gesso__unity_float(import, row, "yOffset", 0), gesso__unity_float(import, row, "xAdvance", 0)},
        .scale = gesso__unity_float(import, row, "scale", 1),
        .rect = {rect[0], rect[1], rect[2], rect[3]},
    };
}

static gesso_glyph_adjustment read_adjustment(unity_import *import, unity_field record)
{
    unity_field values = gesso__unity_field(record, "m_GlyphValueRecord");
    return (gesso_glyph_adjustment){gesso__unity_float(import, values, "m_XPlacement", 0),
                                    gesso__unity_float(import, values, "m_YPlacement", 0),
                                    gesso__unity_float(import, values, "m_XAdvance", 0)};
}

static gesso_glyph_pair read_pair(unity_import *import, unity_field row)
{
    unity_field first = gesso__unity_field(row, "m_FirstAdjustmentRecord");
    unity_field second = gesso__unity_field(row, "m_SecondAdjustmentRecord");
    return (gesso_glyph_pair){read_index(import, first, "m_GlyphIndex"), read_index(import, second, "m_GlyphIndex"),
                              read_adjustment(import, first), read_adjustment(import, second)};
}

static gesso_glyph_adjustment read_old_adjustment(unity_import *import, unity_field values)
{
    return (gesso_glyph_adjustment){gesso__unity_float(import, values, "xPlacement", 0),
                                    gesso__unity_float(import, values, "yPlacement", 0),
                                    gesso__unity_float(import, values, "xAdvance", 0)};
}

// The earliest versions have other names, and one number for a pair.
static gesso_glyph_pair read_old_pair(unity_import *import, unity_field row)
{
    bool is_earliest = field_exists(gesso__unity_field(row, "AscII_Left"));
    gesso_glyph_pair pair = {read_index(import, row, is_earliest ? "AscII_Left" : "m_FirstGlyph"),
                             read_index(import, row, is_earliest ? "AscII_Right" : "m_SecondGlyph"),
                             read_old_adjustment(import, gesso__unity_field(row, "m_FirstGlyphAdjustments")),
                             read_old_adjustment(import, gesso__unity_field(row, "m_SecondGlyphAdjustments"))};
    if (pair.first.advance == 0.0F) {
        pair.first.advance = gesso__unity_float(import, row, is_earliest ? "XadvanceOffset" : "xOffset", 0);
    }
    return pair;
}

static void read_pairs(unity_import *import, unity_field rows, gesso_glyph_pair (*read)(unity_import *, unity_field),
                       gesso_font_info *info)
{
    gesso_glyph_pair *pairs = gesso__unity_alloc(import, gesso__unity_count(rows), sizeof(*pairs));
    info->pairs = pairs;
    for (uint32_t i = 0; pairs && i < gesso__unity_count(rows); i++) {
        pairs[info->pair_count++] = read(import, gesso__unity_item(rows, i));
    }
}

static void read_current_tables(unity_import *import, unity_field asset, gesso_font_info *info)
{
    info->face = gesso__unity_face(import, asset);
    info->face_index = (int32_t)(read_index(import, asset, "m_FaceInfo.m_FaceIndex") & 0xFFFFU);
    info->padding = gesso__unity_float(import, asset, "m_AtlasPadding", info->padding);
    info->bitmap = (read_index(import, asset, "m_AtlasRenderMode") & 0x10U) != 0;

    unity_field rows = gesso__unity_field(asset, "m_GlyphTable");
    gesso_baked_glyph *glyphs = gesso__unity_alloc(import, gesso__unity_count(rows), sizeof(*glyphs));
    info->glyphs = glyphs;
    for (uint32_t i = 0; glyphs && i < gesso__unity_count(rows); i++) {
        glyphs[info->glyph_count++] = gesso__unity_glyph(import, gesso__unity_item(rows, i));
    }
    rows = gesso__unity_field(asset, "m_CharacterTable");
    gesso_baked_character *characters = gesso__unity_alloc(import, gesso__unity_count(rows), sizeof(*characters));
    info->characters = characters;
    for (uint32_t i = 0; characters && i < gesso__unity_count(rows); i++) {
        unity_field row = gesso__unity_item(rows, i);
        characters[info->character_count++] =
            (gesso_baked_character){read_index(import, row, "m_Unicode"), read_index(import, row, "m_GlyphIndex"),
                                    gesso__unity_float(import, row, "m_Scale", 1)};
    }
    read_pairs(import, gesso__unity_field(asset, "m_FontFeatureTable.m_GlyphPairAdjustmentRecords"), read_pair, info);
}

// Here a glyph's number is its code point, and its rect is measured from the top.
static void read_old_tables(unity_import *import, unity_field asset, gesso_font_info *info)
{
    enum { TYPE_BITMAP = 2 };
    unity_field face = gesso__unity_field(asset, "m_fontInfo");
    info->face = read_face(import, face, true);
    info->face.tab_width /= max_float(info->tab_count, 1.0F); // It was saved as the whole stop.
    info->padding = gesso__unity_float(import, face, "Padding", info->padding);
    info->bitmap = read_index(import, asset, "fontAssetType") == TYPE_BITMAP;

    float atlas_height = gesso__unity_float(import, face, "AtlasHeight", 0);
    unity_field rows = gesso__unity_field(asset, "m_glyphInfoList");
    gesso_baked_glyph *glyphs = gesso__unity_alloc(import, gesso__unity_count(rows), sizeof(*glyphs));
    gesso_baked_character *characters = gesso__unity_alloc(import, gesso__unity_count(rows), sizeof(*characters));
    info->glyphs = glyphs;
    info->characters = characters;
    for (uint32_t i = 0; glyphs && characters && i < gesso__unity_count(rows); i++) {
        gesso_baked_glyph glyph = gesso__unity_old_glyph(import, gesso__unity_item(rows, i));
        glyph.rect.y = atlas_height - glyph.rect.y - glyph.rect.height;
        // Spaces were given a box, outside the atlas.
        if (glyph.rect.y + glyph.rect.height <= 0.0F) {
            glyph.rect = (gesso_rect){0};
            glyph.metrics = (gesso_glyph_metrics){.advance = glyph.metrics.advance};
        }
        glyphs[info->glyph_count++] = glyph;
        characters[info->character_count++] = (gesso_baked_character){glyph.index, glyph.index, 1.0F};
    }
    read_pairs(import, gesso__unity_field_or(asset, "m_kerningInfo.kerningPairs", "m_KerningTable.kerningPairs"),
               read_old_pair, info);
}

bool gesso__unity_is_old_font(unity_import *import, unity_field asset)
{
    return gesso__unity_float(import, asset, "m_FaceInfo.m_PointSize", 0) <= 0.0F;
}

void gesso__unity_read_font_tables(unity_import *import, unity_field asset, gesso_font_info *info)
{
    info->normal_weight = gesso__unity_float(import, asset, "normalStyle", info->normal_weight);
    info->bold_weight = gesso__unity_float(import, asset, "boldStyle", info->bold_weight);
    info->normal_spacing = gesso__unity_float(import, asset, "normalSpacingOffset", info->normal_spacing);
    info->bold_spacing = gesso__unity_float(import, asset, "boldSpacing", info->bold_spacing);
    info->italic_slant = gesso__unity_float(import, asset, "italicStyle", info->italic_slant);
    info->tab_count = gesso__unity_float(import, asset, "tabSize", info->tab_count);
    (gesso__unity_is_old_font(import, asset) ? read_old_tables : read_current_tables)(import, asset, info);
    info->padding = clamp_float(info->padding, 0.0F, 128.0F);
}
