// Running many jobs on all cores.
#ifndef GESSO_CLI_PARALLEL_H
#define GESSO_CLI_PARALLEL_H

#include <stdbool.h>
#include <stddef.h>

// Calls `job` for each index below `count`, starting them in order, and returns when all have ended.
// Called from within a job, it stays on that job's thread.
void run_in_parallel(size_t count, void (*job)(void *user, size_t index), void *user);

// How many threads to use: one for each core, or fewer under `ulimit -v`; and within one of several jobs, only its own.
size_t free_threads(void);

// One lock for all jobs, for the little that they share, such as standard error.
void lock_jobs(void);
void unlock_jobs(void);

#endif
