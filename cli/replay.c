// gesso replay: the frames, and what is reported and checked after each.
#include "replay.h"

#include "node_json.h"
#include "replay_values.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

const gesso_action *action_of(const replay *run, gesso_action_kind kind)
{
    for (uint32_t i = 0; i < run->step->action_count; i++) {
        if (run->step->actions[i].kind == (int32_t)kind) {
            return &run->step->actions[i];
        }
    }
    return NULL;
}

bool refuse_action(replay *run, const gesso_action *action, const char *cause)
{
    run->broken = true;
    return complain("%s:%u:%u: %s", run->args->operands[1], (unsigned)action->line, (unsigned)action->column, cause);
}

bool check_action(replay *run, const gesso_action *action, gesso_result result)
{
    return result == GESSO_OK || refuse_action(run, action, gesso_error(run->ui));
}

// The third element of an event. False if it has none.
static bool read_detail(gesso_context *ui, const gesso_event *event, reading *detail)
{
    static const char *const directions[] = {"left", "right", "up", "down", NULL};
    *detail = (reading){.property.choices = directions};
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

static void print_event(const replay *run, const char *name, const char *path, const reading *detail)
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
        describe_reading(run->ui, detail, text + 1, sizeof text - 1);
        print_text(stdout, text);
    }
    putchar('\n');
}

static void hear_event(gesso_context *ui, const gesso_event *event, void *user)
{
    replay *run = user;
    char *path = path_of(ui, event->node);
    if (!path) {
        run->broken = !complain_of_memory();
        return;
    }
    const char *name = gesso_event_name(event->kind);
    reading detail;
    print_event(run, name, path, read_detail(ui, event, &detail) ? &detail : NULL);
    free(path);
    if (run->awaited && run->events_seen + 1 < run->awaited->item_count) {
        const char *const *next = run->awaited->items + run->events_seen;
        run->events_seen += strcmp(next[0], name) == 0 && gesso_find(ui, next[1]).id == event->node.id ? 2 : 0;
    }
}

static bool write_node(replay *run, gesso_node node)
{
    reading named = reading_of_node(node);
    return check_result(&run->opened, write_value(run->out, run->ui, &named.property, &named.value));
}

static bool write_watched(replay *run)
{
    for (uint32_t i = 0; run->watch && i < run->watch->item_count; i++) {
        reading found;
        if (!check_action(run, run->watch, read_key(run->ui, run->watch->items[i], &found))) {
            return false;
        }
        if (run->out) {
            json_key(run->out, run->watch->items[i]);
            write_value(run->out, run->ui, &found.property, &found.value);
        } else if (run->frame + 1 == run->frame_count) {
            print_event(run, "watch", run->watch->items[i], &found);
        }
    }
    return true;
}

static bool write_state(replay *run, const gesso_node *hits, int32_t hit_count)
{
    json *out = run->out;
    json_close(out, ']');
    json_key(out, "hits");
    json_open(out, '[');
    bool done = true;
    for (int32_t i = 0; i < hit_count && done; i++) {
        done = write_node(run, hits[i]);
    }
    json_close(out, ']');
    json_key(out, "selected");
    done = done && write_node(run, gesso_selected(run->ui));
    json_key(out, "values");
    json_open(out, '{');
    done = done && write_watched(run);
    json_close(out, '}');
    if (done && run->frame + 1 == run->frame_count && action_of(run, GESSO_ACTION_INSPECT)) {
        json_key(out, "nodes");
        done = check_result(&run->opened, write_nodes(out, run->ui, false));
    }
    json_close(out, '}');
    return done;
}

static bool play_frame(replay *run)
{
    if (run->out) {
        json_new_line(run->out);
        json_open(run->out, '{');
        json_key(run->out, "step");
        json_integer(run->out, run->step_index);
        json_key(run->out, "events");
        json_open(run->out, '[');
    }
    if (!give_input(run)) {
        return false;
    }
    int32_t count = gesso_hit_test_all(run->ui, run->pointer.x, run->pointer.y, NULL, 0);
    gesso_node *hits = calloc((size_t)count + 1, sizeof *hits);
    if (!hits) {
        return complain_of_memory();
    }
    gesso_hit_test_all(run->ui, run->pointer.x, run->pointer.y, hits, count);
    bool done = check_result(&run->opened, gesso_update(run->ui, run->dt)) && !run->broken &&
                (run->out ? write_state(run, hits, count) : write_watched(run));
    free(hits);
    return done;
}

