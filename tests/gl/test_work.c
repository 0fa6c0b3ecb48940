// How many draw calls a screen takes, and how many bytes a change uploads.
#include <stdlib.h>

#include "engine/build.h"
#include "gl/canvas.h"

static gesso_gl_stats draw_frame(gesso_context *ui)
{
    const gesso_draw_list *list = frame(ui);
    canvas target = make_canvas(list->width, list->height, GL_RGBA8, 0, 0);
    gesso_gl_stats stats = render(shared_renderer(), list, NULL);
    free_canvas(&target);
    return stats;
}

static void assert_looks_right(gesso_context *ui)
{
    assert_true(agrees_with_software(shared_renderer(), frame(ui), GL_RGBA8, 0x202830FF, "the screen"));
}

static void assert_draw_calls(gesso_context *ui, uint32_t count)
{
    assert_looks_right(ui);
    assert_int_equal(gesso_gl_get_stats(shared_renderer()).draw_calls, count);
}

// A disc of that colour, each in a texture of its own.
static gesso_sprite add_disc(gesso_context *ui, uint32_t rgb, float border)
{
    static gesso_color32 texels[64][64];
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 64; x++) {
            texels[y][x] = gesso_color_to_bytes(gesso_rgb(rgb + (uint32_t)x));
            texels[y][x].a = (2 * x - 63) * (2 * x - 63) + (2 * y - 63) * (2 * y - 63) < 64 * 64 ? 255 : 0;
        }
    }
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = 64;
    texture.pixels = texels;
    gesso_sprite_info sprite = gesso_sprite_info_default();
    sprite.texture = gesso_texture_create(ui, &texture);
    sprite.border = (gesso_edges){border, border, border, border};
    return gesso_sprite_create(ui, &sprite);
}

static gesso_node add_picture(gesso_context *ui, gesso_node parent, gesso_sprite sprite, int x, int y, int width,
                              int height)
{
    gesso_node node = add_node(ui, parent, (float)x, (float)y, (float)width, (float)height);
    gesso_image image = gesso_image_default();
    image.sprite = sprite;
    image.type = GESSO_IMAGE_SLICED;
    assert_ok(gesso_image_set(ui, node, &image));
    return node;
}

static void add_avatar(gesso_context *ui, gesso_sprite mask, gesso_sprite face, int x, int y)
{
    gesso_node node = add_picture(ui, gesso_root(ui), mask, x, y, 64, 64);
    set_number(ui, node, "mask.show_mask_graphic", 0);
    add_picture(ui, node, face, -20, -20, 90, 90);
}

static void add_words(gesso_context *ui, gesso_node parent, const char *words, int x, int y)
{
    gesso_text text = gesso_text_default();
    text.text = words;
    text.font_size = 16;
    assert_ok(gesso_text_set(ui, add_node(ui, parent, (float)x, (float)y, 400, 20), &text));
}

// Like the benchmark's: panels, bars, masked avatars, text, and a grid of cells under a soft clip.
static void the_inventory_screen_is_one_draw_call(void **state)
{
    gesso_context *ui = *state;
    gesso_node root = gesso_root(ui);
    assert_ok(gesso_resize(ui, 1920, 1080));
    gesso_sprite panel = add_disc(ui, 0x283250, 16);
    gesso_sprite icon = add_disc(ui, 0xC08040, 0);
    gesso_sprite round = add_disc(ui, 0xFFFF00, 0);
    assert_ok(gesso_node_set_color(ui, add_image(ui, root, 0, 0, 1920, 1080), gesso_rgba(0x00000060)));
    add_picture(ui, root, panel, 20, 1010, 1880, 60);
    add_picture(ui, root, panel, 20, 20, 400, 970);
    add_picture(ui, root, panel, 440, 20, 1000, 970);
    add_picture(ui, root, panel, 1460, 20, 440, 970);
    add_picture(ui, root, icon, 1552, 714, 256, 256);
    for (int k = 0; k < 8; k++) {
        add_picture(ui, root, panel, 36, 54 + 116 * k, 368, 104);
        add_image(ui, root, 126, (float)(76 + 116 * k), (float)(40 + 25 * k), 12);
        add_avatar(ui, round, icon, 50, 74 + 116 * k);
        add_words(ui, root, "abcdefghijklmnop", 126, 118 + 116 * k);
    }
    for (int k = 0; k < 30; k++) {
        add_words(ui, root, "thequickbrownfoxjumpsoverthelazydogxyz", 1484, 70 + 21 * k);
    }
    gesso_node grid = add_node(ui, root, 460, 140, 960, 820);
    add_default(ui, grid, gesso_soft_clip_type());
    for (int k = 0; k < 132; k++) {
        gesso_node cell = add_picture(ui, grid, panel, 4 + 80 * (k % 12), -32 + 80 * (k / 12), 72, 72);
        add_picture(ui, cell, icon, 8, 8, 56, 56);
        add_words(ui, cell, "128", 34, 4);
    }
    assert_draw_calls(ui, 1);
}

