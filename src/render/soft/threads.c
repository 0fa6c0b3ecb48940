#include "render/soft/threads.h"

#include <stdatomic.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "base/threads.h"

struct thread_pool {
    mutex guard; // Over all that follows.
    condition work_posted, work_done;
    gesso_soft_job *job;
    void *job_data;
    int32_t count, taken, finished;
    atomic_uint runs_posted, runs_done; // These two may be read without it.
    bool stopping;
    int32_t thread_count;
    thread threads[MAX_THREADS];
};

int32_t gesso__processor_count(void)
{
    return max_int(min_int((int32_t)online_processors(), MAX_THREADS), 1);
}

// Called, and returns, with the lock held.
static void take_shares(thread_pool *pool)
{
    while (pool->taken < pool->count) {
        int32_t index = pool->taken++;
        unlock(&pool->guard);
        pool->job(pool->job_data, index);
        lock(&pool->guard);
        if (++pool->finished == pool->count) {
            pool->runs_done++;
            wake_all(&pool->work_done);
        }
    }
}

// The phases of a frame follow each other sooner than a thread can sleep and wake, so it first watches for some tens of
// microseconds. Called, and returns, with the lock held.
static void await_change(thread_pool *pool, atomic_uint *counter, condition *signal)
{
    enum { LOOKS = 100000 };
    const unsigned before = *counter;
    unlock(&pool->guard);
    for (int i = 0; i < LOOKS && atomic_load_explicit(counter, memory_order_relaxed) == before; i++) {
    }
    lock(&pool->guard);
    while (*counter == before) {
        wait_for(signal, &pool->guard);
    }
}

static THREAD_RESULT serve(void *data)
{
    thread_pool *pool = data;
    lock(&pool->guard);
    for (take_shares(pool); !pool->stopping; take_shares(pool)) {
        await_change(pool, &pool->runs_posted, &pool->work_posted);
    }
    unlock(&pool->guard);
    return 0;
}

thread_pool *gesso__pool_create(const gesso_allocator *allocator)
{
    thread_pool *pool = gesso__alloc_zeroed(allocator, 1, sizeof *pool);
    if (pool) {
        init_mutex(&pool->guard);
        init_condition(&pool->work_posted);
        init_condition(&pool->work_done);
    }
    return pool;
}

void gesso__pool_destroy(const gesso_allocator *allocator, thread_pool *pool)
{
    if (!pool) {
        return;
    }
    lock(&pool->guard);
    pool->stopping = true;
    pool->runs_posted++;
    wake_all(&pool->work_posted);
    unlock(&pool->guard);
    for (int32_t i = 0; i < pool->thread_count; i++) {
        join_thread(pool->threads[i]);
    }
    free_condition(&pool->work_done);
    free_condition(&pool->work_posted);
    free_mutex(&pool->guard);
    gesso__free(allocator, pool);
}

void gesso__pool_run(void *user, int32_t count, gesso_soft_job *job, void *job_data)
{
    thread_pool *pool = user;
    lock(&pool->guard);
    while (pool->thread_count < count - 1 && start_thread(&pool->threads[pool->thread_count], serve, pool)) {
        pool->thread_count++;
    }
    pool->job = job;
    pool->job_data = job_data;
    pool->count = count;
    pool->taken = 0;
    pool->finished = 0;
    pool->runs_posted++;
    wake_all(&pool->work_posted);
    take_shares(pool);
    while (pool->finished < count) {
        await_change(pool, &pool->runs_done, &pool->work_done);
    }
    unlock(&pool->guard);
}
