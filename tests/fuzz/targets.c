#include "targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 96, HEIGHT = 64, MOST_FRAMES = 48 };

typedef struct fuzz_run {
    gesso_context *ui;
    gesso_load_options options;
    byte_run input;
} fuzz_run;

struct fuzz_target {
    const char *name;
    const char *path;   // The file that the input stands for.
    const char *screen; // The file that is loaded.
    const char *around; // A bundle of the other files.
    bool (*use)(fuzz_run *run);
    byte_run around_bytes;
};

static void require(bool condition, const char *promise)
{
    if (!condition) {
        (void)fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

static void draw_frame(gesso_context *ui)
{
    static uint8_t pixels[WIDTH * HEIGHT * 4];
    if (gesso_update(ui, 0.05F) != GESSO_OK) {
        return;
    }
    gesso_soft *soft = gesso_soft_create(NULL);
    gesso_soft_target target = gesso_soft_target_default(pixels, WIDTH, HEIGHT);
    gesso_result result = gesso_soft_render(soft, gesso_get_draw_list(ui), &target);
    require(result != GESSO_ERROR_BAD_ARGUMENT, gesso_soft_error(soft));
    gesso_soft_destroy(soft);
}

static bool use_screen(fuzz_run *run)
{
    gesso_context *ui = run->ui;
    gesso_node hits[4];
    gesso_update(ui, 0);
    gesso_hit_test_all(ui, 20, 40, hits, 4);
    gesso_input_mouse_button(ui, 0, true, WIDTH / 2.0F, HEIGHT / 2.0F);
    gesso_input_mouse_button(ui, 0, false, WIDTH / 2.0F, HEIGHT / 2.0F);
    gesso_input_wheel(ui, 0, -1);
    gesso_input_text(ui, "a");
    gesso_input_navigate(ui, 0, -1);
    draw_frame(ui);
    return true;
}

typedef struct fuzzed_replay {
    gesso_context *ui;
    int frames;
} fuzzed_replay;

// A script may ask for a million frames, or a huge screen.
static gesso_result limit_frames(void *user, const gesso_replay_frame *frame)
{
    (void)frame;
    fuzzed_replay *replay = user;
    gesso_resize(replay->ui, WIDTH, HEIGHT);
    return ++replay->frames < MOST_FRAMES ? GESSO_OK : GESSO_ERROR_LIMIT;
}

static gesso_result pass_over(void *user, const char *text)
{
    (void)user;
    (void)text;
    return GESSO_OK;
}

static bool use_script(fuzz_run *run)
{
    fuzzed_replay replay = {run->ui, 0};
    gesso_replay_options options = gesso_replay_options_default();
    options.files = run->options.files;
    options.end_frame = limit_frames;
    options.screenshot = options.missed = pass_over;
    options.user = &replay;
    gesso_result result = gesso_replay(run->ui, "/game/Assets/input", &options);
    if (replay.frames > 0) {
        draw_frame(run->ui);
    }
    return result == GESSO_OK || replay.frames > 0;
}

static void ask_of_text(gesso_context *ui, gesso_node node, uint32_t length)
{
    gesso_text_info info;
    gesso_text_line line;
    gesso_text_caret caret;
    gesso_text_link link;
    gesso_box boxes[4];
    uint32_t count = 0;
    require(gesso_text_get_info(ui, node, &info) != GESSO_OK || info.end <= length, "a text ends within itself");
    require(gesso_text_get_line(ui, node, 1, &line) != GESSO_OK || line.end <= length, "a line is within its text");
    require(gesso_text_caret_at_point(ui, node, (gesso_vec2){3, 4}, &caret) != GESSO_OK || caret.offset <= length,
            "a caret is within its text");
    require(gesso_text_get_link(ui, node, 0, &link) != GESSO_OK || link.end <= length, "a link is within its text");
    gesso_text_caret_at_offset(ui, node, length / 2, &caret);
    gesso_text_selection_boxes(ui, node, 1, length, boxes, 4, &count);
    gesso_text_link_at_point(ui, node, (gesso_vec2){3, 4}, &link);
}

// The input's length picks which of the screen's labels shows it.
static bool use_text(fuzz_run *run)
{
    gesso_context *ui = run->ui;
    gesso_node canvas = gesso_find(ui, "Canvas");
    gesso_node label = gesso_node_child(ui, canvas, (int32_t)run->input.size % gesso_node_child_count(ui, canvas));
    char *text = strndup(run->input.bytes, run->input.size);
    bool is_set = gesso_node_set_text(ui, label, text) == GESSO_OK;
    draw_frame(ui);
    ask_of_text(ui, label, (uint32_t)strlen(text));
    free(text);
    return is_set;
}

fuzz_target *find_target(const char *name)
{
    static fuzz_target targets[] = {
        {"scene", "Main.yaml", "/game/Assets/Main.yaml", NULL, use_screen, {0}},
        {"script", "input", "/game/Assets/Main.yaml", FUZZ_FOLDER "/around/controls.txt", use_script, {0}},
        {"unity", "Main.prefab", "/game/Assets/Main.prefab", FUZZ_FOLDER "/around/project.txt", use_screen, {0}},
        {"meta", "Art.png.meta", "/game/Assets/Images.prefab", FUZZ_FOLDER "/around/project.txt", use_screen, {0}},
        {"font", "Font.asset", "/game/Assets/Label.prefab", FUZZ_FOLDER "/around/project.txt", use_screen, {0}},
        {"text", NULL, "/game/Assets/Main.yaml", FUZZ_FOLDER "/around/labels.txt", use_text, {0}},
    };
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        if (strcmp(targets[i].name, name) == 0) {
            return &targets[i];
        }
    }
    return NULL;
}

bool run_target(fuzz_target *target, byte_run input)
{
    if (target->around && !target->around_bytes.bytes) {
        target->around_bytes = read_whole_file(target->around);
    }
    gesso_context *ui = gesso_create(NULL);
    bundle files = {.ui = ui};
    if (target->path) {
        add_to_bundle(&files, target->path, input);
    }
    if (target->around) {
        add_to_bundle(&files, NULL, target->around_bytes);
    }
    fuzz_run run = {ui, gesso_load_options_default(), input};
    run.options.files = files_of_bundle(&files);
    gesso_resize(ui, WIDTH, HEIGHT);
    gesso_load_report report;
    bool is_loaded = gesso_load(ui, target->screen, &run.options, &report) == GESSO_OK;
    require(is_loaded || gesso_error(ui)[0], "a failure has a message");
    require(is_loaded || gesso_node_child_count(ui, gesso_world(ui)) == 1, "a failed load leaves no node");
    gesso_load_report_free(ui, &report);
    bool is_accepted = is_loaded && target->use(&run);
    gesso_destroy(ui);
    return is_accepted;
}