static void round_masked_avatars_are_one_draw_call(void **state)
{
    gesso_context *ui = *state;
    gesso_sprite round = add_disc(ui, 0xFFFF00, 0);
    gesso_sprite faces[2] = {add_disc(ui, 0xC08040, 0), add_disc(ui, 0x4080C0, 0)};
    for (uint32_t i = 0, seed = 7; i < 200; i++) {
        int x = (int)random_below(&seed, 736);
        add_avatar(ui, round, faces[i % 2], x, (int)random_below(&seed, 536));
    }
    assert_draw_calls(ui, 1);
}

static void masks_of_many_quads_share_one_more_draw_call(void **state)
{
    gesso_context *ui = *state;
    gesso_sprite sliced = add_disc(ui, 0xFFFF00, 16);
    gesso_sprite face = add_disc(ui, 0xC08040, 0);
    for (int i = 0; i < 50; i++) {
        add_avatar(ui, sliced, face, i % 10 * 50, i / 10 * 50);
    }
    assert_draw_calls(ui, 2);
    assert_int_equal(gesso_gl_get_stats(shared_renderer()).coverage_layers, 50);
}

static void graphics_share_the_layer_of_their_sprite_masks(void **state)
{
    gesso_context *ui = *state;
    gesso_sprite_mask mask = gesso_sprite_mask_default();
    mask.sprite = add_disc(ui, 0xFFFF00, 0);
    assert_ok(gesso_sprite_mask_set(ui, add_node(ui, gesso_root(ui), 0, 0, 400, 400), &mask));
    assert_ok(gesso_sprite_mask_set(ui, add_node(ui, gesso_root(ui), 400, 200, 400, 400), &mask));
    for (int i = 0; i < 300; i++) {
        gesso_node cell = add_node(ui, gesso_root(ui), (float)(i % 20 * 40), (float)(i - i % 20) * 2, 30, 30);
        if (i % 3 == 0) {
            add_default(ui, cell, gesso_rect_mask_2d_type());
        }
        set_number(ui, add_image(ui, cell, 0, 0, 36, 36), "image.mask_interaction",
                   i % 2 ? GESSO_VISIBLE_OUTSIDE_MASK : GESSO_VISIBLE_INSIDE_MASK);
    }
    assert_draw_calls(ui, 2);
    assert_int_equal(gesso_gl_get_stats(shared_renderer()).coverage_layers, 1);
}

static void rows_that_clip_their_own_content_are_one_draw_call(void **state)
{
    gesso_context *ui = *state;
    for (int i = 0; i < 100; i++) {
        gesso_node row = add_image(ui, gesso_root(ui), (float)(i % 4 * 200), (float)(i - i % 4) * 6, 150, 20);
        assert_ok(gesso_node_set_color(ui, row, gesso_rgb(0x404860)));
        add_default(ui, row, gesso_rect_mask_2d_type());
        add_words(ui, row, "far more words than a row can hold", 4, 0);
    }
    assert_draw_calls(ui, 1);
}

static void icons_are_regrouped_when_slots_run_out(void **state)
{
    gesso_context *ui = *state;
    gesso_sprite icons[24];
    for (uint32_t i = 0; i < 24; i++) {
        icons[i] = add_disc(ui, i * 0x0A0500, 0);
    }
    for (int i = 0; i < 300; i++) {
        add_picture(ui, gesso_root(ui), icons[i % 24], i % 20 * 40, i / 20 * 40, 40, 40);
    }
    assert_draw_calls(ui, 2);
}

static void masks_nest_deeper_than_there_are_slots(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = gesso_root(ui);
    assert_ok(gesso_resize(ui, 200, 200));
    for (uint32_t i = 0; i < 40; i++) {
        node = add_picture(ui, node, add_disc(ui, i * 0x063300 % 0xFFFF00, 0), 2, 1, 160, 160);
        add_default(ui, node, gesso_mask_type());
    }
    assert_looks_right(ui);
    assert_int_equal(gesso_gl_get_stats(shared_renderer()).coverage_layers, 39 - 8);
}

static void a_mesh_of_thousands_of_quads_is_drawn_whole(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_picture(ui, gesso_root(ui), add_disc(ui, 0xC08040, 4), 0, 0, 800, 600);
    set_number(ui, node, "image.type", GESSO_IMAGE_TILED);
    set_number(ui, node, "image.pixels_per_unit_multiplier", 4);
    assert_true(frame(ui)->items[0].vertex_count > 8192);
    assert_draw_calls(ui, 1);
}

enum { ROW_HEIGHT = 30, ROW_ITEMS = 5, ROWS_IN_VIEW = 20 };

// Returns the content.
static gesso_node add_long_list(gesso_context *ui)
{
    gesso_node view = add_node(ui, gesso_root(ui), 0, 0, 800, 600);
    add_default(ui, view, gesso_rect_mask_2d_type());
    gesso_node content = add_node(ui, view, 0, 0, 800, 0);
    for (int i = 0; i < 200; i++) {
        gesso_node row = add_node(ui, content, 0, (float)(i * ROW_HEIGHT), 800, ROW_HEIGHT);
        for (int j = 0; j < ROW_ITEMS; j++) {
            gesso_node leaf = add_image(ui, row, (float)(j * 100), 2, 90, ROW_HEIGHT - 4);
            assert_ok(gesso_node_set_color(ui, leaf, gesso_rgb((uint32_t)(i * 0x3107 + j * 0x330000))));
        }
    }
    return content;
}

