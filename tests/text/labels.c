#include "labels.h"

#include <stdlib.h>
#include <string.h>

#include "font_samples.h"

static gesso_texture blank_texture(gesso_context *ui, int32_t format)
{
    static const uint8_t pixels[32 * 32 * 4];
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = 32;
    texture.format = format;
    texture.pixels = pixels;
    texture.mipmaps = false;
    return gesso_texture_create(ui, &texture);
}

static gesso_font create_grid_font(gesso_context *ui)
{
    static const uint32_t ranges[][2] = {{' ', '~'},       {0xA0, 0xA0},     {0x5D0, 0x5EA},   {0x2026, 0x2026},
                                         {0x25A1, 0x25A1}, {0x3002, 0x3002}, {0x4ECA, 0x4ECA}, {0x5929, 0x5929},
                                         {0x597D, 0x597D}, {0x5F88, 0x5F88}, {0x660E, 0x660E}, {0x6C14, 0x6C14},
                                         {0x89C1, 0x89C1}, {0xFF08, 0xFF09}, {0xFFFD, 0xFFFD}};
    gesso_baked_character characters[160];
    gesso_baked_glyph glyphs[160];
    uint32_t count = 0;
    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0]; i++) {
        for (uint32_t code = ranges[i][0]; code <= ranges[i][1]; code++, count++) {
            float ink = code == ' ' || code == 0xA0 ? 0 : 1;
            characters[count] = (gesso_baked_character){code, code, 1};
            glyphs[count] = (gesso_baked_glyph){code, {8 * ink, 7 * ink, 1, 7, 10}, 1, 0, {12, 12, 8 * ink, 7 * ink}};
        }
    }
    gesso_texture atlas = blank_texture(ui, GESSO_TEXTURE_ALPHA);
    gesso_font_info font = gesso_font_info_default();
    font.name = "grid";
    font.face = (gesso_face_metrics){10, 1, 12, 8, -2, 7, 5, 0, 8, 0.5F, -2, 0.5F, -1, 1, 4, 4};
    font.characters = characters;
    font.glyphs = glyphs;
    font.character_count = font.glyph_count = count;
    font.pairs = &(gesso_glyph_pair){'A', 'V', .first = {.advance = -2}};
    font.atlases = &atlas;
    font.pair_count = font.atlas_count = 1;
    font.bold_spacing = 10;
    return gesso_font_create(ui, &font);
}

gesso_text grid_text(gesso_context *ui, const char *words)
{
    gesso_text text = gesso_text_default();
    text.text = words;
    text.font = gesso_font_find(ui, "grid");
    text.font = text.font.id ? text.font : create_grid_font(ui);
    text.font_size = 10;
    assert_int_not_equal(text.font.id, 0);
    return text;
}

gesso_node add_box(gesso_context *ui, float width, float height)
{
    gesso_node node = gesso_node_create(ui, gesso_root(ui), "Label");
    assert_ok(gesso_node_set_pivot(ui, node, 0, 1));
    assert_ok(gesso_node_set_size(ui, node, width, height));
    return node;
}

gesso_node add_label(gesso_context *ui, const gesso_text *text, float width, float height)
{
    gesso_node node = add_box(ui, width, height);
    assert_ok(gesso_text_set(ui, node, text));
    assert_ok(gesso_settle(ui));
    return node;
}

gesso_node add_grid_label(gesso_context *ui, const char *words, float width, float height)
{
    gesso_text text = grid_text(ui, words);
    return add_label(ui, &text, width, height);
}

gesso_node add_legacy_label(gesso_context *ui, const gesso_legacy_text *text, float width, float height)
{
    gesso_node node = add_box(ui, width, height);
    assert_ok(gesso_legacy_text_set(ui, node, text));
    assert_ok(gesso_settle(ui));
    return node;
}

void add_default_sprites(gesso_context *ui)
{
    const gesso_text_sprite pictures[] = {{"coin", 0x1F600, {0, 0, 4, 4}, {4, 4, 0, 4, 4}, 1},
                                          {"gem", 0, {8, 0, 8, 4}, {8, 4, 0, 4, 8}, 1}};
    gesso_text_sprites_info sprites = gesso_text_sprites_info_default();
    sprites.name = "icons";
    sprites.texture = blank_texture(ui, GESSO_TEXTURE_RGBA);
    sprites.sprites = pictures;
    sprites.sprite_count = 2;
    gesso_font_settings settings = gesso_font_settings_get(ui);
    settings.default_sprites = gesso_text_sprites_create(ui, &sprites);
    assert_ok(gesso_font_settings_set(ui, &settings));
}

gesso_font system_dejavu(gesso_context *ui)
{
    gesso_font_info info = installed_font("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    info.borrow_bytes = false;
    gesso_font font = gesso_font_create(ui, &info);
    free((void *)info.bytes);
    assert_int_not_equal(font.id, 0);
    return font;
}

gesso_vec2 preferred_size(gesso_context *ui, gesso_node node)
{
    gesso_offer across;
    gesso_offer up;
    assert_ok(gesso_node_offer(ui, node, GESSO_AXIS_X, &across));
    assert_ok(gesso_node_offer(ui, node, GESSO_AXIS_Y, &up));
    return (gesso_vec2){across.preferred, up.preferred};
}

gesso_text_info info_of(gesso_context *ui, gesso_node node)
{
    gesso_text_info info;
    assert_ok(gesso_text_get_info(ui, node, &info));
    return info;
}

gesso_text_line line_at(gesso_context *ui, gesso_node node, uint32_t index)
{
    gesso_text_line line;
    assert_ok(gesso_text_get_line(ui, node, index, &line));
    return line;
}

gesso_text_caret caret_at(gesso_context *ui, gesso_node node, uint32_t offset)
{
    gesso_text_caret caret;
    assert_ok(gesso_text_caret_at_offset(ui, node, offset, &caret));
    return caret;
}

gesso_mesh_data mesh_of(gesso_context *ui, gesso_node node)
{
    gesso_mesh_data mesh;
    assert_ok(gesso_node_mesh(ui, node, &mesh));
    return mesh;
}

uint32_t quad_count(gesso_context *ui, gesso_node node)
{
    return mesh_of(ui, node).vertex_count / 4;
}

gesso_box quad_at(gesso_context *ui, gesso_node node, uint32_t index)
{
    gesso_mesh_data mesh = mesh_of(ui, node);
    assert_true(4 * index < mesh.vertex_count);
    const gesso_vertex *corners = &mesh.vertices[4 * (size_t)index];
    gesso_box box = {corners->x, corners->y, corners->x, corners->y};
    for (const gesso_vertex *corner = corners + 1; corner < corners + 4; corner++) {
        box.min_x = corner->x < box.min_x ? corner->x : box.min_x;
        box.min_y = corner->y < box.min_y ? corner->y : box.min_y;
        box.max_x = corner->x > box.max_x ? corner->x : box.max_x;
        box.max_y = corner->y > box.max_y ? corner->y : box.max_y;
    }
    return box;
}

const char *lines_of(gesso_context *ui, gesso_node node)
{
    static char joined[1024];
    size_t length = 0;
    gesso_text_line line;
    for (uint32_t i = 0; gesso_text_get_line(ui, node, i, &line) == GESSO_OK; i++) {
        assert_true(length + line.end - line.start + 2 < sizeof joined);
        joined[length] = '|';
        length += i > 0;
        memcpy(joined + length, gesso_node_text(ui, node) + line.start, line.end - line.start);
        length += line.end - line.start;
    }
    joined[length] = 0;
    return joined;
}
