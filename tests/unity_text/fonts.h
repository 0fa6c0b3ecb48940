// Short ways to write texts, fonts and TextMeshPro's assets into a project.
#ifndef GESSO_TESTS_UNITY_FONTS_H
#define GESSO_TESTS_UNITY_FONTS_H

#include "unity/project.h"

#include <gesso/text.h>

#define LEGACY_TEXT "5f7201a12d95ffc409449d95f23cf332"
#define TEXT_MESH_PRO "f4688fdb7df04437aeb418b961361dc5"
#define STOCK_FONT "8f586378b4e144a9851e7b34d9b748ee"
#define GUID_D "dddddddddddddddddddddddddddddddd"
#define GUID_E "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"

#define ASSET(guid) "{fileID: 11400000, guid: " guid ", type: 2}"
#define FONT_FILE(guid) "{fileID: 12800000, guid: " guid ", type: 3}"
#define USES_FONT(guid) "  m_fontAsset: " ASSET(guid) "\n"

// A face of 10 points with lines of 12, from 8 above the baseline to 2 below.
#define FACE                                                                                                 \
    "  m_FaceInfo: {m_FamilyName: Blocks, m_StyleName: Wide, m_PointSize: 10, m_Scale: 1, m_LineHeight: 12," \
    " m_AscentLine: 8, m_DescentLine: -2}\n"

// A row of m_GlyphTable, whose ink is the atlas's upper right texel, and one of m_CharacterTable.
#define GLYPH(index, advance, atlas)                                                                              \
    "  - {m_Index: " #index ", m_AtlasIndex: " #atlas ", m_GlyphRect: {m_X: 1, m_Y: 1, m_Width: 1, m_Height: 1}," \
    " m_Metrics: {m_Width: 1, m_Height: 1, m_HorizontalBearingY: 5, m_HorizontalAdvance: " #advance "}}\n"
#define CHARACTER(code, glyph) "  - {m_Unicode: " #code ", m_GlyphIndex: " #glyph "}\n"

// The fields of a static asset that has one character, in the atlas 28.
#define ONE_CHARACTER(code, advance)                                              \
    FACE "  m_AtlasTextures: [{fileID: 28}]\n  m_GlyphTable:\n" GLYPH(1, advance, \
                                                                      0) "  m_CharacterTable:\n" CHARACTER(code, 1)

// Starts a file whose main object has that name and those fields.
void write_asset(project *game, const char *path, const char *guid, const char *name, const char *fields);
// Adds a texture of 2 by 2 texels, one byte each.
void add_atlas(project *game, int id, const char *hex);
// An asset and its atlas 28.
void write_font_asset(project *game, const char *path, const char *guid, const char *name, const char *fields);
void write_settings(project *game, const char *fields);
// Writes Liberation Sans, marked as bold or as it is. `settings` are lines of its TrueTypeFontImporter.
void write_font_file(project *game, const char *path, const char *guid, bool bold, const char *settings);

// Loads a prefab whose one node, "Label", has that script and is fitted to it. It replaces any earlier one.
void load_label(project *game, const char *script, const char *fields);
// The same for a TextMeshProUGUI.
gesso_text load_text(project *game, const char *fields);
void assert_label_size(project *game, double width, double height);
gesso_font_info font_info(project *game, gesso_font font);

#endif
