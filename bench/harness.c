// Times a workload and its peer in turns, and keeps the least time of each: on a busy machine whole runs differ by a
// factor of two, but the ratio of the minimums holds.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench.h"

enum { ROUNDS = 12 };
static const double TURN_US = 40000;
static const double SHORTEST_SAMPLE_US = 100; // Reading the clock takes a part of a microsecond.

void bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("gesso_bench: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}

void *bench_alloc(size_t size)
{
    void *block = calloc(1, size);
    if (!block) {
        bench_fail("out of memory");
    }
    return block;
}

void *bench_read_file(const char *path, size_t *size)
{
    enum { LARGEST_FILE = 32 << 20 };
    FILE *file = fopen(path, "rb");
    if (!file) {
        bench_fail("%s is missing; ./dev bench installs it", path);
    }
    void *bytes = bench_alloc(LARGEST_FILE);
    *size = fread(bytes, 1, LARGEST_FILE, file);
    (void)fclose(file);
    return bytes;
}

void bench_check(const gesso_context *ui, gesso_result result)
{
    if (result != GESSO_OK) {
        bench_fail("%s: %s", gesso_result_name(result), gesso_error(ui));
    }
}

uint32_t bench_random(uint32_t *seed, uint32_t n)
{
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 16) * n >> 16;
}

typedef struct contender {
    bench_step *run;
    void (*tidy)(void *state);
    void *state;
    uint32_t count, batch;
    double best_us;
} contender;

static double now_us(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

// At least two samples, since the first finds the caches full of the other's data.
static void take_turn(contender *side, clockid_t clock)
{
    double spent = 0;
    for (int samples = 0; samples < 2 || spent < TURN_US; samples++) {
        double start = now_us(clock);
        for (uint32_t i = 0; i < side->batch; i++) {
            side->run(side->state, side->count++);
        }
        double took = now_us(clock) - start;
        spent += took;
        if (side->tidy) {
            side->tidy(side->state);
        } else if (took < SHORTEST_SAMPLE_US) {
            side->batch *= 2;
            continue;
        }
        side->best_us = fmin(side->best_us, took / side->batch);
    }
}

timing bench_time(const workload *subject, const workload *baseline, const bench_options *options)
{
    contender gesso = {subject->run, subject->tidy, subject->create(subject, options), 0, 1, INFINITY};
    contender peer = {subject->run_peer, subject->tidy, gesso.state, 0, 1, INFINITY};
    if (baseline) {
        peer = (contender){baseline->run, baseline->tidy, baseline->create(baseline, options), 0, 1, INFINITY};
    }
    clockid_t clock = options->threads == 1 ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC;
    for (int round = 0; round < ROUNDS; round++) {
        take_turn(&gesso, clock);
        if (peer.run) {
            take_turn(&peer, clock);
        }
        // Repetitions that take seconds average the noise out by themselves.
        if ((gesso.best_us + (peer.run ? peer.best_us : 0)) * (round + 1) > 3e6) {
            break;
        }
    }
    subject->destroy(gesso.state);
    if (baseline) {
        baseline->destroy(peer.state);
    }
    return (timing){gesso.best_us, peer.run ? peer.best_us : 0};
}
