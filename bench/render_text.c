// The text of the render workloads: where it goes, and the nodes and materials that show it.
#include <stdlib.h>

#include "render.h"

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
    if (scale == 1 && seed != 1917881105) {
        bench_fail("text: the random numbers are not the workload's");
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
    if (seed != 4274959692U) {
        bench_fail("inventory: the random numbers are not the workload's");
    }
}

static gesso_material create_material(gesso_context *ui, text_effect effect, gesso_texture picture)
{
    gesso_material_info info = gesso_material_info_default();
    info.outline_width = effect == OUTLINED ? 0.2F : 0;
    info.underlay = effect == SHADOWED ? GESSO_SIDE_OUTER : GESSO_SIDE_OFF;
    info.underlay_offset_x = 0.4F;
    info.underlay_offset_y = -0.4F;
    info.glow = effect == GLOWING;
    info.glow_outer = 0.5F;
    info.bevel_type = effect == BEVELLED ? GESSO_SIDE_OUTER : GESSO_SIDE_OFF;
    info.bevel_width = 0.3F;
    info.face_texture = effect == TEXTURED ? picture : (gesso_texture){0};
    return gesso_material_create(ui, &info);
}

gesso_text label_style(gesso_context *ui, float size, text_effect effect, gesso_texture picture)
{
    gesso_font_info font = gesso_font_info_default();
    void *file = bench_read_file(TEXT_FONT_FILE, &font.size);
    font.bytes = file;
    font.shape_all_scripts = false;
    gesso_text style = gesso_text_default();
    style.font = gesso_font_create(ui, &font);
    free(file);
    style.material = create_material(ui, effect, picture);
    style.font_size = size;
    style.font_style = effect == SLANTED ? GESSO_STYLE_ITALIC : GESSO_STYLE_NORMAL;
    style.enable_vertex_gradient = effect == SHADED;
    style.color_gradient.bottom_left = style.color_gradient.bottom_right = gesso_rgb(0x804020);
    style.kerning = false;
    style.text_wrapping_mode = GESSO_TEXT_NO_WRAP;
    style.vertical_alignment = GESSO_VERTICAL_BASELINE;
    return style;
}

void add_label(gesso_context *ui, gesso_node parent, gesso_text style, const label *run)
{
    gesso_transform transform = gesso_transform_default();
    transform.anchor_min = transform.anchor_max = (gesso_vec2){0, 1};
    transform.pivot.x = 0;
    transform.anchored_position = (gesso_vec2){run->x, -run->y};
    style.text = run->text;
    style.color = run->tint;
    gesso_node node = gesso_node_create(ui, parent, NULL);
    bench_check(ui, gesso_transform_set(ui, node, &transform));
    bench_check(ui, gesso_text_set(ui, node, &style));
}
