// What a workload is, and the lists of them. To add a list, declare it here and name it in main.c.
#ifndef GESSO_BENCH_H
#define GESSO_BENCH_H

#include <gesso/gesso.h>

typedef struct bench_options {
    int32_t isa;     // A gesso_isa.
    int32_t threads; // With more than one, the time is that on the wall.
} bench_options;

// One repetition. `count` is how many came before it.
typedef void bench_step(void *state, uint32_t count);

typedef struct workload {
    const char *name;
    // What it is compared with, or null. With `run_peer` that is another library; without, another workload.
    const char *peer;
    double bar;      // How many times faster than the peer it should be, or 0.
    bool on_request; // Run only when named, or with --all.
    const void *parameters;

    // Not timed. It checks the peer's result against Gesso's, and calls bench_fail() if they differ.
    void *(*create)(const struct workload *self, const bench_options *options);
    void (*destroy)(void *state);
    bench_step *run, *run_peer;
    void (*tidy)(void *state); // Optional and not timed: follows each repetition of either.
} workload;

// Each list ends with a workload that has no name.
extern const workload ENGINE_WORKLOADS[];
extern const workload INPUT_WORKLOADS[];
extern const workload WIDGET_WORKLOADS[];
extern const workload RENDER_WORKLOADS[];
extern const workload GLYPH_WORKLOADS[];
extern const workload TEXT_LAYOUT_WORKLOADS[];

typedef struct timing {
    double gesso_us, peer_us; // For one repetition. The second is 0 without a peer.
} timing;

// `baseline` is the workload that is the peer, if one is.
timing bench_time(const workload *subject, const workload *baseline, const bench_options *options);

// Prints the message and exits.
_Noreturn void bench_fail(const char *format, ...);
// Zeroed memory, or no return.
void *bench_alloc(size_t size);
// The bytes of a font, for free(), or no return.
void *bench_read_file(const char *path, size_t *size);
// Fails with the context's message unless the result is GESSO_OK.
void bench_check(const gesso_context *ui, gesso_result result);
// The next of a seeded run of numbers, from 0 to n - 1. n is at most 65536.
uint32_t bench_random(uint32_t *seed, uint32_t n);

#endif
