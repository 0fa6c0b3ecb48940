// A script's frames, and what is checked after each step.
#include "replay/run.h"

#include "base/ascii.h"

#include <stdio.h>

enum { MESSAGE_SIZE = 1024 };

gesso_replay_options gesso_replay_options_default(void)
{
    return (gesso_replay_options){.marker = MARKER_OF(gesso_replay_options), .files = gesso_system_files()};
}

const gesso_action *gesso__action_of(const replay *run, gesso_action_kind kind)
{
    for (uint32_t i = 0; i < run->step->action_count; i++) {
        if (run->step->actions[i].kind == (int32_t)kind) {
            return &run->step->actions[i];
        }
    }
    return NULL;
}

static bool fail_at(replay *run, const gesso_action *action, gesso_result result, const char *cause)
{
    char copy[MESSAGE_SIZE]; // The cause may be the context's own error.
    snprintf(copy, sizeof copy, "%.1000s", cause);
    return goes_on(run, gesso__fail(run->ui, result, "%s:%u:%u: %s", run->path, (unsigned)action->line,
                                    (unsigned)action->column, copy));
}

bool gesso__refuse_action(replay *run, const gesso_action *action, const char *cause)
{
    return fail_at(run, action, GESSO_ERROR_BAD_FILE, cause);
}

bool gesso__check_action(replay *run, const gesso_action *action, gesso_result result)
{
    return result == GESSO_OK ||
           fail_at(run, action, result == GESSO_ERROR_OUT_OF_MEMORY ? result : GESSO_ERROR_BAD_FILE,
                   gesso_error(run->ui));
}

static void observe(gesso_context *ui, const gesso_event *event, void *user)
{
    replay *run = user;
    if (run->awaited && run->events_seen + 1 < run->awaited->item_count) {
        const char *const *next = run->awaited->items + run->events_seen;
        bool is_next =
            strcmp(next[0], gesso_event_name(event->kind)) == 0 && same_node(gesso_find(ui, next[1]), event->node);
        run->events_seen += is_next ? 2 : 0;
    }
}

static bool find_hits(replay *run, gesso_replay_frame *frame)
{
    int32_t count = gesso_hit_test_all(run->ui, run->pointer.x, run->pointer.y, NULL, 0);
    if (!ARRAY_RESERVE(&run->ui->allocator, run->hits, (size_t)count)) {
        return goes_on(run, gesso__out_of_memory(run->ui));
    }
    gesso_hit_test_all(run->ui, run->pointer.x, run->pointer.y, run->hits.items, count);
    frame->hits = run->hits.items;
    frame->hit_count = (uint32_t)count;
    return true;
}

static bool read_watched(replay *run, gesso_replay_frame *frame)
{
    frame->watched_count = run->watch ? run->watch->item_count : 0;
    if (!ARRAY_RESERVE(&run->ui->allocator, run->watched, frame->watched_count)) {
        return goes_on(run, gesso__out_of_memory(run->ui));
    }
    frame->watched = run->watched.items;
    for (uint32_t i = 0; i < frame->watched_count && run->result == GESSO_OK; i++) {
        gesso__check_action(run, run->watch, gesso__read_key(run->ui, run->watch->items[i], &run->watched.items[i]));
    }
    return run->result == GESSO_OK;
}

static bool play_frame(replay *run)
{
    const gesso_replay_options *host = &run->options;
    gesso_replay_frame frame = {.step = run->step_index, .is_last = run->frame + 1 == run->frame_count};
    frame.inspects = frame.is_last && gesso__action_of(run, GESSO_ACTION_INSPECT);
    return (!host->begin_frame || goes_on(run, host->begin_frame(host->user, &frame))) && gesso__give_input(run) &&
           find_hits(run, &frame) && goes_on(run, gesso_update(run->ui, run->dt)) && read_watched(run, &frame) &&
           (!host->end_frame || goes_on(run, host->end_frame(host->user, &frame)));
}

static bool miss(replay *run, const gesso_action *action, const char *expected)
{
    char message[2 * MESSAGE_SIZE];
    snprintf(message, sizeof message, "%.900s:%u: expected %s", run->path, (unsigned)action->line, expected);
    return goes_on(run, run->options.missed ? run->options.missed(run->options.user, message)
                                            : gesso_fail(run->ui, GESSO_ERROR_NOT_FOUND, message));
}

static bool check_events(replay *run, const gesso_action *action)
{
    if (action->item_count % 2 != 0 || action->item_count == 0) {
        return gesso__refuse_action(run, action,
                                    "'events' takes pairs of a name and a path, such as [[click, Canvas/Play]]");
    }
    if (run->events_seen == action->item_count) {
        return true;
    }
    char expected[MESSAGE_SIZE];
    snprintf(expected, sizeof expected, "%.100s at %.800s, which did not come", action->items[run->events_seen],
             action->items[run->events_seen + 1]);
    return miss(run, action, expected);
}

static bool check_expected(replay *run, const gesso_action *action)
{
    gesso_reading found = {.value.type = GESSO_PROPERTY_NODE};
    if (action == run->awaited) {
        return check_events(run, action);
    }
    if (strcmp(action->target, "selected") == 0) {
        found.value.id = gesso_selected(run->ui).id;
    } else if (strcmp(action->target, "hit") == 0) {
        found.value.id = gesso_hit_test(run->ui, run->pointer.x, run->pointer.y).id;
    } else if (!gesso__check_action(run, action, gesso__read_key(run->ui, action->target, &found))) {
        return false;
    }
    if (gesso__is_as_expected(run->ui, &found, action)) {
        return true;
    }
    char text[300];
    char expected[MESSAGE_SIZE];
    gesso_describe_reading(run->ui, &found, text, sizeof text);
    snprintf(expected, sizeof expected, "%.400s to be %.300s, but it is %s", action->target, action->text, text);
    return miss(run, action, expected);
}

static bool take_screenshot(replay *run, const gesso_action *action)
{
    const char *ending = strrchr(action->text, '.');
    if (!ending || !equals_in_any_case(ending, strlen(ending), ".png")) {
        return gesso__refuse_action(run, action, "'screenshot' takes a file name that ends in .png");
    }
    return goes_on(run, run->options.screenshot ? run->options.screenshot(run->options.user, action->text)
                                                : gesso_save_screenshot(run->ui, action->text));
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

static void play_step(replay *run)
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
}

static void play(void *user, const gesso_script *script)
{
    replay *run = user;
    goes_on(run, gesso_update(run->ui, 0));
    run->ui->input->observer = observe;
    run->ui->input->observer_user = run;
    for (; run->step_index < script->step_count && run->result == GESSO_OK; run->step_index++) {
        run->step = &script->steps[run->step_index];
        play_step(run);
    }
    run->ui->input->observer = NULL;
}

gesso_result gesso_replay(gesso_context *ui, const char *path, const gesso_replay_options *options)
{
    replay run = {.ui = ui, .path = path, .dt = 0.016F, .pointer = {-1, -1}};
    run.options = options ? *options : gesso_replay_options_default();
    if (run.options.marker != MARKER_OF(gesso_replay_options)) {
        return gesso__fail_unmarked(ui, "replay_options");
    }
    gesso_load_options reading = gesso_load_options_default();
    reading.files = run.options.files;
    goes_on(&run, gesso__read_replay(ui, path, &reading, play, &run));
    gesso__free(&ui->allocator, run.hits.items);
    gesso__free(&ui->allocator, run.watched.items);
    return run.result;
}
