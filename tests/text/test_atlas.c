// The glyph atlas under pressure: a chat of ever new Chinese characters below a title whose size is animated.
#include "font_samples.h"

#include <math.h>
#include <stdlib.h>

enum { LINES = 8, LINE_LENGTH = 20, WIDTH = 480, HEIGHT = 320 };

typedef struct chat {
    gesso_context *ui;
    gesso_node title, lines[LINES];
} chat;

static chat open_chat(const gesso_font_info *info, size_t atlas_bytes)
{
    chat screen = {.ui = gesso_create(NULL)};
    gesso_context *ui = screen.ui;
    assert_ok(gesso_resize(ui, WIDTH, HEIGHT));
    gesso_font_settings settings = gesso_font_settings_get(ui);
    settings.default_font = gesso_font_create(ui, info);
    settings.atlas_bytes = atlas_bytes;
    assert_ok(gesso_font_settings_set(ui, &settings));
    gesso_material_info shadow = gesso_material_info_default();
    shadow.underlay = GESSO_SIDE_OUTER;
    shadow.underlay_offset_x = shadow.underlay_offset_y = 1;
    gesso_material material = gesso_material_create(ui, &shadow);
    screen.title = show_sample(ui, "Title", (gesso_font){0}, 10, (gesso_material){0});
    for (int i = 0; i < LINES; i++) {
        screen.lines[i] = show_sample(ui, "", (gesso_font){0}, 21.3F, i % 2 ? material : (gesso_material){0});
        assert_ok(gesso_node_set_position(ui, screen.lines[i], 0, (float)(-100 - 26 * i)));
    }
    return screen;
}

// Each step replaces one line. The first is written once only, so its glyphs are the oldest in the atlas.
static void take_step(const chat *screen, uint32_t step)
{
    char text[3 * LINE_LENGTH + 1] = "";
    spell_run(text, 0x4E00 + step * LINE_LENGTH, LINE_LENGTH);
    assert_ok(gesso_node_set_text(screen->ui, screen->lines[step ? 1 + step % (LINES - 1) : 0], text));
    assert_ok(gesso_node_set_font_size(screen->ui, screen->title, 10 + (float)(step % 97) * 0.7F));
}

static size_t texture_bytes(const gesso_context *ui)
{
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    size_t bytes = 0;
    for (uint32_t i = 1; i < list->texture_count; i++) {
        bytes += (size_t)list->textures[i].width * (size_t)list->textures[i].height;
    }
    return bytes;
}

static uint64_t mix(uint64_t hash, double value)
{
    return (hash ^ (uint64_t)(int64_t)(value * 65536)) * 0x100000001B3U;
}

// All that decides how a quad looks: its place, its place among the texels, and the texels that it can sample.
static uint64_t hash_quad(uint64_t hash, const gesso_draw_list *list, const gesso_draw_item *item,
                          const gesso_vertex *low)
{
    const gesso_draw_texture *page = &list->textures[item->texture];
    const gesso_vertex *high = low + 2;
    gesso_vec2 shadow = item->material ? list->materials[item->material].underlay_offset : (gesso_vec2){0};
    double left = (double)low->u * page->width;
    double right = (double)high->u * page->width;
    double top = (1.0 - high->v) * page->height;
    double bottom = (1.0 - low->v) * page->height;
    const double values[] = {low->x, low->y, high->x, high->y, fmod(left, 1), fmod(top, 1), right - left, bottom - top};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        hash = mix(hash, values[i]);
    }
    for (int row = (int)floor(top - 0.5); row < bottom + shadow.y + 0.5; row++) {
        for (int column = (int)floor(left - shadow.x - 0.5); column < right + 0.5; column++) {
            assert_true(row >= 0 && row < page->height && column >= 0 && column < page->width);
            hash = mix(hash, page->pixels[row * page->width + column]);
        }
    }
    return hash;
}

static uint64_t hash_screen(gesso_context *ui)
{
    assert_ok(gesso_update(ui, 0));
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    uint64_t hash = 0;
    int quads = 0;
    for (const gesso_draw_item *item = list->items; item < list->items + list->item_count; item++) {
        for (uint32_t i = 0; i < item->vertex_count; i += 4, quads++) {
            hash = hash_quad(hash, list, item, &list->vertices[item->first_vertex + i]);
        }
    }
    assert_int_equal(quads, 5 + LINES * LINE_LENGTH);
    return hash;
}

static void assert_like_a_new_context(const chat *worn, const gesso_font_info *info, uint32_t last_step)
{
    chat fresh = open_chat(info, 16 << 20);
    for (uint32_t step = 0; step <= last_step; step++) {
        take_step(&fresh, step);
    }
    assert_int_equal(hash_screen(worn->ui), hash_screen(fresh.ui));
    gesso_color32 *got = draw_sample(worn->ui);
    gesso_color32 *wanted = draw_sample(fresh.ui);
    assert_memory_equal(got, wanted, sizeof *got * WIDTH * HEIGHT);
    free(got);
    free(wanted);
    gesso_destroy(fresh.ui);
}

static void full_atlas_levels_off_and_changes_no_glyph(void **state)
{
    (void)state;
    gesso_font_info info = installed_font(CJK_FONT_FILE);
    chat screen = open_chat(&info, 0);
    for (uint32_t step = 0; step < 200; step++) {
        take_step(&screen, step);
        assert_ok(gesso_update(screen.ui, 0));
        // The 4,000 glyphs come to about 12 MiB, and those of one frame to half of one.
        assert_true(texture_bytes(screen.ui) <= 5 << 19);
        if (step % 20 == 19) {
            assert_like_a_new_context(&screen, &info, step);
        }
    }
    gesso_destroy(screen.ui);
    free((void *)info.bytes);
}

static void new_glyphs_damage_only_their_own_label(void **state)
{
    gesso_context *ui = *state;
    show_sample(ui, "still", (gesso_font){0}, 20, (gesso_material){0});
    gesso_node busy = show_sample(ui, "a", (gesso_font){0}, 20, (gesso_material){0});
    assert_ok(gesso_node_set_position(ui, busy, 0, -300));
    assert_ok(gesso_update(ui, 0));
    assert_ok(gesso_node_set_text(ui, busy, "new"));
    assert_ok(gesso_update(ui, 0));
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    assert_int_equal(list->damage_count, 1);
    assert_true(list->damage[0].top >= 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_atlas_levels_off_and_changes_no_glyph),
        UI_TEST(new_glyphs_damage_only_their_own_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
