// The limit on memory, which stops whatever gets round the library's own limits.
#ifndef GESSO_CLI_BUDGET_H
#define GESSO_CLI_BUDGET_H

#include <gesso/base.h>

// For contexts and renderers, which share one budget on each thread. A block is freed on the thread that made it.
gesso_allocator screen_allocator(void);

// Says which file this thread's memory is now being spent on.
void spend_on(const char *file);
const char *file_in_hand(void);

// If this thread has been refused memory since the last call, writes why over the message.
void explain_refusal(char *message, size_t size);

// For load caches, which share one budget. A load that is refused does without the cache.
gesso_allocator cache_allocator(void);

#endif
