// A context and a renderer on counted memory, and a way to run a piece of work with each allocation failing in turn.
#ifndef GESSO_TESTS_ROBUST_TRIAL_H
#define GESSO_TESTS_ROBUST_TRIAL_H

#include "engine/build.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { TRIAL_WIDTH = 96, TRIAL_HEIGHT = 64 };

typedef struct trial {
    counted_memory memory;
    gesso_context *ui;
    gesso_soft *soft;
    gesso_texture texture;
    gesso_sprite sprite;
    const void *given;   // Whatever the work is about.
    uint64_t digest;     // Of all that the work has seen, which no failure may change.
    long failing_turn;   // Which allocation after let_memory_fail() is to fail; 0 for none.
    int refusals;        // How many calls have said that memory ran out.
    bool asked_for_more; // The call in which an allocation failed went on to ask for another.
} trial;

// Makes a call, and if it says that memory has run out, makes it again until it succeeds.
#define RETRY(run, call)                                           \
    while (!has_succeeded(run, call, #call, __FILE__, __LINE__)) { \
    }
// The same for a call that returns a handle.
#define RETRY_MAKE(run, handle, call) RETRY(run, ((handle) = (call)).id ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY)
bool has_succeeded(trial *run, gesso_result result, const char *call, const char *file, int line);

// Creates the context, the renderer, and a small texture and sliced sprite.
void start_trial(trial *run);
// Destroys them, with no memory to be had, and checks that all was given back.
void end_trial(trial *run);

// Marks where the work's preparation ends.
void let_memory_fail(trial *run);
bool memory_has_failed(const trial *run);

// Runs `work`, which starts its trial, once for each of its allocations: with that one failing, and with all from it
// on. Its digest must be that of a run with no failure. Returns the number of allocations.
long fail_each_allocation(const char *name, void (*work)(trial *run), const void *given);

// `usual`, or what the variable GESSO_SEEDS says.
uint32_t seed_count(uint32_t usual);

void digest_bytes(trial *run, const void *bytes, size_t size);
void digest_text(trial *run, const char *text);
void digest_number(trial *run, uint64_t number);
// Draws a list, and returns a hash of the picture. It is 0 if nothing was drawn.
uint64_t picture_hash(trial *run, const gesso_draw_list *list);
// Updates until fades and glides are over, and does the same.
uint64_t picture_at_rest(trial *run);

#endif
