// Building and changing the long list, with no pixels. Beside Yoga a repetition is layout alone. Those whose names end
// in _frame are a whole gesso_update(), draw list included.
#include <stdlib.h>

#include "peer_yoga.h"

typedef struct list_plan {
    uint32_t rows;
    bool has_labels;
    bool whole_frame;
} list_plan;

typedef struct engine_state {
    list_plan plan;
    row_label *labels;
    long_list list;
    yoga_list *yoga;
} engine_state;

static void destroy_lists(void *data)
{
    engine_state *state = data;
    gesso_destroy(state->list.ui);
    yoga_destroy(state->yoga);
    state->list.ui = NULL;
    state->yoga = NULL;
}

static void destroy(void *data)
{
    engine_state *state = data;
    destroy_lists(state);
    free(state->labels);
    free(state);
}

static void build(void *data, uint32_t count)
{
    (void)count;
    engine_state *state = data;
    state->list = list_create(state->plan.rows, state->labels, NULL);
    if (state->plan.whole_frame) {
        list_show(&state->list);
    }
}

static void build_in_yoga(void *data, uint32_t count)
{
    (void)count;
    engine_state *state = data;
    state->yoga = yoga_create(state->plan.rows, state->labels);
}

static void *create_for_build(const workload *self, const bench_options *options)
{
    (void)options;
    engine_state *state = bench_alloc(sizeof *state);
    state->plan = *(const list_plan *)self->parameters;
    state->labels = state->plan.has_labels ? list_labels(state->plan.rows) : NULL;
    if (self->run_peer) {
        build(state, 0);
        build_in_yoga(state, 0);
        yoga_check(state->yoga, &state->list);
        destroy_lists(state);
    }
    return state;
}

// An even number of repetitions leaves a leaf as it was.
static void *create(const workload *self, const bench_options *options)
{
    engine_state *state = create_for_build(self, options);
    build(state, 0);
    list_show(&state->list);
    if (self->run_peer) {
        build_in_yoga(state, 0);
        for (uint32_t count = 198; count < 200; count++) {
            self->run(state, count);
            self->run_peer(state, count);
            yoga_check(state->yoga, &state->list);
        }
    }
    return state;
}

static void finish(void *data, uint32_t count)
{
    (void)count;
    const engine_state *state = data;
    gesso_context *ui = state->list.ui;
    bench_check(ui, state->plan.whole_frame ? gesso_update(ui, 0.016F) : gesso_settle(ui));
}

static float width_at(uint32_t count)
{
    return (float)(LIST_WIDTH - count % 200);
}

static void set_width(void *data, uint32_t count)
{
    const long_list *list = &((engine_state *)data)->list;
    gesso_node_set_size_delta(list->ui, list->content, width_at(count),
                              gesso_node_rect(list->ui, list->content).height);
    finish(data, count);
}

static void set_width_in_yoga(void *state, uint32_t count)
{
    yoga_set_width(((engine_state *)state)->yoga, width_at(count));
}

static void resize_leaf(void *data, leaf_change change, uint32_t count)
{
    const long_list *list = &((engine_state *)data)->list;
    gesso_node leaf = gesso_node_child(list->ui, list->middle_row, (int32_t)change.leaf);
    gesso_layout_element element;
    gesso_layout_element_get(list->ui, leaf, &element);
    element.preferred_width += count % 2 ? -change.by.x : change.by.x;
    element.preferred_height += count % 2 ? -change.by.y : change.by.y;
    gesso_layout_element_set(list->ui, leaf, &element);
    finish(data, count);
}

static void widen_leaf(void *state, uint32_t count)
{
    resize_leaf(state, WIDER_LEAF, count);
}

static void widen_leaf_in_yoga(void *state, uint32_t count)
{
    yoga_resize_leaf(((engine_state *)state)->yoga, WIDER_LEAF, count);
}

static void heighten_row(void *state, uint32_t count)
{
    resize_leaf(state, TALLER_LEAF, count);
}

static void heighten_row_in_yoga(void *state, uint32_t count)
{
    yoga_resize_leaf(((engine_state *)state)->yoga, TALLER_LEAF, count);
}

