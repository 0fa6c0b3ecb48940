// Times a workload and its peer in turns, and keeps the least time of each: on a busy machine whole runs differ by a
// factor of two, but the ratio of the minimums holds.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench.h"

static const double TURN_US = 20000;
static const double ROUND_BUDGET_US = 125000; // Slower repetitions get fewer rounds.
static const double LONG_SAMPLE_US = 1e6;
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

// Each block starts with its size.
static void *counting_resize(void *user, void *block, size_t size)
{
    byte_count *bytes = user;
    max_align_t *head = block ? (max_align_t *)block - 1 : NULL;
    bytes->held += size - (head ? *(size_t *)head : 0);
    bytes->peak = bytes->held > bytes->peak ? bytes->held : bytes->peak;
    if (size == 0) {
        free(head);
        return NULL;
    }
    head = realloc(head, sizeof *head + size);
    if (!head) {
        bench_fail("out of memory");
    }
    *(size_t *)head = size;
    return head + 1;
}

gesso_allocator bench_counting_allocator(byte_count *bytes)
{
    return (gesso_allocator){counting_resize, bytes};
}

typedef struct contender {
    bench_step *run;
    void (*tidy)(void *state);
    void *state;
    double (*time_itself)(void *state);
    uint32_t count, batch;
    double best_us;
} contender;

static double now_us(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

double bench_thread_us(void)
{
    return now_us(CLOCK_THREAD_CPUTIME_ID);
}

static double take_sample(contender *side, clockid_t clock)
{
    if (side->time_itself) {
        return side->time_itself(side->state);
    }
    double start = now_us(clock);
    for (uint32_t i = 0; i < side->batch; i++) {
        side->run(side->state, side->count++);
    }
    return now_us(clock) - start;
}

// At least two samples, since the first finds the caches full of the other's data, unless it is too long for that
// to matter.
static void take_turn(contender *side, clockid_t clock)
{
    double spent = 0;
    for (int samples = 0; (samples < 2 && spent < LONG_SAMPLE_US) || spent < TURN_US; samples++) {
        double took = take_sample(side, clock);
        spent += took;
        if (side->tidy) {
            side->tidy(side->state);
        } else if (took < SHORTEST_SAMPLE_US && !side->time_itself) {
            side->batch *= 2;
            continue;
        }
        side->best_us = fmin(side->best_us, took / side->batch);
    }
}

static bench_options options_for(const workload *subject, const bench_options *asked)
{
    return (bench_options){subject->forced.isa ? subject->forced.isa : asked->isa,
                           subject->forced.threads ? subject->forced.threads : asked->threads, asked->rounds};
}

static contender enter(const workload *subject, const bench_options *asked)
{
    bench_options options = options_for(subject, asked);
    return (contender){subject->run, subject->tidy, subject->create(subject, &options), NULL, 0, 1, INFINITY};
}

cost bench_time(const workload *subject, const workload *baseline, const bench_options *options)
{
    contender gesso = enter(subject, options);
    contender peer = {subject->run_peer, subject->tidy, gesso.state, subject->time_peer, 0, 1, INFINITY};
    if (baseline) {
        peer = enter(baseline, options);
    }
    bool on_the_wall = subject->wall_clock || options_for(subject, options).threads > 1;
    clockid_t clock = on_the_wall ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    for (int round = 0; round < options->rounds; round++) {
        take_turn(&gesso, clock);
        if (subject->peer) {
            take_turn(&peer, clock);
        }
        // Repetitions that take seconds average the noise out by themselves.
        if ((gesso.best_us + (subject->peer ? peer.best_us : 0)) * (round + 1) > ROUND_BUDGET_US * options->rounds) {
            break;
        }
    }
    subject->destroy(gesso.state);
    if (baseline) {
        baseline->destroy(peer.state);
    }
    return (cost){gesso.best_us, subject->peer ? peer.best_us : 0};
}
