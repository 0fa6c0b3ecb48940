// What glyphs look like: fields, coverage and colour.
#include "font_samples.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = 800, HEIGHT = 600 };

static const gesso_material PLAIN = {0};

// From the boundary of the sample font's cross, in its 1000 units an em; positive inside.
static double depth_in_cross(double x, double y)
{
    double far = fmax(fabs(x - 500), fabs(y - 500));
    double near = fmin(fabs(x - 500), fabs(y - 500));
    if (far > 400 || near > 100) {
        return -hypot(fmax(far - 400, 0), fmax(near - 100, 0));
    }
    return fmin(400 - far, hypot(100 - near, fmax(100 - far, 0)));
}

static void field_is_exact_where_contours_overlap(void **state)
{
    gesso_context *ui = *state;
    gesso_material_info outlined = gesso_material_info_default();
    outlined.outline_width = 0.6F;
    gesso_node node = show_sample(ui, "A", sample_font(ui), 1, gesso_material_create(ui, &outlined));
    for (int32_t size = 25; size <= 200; size *= 2) {
        assert_ok(gesso_node_set_font_size(ui, node, (float)size));
        assert_ok(gesso_update(ui, 0));
        const gesso_draw_list *list = gesso_get_draw_list(ui);
        const gesso_draw_texture *page = &list->textures[list->items[0].texture];
        const gesso_vertex *low = &list->vertices[list->items[0].first_vertex];
        const gesso_vertex *high = low + 2;
        const double spread = 1000 * 10.0 / 86;
        for (int row = (int)((1.0 - high->v) * page->height); row < (1.0 - low->v) * page->height; row++) {
            for (int column = (int)((double)low->u * page->width); column < (double)high->u * page->width; column++) {
                double x = low->x + ((column + 0.5) / page->width - low->u) / (high->u - low->u) * (high->x - low->x);
                double y = low->y + (1 - (row + 0.5) / page->height - low->v) / (high->v - low->v) * (high->y - low->y);
                double depth = depth_in_cross(x / size * 1000, 1000 + y / size * 1000);
                assert_near(page->pixels[row * page->width + column],
                            255 * fmin(fmax(0.5 + depth / (2 * spread), 0), 1), 0.7);
            }
        }
    }
}

// A distance changes by at most one from a texel to the next, so an edge that was missed shows as a jump.
static void assert_fields_have_no_jumps(gesso_context *ui, const char *path, uint32_t first_code, size_t count)
{
    gesso_font_info info = installed_font(path);
    char *characters = calloc(3 * count + 1, 1);
    spell_run(characters, first_code, count);
    gesso_node node = show_sample(ui, characters, gesso_font_create(ui, &info), 48.5F, PLAIN);
    gesso_text text;
    assert_ok(gesso_text_get(ui, node, &text));
    text.extra_padding = true;
    assert_ok(gesso_text_set(ui, node, &text));
    assert_ok(gesso_update(ui, 0));
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    int steepest = 0;
    for (const gesso_draw_texture *page = list->textures; page < list->textures + list->texture_count; page++) {
        for (int32_t i = page->width; i < page->width * page->height; i++) {
            int across = abs(page->pixels[i] - page->pixels[i - 1]);
            int down = abs(page->pixels[i] - page->pixels[i - page->width]);
            steepest = across > steepest ? across : steepest;
            steepest = down > steepest ? down : steepest;
        }
    }
    assert_near(steepest, 255 / (2 * 10 * 48 / 86.0), 1.2);
    assert_ok(gesso_node_destroy(ui, node));
    assert_ok(gesso_font_destroy(ui, text.font));
    free(characters);
    free((void *)info.bytes);
}

static void fields_of_real_fonts_have_no_jumps(void **state)
{
    assert_fields_have_no_jumps(*state, DEJAVU_FONT_FILE, 0x1E00, 256);
    assert_fields_have_no_jumps(*state, DEJAVU_FONT_FILE, 0x2500, 700);
    assert_fields_have_no_jumps(*state, CJK_FONT_FILE, 0x9E00, 300);
}

static void small_text_is_sharp_wherever_its_node_is(void **state)
{
    gesso_context *ui = *state;
    const gesso_font fonts[] = {sample_font(ui), sample_baked_font(ui)};
    for (size_t i = 0; i < 2; i++) {
        gesso_node node = show_sample(ui, "B", fonts[i], 10, PLAIN);
        assert_ok(gesso_update(ui, 0));
        assert_ok(gesso_node_set_position(ui, node, 2.7F, -1.4F));
        gesso_color32 *pixels = draw_sample(ui);
        assert_int_equal(gesso_last_frame_stats(ui).meshes_built, 0);
        for (int y = 0; y < 16; y++) {
            for (int x = 0; x < 16; x++) {
                assert_near(pixels[y * WIDTH + x].a, x >= 5 && x < 11 && y >= 3 && y < 9 ? 255 : 0, 3);
            }
        }
        free(pixels);
        assert_ok(gesso_node_destroy(ui, node));
    }
}

static void glyphs_sit_on_quarters_of_a_pixel(void **state)
{
    gesso_context *ui = *state;
    show_sample(ui, "<pos=0.25>B", sample_font(ui), 10, PLAIN);
    gesso_color32 *pixels = draw_sample(ui);
    assert_near(pixels[5 * WIDTH + 2].a, 191, 1);
    assert_near(pixels[5 * WIDTH + 8].a, 64, 1);
    free(pixels);
}

