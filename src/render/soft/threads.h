// A pool of threads that sleep between frames.
#ifndef GESSO_SOFT_THREADS_H
#define GESSO_SOFT_THREADS_H

#include <gesso/soft.h>

enum { MAX_THREADS = 64 };

typedef struct thread_pool thread_pool;

// From 1 to MAX_THREADS.
int32_t gesso__processor_count(void);

// Returns null when memory runs out.
thread_pool *gesso__pool_create(const gesso_allocator *allocator);
void gesso__pool_destroy(const gesso_allocator *allocator, thread_pool *pool);

// A gesso_soft_config's `parallel_for`. The caller takes part, and does the share of any thread that cannot be started.
void gesso__pool_run(void *user, int32_t count, gesso_soft_job *job, void *job_data);

#endif
