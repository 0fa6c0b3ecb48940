#include "parallel.h"

#include "heap.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

enum { MOST_THREADS = 64, STACK_BYTES = 8 << 20, ADDRESSES_A_THREAD = 384 << 20 };

typedef struct job_queue {
    void (*job)(void *user, size_t index);
    void *user;
    size_t count;
    atomic_size_t next;
    bool is_shared;
} job_queue;

static pthread_mutex_t guard = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local bool in_job;

void lock_jobs(void)
{
    pthread_mutex_lock(&guard);
}

void unlock_jobs(void)
{
    pthread_mutex_unlock(&guard);
}

// A container is often given only some of the machine's cores.
static size_t core_count(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (size_t)CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (size_t)online : 1;
}

size_t free_threads(void)
{
    size_t cores = in_job ? 1 : core_count();
    size_t affordable = address_space() / ADDRESSES_A_THREAD;
    cores = cores < MOST_THREADS ? cores : MOST_THREADS;
    return cores <= affordable ? cores : (affordable ? affordable : 1);
}

static void *take_jobs(void *data)
{
    job_queue *queue = data;
    bool was_in_job = in_job;
    in_job = was_in_job || queue->is_shared;
    for (size_t index = queue->next++; index < queue->count; index = queue->next++) {
        queue->job(queue->user, index);
    }
    in_job = was_in_job;
    return NULL;
}

void run_in_parallel(size_t count, void (*job)(void *user, size_t index), void *user)
{
    size_t wanted = free_threads();
    wanted = wanted < count ? wanted : count;
    job_queue queue = {.job = job, .user = user, .count = count, .is_shared = wanted > 1};
    // The deepest trees need the stack that a main thread has, and some systems give other threads far less.
    pthread_attr_t settings;
    pthread_attr_init(&settings);
    pthread_attr_setstacksize(&settings, STACK_BYTES);
    pthread_t threads[MOST_THREADS];
    size_t started = 0;
    while (started + 1 < wanted && pthread_create(&threads[started], &settings, take_jobs, &queue) == 0) {
        started++;
    }
    pthread_attr_destroy(&settings);
    take_jobs(&queue);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}
