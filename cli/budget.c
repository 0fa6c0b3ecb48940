#include "budget.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

// With the program itself and a picture to draw into, these stay under 2 GB.
enum { SCREEN_MEBIBYTES = 1024, CACHE_MEBIBYTES = 640 };

typedef struct memory_budget {
    size_t limit;
    atomic_size_t used;
} memory_budget;

typedef struct block_head {
    _Alignas(max_align_t) size_t size;
} block_head;

static memory_budget for_caches = {.limit = (size_t)CACHE_MEBIBYTES << 20};
static _Thread_local memory_budget for_screens = {.limit = (size_t)SCREEN_MEBIBYTES << 20};
static _Thread_local bool was_refused;
static _Thread_local char spender[4096];

static void *resize_within(void *user, void *block, size_t size)
{
    memory_budget *budget = user;
    block_head *head = block ? (block_head *)block - 1 : NULL;
    size_t old_size = head ? head->size : 0;
    if (size > old_size && (size > budget->limit || budget->used + (size - old_size) > budget->limit)) {
        was_refused = was_refused || budget == &for_screens;
        return NULL;
    }
    if (size == 0) {
        free(head);
        budget->used -= old_size;
        return NULL;
    }
    head = realloc(head, sizeof *head + size);
    if (!head) {
        return NULL;
    }
    head->size = size;
    budget->used += size - old_size;
    return head + 1;
}

gesso_allocator screen_allocator(void)
{
    return (gesso_allocator){resize_within, &for_screens};
}

gesso_allocator cache_allocator(void)
{
    return (gesso_allocator){resize_within, &for_caches};
}

void spend_on(const char *file)
{
    snprintf(spender, sizeof spender, "%s", file);
    was_refused = false;
}

const char *file_in_hand(void)
{
    return spender;
}

void explain_refusal(char *message, size_t size)
{
    if (was_refused) {
        snprintf(message, size, "%s: it needs more memory than the limit of %d MiB", spender, SCREEN_MEBIBYTES);
    }
    was_refused = false;
}
