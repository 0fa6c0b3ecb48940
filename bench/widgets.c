// Typing in a short and a long text, and opening a dropdown.
#include <stdlib.h>

#include "bench.h"

typedef struct sample_text {
    uint32_t length;
    bool has_breaks;
} sample_text;

static const sample_text NOTE = {2000, true}, DOCUMENT = {100000, true}, PARAGRAPH = {100000, false};

typedef struct widget_screen {
    gesso_context *ui;
    gesso_node node;
} widget_screen;

static widget_screen *create_screen(void)
{
    widget_screen *screen = bench_alloc(sizeof *screen);
    screen->ui = gesso_create(NULL);
    if (!screen->ui) {
        bench_fail("out of memory");
    }
    return screen;
}

static void *create_field(const workload *self, const bench_options *options)
{
    (void)options;
    const sample_text *sample = self->parameters;
    widget_screen *screen = create_screen();
    gesso_context *ui = screen->ui;
    char *text = bench_alloc(sample->length + 1);
    uint32_t seed = 1;
    for (uint32_t i = 0; i < sample->length; i++) {
        uint32_t pick = bench_random(&seed, 300);
        text[i] = (char)(pick == 0 && sample->has_breaks ? '\n' : (pick < 50 ? ' ' : 'a' + pick % 26));
    }
    gesso_input_field field = gesso_input_field_default();
    field.line_type = GESSO_LINE_MULTI_NEWLINE;
    field.text = text;
    screen->node = gesso_node_create(ui, gesso_root(ui), "Field");
    bench_check(ui, gesso_input_field_set(ui, screen->node, &field));
    free(text);
    bench_check(ui, gesso_skin_apply(ui, screen->node, GESSO_SKIN_INPUT_FIELD, NULL));
    bench_check(ui, gesso_node_set_size(ui, screen->node, 600, 300));
    bench_check(ui, gesso_input_field_activate(ui, screen->node));
    bench_check(ui, gesso_input_field_select(ui, screen->node, sample->length / 2, sample->length / 2));
    bench_check(ui, gesso_update(ui, 0));
    return screen;
}

static void type_or_erase(void *state, uint32_t count)
{
    gesso_context *ui = ((widget_screen *)state)->ui;
    bench_check(ui, count % 2 ? gesso_input_key(ui, GESSO_KEY_BACKSPACE, 0, true) : gesso_input_text(ui, "x"));
    bench_check(ui, gesso_update(ui, 0.016F));
    for (gesso_event event; gesso_poll_event(ui, &event);) {
    }
}

static void *create_dropdown(const workload *self, const bench_options *options)
{
    (void)self, (void)options;
    enum { COUNT = 250 };
    const char *texts[COUNT];
    for (int i = 0; i < COUNT; i++) {
        texts[i] = "The name of a country";
    }
    widget_screen *screen = create_screen();
    screen->node = gesso_dropdown_create(screen->ui, gesso_root(screen->ui), texts, COUNT, COUNT / 2);
    return screen;
}

static void open_and_close(void *state, uint32_t count)
{
    (void)count;
    const widget_screen *screen = state;
    bench_check(screen->ui, gesso_dropdown_open(screen->ui, screen->node));
    bench_check(screen->ui, gesso_update(screen->ui, 0.2F));
    bench_check(screen->ui, gesso_dropdown_close(screen->ui, screen->node));
    bench_check(screen->ui, gesso_update(screen->ui, 0.2F));
}

static void destroy(void *state)
{
    gesso_destroy(((widget_screen *)state)->ui);
    free(state);
}

// Fifty times the text may cost at most four times as much.
static const workload WIDGET_WORKLOADS[] = {
    {"keystroke", .parameters = &NOTE, .create = create_field, .destroy = destroy, .run = type_or_erase},
    {"keystroke_100k", "keystroke", 0.25, .parameters = &DOCUMENT, .create = create_field, .destroy = destroy,
     .run = type_or_erase},
    {"keystroke_paragraph", "keystroke", 0.25, .parameters = &PARAGRAPH, .create = create_field, .destroy = destroy,
     .run = type_or_erase},
    {"dropdown", .create = create_dropdown, .destroy = destroy, .run = open_and_close},
    {0},
};
BENCH_REGISTER(WIDGET_WORKLOADS)
