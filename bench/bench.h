// What a workload is. To add some, put a list of them in a new file of this folder and end it with BENCH_REGISTER().
#ifndef GESSO_BENCH_H
#define GESSO_BENCH_H

#include <gesso/gesso.h>

typedef struct bench_options {
    int32_t isa;     // A gesso_isa.
    int32_t threads; // With more than one, the time is that on the wall.
    int32_t rounds;  // The most turns that each side takes.
} bench_options;

// What Gesso and its peer each cost: microseconds for one repetition, or bytes. The second is 0 without a peer.
typedef struct cost {
    double gesso, peer;
} cost;

// One repetition. `count` is how many came before it.
typedef void bench_step(void *state, uint32_t count);

// One row of results. A workload with several peers has a row for each, under one name.
typedef struct workload {
    const char *name;
    // What it is compared with, or null. With `run_peer`, `time_peer` or `weigh` that is only a label, such as the
    // name of a library. Without them it is another workload.
    const char *peer;
    double bar; // How many times faster than the peer it should be, or 0. 0.5 allows twice the cost.
    const void *parameters;

    // Not timed. It checks the peer's result against Gesso's, and calls bench_fail() if they differ.
    void *(*create)(const struct workload *self, const bench_options *options);
    void (*destroy)(void *state);
    bench_step *run, *run_peer;

    // The rest is optional.
    void (*tidy)(void *state);                  // Not timed: follows each repetition of either.
    double (*time_peer)(void *state);           // For a peer that times its own repetition, in microseconds.
    cost (*weigh)(const struct workload *self); // Instead of all the steps above, for a row of bytes.
    bench_options forced;                       // Fields that are not 0 replace the command line's, for Gesso alone.
    bool wall_clock;                            // For work done in other processes or threads.
} workload;

// Ten times the input may cost twelve times as much.
#define TENFOLD_BAR (1.0 / 12)

// A list ends with a workload that has no name.
void bench_register(const workload *list);
#define BENCH_REGISTER(list)                                       \
    __attribute__((constructor)) static void register_##list(void) \
    {                                                              \
        bench_register(list);                                      \
    }

// `baseline` is the workload that is the peer, if one is.
cost bench_time(const workload *subject, const workload *baseline, const bench_options *options);

// This thread's processor time.
double bench_thread_us(void);

typedef struct byte_count {
    size_t held, peak;
} byte_count;

gesso_allocator bench_counting_allocator(byte_count *bytes);

// Prints the message and exits.
_Noreturn void bench_fail(const char *format, ...);
// Zeroed memory, or no return.
void *bench_alloc(size_t size);
// The bytes of a font, for free(), or no return.
void *bench_read_file(const char *path, size_t *size);

// Fails with the context's message unless the result is GESSO_OK.
static inline void bench_check(const gesso_context *ui, gesso_result result)
{
    if (result != GESSO_OK) {
        bench_fail("%s: %s", gesso_result_name(result), gesso_error(ui));
    }
}

// The next of a seeded run of numbers, from 0 to n - 1. n is at most 65536.
static inline uint32_t bench_random(uint32_t *seed, uint32_t n)
{
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 16) * n >> 16;
}

#endif
