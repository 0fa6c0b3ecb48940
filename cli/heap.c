#include "heap.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>

size_t address_space(void)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < SIZE_MAX ? (size_t)limit.rlim_cur : SIZE_MAX;
}

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MEBIBYTE = 1 << 20, FIRST_GROWTH = 96 * MEBIBYTE, LARGEST_REUSED_BLOCK = 32 * MEBIBYTE };

// Left alone, glibc maps each picture afresh, and the page faults take a quarter of a render. This has freed blocks
// used again, and the first of the heap come in large pages. What is never touched costs nothing.
void prepare_heap(void)
{
    if (address_space() < SIZE_MAX) {
        mallopt(M_ARENA_MAX, 2); // Each further one reserves 64 MiB at a time.
    }
    mallopt(M_MMAP_THRESHOLD, LARGEST_REUSED_BLOCK);
    mallopt(M_TRIM_THRESHOLD, 2 * FIRST_GROWTH);
    mallopt(M_TOP_PAD, FIRST_GROWTH);
    char *start = sbrk(0);
    void *volatile growth = malloc(MEBIBYTE);
    free(growth);
    mallopt(M_TOP_PAD, MEBIBYTE);
    start -= (uintptr_t)start % (uintptr_t)sysconf(_SC_PAGESIZE);
    madvise(start, (size_t)((char *)sbrk(0) - start), MADV_HUGEPAGE);
}
#else
void prepare_heap(void)
{
}
#endif
