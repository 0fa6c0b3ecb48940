// Times what no workload was written for: real screens, from loading to pixels, and each command on them.
#include "commands.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { PASSES = 2, REDRAWS = 2 };

// clang-format off
typedef enum step {
    LOAD, FIRST_UPDATE, RESIZE_4K, RESIZE_720P, FIRST_FRAME_720P, REDRAW_720P, FIRST_FRAME_4K, REDRAW_4K,
    RENDER_720P, RENDER_4K, INSPECT, STATS, LINT, CONVERT, REPLAY, DIFF, STEP_COUNT
} step;
// clang-format on

enum { SMALL_WIDTH = 1280, SMALL_HEIGHT = 720, SMALL_AREA = SMALL_WIDTH * SMALL_HEIGHT };
enum { LARGE_WIDTH = 3840, LARGE_HEIGHT = 2160, LARGE_AREA = LARGE_WIDTH * LARGE_HEIGHT };

static const struct {
    const char *name;
    int32_t pixels; // 0 for a cost by the node.
} STEPS[STEP_COUNT] = {
    [LOAD] = {"load", 0},
    [FIRST_UPDATE] = {"first update", 0},
    [RESIZE_4K] = {"resize to 4K", 0},
    [RESIZE_720P] = {"resize to 720p", 0},
    [FIRST_FRAME_720P] = {"first frame, 720p", SMALL_AREA},
    [REDRAW_720P] = {"redraw, 720p", SMALL_AREA},
    [FIRST_FRAME_4K] = {"first frame, 4K", LARGE_AREA},
    [REDRAW_4K] = {"redraw, 4K", LARGE_AREA},
    [RENDER_720P] = {"gesso render, 720p", SMALL_AREA},
    [RENDER_4K] = {"gesso render, 4K", LARGE_AREA},
    [INSPECT] = {"gesso inspect", 0},
    [STATS] = {"gesso stats", 0},
    [LINT] = {"gesso lint", 0},
    [CONVERT] = {"gesso convert", 0},
    [REPLAY] = {"gesso replay", 0},
    [DIFF] = {"gesso diff", 0},
};

typedef struct surveyed {
    const char *path;
    uint32_t nodes;
    double least_us[STEP_COUNT];
    double unit_ns; // In the step that is being listed.
} surveyed;

static void keep_least(surveyed *screen, step done, double start)
{
    screen->least_us[done] = fmin(screen->least_us[done], bench_thread_us() - start);
}

static void time_resize(surveyed *screen, step which, gesso_context *ui, int32_t width, int32_t height)
{
    double start = bench_thread_us();
    bench_check(ui, gesso_resize(ui, width, height));
    bench_check(ui, gesso_update(ui, 0));
    keep_least(screen, which, start);
}

// The first frame is a new renderer's, which has yet to prepare the textures.
static void time_frames(surveyed *screen, step first, step later, gesso_context *ui, void *pixels)
{
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    gesso_soft_target target = gesso_soft_target_default(pixels, list->width, list->height);
    gesso_soft *soft = gesso_soft_create(NULL);
    for (int frame = 0; frame <= REDRAWS; frame++) {
        double start = bench_thread_us();
        if (gesso_soft_render(soft, list, &target) != GESSO_OK) {
            bench_fail("%s: cannot render: %s", screen->path, soft ? gesso_soft_error(soft) : "out of memory");
        }
        keep_least(screen, frame ? later : first, start);
    }
    gesso_soft_destroy(soft);
}

static void time_library(surveyed *screen, void *pixels)
{
    double start = bench_thread_us();
    gesso_context *ui = gesso_create(NULL);
    if (!ui) {
        bench_fail("out of memory");
    }
    gesso_skip_tweens(ui, true);
    bench_check(ui, gesso_load(ui, screen->path, NULL, NULL));
    keep_least(screen, LOAD, start);
    screen->nodes = 0;
    for (gesso_node node = gesso_world(ui); node.id; node = gesso_node_next(ui, node, gesso_world(ui))) {
        screen->nodes++;
    }
    time_resize(screen, FIRST_UPDATE, ui, SMALL_WIDTH, SMALL_HEIGHT);
    time_frames(screen, FIRST_FRAME_720P, REDRAW_720P, ui, pixels);
    time_resize(screen, RESIZE_4K, ui, LARGE_WIDTH, LARGE_HEIGHT);
    time_frames(screen, FIRST_FRAME_4K, REDRAW_4K, ui, pixels);
    time_resize(screen, RESIZE_720P, ui, SMALL_WIDTH, SMALL_HEIGHT);
    gesso_destroy(ui);
}