static void scrolling_uploads_the_transform_and_the_new_rows(void **state)
{
    gesso_context *ui = *state;
    gesso_node content = add_long_list(ui);
    assert_ok(gesso_node_set_pivot(ui, content, 0, 0));
    assert_true(draw_frame(ui).bytes_uploaded > (uint64_t)ROWS_IN_VIEW * ROW_ITEMS * 4 * sizeof(gesso_vertex));
    int frames_with_no_new_row = 0;
    for (int step = 1; step <= 40; step++) {
        uint32_t count_before = gesso_get_draw_list(ui)->item_count;
        assert_ok(gesso_node_set_position(ui, content, 0, (float)step * -6.25F));
        gesso_gl_stats stats = draw_frame(ui);
        const gesso_draw_list *list = gesso_get_draw_list(ui);
        uint32_t new_items = 0;
        for (uint32_t i = 0; i < list->item_count; i++) {
            new_items += !!(list->items[i].flags & GESSO_ITEM_NEW_GEOMETRY);
        }
        // One column of the transform; a record and four vertices for each new item; and if any item has come or gone,
        // the order, at four bytes a quad.
        bool same_items = new_items == 0 && list->item_count == count_before;
        uint64_t order = same_items ? 0 : 4 * list->item_count + 16;
        assert_in_range(stats.bytes_uploaded, 16, 16 + new_items * (64 + 4 * 32) + order);
        assert_in_range(new_items, 0, ROW_ITEMS);
        frames_with_no_new_row += same_items;
    }
    assert_in_range(frames_with_no_new_row, 20, 35);
    assert_looks_right(ui);
}

static void a_still_frame_uploads_nothing(void **state)
{
    gesso_context *ui = *state;
    gesso_node content = add_long_list(ui);
    add_words(ui, content, "still", 0, 0);
    assert_true(draw_frame(ui).texture_bytes > 0);
    gesso_gl_stats again = draw_frame(ui);
    assert_int_equal(again.bytes_uploaded, 0);
    assert_int_equal(again.draw_calls, 1);
    // Nor does a new list in which nothing differs, even after a frame that was never drawn.
    for (int i = 0; i < 2; i++) {
        assert_ok(gesso_node_set_color(ui, gesso_node_child(ui, gesso_node_child(ui, content, 199), i), gesso_rgb(0)));
        frame(ui);
    }
    assert_int_equal(draw_frame(ui).bytes_uploaded, 0);
}

static void an_atlas_update_uploads_only_its_area(void **state)
{
    gesso_context *ui = *state;
    uint8_t *texels = calloc((size_t)512 * 512, 4);
    for (int mipmaps = 0; mipmaps < 2; mipmaps++) {
        gesso_texture_info info = gesso_texture_info_default();
        info.width = info.height = 512;
        info.pixels = texels;
        info.mipmaps = mipmaps;
        gesso_raw_image image = gesso_raw_image_default();
        image.texture = gesso_texture_create(ui, &info);
        assert_ok(gesso_raw_image_set(ui, add_node(ui, gesso_root(ui), 0, 0, 200, 200), &image));
        assert_true(draw_frame(ui).texture_bytes >= (uint64_t)512 * 512 * 4);
        static gesso_color32 patch[16 * 32];
        for (int i = 0; i < 16 * 32; i++) {
            patch[i] = (gesso_color32){255, (uint8_t)i, 0, 255};
        }
        assert_ok(gesso_texture_update(ui, image.texture, (gesso_pixel_box){64, 128, 96, 144}, patch, 0));
        // Smaller levels add a third, and the smallest have borders.
        assert_in_range(draw_frame(ui).bytes_uploaded, sizeof patch, sizeof patch * (mipmaps ? 3 : 2) / 2);
        assert_looks_right(ui);
    }
    free(texels);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(the_inventory_screen_is_one_draw_call),
        UI_TEST(round_masked_avatars_are_one_draw_call),
        UI_TEST(masks_of_many_quads_share_one_more_draw_call),
        UI_TEST(graphics_share_the_layer_of_their_sprite_masks),
        UI_TEST(rows_that_clip_their_own_content_are_one_draw_call),
        UI_TEST(icons_are_regrouped_when_slots_run_out),
        UI_TEST(masks_nest_deeper_than_there_are_slots),
        UI_TEST(a_mesh_of_thousands_of_quads_is_drawn_whole),
        UI_TEST(scrolling_uploads_the_transform_and_the_new_rows),
        UI_TEST(a_still_frame_uploads_nothing),
        UI_TEST(an_atlas_update_uploads_only_its_area),
    };
    return run_gl_tests(tests, argc, argv);
}
