// One `gesso render`, from the start of the process to the PNG file, against what the libraries alone need. The
// screens are the entries of the corpus that GESSO_CORPUS names, or else the examples, ranked by their inputs' bytes.
#include "commands_floor.h"

#include <stdlib.h>

typedef struct ranked_screen {
    const screen_file *file;
    size_t input_size;
} ranked_screen;

static ranked_screen screens[MOST_SCREENS];
static size_t screen_count;

static int compare_inputs(const void *a, const void *b)
{
    size_t first = ((const ranked_screen *)a)->input_size;
    size_t second = ((const ranked_screen *)b)->input_size;
    return (first > second) - (first < second);
}

static void rank_screens(void)
{
    const screen_list *all = list_screens();
    for (size_t i = all->count > all->example_count ? all->example_count : 0; i < all->count; i++) {
        render_floor *floor = floor_create(all->files[i].path);
        screens[screen_count++] = (ranked_screen){&all->files[i], floor_input_size(floor)};
        floor_destroy(floor);
    }
    qsort(screens, screen_count, sizeof *screens, compare_inputs);
}

typedef struct rendering {
    const screen_file *screen;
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
    job->screen = screens[(size_t)(*(const double *)self->parameters * (double)(screen_count - 1))].file;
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
