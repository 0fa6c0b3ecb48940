// What games do to whole panels, from the change to the draw list. The panel is a grid of 400 cells that are all in
// view, each a sliced frame with an icon and a number.
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"

enum { CELLS = 400, PANEL_WIDTH = 1700, PANEL_HEIGHT = 1000 };

typedef struct panel_screen {
    gesso_context *ui;
    gesso_node panel, model;
    gesso_batcher *batcher;
} panel_screen;

static gesso_sprite create_frame_sprite(gesso_context *ui)
{
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = 32;
    gesso_sprite_info sprite = gesso_sprite_info_default();
    sprite.texture = gesso_texture_create(ui, &texture);
    sprite.rect = (gesso_rect){0, 0, 32, 32};
    sprite.border = (gesso_edges){8, 8, 8, 8};
    return gesso_sprite_create(ui, &sprite);
}

static void add_cell(gesso_context *ui, gesso_node panel, gesso_sprite sprite, int number)
{
    gesso_image image = gesso_image_default();
    image.sprite = sprite;
    gesso_node cell = gesso_node_create(ui, panel, "Cell");
    gesso_node icon = gesso_node_create(ui, cell, "Icon");
    bench_check(ui, gesso_image_set(ui, icon, &image));
    bench_check(ui, gesso_node_set_size(ui, icon, 40, 40));
    image.type = GESSO_IMAGE_SLICED;
    bench_check(ui, gesso_image_set(ui, cell, &image));
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%d", number);
    gesso_text text = gesso_text_default();
    text.text = digits;
    text.font_size = 14;
    gesso_node count = gesso_node_create(ui, cell, "Count");
    bench_check(ui, gesso_text_set(ui, count, &text));
    bench_check(ui, gesso_node_set_size(ui, count, 50, 20));
}

static void update(const panel_screen *screen)
{
    bench_check(screen->ui, gesso_update(screen->ui, 0.016F));
}

static void *create(const workload *self, const bench_options *options)
{
    (void)self, (void)options;
    panel_screen *screen = bench_alloc(sizeof *screen);
    gesso_context *ui = screen->ui = gesso_create(NULL);
    screen->batcher = gesso_batcher_create(NULL);
    if (!ui || !screen->batcher) {
        bench_fail("out of memory");
    }
    screen->model = gesso_node_create(ui, gesso_root(ui), "Panel");
    gesso_grid_layout_group grid = gesso_grid_layout_group_default();
    grid.cell_size = (gesso_vec2){60, 60};
    bench_check(ui, gesso_node_set_size(ui, screen->model, PANEL_WIDTH, PANEL_HEIGHT));
    bench_check(ui, gesso_grid_layout_group_set(ui, screen->model, &grid));
    gesso_sprite sprite = create_frame_sprite(ui);
    for (int i = 0; i < CELLS; i++) {
        add_cell(ui, screen->model, sprite, 100 + i);
    }
    screen->panel = gesso_node_clone(ui, screen->model, gesso_root(ui));
    bench_check(ui, gesso_node_set_active(ui, screen->model, false));
    update(screen);
    if (gesso_get_draw_list(ui)->item_count != 3 * CELLS) {
        bench_fail("the panel has %u items in view, not %d", gesso_get_draw_list(ui)->item_count, 3 * CELLS);
    }
    return screen;
}

static void destroy(void *state)
{
    panel_screen *screen = state;
    gesso_batcher_destroy(screen->batcher);
    gesso_destroy(screen->ui);
    free(screen);
}

static void slide(void *state, uint32_t count)
{
    const panel_screen *screen = state;
    gesso_node_set_position(screen->ui, screen->panel, (float)(count % 50), 0);
    update(screen);
}

static void fade(void *state, uint32_t count)
{
    const panel_screen *screen = state;
    gesso_canvas_group group = gesso_canvas_group_default();
    group.alpha = (float)(1 + count % 50) / 50;
    gesso_canvas_group_set(screen->ui, screen->panel, &group);
    update(screen);
}

static void zoom(void *state, uint32_t count)
{
    const panel_screen *screen = state;
    float scale = 1 - (float)(count % 50) / 100;
    gesso_node_set_scale(screen->ui, screen->panel, scale, scale);
    update(screen);
}

static void resize(void *state, uint32_t count)
{
    const panel_screen *screen = state;
    gesso_node_set_size(screen->ui, screen->panel, (float)(PANEL_WIDTH + count % 200), PANEL_HEIGHT);
    update(screen);
}

static void highlight_cell(void *state, uint32_t count)
{
    const panel_screen *screen = state;
    gesso_node cell = gesso_node_child(screen->ui, screen->panel, CELLS / 2);
    gesso_node_set_color(screen->ui, cell, gesso_rgb(count % 2 ? 0xFFFFFF : 0xFFE080));
    update(screen);
}

static void hide_and_show(void *state, uint32_t count)
{
    (void)count;
    const panel_screen *screen = state;
    for (int shown = 0; shown < 2; shown++) {
        gesso_node_set_active(screen->ui, screen->panel, shown);
        update(screen);
    }
}

static void replace(void *state, uint32_t count)
{
    (void)count;
    panel_screen *screen = state;
    gesso_node_destroy(screen->ui, screen->panel);
    screen->panel = gesso_node_clone(screen->ui, screen->model, gesso_root(screen->ui));
    gesso_node_set_active(screen->ui, screen->panel, true);
    update(screen);
}

static void plan(void *state, uint32_t count)
{
    (void)count;
    const panel_screen *screen = state;
    gesso_batch_plan calls;
    bench_check(screen->ui, gesso_batcher_plan(screen->batcher, gesso_get_draw_list(screen->ui), &calls));
}

#define ON_PANEL(step) .create = create, .destroy = destroy, .run = (step)

static const workload PANEL_WORKLOADS[] = {
    {"panel_slide", ON_PANEL(slide)},
    {"panel_fade", ON_PANEL(fade)},
    {"panel_zoom", ON_PANEL(zoom)},
    {"panel_resize", ON_PANEL(resize)},
    {"panel_highlight", ON_PANEL(highlight_cell)},
    {"panel_switch", ON_PANEL(hide_and_show)},
    {"panel_replace", ON_PANEL(replace)},
    {"panel_plan", ON_PANEL(plan)},
    {0},
};
BENCH_REGISTER(PANEL_WORKLOADS)
