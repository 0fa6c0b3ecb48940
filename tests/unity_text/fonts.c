#include "fonts.h"

#include <string.h>

void write_asset(project *game, const char *path, const char *guid, const char *name, const char *fields)
{
    start_file(game, path, guid);
    append(game, "--- !u!114 &11400000\nMonoBehaviour:\n  m_Name: %s\n%s", name, fields);
}

void add_atlas(project *game, int id, const char *hex)
{
    append(game,
           "--- !u!28 &%d\nTexture2D:\n  m_Width: 2\n  m_Height: 2\n  m_TextureFormat: 1\n  image data: 4\n"
           "  _typelessdata: %s\r\n  m_StreamData:\n    size: 0\n",
           id, hex);
}

void write_font_asset(project *game, const char *path, const char *guid, const char *name, const char *fields)
{
    write_asset(game, path, guid, name, fields);
    add_atlas(game, 28, "001fA0ff");
}

void write_settings(project *game, const char *fields)
{
    write_asset(game, "TextMesh Pro/Resources/TMP Settings.asset", "0123456789abcdef0123456789abcdef", "TMP Settings",
                "  m_defaultFontSize: 36\n");
    append(game, "%s", fields);
}

void write_font_file(project *game, const char *path, const char *guid, bool bold, const char *settings)
{
    write_meta(game, path, guid, "TrueTypeFontImporter:\n  serializedVersion: 4\n");
    append(game, "%s", settings);
    write_file(game, path, "");
    gesso_font_info info = font_info(game, gesso_font_builtin(game->ui));
    append_bytes(game, info.bytes, info.size);
    uint8_t *bytes = (uint8_t *)game->files[game->file_count - 1].bytes;
    const uint8_t *table = bytes + 12;
    while (memcmp(table, "OS/2", 4) != 0) {
        table += 16;
    }
    bytes[(table[9] << 16 | table[10] << 8 | table[11]) + 63] = bold ? 0x20 : 0x40; // The low byte of fsSelection.
}

void load_label(project *game, const char *script, const char *fields)
{
    if (game->report.root_count > 0) {
        assert_ok(gesso_node_destroy(game->ui, game->report.roots[0]));
    }
    start_file(game, "Label.prefab", NULL);
    add_rect(game, 10, "Label", 0, 2, "");
    add_script(game, script, 12, 10, fields);
    add_script(game, SIZE_FITTER, 13, 10, "  m_HorizontalFit: 2\n  m_VerticalFit: 2\n");
    load(game, "Label.prefab");
}

gesso_text load_text(project *game, const char *fields)
{
    load_label(game, TEXT_MESH_PRO, fields);
    gesso_text text;
    assert_ok(gesso_text_get(game->ui, find(game, "Label"), &text));
    return text;
}

void assert_label_size(project *game, double width, double height)
{
    gesso_value size = get(game, "Label", "size_delta");
    assert_near(size.numbers[0], width, 0.011);
    assert_near(size.numbers[1], height, 0.011);
}

gesso_font_info font_info(project *game, gesso_font font)
{
    gesso_font_info info;
    assert_ok(gesso_font_get(game->ui, font, &info));
    return info;
}
