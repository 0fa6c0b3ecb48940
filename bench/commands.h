// What the workloads that run the gesso command share.
#ifndef GESSO_BENCH_COMMANDS_H
#define GESSO_BENCH_COMMANDS_H

#include "bench.h"

enum { PATH_SIZE = 4096, MOST_SCREENS = 256 };

typedef struct command_cost {
    double peak_bytes, processor_us;
} command_cost;

enum { DONE_OR_FOUND = -1 }; // An exit status of 0 or 1.

// Runs the command with the words, which end in null, and fails unless it exits with that status.
command_cost run_command(int exit_status, const char *const *words);

// A folder that is removed when the benchmark ends.
const char *scratch_folder(void);

// Formats into PATH_SIZE bytes, or fails.
__attribute__((format(printf, 2, 3))) void format_path(char *path, const char *format, ...);

typedef struct bytes {
    uint8_t *data;
    size_t size, capacity;
} bytes;

// Empty if it cannot be read.
bytes read_whole(const char *path);

typedef struct screen_file {
    char path[PATH_SIZE], size[PATH_SIZE];
} screen_file;

typedef struct screen_list {
    screen_file files[MOST_SCREENS];
    size_t count, example_count;
} screen_list;

// The examples, and then the entries of the corpus that GESSO_CORPUS names, if it names one.
const screen_list *list_screens(void);

// Times each step on each screen whose path holds one of the words, or on all, and lists the costliest first.
void run_survey(char *const *words, int word_count);

#endif
