// gesso replay: prints what each frame of a script brings.
#include "node_json.h"
#include "places.h"
#include "screen.h"
#include "terminal.h"

#include <stdlib.h>

typedef struct replay {
    const arguments *args;
    screen opened;
    gesso_context *ui;
    json *out; // Null for plain text.
    uint32_t step_index;
    bool is_open; // The JSON has begun.
    bool broken;  // And has complained.
    bool failed;
} replay;

static gesso_result end_unless(replay *run, bool done)
{
    run->broken |= !done;
    return run->broken ? GESSO_ERROR_IO : GESSO_OK;
}

// The third element of an event. False if it has none.
static bool read_detail(gesso_context *ui, const gesso_event *event, gesso_reading *detail)
{
    static const char *const directions[] = {"left", "right", "up", "down", NULL};
    *detail = (gesso_reading){.property.choices = directions};
    if (event->kind == GESSO_EVENT_POINTER_CLICK) {
        detail->value = (gesso_value){.type = GESSO_PROPERTY_INT, .integer = event->click_count};
    } else if (event->kind == GESSO_EVENT_PAGE_CHANGED || event->kind == GESSO_EVENT_TWEEN_FINISHED) {
        detail->value = (gesso_value){.type = GESSO_PROPERTY_INT, .integer = event->index};
    } else if (event->kind == GESSO_EVENT_MOVE) {
        detail->value = (gesso_value){.type = GESSO_PROPERTY_ENUM, .integer = event->direction};
    } else if (event->text) {
        detail->value = (gesso_value){.type = GESSO_PROPERTY_STRING, .text = event->text};
    } else if (event->kind != GESSO_EVENT_VALUE_CHANGED ||
               gesso_component_count(ui, event->node, gesso_scroll_rect_type())) {
        return false;
    } else {
        bool is_toggle = gesso_component_count(ui, event->node, gesso_toggle_type()) > 0;
        detail->value = (gesso_value){.type = is_toggle ? GESSO_PROPERTY_BOOL : GESSO_PROPERTY_FLOAT,
                                      .integer = event->value != 0,
                                      .numbers = {event->value}};
    }
    return true;
}

static void print_event(const replay *run, const char *name, const char *path, const gesso_reading *detail)
{
    if (run->out) {
        json_open(run->out, '[');
        json_text(run->out, name);
        json_text(run->out, path);
        if (detail) {
            write_value(run->out, run->ui, &detail->property, &detail->value);
        }
        json_close(run->out, ']');
        return;
    }
    printf("step %u: %s ", (unsigned)run->step_index, name);
    print_text(stdout, path);
    if (detail) {
        char text[256] = " ";
        gesso_describe_reading(run->ui, detail, text + 1, sizeof text - 1);
        print_text(stdout, text);
    }
    putchar('\n');
}

static void hear_event(gesso_context *ui, const gesso_event *event, void *user)
{
    replay *run = user;
    char *path = path_of(ui, event->node);
    if (!path) {
        end_unless(run, complain_of_memory());
        return;
    }
    gesso_reading detail;
    print_event(run, gesso_event_name(event->kind), path, read_detail(ui, event, &detail) ? &detail : NULL);
    free(path);
}

static void open_json(replay *run)
{
    if (!run->is_open) {
        run->is_open = true;
        json_open(run->out, '{');
        json_put_open(run->out, "frames", '[');
    }
}

static gesso_result begin_frame(void *user, const gesso_replay_frame *frame)
{
    replay *run = user;
    run->step_index = frame->step;
    gesso_set_event_callback(run->ui, hear_event, run);
    if (run->out) {
        open_json(run);
        json_new_line(run->out);
        json_open(run->out, '{');
        json_put_integer(run->out, "step", frame->step);
        json_put_open(run->out, "events", '[');
    }
    return GESSO_OK;
}

static bool write_node(replay *run, gesso_node node)
{
    gesso_reading named = {.value = {.type = GESSO_PROPERTY_NODE, .id = node.id}};
    return check_result(&run->opened, write_value(run->out, run->ui, &named.property, &named.value));
}

static bool write_state(replay *run, const gesso_replay_frame *frame)
{
    json *out = run->out;
    json_close(out, ']');
    json_put_open(out, "hits", '[');
    bool done = true;
    for (uint32_t i = 0; i < frame->hit_count && done; i++) {
        done = write_node(run, frame->hits[i]);
    }
    json_close(out, ']');
    json_key(out, "selected");
    done = done && write_node(run, gesso_selected(run->ui));
    json_put_open(out, "values", '{');
    for (uint32_t i = 0; i < frame->watched_count; i++) {
        json_key(out, frame->watched[i].key);
        write_value(out, run->ui, &frame->watched[i].property, &frame->watched[i].value);
    }
    json_close(out, '}');
    if (done && frame->inspects) {
        json_key(out, "nodes");
        done = check_result(&run->opened, write_nodes(out, run->ui, false));
    }
    json_close(out, '}');
    return done;
}

static gesso_result end_frame(void *user, const gesso_replay_frame *frame)
{
    replay *run = user;
    for (uint32_t i = 0; !run->out && frame->is_last && i < frame->watched_count; i++) {
        print_event(run, "watch", frame->watched[i].key, &frame->watched[i]);
    }
    return end_unless(run, !run->out || write_state(run, frame));
}

static gesso_result take_screenshot(void *user, const char *path)
{
    replay *run = user;
    gesso_screen display = gesso_screen_get(run->ui);
    bool is_users_size = display.width == run->args->width && display.height == run->args->height;
    return end_unless(run, (is_users_size || check_area(run->args->operands[1], display.width, display.height)) &&
                               check_script_output(run->args, path) && check_not_an_input(&run->opened, path) &&
                               save_picture(&run->opened, run->args, path));
}

static gesso_result report_miss(void *user, const char *message)
{
    ((replay *)user)->failed = !complain("%s", message);
    return GESSO_OK;
}

static bool play(replay *run)
{
    gesso_fence *fence = fence_around(run->args, run->args->operands[1]);
    if (!fence) {
        return false;
    }
    gesso_replay_options options = gesso_replay_options_default();
    options.files = gesso_fence_files(fence);
    options.begin_frame = begin_frame;
    options.end_frame = end_frame;
    options.screenshot = take_screenshot;
    options.missed = report_miss;
    options.user = run;
    gesso_skip_tweens(run->ui, false);
    gesso_result result = gesso_replay(run->ui, run->args->operands[1], &options);
    gesso_fence_destroy(fence);
    gesso_set_event_callback(run->ui, NULL, NULL);
    // Left unclosed, what was printed before an error cannot be taken for the whole run.
    if (result != GESSO_OK) {
        return !run->broken && complain("%s", gesso_error(run->ui));
    }
    if (run->out) {
        open_json(run);
        json_close(run->out, ']');
        json_close(run->out, '}');
        json_finish(run->out);
    }
    return true;
}

int run_replay(const arguments *args)
{
    json out = {0};
    replay run = {.args = args, .out = args->given & OPTION_JSON ? &out : NULL};
    bool done = open_screen(args, args->operands[0], true, &run.opened);
    run.ui = run.opened.ui;
    done = done && play(&run);
    close_screen(&run.opened);
    if (!done) {
        return EXIT_BAD_INPUT;
    }
    return run.failed ? EXIT_FOUND : EXIT_DONE;
}