static void write_script(char *path)
{
    format_path(path, "%s/script.yaml", scratch_folder());
    FILE *file = fopen(path, "w");
    if (!file || fputs("- {pointer: [640, 360], click: left}\n- {frames: 60}\n", file) < 0 || fclose(file) != 0) {
        bench_fail("cannot write %s", path);
    }
}

// Each scene is written to a folder of its own, where convert cannot find its assets already saved.
static void time_commands(surveyed *screen, size_t number, const char *script)
{
    char picture[PATH_SIZE];
    char scene[PATH_SIZE];
    format_path(picture, "%s/survey.png", scratch_folder());
    format_path(scene, "%s/%zu", scratch_folder(), number);
    if (mkdir(scene, S_IRWXU) != 0) {
        bench_fail("cannot make the folder %s", scene);
    }
    format_path(scene, "%s/%zu/scene.gesso.yaml", scratch_folder(), number);
    const char *path = screen->path;
    const char *const commands[STEP_COUNT][8] = {
        [RENDER_720P] = {"render", path, "--size", "1280x720", "-o", picture},
        [RENDER_4K] = {"render", path, "--size", "3840x2160", "-o", picture},
        [INSPECT] = {"inspect", path, "--json"},
        [STATS] = {"stats", path},
        [LINT] = {"lint", path},
        [CONVERT] = {"convert", path, "-o", scene},
        [REPLAY] = {"replay", path, script},
        [DIFF] = {"diff", path, path},
    };
    for (int each = RENDER_720P; each < STEP_COUNT; each++) {
        screen->least_us[each] = run_command(DONE_OR_FOUND, commands[each]).processor_us;
    }
}

static int compare_unit_costs(const void *a, const void *b)
{
    double first = ((const surveyed *)a)->unit_ns;
    double second = ((const surveyed *)b)->unit_ns;
    return (first < second) - (first > second);
}

static void list_step(surveyed *screens, size_t count, int which)
{
    int32_t pixels = STEPS[which].pixels;
    for (size_t i = 0; i < count; i++) {
        screens[i].unit_ns = 1000 * screens[i].least_us[which] / (pixels ? (double)pixels : screens[i].nodes);
    }
    qsort(screens, count, sizeof *screens, compare_unit_costs);
    for (const surveyed *each = screens; each < screens + count; each++) {
        printf("%s\t%.3f\t%.2f\t%s\t%u\t%s\n", STEPS[which].name, each->least_us[which] / 1000, each->unit_ns,
               pixels ? "pixel" : "node", (unsigned)each->nodes, each->path);
    }
}

static bool is_chosen(const char *path, char *const *words, int word_count)
{
    for (int i = 0; i < word_count; i++) {
        if (strstr(path, words[i])) {
            return true;
        }
    }
    return word_count == 0;
}

void run_survey(char *const *words, int word_count)
{
    static surveyed screens[MOST_SCREENS];
    size_t count = 0;
    char script[PATH_SIZE];
    write_script(script);
    void *pixels = bench_alloc((size_t)LARGE_AREA * 4);
    const screen_list *all = list_screens();
    for (const screen_file *file = all->files; file < all->files + all->count; file++) {
        if (!is_chosen(file->path, words, word_count)) {
            continue;
        }
        surveyed *screen = &screens[count++];
        screen->path = file->path;
        for (int each = 0; each < STEP_COUNT; each++) {
            screen->least_us[each] = INFINITY;
        }
        for (int pass = 0; pass < PASSES; pass++) {
            time_library(screen, pixels);
        }
        time_commands(screen, count, script);
    }
    free(pixels);
    if (count == 0) {
        bench_fail("no screen's path holds any of those words");
    }
    printf("step\tms\tns each\tunit\tnodes\tscreen\n");
    for (int each = 0; each < STEP_COUNT; each++) {
        list_step(screens, count, each);
    }
}
