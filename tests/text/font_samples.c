#include "font_samples.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct font_table {
    const char *tag;
    const int32_t *words; // Of 16 bits.
    size_t count;
} font_table;

#define TABLE(tag, ...)                                                                                 \
    {                                                                                                   \
        (tag), (const int32_t[]){__VA_ARGS__}, sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t) \
    }

static void put(sample_file *file, size_t at, size_t word)
{
    file->bytes[at] = (uint8_t)(word >> 8);
    file->bytes[at + 1] = (uint8_t)word;
}

sample_file sample_font_file(void)
{
    // An outline is its contour count, box, last points, no instructions, flags, and then steps in x and in y.
    const font_table tables[] = {
        TABLE("COLR", 0, 1, 0, 14, 0, 20, 2, 3, 0, 2, 2, 0, 1, 1),
        TABLE("CPAL", 0, 2, 1, 2, 0, 14, 0, 0, 0xFFFF, 0xFF00, 0xFF),
        TABLE("cmap", 0, 1, 3, 1, 0, 12, 6, 16, 0, 'A', 3, 1, 2, 3),
        TABLE("glyf", 2, 100, 100, 900, 900, 3, 7, 0, 0x101, 0x101, 0x101, 0x101, 100, 0, 800, 0, -500, 0, 200, 0, 400,
              200, 0, -200, -300, 800, 0, -800, 1, 200, 200, 800, 800, 3, 0, 0x101, 0x101, 200, 0, 600, 0, 200, 600, 0,
              -600),
        TABLE("head", 1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1000, 1000, 0, 8, 2, 0,
              0),
        TABLE("hhea", 1, 0, 1000, 0, 0, 1000, 0, 0, 1000, 1, 0, 0, 0, 0, 0, 0, 0, 4),
        TABLE("hmtx", 1000, 0, 1000, 100, 1000, 200, 1000, 0),
        TABLE("loca", 0, 0, 28, 45, 45),
        TABLE("maxp", 1, 0, 4, 8, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0),
    };
    const size_t count = sizeof tables / sizeof *tables;
    sample_file file = {.size = 12 + 16 * count};
    put(&file, 0, 1);
    put(&file, 4, count);
    for (size_t i = 0; i < count; i++) {
        file.size += file.size % 4;
        memcpy(file.bytes + 12 + 16 * i, tables[i].tag, 4);
        put(&file, 22 + 16 * i, file.size);
        put(&file, 26 + 16 * i, 2 * tables[i].count);
        for (size_t j = 0; j < tables[i].count; j++, file.size += 2) {
            put(&file, file.size, (size_t)tables[i].words[j]);
        }
    }
    return file;
}

gesso_font sample_font(gesso_context *ui)
{
    sample_file file = sample_font_file();
    gesso_font font = gesso_font_from_memory(ui, "sample", file.bytes, file.size);
    assert_int_not_equal(font.id, 0);
    return font;
}

gesso_font sample_baked_font(gesso_context *ui)
{
    enum { SIDE = 40 };
    uint8_t texels[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            double across = fabs(x - 19.5) - 12;
            double up = fabs(y - 19.5) - 12;
            double outside = hypot(fmax(across, 0), fmax(up, 0)) + fmin(fmax(across, up), 0);
            texels[y][x] = (uint8_t)fmin(fmax(128 - 255 * outside / 16, 0), 255);
        }
    }
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = SIDE;
    texture.format = GESSO_TEXTURE_ALPHA;
    texture.pixels = texels;
    gesso_texture atlas = gesso_texture_create(ui, &texture);
    gesso_font_info info = gesso_font_info_default();
    info.face = (gesso_face_metrics){.point_size = 40, .scale = 1, .line_height = 40, .ascent = 40};
    info.padding = 7;
    info.characters = &(gesso_baked_character){.code = 'B', .glyph = 2};
    info.glyphs = &(gesso_baked_glyph){.index = 2, .metrics = {24, 24, 8, 32, 40}, .rect = {8, 8, 24, 24}};
    info.atlases = &atlas;
    info.character_count = info.glyph_count = info.atlas_count = 1;
    gesso_font font = gesso_font_create(ui, &info);
    assert_int_not_equal(font.id, 0);
    return font;
}

gesso_font_info installed_font(const char *path)
{
    enum { LARGEST = 32 << 20 };
    gesso_font_info info = gesso_font_info_default();
    FILE *file = fopen(path, "rb");
    if (!file) {
        skip();
        return info;
    }
    void *bytes = malloc(LARGEST);
    info.size = fread(bytes, 1, LARGEST, file);
    info.bytes = bytes;
    info.borrow_bytes = true;
    fclose(file);
    return info;
}

void spell_run(char *text, uint32_t first_code, size_t count)
{
    for (uint32_t code = first_code; code < first_code + count; code++) {
        *text++ = (char)(0xE0 | code >> 12);
        *text++ = (char)(0x80 | (code >> 6 & 63));
        *text++ = (char)(0x80 | (code & 63));
    }
}

gesso_node show_sample(gesso_context *ui, const char *text, gesso_font font, float size, gesso_material material)
{
    gesso_node node = gesso_node_create(ui, gesso_root(ui), "Sample");
    gesso_text component = gesso_text_default();
    component.text = text;
    component.font = font;
    component.font_size = size;
    component.material = material;
    assert_ok(gesso_text_set(ui, node, &component));
    assert_ok(gesso_node_set_anchors(ui, node, 0, 1, 0, 1));
    assert_ok(gesso_node_set_pivot(ui, node, 0, 1));
    assert_ok(gesso_node_set_size(ui, node, (float)gesso_screen_get(ui).width, 100));
    return node;
}

gesso_color32 *draw_sample(gesso_context *ui)
{
    assert_ok(gesso_update(ui, 0));
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    gesso_color32 *pixels = calloc((size_t)list->width * (size_t)list->height, sizeof *pixels);
    gesso_soft *soft = gesso_soft_create(NULL);
    gesso_soft_target target = gesso_soft_target_default(pixels, list->width, list->height);
    assert_ok(gesso_soft_render(soft, list, &target));
    gesso_soft_destroy(soft);
    return pixels;
}