static bool check_events(replay *run, const gesso_action *action)
{
    if (action->item_count % 2 != 0 || action->item_count == 0) {
        return refuse_action(run, action, "'events' takes pairs of a name and a path, such as [[click, Canvas/Play]]");
    }
    if (run->events_seen < action->item_count) {
        run->failed =
            !complain("%s:%u: expected %s at %s, which did not come", run->args->operands[1], (unsigned)action->line,
                      action->items[run->events_seen], action->items[run->events_seen + 1]);
    }
    return true;
}

static bool check_expected(replay *run, const gesso_action *action)
{
    reading found;
    if (action == run->awaited) {
        return check_events(run, action);
    }
    if (strcmp(action->target, "selected") == 0) {
        found = reading_of_node(gesso_selected(run->ui));
    } else if (strcmp(action->target, "hit") == 0) {
        found = reading_of_node(gesso_hit_test(run->ui, run->pointer.x, run->pointer.y));
    } else if (!check_action(run, action, read_key(run->ui, action->target, &found))) {
        return false;
    }
    if (!is_as_expected(run->ui, &found, action)) {
        char text[512];
        describe_reading(run->ui, &found, text, sizeof text);
        run->failed = !complain("%s:%u: expected %s to be %s, but it is %s", run->args->operands[1],
                                (unsigned)action->line, action->target, action->text, text);
    }
    return true;
}

static bool take_screenshot(replay *run, const gesso_action *action)
{
    const char *ending = strrchr(action->text, '.');
    if (!ending || !same_in_any_case(ending, ".png")) {
        return refuse_action(run, action, "'screenshot' takes a file name that ends in .png");
    }
    return check_not_an_input(&run->opened, action->text) && save_picture(&run->opened, run->args, action->text);
}

static void begin_step(replay *run)
{
    run->frame_count = 1;
    run->awaited = NULL;
    run->events_seen = 0;
    for (uint32_t i = 0; i < run->step->action_count; i++) {
        const gesso_action *action = &run->step->actions[i];
        if (action->kind == GESSO_ACTION_FRAMES) {
            run->frame_count = action->integer;
        } else if (action->kind == GESSO_ACTION_DT) {
            run->dt = action->point.x;
        } else if (action->kind == GESSO_ACTION_WATCH) {
            run->watch = action;
        } else if (action->kind == GESSO_ACTION_EXPECT && strcmp(action->target, "events") == 0) {
            run->awaited = action;
        }
    }
}

static bool play_step(replay *run)
{
    begin_step(run);
    bool done = true;
    for (run->frame = 0; done && run->frame < run->frame_count; run->frame++) {
        done = play_frame(run);
    }
    for (uint32_t i = 0; done && i < run->step->action_count; i++) {
        const gesso_action *action = &run->step->actions[i];
        if (action->kind == GESSO_ACTION_SCREENSHOT) {
            done = take_screenshot(run, action);
        } else if (action->kind == GESSO_ACTION_EXPECT) {
            done = check_expected(run, action);
        }
    }
    return done;
}

static void play(void *user, const gesso_script *script)
{
    replay *run = user;
    json out = {0};
    run->out = run->args->given & OPTION_JSON ? &out : NULL;
    json_open(&out, '{');
    json_key(&out, "frames");
    json_open(&out, '[');
    gesso_set_event_callback(run->ui, hear_event, run);
    for (run->step_index = 0; run->step_index < script->step_count && !run->broken; run->step_index++) {
        run->step = &script->steps[run->step_index];
        run->broken = !play_step(run);
    }
    gesso_set_event_callback(run->ui, NULL, NULL);
    // Left unclosed, what was printed before an error cannot be taken for the whole run.
    if (run->out && !run->broken) {
        json_close(&out, ']');
        json_close(&out, '}');
        json_finish(&out);
    }
    run->out = NULL;
}

int run_replay(const arguments *args)
{
    replay run = {.args = args, .dt = 0.016F, .pointer = {-1, -1}};
    bool done = open_screen(args, args->operands[0], true, &run.opened) &&
                check_result(&run.opened, gesso_update(run.opened.ui, 0));
    run.ui = run.opened.ui;
    done = done && (gesso_script_read(run.ui, args->operands[1], NULL, play, &run) == GESSO_OK ||
                    complain("%s", gesso_error(run.ui)));
    close_screen(&run.opened);
    if (!done || run.broken) {
        return EXIT_BAD_INPUT;
    }
    return run.failed ? EXIT_FOUND : EXIT_DONE;
}
