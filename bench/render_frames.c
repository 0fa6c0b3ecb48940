// What each render workload puts where.
#include <string.h>

#include "render.h"

static void check_seed(uint32_t seed, uint32_t expected)
{
    if (seed != expected) {
        bench_fail("a workload's random numbers end at %u, not %u", seed, expected);
    }
}

static gesso_color random_tint(uint32_t *seed)
{
    gesso_color tint = WHITE;
    tint.r = (float)(128 + bench_random(seed, 128)) / 255;
    tint.g = (float)(128 + bench_random(seed, 128)) / 255;
    tint.b = (float)(128 + bench_random(seed, 128)) / 255;
    return tint;
}

void place_sprites(frame *scene, float size, bool on_whole_pixels, bool turned)
{
    uint32_t seed = 1;
    for (scene->count = 0; scene->count < 10000; scene->count++) {
        placement *each = &scene->placements[scene->count];
        *each =
            (placement){.region = sprite_region(bench_random(&seed, 64)), .width = size, .height = size, .tint = WHITE};
        uint32_t kept = on_whole_pixels ? ~15U : ~0U;
        each->x = 10 + (float)(bench_random(&seed, 29760) & kept) / 16;
        each->y = 10 + (float)(bench_random(&seed, 16320) & kept) / 16;
        each->tint = random_tint(&seed);
        float degrees = (float)bench_random(&seed, 360) + 0.5F;
        each->degrees = turned ? degrees : 0;
    }
    check_seed(seed, 1981413617);
}

void place_panels(frame *scene, bool shaded)
{
    uint32_t seed = 3;
    for (scene->count = 0; scene->count < 300; scene->count++) {
        uint32_t width = 100 + bench_random(&seed, 400);
        uint32_t height = 60 + bench_random(&seed, 300);
        uint32_t x = bench_random(&seed, 1920 - width);
        uint32_t y = bench_random(&seed, 1080 - height);
        scene->placements[scene->count] = (placement){panel_region((shaded ? 2 : 0) + scene->count % 2),
                                                      (float)x,
                                                      (float)y,
                                                      (float)width,
                                                      (float)height,
                                                      .tint = WHITE,
                                                      .sliced = true};
    }
    check_seed(seed, 3684985779U);
}

void place_avatars(frame *scene)
{
    uint32_t seed = 7;
    for (scene->count = 0; scene->count < 200; scene->count++) {
        gesso_pixel_box region = avatar_region(bench_random(&seed, 14));
        uint32_t x = bench_random(&seed, 1856);
        uint32_t y = bench_random(&seed, 1016);
        scene->placements[scene->count] =
            (placement){region, (float)x, (float)y, AVATAR_SIZE, AVATAR_SIZE, .tint = WHITE, .masked = true};
    }
    check_seed(seed, 441659103);
}

static label *add_run(frame *scene, uint32_t *seed, uint32_t length, int32_t x, int32_t y)
{
    label *run = &scene->labels[scene->label_count++];
    *run = (label){.x = (float)x, .y = (float)y, .tint = WHITE};
    for (uint32_t i = 0; i < length; i++) {
        run->text[i] = (char)('a' + bench_random(seed, 26));
    }
    return run;
}

void place_text(frame *scene, float size)
{
    uint32_t seed = 5;
    uint32_t scale = (uint32_t)size / 16;
    scene->font_size = size;
    for (uint32_t line = 0; line < 100 / scale; line++) {
        gesso_color tint = random_tint(&seed);
        add_run(scene, &seed, 200 / scale, 8, (int32_t)((16 + 21 * line / 2) * scale))->tint = tint;
    }
    if (scale == 1) {
        check_seed(seed, 1917881105);
    }
}

static placement *put(frame *scene, gesso_pixel_box region, int32_t x, int32_t y, int32_t width, int32_t height)
{
    placement *each = &scene->placements[scene->count++];
    *each = (placement){region, (float)x, (float)y, (float)width, (float)height, .tint = WHITE};
    return each;
}

static void put_panel(frame *scene, uint32_t panel, int32_t x, int32_t y, int32_t width, int32_t height)
{
    put(scene, panel_region(panel), x, y, width, height)->sliced = true;
}

