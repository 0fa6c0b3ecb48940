// Shares a run of tasks among the threads.
#include <stdatomic.h>

#include "render/soft/renderer.h"

typedef struct task_queue {
    gesso_soft *soft;
    soft_task *task;
    uint32_t count, batch;
    atomic_uint next;
} task_queue;

static void take_tasks(void *data, int32_t share)
{
    task_queue *queue = data;
    // Each atomic step waits for the streamed stores before it, so batches start large and shrink toward the end.
    const uint32_t parts = 4 * (uint32_t)queue->soft->config.threads;
    for (uint32_t seen = 0; seen < queue->count;) {
        const uint32_t size = (uint32_t)max_int((int32_t)((queue->count - seen) / parts), (int32_t)queue->batch);
        if (atomic_compare_exchange_weak(&queue->next, &seen, seen + size)) {
            const uint32_t end = seen + size;
            for (; seen < end && seen < queue->count; seen++) {
                queue->task(queue->soft, queue->soft->workers[share], seen);
            }
        }
    }
    queue->soft->kernels->end_stores();
}

void gesso__run_tasks(gesso_soft *soft, soft_task *task, uint32_t count, uint32_t batch)
{
    task_queue queue = {soft, task, count, batch, 0};
    // Waking a thread costs about as much as a batch, so each must be able to expect two.
    int32_t shares = min_int(soft->config.threads, (int32_t)(count / batch / 2));
    if (shares > 1) {
        soft->config.parallel_for(soft->config.parallel_user, shares, take_tasks, &queue);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        task(soft, soft->workers[0], i);
    }
    soft->kernels->end_stores();
}
