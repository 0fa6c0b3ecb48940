// Hit tests and scrolling by input, on the long list.
#include <stdlib.h>

#include "peer_yoga.h"

static const uint32_t SHORT = 1000;
static const uint32_t LONG = 10000;

static gesso_node hit_at(gesso_context *ui, uint32_t j)
{
    return gesso_hit_test(ui, (float)(397 * j % 1900) + 0.5F, LIST_HEIGHT - 0.5F - (float)(211 * j % 1080));
}

static void *create(const workload *self, const bench_options *options)
{
    (void)options;
    long_list *list = bench_alloc(sizeof *list);
    *list = list_build(*(const uint32_t *)self->parameters, NULL);
    uint32_t hits = 0;
    for (uint32_t j = 0; j < 100; j++) {
        hits += hit_at(list->ui, j).id != 0;
    }
    if (hits < 85) {
        bench_fail("only %u of 100 points hit the list, whose gaps are a twentieth of it", hits);
    }
    return list;
}

// Every row is a button, and the mouse rests on the list.
static void *create_with_widgets(const workload *self, const bench_options *options)
{
    long_list *list = create(self, options);
    gesso_context *ui = list->ui;
    gesso_button button = gesso_button_default();
    for (int32_t i = 0; i < gesso_node_child_count(ui, list->content); i++) {
        bench_check(ui, gesso_button_set(ui, gesso_node_child(ui, list->content, i), &button));
    }
    gesso_scroll_rect scroll = gesso_scroll_rect_default();
    scroll.content = list->content;
    bench_check(ui, gesso_scroll_rect_set(ui, list->viewport, &scroll));
    bench_check(ui, gesso_input_mouse_move(ui, 900, 500));
    bench_check(ui, gesso_update(ui, 0));
    return list;
}

static void destroy(void *list)
{
    gesso_destroy(((long_list *)list)->ui);
    free(list);
}

static void hit(void *list, uint32_t count)
{
    hit_at(((long_list *)list)->ui, count % 100);
}

static void turn_wheel(void *list, uint32_t count)
{
    gesso_context *ui = ((long_list *)list)->ui;
    bench_check(ui, gesso_input_wheel(ui, 0, count % 2 ? 7.0F : -7.0F));
    bench_check(ui, gesso_update(ui, 0.016F));
}

typedef struct hits_and_yoga {
    long_list *list;
    yoga_list *yoga;
} hits_and_yoga;

static void *create_with_yoga(const workload *self, const bench_options *options)
{
    hits_and_yoga *state = bench_alloc(sizeof *state);
    state->list = create(self, options);
    state->yoga = yoga_create(SHORT, NULL);
    yoga_check(state->yoga, state->list);
    return state;
}

static void destroy_with_yoga(void *data)
{
    hits_and_yoga *state = data;
    yoga_destroy(state->yoga);
    destroy(state->list);
    free(state);
}

static void hit_beside_yoga(void *state, uint32_t count)
{
    hit(((hits_and_yoga *)state)->list, count);
}

static void widen_yoga_leaf(void *state, uint32_t count)
{
    yoga_resize_leaf(((hits_and_yoga *)state)->yoga, WIDER_LEAF, count);
}

// Ten times the nodes may cost at most twice as much.
static const workload INPUT_WORKLOADS[] = {
    {"hit", .parameters = &SHORT, .create = create, .destroy = destroy, .run = hit},
    {"hit", "yoga leaf", 250, &SHORT, create_with_yoga, destroy_with_yoga, hit_beside_yoga,
     .run_peer = widen_yoga_leaf},
    {"hit_100k", "hit", 0.5, .parameters = &LONG, .create = create, .destroy = destroy, .run = hit},
    {"wheel", .parameters = &SHORT, .create = create_with_widgets, .destroy = destroy, .run = turn_wheel},
    {"wheel_100k", "wheel", 0.5, .parameters = &LONG, .create = create_with_widgets, .destroy = destroy,
     .run = turn_wheel},
    {0},
};
BENCH_REGISTER(INPUT_WORKLOADS)