static void place_frames(frame *scene, uint32_t *seed)
{
    const gesso_pixel_box plain = {0};
    put(scene, plain, 0, 0, 1920, 1080)->tint = (gesso_color){0, 0, 0, 96.0F / 255};
    put_panel(scene, 1, 20, 10, 1880, 60);
    put_panel(scene, 2, 20, 90, 400, 970);
    put_panel(scene, 0, 440, 90, 1000, 970);
    put_panel(scene, 3, 1460, 90, 440, 970);
    for (int32_t k = 0; k < 8; k++) {
        put_panel(scene, 1, 36, 110 + 116 * k, 368, 104);
    }
    for (int32_t k = 0; k < 6; k++) {
        put_panel(scene, 2, 464 + 160 * k, 970, 150, 60);
    }
    put(scene, sprite_region(0), 1552, 110, 256, 256);
    for (int32_t k = 0; k < 8; k++) {
        put(scene, plain, 126, 160 + 116 * k, 20 + (int32_t)bench_random(seed, 240), 12)->tint = gesso_rgb(0xC83030);
        put(scene, plain, 126, 180 + 116 * k, 20 + (int32_t)bench_random(seed, 240), 12)->tint = gesso_rgb(0x3060C8);
    }
    for (int32_t k = 0; k < 8; k++) {
        put(scene, avatar_region((uint32_t)k), 50, 130 + 116 * k, AVATAR_SIZE, AVATAR_SIZE)->masked = true;
    }
}

static void place_cells(frame *scene, uint32_t *seed)
{
    enum { CELLS = 132 };
    for (int32_t i = 0; i < 3 * CELLS; i++) {
        int32_t x = 464 + 80 * (i % CELLS % 12);
        int32_t y = 100 + 80 * (i % CELLS / 12);
        if (i < CELLS) {
            put_panel(scene, 3, x, y, 72, 72);
        } else if (i < 2 * CELLS) {
            placement *item = put(scene, sprite_region(bench_random(seed, 64)), x + 8, y + 8, 56, 56);
            item->tint = random_tint(seed);
        } else {
            label *number = add_run(scene, seed, 0, x + 34, y + 64);
            number->clipped = true;
            for (int digit = 0; digit < 3; digit++) {
                number->text[digit] = (char)('0' + bench_random(seed, 10));
            }
        }
        scene->placements[scene->count - 1].clipped = true;
    }
}

static size_t count_quads(const frame *scene)
{
    size_t count = 0;
    for (uint32_t i = 0; i < scene->count; i++) {
        count += scene->placements[i].sliced ? 9 : 1;
    }
    for (uint32_t i = 0; i < scene->label_count; i++) {
        count += strlen(scene->labels[i].text);
    }
    return count;
}

void place_inventory(frame *scene)
{
    uint32_t seed = 8;
    scene->font_size = 16;
    scene->clip = (gesso_pixel_box){460, 120, 1420, 940};
    place_frames(scene, &seed);
    add_run(scene, &seed, 120, 40, 46);
    for (int32_t k = 0; k < 8; k++) {
        add_run(scene, &seed, 16, 126, 146 + 116 * k);
    }
    for (int32_t k = 0; k < 6; k++) {
        add_run(scene, &seed, 10, 490 + 160 * k, 1006);
    }
    for (int32_t k = 0; k < 30; k++) {
        add_run(scene, &seed, 38, 1484, 400 + 21 * k);
    }
    place_cells(scene, &seed);
    check_seed(seed, 4274959692U);
    if (count_quads(scene) != 3352) {
        bench_fail("the inventory has %zu quads, not 3352", count_quads(scene));
    }
}

panel_piece piece_of_panel(const atlas *sheet, const placement *panel, int index)
{
    const float xs[4] = {panel->x, panel->x + PANEL_BORDER, panel->x + panel->width - PANEL_BORDER,
                         panel->x + panel->width};
    const float ys[4] = {panel->y, panel->y + PANEL_BORDER, panel->y + panel->height - PANEL_BORDER,
                         panel->y + panel->height};
    int32_t left = panel->region.left + index % 3 * PANEL_BORDER;
    int32_t top = panel->region.top + index / 3 * PANEL_BORDER;
    const gesso_color32 *texel = &sheet->texels[top][left];
    return (panel_piece){{left, top, left + PANEL_BORDER, top + PANEL_BORDER},
                         {xs[index % 3], ys[index / 3], xs[index % 3 + 1], ys[index / 3 + 1]},
                         *texel,
                         index == 4 && texel[0].r == texel[1].r};
}
