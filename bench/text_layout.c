// Text layout, with no pixels: a long list of wrapping labels, and single texts from 1 kB to 1 MB.
#include <stdlib.h>
#include <string.h>

#include "list.h"

enum { ROWS = 1000, KILOBYTE = 1 << 10, MEGABYTE = 1 << 20 };

typedef struct label_list {
    long_list list;
    gesso_node labels[ROWS];
    row_label *texts;
} label_list;

static void *create_label_list(const workload *self, const bench_options *options)
{
    (void)self;
    (void)options;
    label_list *state = bench_alloc(sizeof *state);
    state->texts = list_labels(ROWS);
    state->list = list_create(ROWS, state->texts, NULL);
    gesso_context *ui = state->list.ui;
    for (int32_t i = 0; i < ROWS; i++) {
        state->labels[i] = gesso_node_child(ui, gesso_node_child(ui, state->list.content, i), FLEXIBLE_LEAF);
    }
    list_show(&state->list);
    return state;
}

static void destroy_label_list(void *data)
{
    label_list *state = data;
    gesso_destroy(state->list.ui);
    free(state->texts);
    free(state);
}

// Each alternately loses and regains its first letter.
static void change_labels(label_list *state, uint32_t count, uint32_t first, uint32_t end)
{
    gesso_context *ui = state->list.ui;
    for (uint32_t i = first; i < end; i++) {
        bench_check(ui, gesso_node_set_text(ui, state->labels[i], state->texts[i].words + (count + 1) % 2));
    }
    bench_check(ui, gesso_update(ui, 0));
    if (gesso_last_frame_stats(ui).texts_laid_out != end - first) {
        bench_fail("changing %u labels laid out %u", end - first, gesso_last_frame_stats(ui).texts_laid_out);
    }
}

static void change_one_label(void *data, uint32_t count)
{
    change_labels(data, count, ROWS / 2, ROWS / 2 + 1);
}

static void change_all_labels(void *data, uint32_t count)
{
    change_labels(data, count, 0, ROWS);
}

typedef struct long_text {
    const char *piece; // Repeated.
    size_t size;
    bool auto_size, in_dejavu;
    bool once; // Rather than as often as makes a megabyte.
} long_text;

typedef struct long_label {
    gesso_context *ui;
    gesso_node node;
    char *words;
    uint32_t repeats;
} long_label;

static gesso_font load_dejavu(gesso_context *ui)
{
    size_t size;
    void *bytes = bench_read_file("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", &size);
    gesso_font font = gesso_font_from_memory(ui, NULL, bytes, size);
    free(bytes);
    bench_check(ui, font.id ? GESSO_OK : GESSO_ERROR_BAD_FILE);
    return font;
}

static long_label *new_long_label(const long_text *wanted, const gesso_config *config)
{
    long_label *state = bench_alloc(sizeof *state);
    size_t piece = strlen(wanted->piece);
    state->words = bench_alloc(wanted->size + 2);
    state->words[0] = ' ';
    state->repeats = wanted->once ? 1 : (uint32_t)(MEGABYTE / wanted->size);
    for (size_t at = 0; at < wanted->size - wanted->size % piece; at += piece) {
        memcpy(state->words + 1 + at, wanted->piece, piece);
    }
    gesso_context *ui = state->ui = gesso_create(config);
    gesso_text text = gesso_text_default();
    text.enable_auto_sizing = wanted->auto_size;
    if (wanted->in_dejavu) {
        text.font = load_dejavu(ui);
    }
    state->node = gesso_node_create(ui, gesso_root(ui), "Text");
    bench_check(ui, gesso_node_set_size(ui, state->node, 800, (float)wanted->size));
    bench_check(ui, gesso_text_set(ui, state->node, &text));
    bench_check(ui, gesso_settle(ui));
    return state;
}

static void *create_long_label(const workload *self, const bench_options *options)
{
    (void)options;
    return new_long_label(self->parameters, NULL);
}

static void lay_out_long_label(void *data, uint32_t count)
{
    long_label *state = data;
    gesso_text_line line;
    for (uint32_t i = 0; i < state->repeats; i++) {
        const char *words = state->words + (count * state->repeats + i) % 2;
        bench_check(state->ui, gesso_node_set_text(state->ui, state->node, words));
        bench_check(state->ui, gesso_text_get_line(state->ui, state->node, 0, &line));
    }
}

static void destroy_long_label(void *data)
{
    long_label *state = data;
    gesso_destroy(state->ui);
    free(state->words);
    free(state);
}

static double bytes_to_lay_out(const char *piece, size_t size)
{
    byte_count bytes = {0};
    gesso_config config = gesso_config_default();
    config.allocator = bench_counting_allocator(&bytes);
    long_label *state = new_long_label(&(long_text){piece, size, .once = true}, &config);
    lay_out_long_label(state, 1);
    destroy_long_label(state);
    return (double)bytes.peak;
}

static cost weigh_tenfold(const workload *self)
{
    return (cost){bytes_to_lay_out(self->parameters, MEGABYTE), bytes_to_lay_out(self->parameters, MEGABYTE / 10)};
}

#define PROSE "The quick brown fox jumps over the lazy dog, and so on. "
#define TAGGED "<b>a</b> <color=#f80><size=120%>bc</size></color> <i>d "
#define ARABIC "\u0645\u0631\u062D\u0628\u0627 (2024) \u0628\u0627\u0644\u0639\u0627\u0644\u0645 "

#define ON_LABELS .create = create_label_list, .destroy = destroy_label_list
#define ON_TEXT(...)                                                                                           \
    .parameters = &(const long_text){__VA_ARGS__}, .create = create_long_label, .destroy = destroy_long_label, \
    .run = lay_out_long_label

// A kilobyte 1,024 times, and a megabyte once, which may take twice as long since it is far larger than the caches.
#define LINEAR(name, ...)                                                   \
    {name "_1k", ON_TEXT(.size = KILOBYTE, __VA_ARGS__)},                   \
    {                                                                       \
        name "_1m", name "_1k", 0.5, ON_TEXT(.size = MEGABYTE, __VA_ARGS__) \
    }

static const workload TEXT_LAYOUT_WORKLOADS[] = {
    {"labels_all", ON_LABELS, .run = change_all_labels},
    {"labels_one", "labels_all", 20, ON_LABELS, .run = change_one_label},
    {"prose_100k", ON_TEXT(PROSE, MEGABYTE / 10, .once = true)},
    {"prose_tenfold", "prose_100k", TENFOLD_BAR, ON_TEXT(PROSE, MEGABYTE, .once = true)},
    {"prose_tenfold_bytes", "a tenth", TENFOLD_BAR, PROSE, .weigh = weigh_tenfold},
    LINEAR("prose", .piece = PROSE),
    LINEAR("shaped_prose", .piece = PROSE, .in_dejavu = true),
    LINEAR("one_word", .piece = "x"),
    LINEAR("tags", .piece = TAGGED),
    LINEAR("arabic", .piece = ARABIC, .in_dejavu = true),
    LINEAR("auto_size", .piece = PROSE, .auto_size = true),
    {0},
};
BENCH_REGISTER(TEXT_LAYOUT_WORKLOADS)
