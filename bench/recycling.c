// Scrolling recycling lists of very different lengths, and running many tweens.
#include <stdio.h>

#include "bench.h"

typedef struct list_shape {
    int32_t count;
    bool is_measured;
} list_shape;

static gesso_context *create_context(void)
{
    gesso_context *ui = gesso_create(NULL);
    if (!ui) {
        bench_fail("out of memory");
    }
    return ui;
}

static void bind_row(gesso_context *ui, const gesso_list_row *row, void *user)
{
    (void)user;
    char text[64];
    (void)snprintf(text, sizeof text, "Player %03d%s", (int)(row->index % 1000), row->index % 3 ? "" : "\nChampion");
    bench_check(ui, gesso_node_set_text(ui, gesso_node_child(ui, row->node, 0), text));
}

static gesso_node add_row_template(gesso_context *ui, gesso_node parent)
{
    gesso_node row = gesso_node_create(ui, parent, "Row");
    gesso_image image = gesso_image_default();
    gesso_button button = gesso_button_default();
    gesso_vertical_layout_group group = gesso_vertical_layout_group_default();
    group.padding = (gesso_padding){8, 8, 8, 8};
    bench_check(ui, gesso_node_set_size(ui, row, 600, 40));
    bench_check(ui, gesso_image_set(ui, row, &image));
    bench_check(ui, gesso_button_set(ui, row, &button));
    bench_check(ui, gesso_vertical_layout_group_set(ui, row, &group));
    gesso_label_create(ui, row, "");
    return row;
}

static void *create_list(const workload *self, const bench_options *options)
{
    (void)options;
    const list_shape *shape = self->parameters;
    gesso_context *ui = create_context();
    gesso_node view = gesso_scroll_rect_create(ui, gesso_root(ui));
    gesso_list list = gesso_list_default();
    list.row_template = add_row_template(ui, view);
    list.measure_rows = shape->is_measured;
    bench_check(ui, gesso_node_set_size(ui, view, 600, 1080));
    bench_check(ui, gesso_list_set(ui, view, &list));
    bench_check(ui, gesso_list_bind(ui, view, shape->count, bind_row, NULL));
    bench_check(ui, gesso_list_scroll_to(ui, view, shape->count - 900, GESSO_LIST_START, false));
    bench_check(ui, gesso_input_mouse_move(ui, 960, 540));
    bench_check(ui, gesso_update(ui, 0));
    return ui;
}

// A tick of the wheel in each frame, which binds a row or so: 500 down, and then as many up.
static void scroll(void *state, uint32_t count)
{
    gesso_context *ui = state;
    bench_check(ui, gesso_input_wheel(ui, 0, count / 500 % 2 ? 1 : -1));
    bench_check(ui, gesso_update(ui, 0.016F));
}

static void *create_tweens(const workload *self, const bench_options *options)
{
    (void)self, (void)options;
    static const char *const keys[] = {"anchored_position.x", "scale", "rotation", "image.color.r",
                                       "canvas_group.alpha"};
    gesso_context *ui = create_context();
    gesso_image image = gesso_image_default();
    uint32_t seed = 1;
    for (int i = 0; i < 1000; i++) {
        gesso_node node = gesso_node_create(ui, gesso_root(ui), "Icon");
        gesso_tween tween = gesso_tween_number(keys[i % 5], 0.5F, 1 + (float)bench_random(&seed, 100) / 100);
        tween.repeat = -1;
        tween.back_and_forth = true;
        bench_check(ui, gesso_image_set(ui, node, &image));
        bench_check(ui, gesso_node_set_position(ui, node, (float)bench_random(&seed, 1800) - 900, (float)(i - 500)));
        bench_check(ui, gesso_tween_start(ui, node, &tween));
    }
    bench_check(ui, gesso_update(ui, 0));
    return ui;
}

static void run_frame(void *state, uint32_t count)
{
    (void)count;
    bench_check(state, gesso_update(state, 0.016F));
}

static void destroy(void *state)
{
    gesso_destroy(state);
}

#define LIST_OF(...) \
    .parameters = &(const list_shape){__VA_ARGS__}, .create = create_list, .destroy = destroy, .run = scroll

static const workload RECYCLING_WORKLOADS[] = {
    {"recycle", LIST_OF(1000, false)},
    {"recycle_1m", "recycle", 1 / 1.5, LIST_OF(1000000, false)},
    {"recycle_100m", "recycle", 1 / 1.5, LIST_OF(100000000, false)},
    {"recycle_measured", LIST_OF(1000, true)},
    {"recycle_measured_1m", "recycle_measured", 1 / 1.5, LIST_OF(1000000, true)},
    {"tweens", .create = create_tweens, .destroy = destroy, .run = run_frame},
    {0},
};
BENCH_REGISTER(RECYCLING_WORKLOADS)
