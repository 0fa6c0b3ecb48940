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
    for (;;) {
        uint32_t first = atomic_fetch_add_explicit(&queue->next, queue->batch, memory_order_relaxed);
        if (first >= queue->count) {
            queue->soft->kernels->end_stores();
            return;
        }
        for (uint32_t i = first; i < first + queue->batch && i < queue->count; i++) {
            queue->task(queue->soft, queue->soft->workers[share], i);
        }
    }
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
    for (uint32_t i = 0; i < count; i++) { // An atomic step would wait for the streamed stores before it.
        task(soft, soft->workers[0], i);
    }
    soft->kernels->end_stores();
}