static void scaled_text_is_made_again_at_its_size_on_the_screen(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = show_sample(ui, "B", sample_font(ui), 5, PLAIN);
    assert_ok(gesso_update(ui, 0));
    assert_ok(gesso_node_set_scale(ui, node, 4, 4));
    gesso_color32 *pixels = draw_sample(ui);
    assert_near(pixels[10 * WIDTH + 3].a, 0, 1);
    assert_near(pixels[10 * WIDTH + 4].a, 255, 1);
    free(pixels);
    assert_ok(gesso_node_set_rotation(ui, node, -10));
    assert_ok(gesso_update(ui, 0));
    assert_int_not_equal(gesso_get_draw_list(ui)->items[0].material, 0);
}

// In a field, bold moves the edge out by 0.75 / 4 (G - 1) font units, the font's padding being G - 1.
static void bold_coverage_is_as_wide_as_the_fields_edge(void **state)
{
    gesso_context *ui = *state;
    const gesso_font fonts[] = {sample_font(ui), sample_baked_font(ui)};
    const double growths[] = {0.1875 * 9 * 40 / 86, 0.1875 * 7};
    for (size_t i = 0; i < 2; i++) {
        gesso_node node = show_sample(ui, "<b>B", fonts[i], 40, PLAIN);
        gesso_color32 *pixels = draw_sample(ui);
        double width = 0;
        for (int x = 0; x < 40; x++) {
            width += pixels[20 * WIDTH + x].a / 255.0;
        }
        assert_int_equal(gesso_get_draw_list(ui)->items[0].material, 0);
        assert_near(width, 24 + 2 * growths[i], 0.08);
        free(pixels);
        assert_ok(gesso_node_destroy(ui, node));
    }
}

static double ink_on_screen(gesso_context *ui)
{
    gesso_color32 *pixels = draw_sample(ui);
    double ink = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) {
        ink += pixels[i].a;
    }
    free(pixels);
    return ink;
}

static void weight_does_not_jump_where_fields_take_over(void **state)
{
    gesso_context *ui = *state;
    const char *const texts[] = {"Hamburgefonts", "<b>Hamburgefonts", "<i>Hamburgefonts", "<b><i>Hamburgefonts"};
    gesso_material_info info = gesso_material_info_default();
    for (size_t i = 0; i < 12; i++) {
        info.face_dilate = (float)(i % 3) * 0.2F - 0.2F;
        gesso_node node = show_sample(ui, texts[i / 3], (gesso_font){0}, 39.99F, gesso_material_create(ui, &info));
        double from_coverage = ink_on_screen(ui);
        assert_int_equal(gesso_get_draw_list(ui)->items[0].material, 0);
        assert_ok(gesso_node_set_font_size(ui, node, 40.01F));
        assert_near(ink_on_screen(ui) / from_coverage, 1, 0.03);
        assert_int_not_equal(gesso_get_draw_list(ui)->items[0].material, 0);
        assert_ok(gesso_node_destroy(ui, node));
    }
}

static void layered_glyph_keeps_its_colours(void **state)
{
    gesso_context *ui = *state;
    show_sample(ui, "<color=green>C", sample_font(ui), 100, PLAIN);
    gesso_color32 *pixels = draw_sample(ui);
    assert_memory_equal(&pixels[25 * WIDTH + 25], &((gesso_color32){255, 0, 0, 255}), 4);
    assert_memory_equal(&pixels[50 * WIDTH + 15], &((gesso_color32){0, 0, 255, 255}), 4);
    assert_int_equal(pixels[15 * WIDTH + 15].a, 0);
    free(pixels);
}

// A green picture lies beside a red one in the atlas, and is drawn much larger than it is kept.
static void neighbour_in_the_atlas_does_not_bleed(void **state)
{
    gesso_context *ui = *state;
    gesso_font_info info = installed_font(EMOJI_FONT_FILE);
    gesso_font font = gesso_font_create(ui, &info);
    gesso_node node = show_sample(ui, "\U0001F7E5\U0001F7E9\U0001F534", font, 30, PLAIN);
    assert_ok(gesso_node_set_scale(ui, node, 3.3F, 3.4F));
    assert_ok(gesso_update(ui, 0));
    assert_ok(gesso_node_set_text(ui, node, "\U0001F7E9"));
    gesso_color32 *pixels = draw_sample(ui);
    assert_true(pixels[50 * WIDTH + 60].g > 150 && pixels[50 * WIDTH + 60].b < 100);
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) {
        assert_true(pixels[i].r <= pixels[i].g);
    }
    free(pixels);
    assert_ok(gesso_font_destroy(ui, font));
    free((void *)info.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(field_is_exact_where_contours_overlap),
        UI_TEST(fields_of_real_fonts_have_no_jumps),
        UI_TEST(small_text_is_sharp_wherever_its_node_is),
        UI_TEST(glyphs_sit_on_quarters_of_a_pixel),
        UI_TEST(scaled_text_is_made_again_at_its_size_on_the_screen),
        UI_TEST(bold_coverage_is_as_wide_as_the_fields_edge),
        UI_TEST(weight_does_not_jump_where_fields_take_over),
        UI_TEST(layered_glyph_keeps_its_colours),
        UI_TEST(neighbour_in_the_atlas_does_not_bleed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
