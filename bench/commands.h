// What the workloads that run the gesso command share.
#ifndef GESSO_BENCH_COMMANDS_H
#define GESSO_BENCH_COMMANDS_H

#include "bench.h"

enum { PATH_SIZE = 4096 };

// Runs the command with the words, which end in null, and fails unless it exits with that status.
// Returns its peak memory in bytes.
double run_command(int exit_status, const char *const *words);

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

#endif
