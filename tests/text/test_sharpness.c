// Small plain text against FreeType's own unhinted rendering of the same glyphs.
#include <ft2build.h>
#include FT_FREETYPE_H

#include <math.h>
#include <stdlib.h>

#include "text/font_samples.h"

enum { SIDE = 64, PEN_X = 8, BASELINE = 44 };

typedef struct comparison {
    double difference, ink;
    double contrast, peer_contrast; // Sums of the squares of the steps between neighbouring pixels.
} comparison;

static void draw_with_freetype(FT_Face face, char letter, int quarters, uint8_t picture[SIDE][SIDE])
{
    FT_Vector shift = {(FT_Pos)16 * quarters, 0};
    FT_Set_Transform(face, NULL, &shift);
    assert_int_equal(FT_Load_Char(face, (FT_ULong)letter, FT_LOAD_NO_HINTING | FT_LOAD_RENDER), 0);
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    for (int y = 0; y < (int)bitmap->rows; y++) {
        for (int x = 0; x < (int)bitmap->width; x++) {
            picture[BASELINE - face->glyph->bitmap_top + y][PEN_X + face->glyph->bitmap_left + x] =
                bitmap->buffer[y * bitmap->pitch + x];
        }
    }
}

static double square(double value)
{
    return value * value;
}

static void compare(const gesso_color32 *ours, uint8_t theirs[SIDE][SIDE], comparison *total)
{
    for (int y = 1; y < SIDE; y++) {
        for (int x = 1; x < SIDE; x++) {
            const gesso_color32 *pixel = &ours[y * SIDE + x];
            total->difference += abs(pixel->a - theirs[y][x]);
            total->ink += theirs[y][x];
            total->contrast += square(pixel->a - pixel[-1].a) + square(pixel->a - pixel[-SIDE].a);
            total->peer_contrast += square(theirs[y][x] - theirs[y][x - 1]) + square(theirs[y][x] - theirs[y - 1][x]);
        }
    }
}

static void small_text_is_as_sharp_as_freetypes(void **state)
{
    gesso_context *ui = *state;
    gesso_font_info info = installed_font(DEJAVU_FONT_FILE);
    FT_Library library;
    FT_Face face;
    assert_int_equal(FT_Init_FreeType(&library), 0);
    assert_int_equal(FT_New_Memory_Face(library, info.bytes, (FT_Long)info.size, 0, &face), 0);
    gesso_text text = gesso_text_default();
    text.font = gesso_font_create(ui, &info);
    text.vertical_alignment = GESSO_VERTICAL_BASELINE;
    gesso_node label = gesso_node_create(ui, gesso_root(ui), "Label");
    assert_ok(gesso_resize(ui, SIDE, SIDE));
    assert_ok(gesso_node_set_size(ui, label, SIDE - 2 * PEN_X, SIDE));
    assert_ok(gesso_node_set_position(ui, label, 0, SIDE / 2.0F - BASELINE));
    for (int size = 10; size <= 40; size += size / 4) {
        comparison total = {0};
        FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size);
        for (int i = 0; i < 26; i++) {
            const char letter[2] = {(char)('a' + i)};
            uint8_t theirs[SIDE][SIDE] = {0};
            draw_with_freetype(face, letter[0], i % 4, theirs);
            text.text = letter;
            text.font_size = (float)size;
            text.margin.left = (float)(i % 4) / 4;
            assert_ok(gesso_text_set(ui, label, &text));
            gesso_color32 *ours = draw_sample(ui);
            compare(ours, theirs, &total);
            free(ours);
        }
        // Rounding an outline to 64ths of a pixel moves about 1% of the ink at the smallest size.
        assert_near(total.contrast / total.peer_contrast, 1, 0.02);
        assert_near(total.difference / total.ink, 0, 0.02);
    }
    FT_Done_FreeType(library);
    free((void *)info.bytes);
}

static bool is_from_fields(gesso_context *ui)
{
    assert_ok(gesso_update(ui, 0));
    return gesso_get_draw_list(ui)->items[0].material != 0;
}

static void a_title_is_rasterised_only_while_it_is_at_rest(void **state)
{
    gesso_context *ui = *state;
    gesso_text text = gesso_text_default();
    text.text = "W";
    text.font_size = 64;
    gesso_node title = gesso_node_create(ui, gesso_root(ui), "Title");
    assert_ok(gesso_text_set(ui, title, &text));
    assert_false(is_from_fields(ui));
    assert_ok(gesso_node_set_scale(ui, title, 1.01F, 1.01F));
    assert_true(is_from_fields(ui));
    assert_ok(gesso_node_set_scale(ui, title, 1, 1));
    assert_false(is_from_fields(ui));
    const float sizes[] = {64.3F, 97};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        text.font_size = sizes[i];
        assert_ok(gesso_text_set(ui, title, &text));
        assert_true(is_from_fields(ui));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {UI_TEST(small_text_is_as_sharp_as_freetypes),
                                       UI_TEST(a_title_is_rasterised_only_while_it_is_at_rest)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
