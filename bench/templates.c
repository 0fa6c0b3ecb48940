// Making many of one small scene.
#include "bench.h"

#include <stdlib.h>
#include <string.h>

enum { INSTANCES = 100 };

static const char CARD[] = "textures: {atlas: {size: [64, 64]}}\n"
                           "sprites: {frame: {texture: atlas, border: [8, 8, 8, 8]}}\n"
                           "root:\n"
                           "  name: Card\n"
                           "  image: {sprite: frame, type: sliced}\n"
                           "  vertical_layout_group: {spacing: 4}\n"
                           "  children:\n"
                           "    - {name: Icon, image: {sprite: frame}, layout_element: {preferred_height: 64}}\n"
                           "    - {name: Title, text: {text: Sword of the north, font_size: 18}}\n"
                           "    - name: Footer\n"
                           "      horizontal_layout_group: {}\n"
                           "      children:\n"
                           "        - {name: Price, text: {text: '120'}}\n"
                           "        - {name: Buy, image: {sprite: frame}, button: {target_graphic: Card/Footer/Buy}}\n";

typedef struct shop {
    gesso_context *ui;
    gesso_load_options options;
    gesso_node card;
} shop;

static gesso_result read_card(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    (void)user, (void)path;
    take(taker, CARD, strlen(CARD));
    return GESSO_OK;
}

static gesso_node checked(const gesso_context *ui, gesso_node node)
{
    bench_check(ui, node.id ? GESSO_OK : GESSO_ERROR_BAD_FILE);
    return node;
}

static void *create(const workload *self, const bench_options *options)
{
    (void)self, (void)options;
    shop *state = bench_alloc(sizeof *state);
    state->ui = gesso_create(NULL);
    state->options = gesso_load_options_default();
    state->options.files = (gesso_files){.read = read_card};
    state->card = checked(state->ui, gesso_load_template(state->ui, "card.yaml", &state->options));
    state->options.parent = gesso_node_create(state->ui, gesso_root(state->ui), "Shelf");
    return state;
}

static void instantiate(void *user, uint32_t count)
{
    (void)count;
    const shop *state = user;
    for (int i = 0; i < INSTANCES; i++) {
        checked(state->ui, gesso_node_instantiate(state->ui, state->card, state->options.parent));
    }
}

static void load_each(void *user, uint32_t count)
{
    (void)count;
    const shop *state = user;
    for (int i = 0; i < INSTANCES; i++) {
        checked(state->ui, gesso_load_template(state->ui, "card.yaml", &state->options));
        gesso_sprite_destroy(state->ui, gesso_sprite_find(state->ui, "frame"));
        gesso_texture_destroy(state->ui, gesso_texture_find(state->ui, "atlas"));
    }
}

static void clear_shelf(void *user)
{
    shop *state = user;
    bench_check(state->ui, gesso_node_destroy(state->ui, state->options.parent));
    state->options.parent = gesso_node_create(state->ui, gesso_root(state->ui), "Shelf");
    bench_check(state->ui, gesso_update(state->ui, 0));
}

static void destroy(void *state)
{
    gesso_destroy(((shop *)state)->ui);
    free(state);
}

static const workload TEMPLATE_WORKLOADS[] = {
    {"instantiate", "loading each", 10, .create = create, .destroy = destroy, .run = instantiate, .run_peer = load_each,
     .tidy = clear_shelf},
    {0},
};

BENCH_REGISTER(TEMPLATE_WORKLOADS)
