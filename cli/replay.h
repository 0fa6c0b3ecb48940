// The parts of gesso replay.
#ifndef GESSO_CLI_REPLAY_H
#define GESSO_CLI_REPLAY_H

#include "json.h"
#include "screen.h"

enum { MOST_FINGERS = 16 };

typedef struct finger {
    int32_t id;
    bool down;
    gesso_vec2 at, from, to; // Now, and at the step's start and end.
} finger;

typedef struct replay {
    const arguments *args;
    screen opened;
    gesso_context *ui;
    json *out; // Null for plain text.
    bool broken, failed;

    const gesso_step *step;
    uint32_t step_index;
    int32_t frame, frame_count; // Within the step.
    float dt;
    const gesso_action *watch;
    const gesso_action *awaited; // The step's expected `events`,
    uint32_t events_seen;        // and how many of its scalars have come.

    gesso_vec2 pointer, pointer_from, pointer_to, stick;
    finger fingers[MOST_FINGERS];
} replay;

// The step's first action of a kind, or null.
const gesso_action *action_of(const replay *run, gesso_action_kind kind);

// Says what is wrong at an action's place in the script, and ends the run. Returns false.
bool refuse_action(replay *run, const gesso_action *action, const char *cause);

// True for GESSO_OK; otherwise refuses with the context's error.
bool check_action(replay *run, const gesso_action *action, gesso_result result);

// replay_input.c: applies the step's changes, and queues the input of the present frame.
bool give_input(replay *run);

#endif
