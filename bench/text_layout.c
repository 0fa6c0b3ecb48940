// Text layout, with no pixels: a long list of wrapping labels, and single texts from 1 kB to 1 MB.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "list.h"

enum { ROWS = 1000, LONGEST_LABEL = 60 * 9, KILOBYTE = 1 << 10, MEGABYTE = 1 << 20 };

// Every character is 8 wide, and lines are 16 high.
static gesso_font create_monospaced_font(gesso_context *ui)
{
    static const uint8_t texels[32 * 32];
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = 32;
    texture.format = GESSO_TEXTURE_ALPHA;
    texture.pixels = texels;
    texture.mipmaps = false;
    gesso_texture atlas = gesso_texture_create(ui, &texture);
    const gesso_baked_glyph glyphs[] = {{.metrics = {.advance = 8}}, {1, {6, 10, 1, 10, 8}, 1, 0, {11, 11, 6, 10}}};
    gesso_baked_character characters[27] = {{' ', 0, 1}};
    for (uint32_t i = 0; i < 26; i++) {
        characters[i + 1] = (gesso_baked_character){'a' + i, 1, 1};
    }
    gesso_font_info font = gesso_font_info_default();
    font.face = (gesso_face_metrics){.point_size = 16, .scale = 1, .line_height = 16, .ascent = 12, .descent = -4};
    font.characters = characters;
    font.character_count = 27;
    font.glyphs = glyphs;
    font.glyph_count = 2;
    font.atlases = &atlas;
    font.atlas_count = 1;
    return gesso_font_create(ui, &font);
}

static void write_words(uint32_t *seed, char *words)
{
    for (uint32_t count = 20 + bench_random(seed, 41); count > 0; count--) {
        for (uint32_t letters = 2 + bench_random(seed, 7); letters > 0; letters--) {
            *words++ = (char)('a' + bench_random(seed, 26));
        }
        *words++ = count > 1 ? ' ' : 0;
    }
}

typedef struct label_list {
    long_list list;
    gesso_node labels[ROWS];
    char words[ROWS][LONGEST_LABEL];
} label_list;

static void *create_label_list(const workload *self, const bench_options *options)
{
    (void)self;
    (void)options;
    label_list *state = bench_alloc(sizeof *state);
    state->list = list_build(ROWS, NULL);
    gesso_context *ui = state->list.ui;
    gesso_text text = gesso_text_default();
    text.font = create_monospaced_font(ui);
    text.font_size = 16;
    gesso_layout_element spare_width = gesso_layout_element_default();
    spare_width.preferred_width = 0;
    spare_width.flexible_width = 1;
    uint32_t seed = 10;
    for (int32_t i = 0; i < ROWS; i++) {
        state->labels[i] = gesso_node_child(ui, gesso_node_child(ui, state->list.content, i), FLEXIBLE_LEAF);
        write_words(&seed, state->words[i]);
        text.text = state->words[i];
        bench_check(ui, gesso_component_remove(ui, state->labels[i], gesso_image_type(), 0));
        bench_check(ui, gesso_layout_element_set(ui, state->labels[i], &spare_width));
        bench_check(ui, gesso_text_set(ui, state->labels[i], &text));
    }
    bench_check(ui, gesso_settle(ui));
    // Each label asks for a hundredth more than its lines, as TextMeshPro does.
    state->list.height = gesso_node_rect(ui, state->list.content).height;
    if (fabsf(state->list.height - 45489 - 0.005F * ROWS) > 0.006F * ROWS) {
        bench_fail("the list of labels is %g high", (double)state->list.height);
    }
    bench_check(ui, gesso_node_set_position(ui, state->list.content, 0, state->list.height / 2));
    bench_check(ui, gesso_update(ui, 0));
    return state;
}

static void destroy_label_list(void *data)
{
    gesso_destroy(((label_list *)data)->list.ui);
    free(data);
}

static void set_width(void *data, uint32_t count)
{
    const long_list *list = &((label_list *)data)->list;
    gesso_node_set_size_delta(list->ui, list->content, (float)(LIST_WIDTH - count % 200), list->height);
    bench_check(list->ui, gesso_update(list->ui, 0));
}

static void scroll(void *data, uint32_t count)
{
    const long_list *list = &((label_list *)data)->list;
    gesso_node_set_position(list->ui, list->content, 0, list->height / 2 + (count % 2 ? 0.0F : 7.0F));
    bench_check(list->ui, gesso_update(list->ui, 0));
}

// Each alternately loses and regains its first letter.
static void change_labels(label_list *state, uint32_t count, uint32_t first, uint32_t end)
{
    gesso_context *ui = state->list.ui;
    for (uint32_t i = first; i < end; i++) {
        bench_check(ui, gesso_node_set_text(ui, state->labels[i], state->words[i] + (count + 1) % 2));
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
} long_text;

typedef struct long_label {
    gesso_context *ui;
    gesso_node node;
    char *words;
    uint32_t repeats;
} long_label;

static gesso_font load_dejavu(gesso_context *ui)
{
    FILE *file = fopen("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "rb");
    if (!file) {
        bench_fail("DejaVu Sans is missing: install fonts-dejavu-core");
    }
    void *bytes = bench_alloc(MEGABYTE);
    gesso_font font = gesso_font_from_memory(ui, NULL, bytes, fread(bytes, 1, MEGABYTE, file));
    (void)fclose(file);
    free(bytes);
    bench_check(ui, font.id ? GESSO_OK : GESSO_ERROR_BAD_FILE);
    return font;
}

static void *create_long_label(const workload *self, const bench_options *options)
{
    (void)options;
    const long_text *wanted = self->parameters;
    long_label *state = bench_alloc(sizeof *state);
    size_t piece = strlen(wanted->piece);
    state->words = bench_alloc(wanted->size + 2);
    state->words[0] = ' ';
    state->repeats = (uint32_t)(MEGABYTE / wanted->size);
    for (size_t at = 0; at < wanted->size - wanted->size % piece; at += piece) {
        memcpy(state->words + 1 + at, wanted->piece, piece);
    }
    gesso_context *ui = state->ui = gesso_create(NULL);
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
    {"labels_width", ON_LABELS, .run = set_width},
    {"labels_scroll", ON_LABELS, .run = scroll},
    LINEAR("prose", .piece = PROSE),
    LINEAR("shaped_prose", .piece = PROSE, .in_dejavu = true),
    LINEAR("one_word", .piece = "x"),
    LINEAR("tags", .piece = TAGGED),
    LINEAR("arabic", .piece = ARABIC, .in_dejavu = true),
    LINEAR("auto_size", .piece = PROSE, .auto_size = true),
    {0},
};
BENCH_REGISTER(TEXT_LAYOUT_WORKLOADS)
