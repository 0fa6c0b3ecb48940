// One `gesso render`, from the start of the process to the PNG file, against what the libraries alone need. The
// screens are the entries of the corpus that GESSO_CORPUS names, or else the examples, ranked by their inputs' bytes.
#include "commands_floor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

enum { MOST_SCREENS = 256 };

typedef struct ranked_screen {
    char path[PATH_SIZE], size[PATH_SIZE];
    size_t input_size;
} ranked_screen;

static ranked_screen screens[MOST_SCREENS];
static size_t screen_count;

static void add_screen(const char *folder, const char *name, const char *width, const char *height)
{
    if (screen_count == MOST_SCREENS) {
        bench_fail("there are more than %d screens", MOST_SCREENS);
    }
    ranked_screen *added = &screens[screen_count++];
    format_path(added->path, "%s/%s", folder, name);
    format_path(added->size, "%sx%s", width, height);
    render_floor *floor = floor_create(added->path);
    added->input_size = floor_input_size(floor);
    floor_destroy(floor);
}

static const char *text_of(const yaml_node_t *node)
{
    return (const char *)node->data.scalar.value;
}

static yaml_node_t *member(yaml_document_t *index, const yaml_node_t *map, const char *key)
{
    for (const yaml_node_pair_t *pair = map->data.mapping.pairs.start; pair < map->data.mapping.pairs.top; pair++) {
        if (strcmp(text_of(yaml_document_get_node(index, pair->key)), key) == 0) {
            return yaml_document_get_node(index, pair->value);
        }
    }
    bench_fail("the corpus's index.json lacks a \"%s\"", key);
}

// Null past the end.
static yaml_node_t *item(yaml_document_t *index, const yaml_node_t *list, ptrdiff_t place)
{
    const yaml_node_item_t *items = list->data.sequence.items.start;
    return place < list->data.sequence.items.top - items ? yaml_document_get_node(index, items[place]) : NULL;
}

static void add_project(yaml_document_t *index, const char *corpus, const yaml_node_t *project)
{
    char folder[PATH_SIZE];
    format_path(folder, "%s/%s", corpus, text_of(member(index, project, "name")));
    const yaml_node_t *entry = NULL;
    for (int i = 0; (entry = item(index, member(index, project, "entries"), i)) != NULL; i++) {
        const yaml_node_t *size = member(index, entry, "size");
        add_screen(folder, text_of(member(index, entry, "path")), text_of(item(index, size, 0)),
                   text_of(item(index, size, 1)));
    }
}

static void add_corpus(const char *corpus)
{
    char path[PATH_SIZE];
    format_path(path, "%s/index.json", corpus);
    bytes text = read_whole(path);
    yaml_parser_t parser;
    yaml_document_t index;
    if (!text.data || !yaml_parser_initialize(&parser)) {
        bench_fail("cannot read %s", path);
    }
    yaml_parser_set_input_string(&parser, text.data, text.size);
    if (!yaml_parser_load(&parser, &index)) {
        bench_fail("%s: %s", path, parser.problem);
    }
    const yaml_node_t *projects = member(&index, yaml_document_get_root_node(&index), "projects");
    for (int i = 0; item(&index, projects, i); i++) {
        add_project(&index, corpus, item(&index, projects, i));
    }
    yaml_document_delete(&index);
    yaml_parser_delete(&parser);
    free(text.data);
}

static int compare_inputs(const void *a, const void *b)
{
    size_t first = ((const ranked_screen *)a)->input_size;
    size_t second = ((const ranked_screen *)b)->input_size;
    return (first > second) - (first < second);
}

static void rank_screens(void)
{
    static const char *const examples[] = {"clips.gesso.yaml", "showcase/scenes/game.gesso.yaml", "settings.gesso.yaml",
                                           "specimen.gesso.yaml"};
    const char *corpus = getenv("GESSO_CORPUS");
    if (corpus && corpus[0]) {
        add_corpus(corpus);
    } else {
        for (size_t i = 0; i < sizeof examples / sizeof examples[0]; i++) {
            add_screen(GESSO_EXAMPLES, examples[i], "1920", "1080");
        }
    }
    qsort(screens, screen_count, sizeof *screens, compare_inputs);
}

typedef struct rendering {
    const ranked_screen *screen;
    char output[PATH_SIZE];
    render_floor *floor;
} rendering;

static void render(void *state, uint32_t count)
{
    (void)count;
    const rendering *job = state;
    run_command(0, (const char *[]){"render", job->screen->path, "--size", job->screen->size, "-o", job->output, NULL});
}

static void use_libraries(void *state, uint32_t count)
{
    (void)count;
    floor_run(((const rendering *)state)->floor);
}

static void *create(const workload *self, const bench_options *options)
{
    (void)options;
    if (screen_count == 0) {
        rank_screens();
    }
    rendering *job = bench_alloc(sizeof *job);
    job->screen = &screens[(size_t)(*(const double *)self->parameters * (double)(screen_count - 1))];
    format_path(job->output, "%s/render.png", scratch_folder());
    render(job, 0);
    job->floor = floor_create(job->screen->path);
    floor_set_output(job->floor, job->output);
    return job;
}

static void destroy(void *state)
{
    floor_destroy(((rendering *)state)->floor);
    free(state);
}

static const double MEDIAN = 0.5;
static const double LARGEST = 1.0;

static const workload RENDER_COMMAND_WORKLOADS[] = {
    {"render_median", "libraries", 1 / 1.5, &MEDIAN, create, destroy, render, use_libraries, .wall_clock = true},
    {"render_largest", "libraries", 1 / 1.5, &LARGEST, create, destroy, render, use_libraries, .wall_clock = true},
    {0},
};
BENCH_REGISTER(RENDER_COMMAND_WORKLOADS)
