// The parts of gesso_replay().
#ifndef GESSO_REPLAY_RUN_H
#define GESSO_REPLAY_RUN_H

#include <gesso/gesso.h>

#include "file/script.h"
#include "input/state.h"

typedef struct finger {
    int32_t id;
    bool down;
    gesso_vec2 at, from, to; // Now, and at the step's start and end.
} finger;

typedef struct replay {
    gesso_context *ui;
    const char *path;
    gesso_replay_options options;
    gesso_result result;

    const gesso_step *step;
    uint32_t step_index;
    int32_t frame, frame_count; // Within the step.
    float dt;
    const gesso_action *watch;
    const gesso_action *awaited; // The step's expected `events`,
    uint32_t events_seen;        // and how many of its scalars have come.

    gesso_vec2 pointer, pointer_from, pointer_to, stick;
    finger fingers[MOST_TOUCHES];
    ARRAY(gesso_node) hits;
    ARRAY(gesso_reading) watched;
} replay;

// The step's first action of a kind, or null.
const gesso_action *gesso__action_of(const replay *run, gesso_action_kind kind);

// True for GESSO_OK; otherwise ends the run.
static inline bool goes_on(replay *run, gesso_result result)
{
    run->result = result == GESSO_OK ? run->result : result;
    return run->result == GESSO_OK;
}

// Ends the run with what is wrong at an action's place in the script. Returns false.
bool gesso__refuse_action(replay *run, const gesso_action *action, const char *cause);

// True for GESSO_OK; otherwise refuses with the context's error.
bool gesso__check_action(replay *run, const gesso_action *action, gesso_result result);

// input.c: applies the step's changes, and queues the input of the present frame.
bool gesso__give_input(replay *run);

// values.c. A key is "PATH:key". These leave the cause of a failure in gesso_error().
gesso_result gesso__read_key(gesso_context *ui, const char *key, gesso_reading *found);
gesso_result gesso__set_key(gesso_context *ui, const gesso_action *action);

// Whether it is the value that an `expect` gives, within rounding.
bool gesso__is_as_expected(gesso_context *ui, const gesso_reading *found, const gesso_action *expected);

#endif
