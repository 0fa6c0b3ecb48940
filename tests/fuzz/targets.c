#include "targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 96, HEIGHT = 64, MOST_STEPS = 24 };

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

static void give_action(gesso_context *ui, const gesso_action *action, gesso_vec2 *pointer)
{
    gesso_node node = action->target ? gesso_find(ui, action->target) : (gesso_node){0};
    gesso_vec2 at = action->point;
    if (node.id) {
        gesso_local_to_screen(ui, node, (gesso_vec2){0, 0}, &at);
    }
    switch (action->kind) {
    case GESSO_ACTION_SET:
        gesso_set_from_text(ui, action->target, action->text);
        break;
    case GESSO_ACTION_SELECT:
        gesso_select(ui, node);
        break;
    case GESSO_ACTION_POINTER:
        *pointer = at;
        gesso_input_mouse_move(ui, at.x, at.y);
        break;
    case GESSO_ACTION_DOWN:
    case GESSO_ACTION_UP:
    case GESSO_ACTION_CLICK:
        gesso_input_mouse_button(ui, action->integer, action->kind != GESSO_ACTION_UP, pointer->x, pointer->y);
        gesso_input_mouse_button(ui, action->integer, action->kind == GESSO_ACTION_DOWN, pointer->x, pointer->y);
        break;
    case GESSO_ACTION_WHEEL:
        gesso_input_wheel(ui, at.x, at.y);
        break;
    case GESSO_ACTION_TOUCH:
        gesso_input_touch(ui, action->integer, action->phase, at.x, at.y);
        break;
    case GESSO_ACTION_MOVE:
        gesso_input_navigate(ui, at.x, at.y);
        break;
    case GESSO_ACTION_KEY:
        gesso_input_key(ui, action->integer, action->modifiers, true);
        gesso_input_key(ui, action->integer, 0, false);
        break;
    case GESSO_ACTION_COMPOSITION:
        gesso_input_composition(ui, action->text, INT32_MAX, 0);
        break;
    case GESSO_ACTION_TEXT:
        gesso_input_text(ui, action->text);
        break;
    case GESSO_ACTION_SUBMIT:
        gesso_input_submit(ui);
        break;
    case GESSO_ACTION_CANCEL:
        gesso_input_cancel(ui);
        break;
    case GESSO_ACTION_DT:
        gesso_update(ui, at.x);
        break;
    default:
        break;
    }
}

static void play_script(void *user, const gesso_script *script)
{
    gesso_context *ui = user;
    gesso_vec2 pointer = {0};
    for (uint32_t i = 0; i < script->step_count && i < MOST_STEPS; i++) {
        for (uint32_t j = 0; j < script->steps[i].action_count; j++) {
            give_action(ui, &script->steps[i].actions[j], &pointer);
        }
        gesso_update(ui, 0.05F);
    }
    draw_frame(ui);
}

static bool use_script(fuzz_run *run)
{
    return gesso_script_read(run->ui, "/game/Assets/input", &run->options, play_script, run->ui) == GESSO_OK;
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
