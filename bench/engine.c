// Workloads that draw no pixels. Each repetition is a whole gesso_update(), draw list included, except for those that
// time layout alone, as a layout library would be timed.
#include <stdio.h>
#include <stdlib.h>

#include "list.h"

enum { MOVING_SPRITES = 10000 };

typedef struct list_plan {
    uint32_t rows;
    bool layout_only;
} list_plan;

static const list_plan SHORT = {1000, false};
static const list_plan LONG = {10000, false};
static const list_plan SHORT_LAYOUT = {1000, true};
static const list_plan LONG_LAYOUT = {10000, true};

typedef struct engine_state {
    long_list list;
    list_plan plan;
} engine_state;

static void *create_list(const workload *self, const bench_options *options)
{
    (void)options;
    engine_state *state = bench_alloc(sizeof *state);
    state->plan = *(const list_plan *)self->parameters;
    state->list = list_build(state->plan.rows, NULL);
    list_check(&state->list, state->plan.rows);
    return state;
}

static void destroy_context(void *data)
{
    engine_state *state = data;
    gesso_destroy(state->list.ui);
    state->list.ui = NULL;
}

static void destroy(void *state)
{
    destroy_context(state);
    free(state);
}

static void *create_for_build(const workload *self, const bench_options *options)
{
    engine_state *state = create_list(self, options);
    destroy_context(state);
    size_t bytes = 0;
    gesso_config config = gesso_config_default();
    config.allocator = bench_counting_allocator(&bytes);
    state->list = list_build(state->plan.rows, &config);
    (void)fprintf(stderr, "%s: %zu bytes a node, with the context and its draw list\n", self->name,
                  bytes / (state->plan.rows * (LEAVES_IN_ROW + 1) + 1));
    destroy_context(state);
    return state;
}

static void build(void *data, uint32_t count)
{
    (void)count;
    engine_state *state = data;
    state->list = list_build(state->plan.rows, NULL);
}

static void finish_frame(void *data, uint32_t count)
{
    (void)count;
    const engine_state *state = data;
    gesso_context *ui = state->list.ui;
    bench_check(ui, state->plan.layout_only ? gesso_settle(ui) : gesso_update(ui, 0.016F));
}

static void set_width(void *data, uint32_t count)
{
    const long_list *list = &((engine_state *)data)->list;
    gesso_node_set_size_delta(list->ui, list->content, (float)(LIST_WIDTH - count % 200), list->height);
    finish_frame(data, count);
}

static void resize_leaf(void *data, uint32_t count, int32_t index, gesso_vec2 by)
{
    const long_list *list = &((engine_state *)data)->list;
    gesso_node leaf = gesso_node_child(list->ui, list->middle_row, index);
    gesso_layout_element element;
    gesso_layout_element_get(list->ui, leaf, &element);
    element.preferred_width += count % 2 ? -by.x : by.x;
    element.preferred_height += count % 2 ? -by.y : by.y;
    gesso_layout_element_set(list->ui, leaf, &element);
    finish_frame(data, count);
}

static void widen_leaf(void *data, uint32_t count)
{
    resize_leaf(data, count, 2, (gesso_vec2){10, 0});
}

static void heighten_row(void *data, uint32_t count)
{
    resize_leaf(data, count, 0, (gesso_vec2){0, 60});
}

static void scroll(void *data, uint32_t count)
{
    const long_list *list = &((engine_state *)data)->list;
    gesso_node_set_position(list->ui, list->content, 0, list->height / 2 + (count % 2 ? 0.0F : 7.0F));
    finish_frame(data, count);
}

typedef struct swarm {
    gesso_context *ui;
    gesso_node sprites[MOVING_SPRITES];
    gesso_vec2 homes[MOVING_SPRITES];
} swarm;

static void *create_swarm(const workload *self, const bench_options *options)
{
    (void)self;
    (void)options;
    swarm *state = bench_alloc(sizeof *state);
    gesso_context *ui = state->ui = gesso_create(NULL);
    gesso_image image = gesso_image_default();
    uint32_t seed = 1;
    for (int i = 0; i < MOVING_SPRITES; i++) {
        state->sprites[i] = gesso_node_create(ui, gesso_root(ui), NULL);
        state->homes[i].x = (float)bench_random(&seed, 1800) - 900;
        state->homes[i].y = (float)bench_random(&seed, 1000) - 500;
        bench_check(ui, gesso_node_set_size(ui, state->sprites[i], 40, 40));
        bench_check(ui, gesso_image_set(ui, state->sprites[i], &image));
    }
    return state;
}

static void move_swarm(void *data, uint32_t count)
{
    swarm *state = data;
    float shift = (float)(count % 16);
    for (int i = 0; i < MOVING_SPRITES; i++) {
        gesso_node_set_position(state->ui, state->sprites[i], state->homes[i].x + shift, state->homes[i].y - shift);
    }
    bench_check(state->ui, gesso_update(state->ui, 0.016F));
}

static void destroy_swarm(void *data)
{
    gesso_destroy(((swarm *)data)->ui);
    free(data);
}

#define ON_LIST(rows) .parameters = &(rows), .create = create_list, .destroy = destroy

static const workload ENGINE_WORKLOADS[] = {
    {"build", .parameters = &SHORT, .create = create_for_build, .destroy = destroy, .run = build,
     .tidy = destroy_context},
    {"width", ON_LIST(SHORT_LAYOUT), .run = set_width},
    // Under 5% of a full layout.
    {"leaf", "width", 20, ON_LIST(SHORT_LAYOUT), .run = widen_leaf},
    {"row_height", ON_LIST(SHORT_LAYOUT), .run = heighten_row},
    {"width_frame", ON_LIST(SHORT), .run = set_width},
    {"leaf_frame", "width_frame", ON_LIST(SHORT), .run = widen_leaf},
    {"row_height_frame", ON_LIST(SHORT), .run = heighten_row},
    {"idle", ON_LIST(SHORT), .run = finish_frame},
    {"scroll", ON_LIST(SHORT), .run = scroll},
    {"build_100k", .parameters = &LONG, .create = create_for_build, .destroy = destroy, .run = build,
     .tidy = destroy_context},
    {"width_100k", ON_LIST(LONG_LAYOUT), .run = set_width},
    {"leaf_100k", ON_LIST(LONG_LAYOUT), .run = widen_leaf},
    {"row_height_100k", ON_LIST(LONG_LAYOUT), .run = heighten_row},
    // At most twice the cost of a tenth of the nodes.
    {"scroll_100k", "scroll", 0.5, ON_LIST(LONG), .run = scroll},
    {"moving_sprites", .create = create_swarm, .destroy = destroy_swarm, .run = move_swarm},
    {0},
};
BENCH_REGISTER(ENGINE_WORKLOADS)