static void scroll(void *data, uint32_t count)
{
    const long_list *list = &((engine_state *)data)->list;
    gesso_node_set_position(list->ui, list->content, 0, list_scroll_offset(list, count));
    finish(data, count);
}

// The most that the context holds up to the end of its first frame, the draw list included.
static double bytes_of_list(uint32_t rows)
{
    byte_count bytes = {0};
    gesso_config config = gesso_config_default();
    config.allocator = bench_counting_allocator(&bytes);
    long_list list = list_build(rows, &config);
    gesso_destroy(list.ui);
    return (double)bytes.peak;
}

static cost weigh_node(const workload *self)
{
    uint32_t rows = ((const list_plan *)self->parameters)->rows;
    return (cost){bytes_of_list(rows) / (rows * (LEAVES_IN_ROW + 1) + 1), 256};
}

static cost weigh_tenfold(const workload *self)
{
    (void)self;
    return (cost){bytes_of_list(10000), bytes_of_list(1000)};
}

static const list_plan SHORT = {.rows = 1000}, SHORT_FRAME = {1000, .whole_frame = true};
static const list_plan LONG = {.rows = 10000}, LONG_FRAME = {10000, .whole_frame = true};
static const list_plan TEXT = {1000, .has_labels = true}, TEXT_FRAME = {1000, true, true};

#define BUILD(plan) .parameters = &(plan), create_for_build, destroy, build, .tidy = destroy_lists
#define CHANGE(plan, step) .parameters = &(plan), create, destroy, .run = (step)

static const workload ENGINE_WORKLOADS[] = {
    {"build", "yoga", 14, BUILD(SHORT), .run_peer = build_in_yoga},
    {"width", "yoga", 20, CHANGE(SHORT, set_width), .run_peer = set_width_in_yoga},
    {"leaf", "yoga", 100, CHANGE(SHORT, widen_leaf), .run_peer = widen_leaf_in_yoga},
    {"row_height", "yoga", 20, CHANGE(SHORT, heighten_row), .run_peer = heighten_row_in_yoga},
    {"leaf", "width", 20, CHANGE(SHORT, widen_leaf)},
    {"build_text", "yoga", 2, BUILD(TEXT), .run_peer = build_in_yoga},
    {"width_text", "yoga", 2, CHANGE(TEXT, set_width), .run_peer = set_width_in_yoga},
    {"leaf_text", "yoga", 2, CHANGE(TEXT, widen_leaf), .run_peer = widen_leaf_in_yoga},
    {"row_height_text", "yoga", 2, CHANGE(TEXT, heighten_row), .run_peer = heighten_row_in_yoga},
    {"build_frame", BUILD(SHORT_FRAME)},
    {"width_frame", CHANGE(SHORT_FRAME, set_width)},
    {"leaf_frame", CHANGE(SHORT_FRAME, widen_leaf)},
    {"row_height_frame", CHANGE(SHORT_FRAME, heighten_row)},
    {"idle", CHANGE(SHORT_FRAME, finish)},
    {"idle_text", CHANGE(TEXT_FRAME, finish)},
    {"scroll_text", CHANGE(TEXT_FRAME, scroll)},
    {"scroll_10k", CHANGE(SHORT_FRAME, scroll)},
    {"scroll_100k", "scroll_10k", 0.5, CHANGE(LONG_FRAME, scroll)},
    {"leaf_100k", "leaf", 0.5, CHANGE(LONG, widen_leaf)},
    {"build_100k", "build", TENFOLD_BAR, BUILD(LONG)},
    {"width_100k", "width", TENFOLD_BAR, CHANGE(LONG, set_width)},
    {"row_height_100k", "row_height", TENFOLD_BAR, CHANGE(LONG, heighten_row)},
    {"node_bytes", "budget", 1, &SHORT, .weigh = weigh_node},
    {"node_bytes_100k", "budget", 1, &LONG, .weigh = weigh_node},
    {"nodes_tenfold_bytes", "a tenth", TENFOLD_BAR, .weigh = weigh_tenfold},
    {0},
};
BENCH_REGISTER(ENGINE_WORKLOADS)
