// The long list that the engine's workloads share: a clipping viewport over rows of nine leaves.
#ifndef GESSO_BENCH_LIST_H
#define GESSO_BENCH_LIST_H

#include "bench.h"

enum { LIST_WIDTH = 1920, LIST_HEIGHT = 1080, LEAVES_IN_ROW = 9, FLEXIBLE_LEAF = 4 };

typedef struct long_list {
    gesso_context *ui;
    gesso_node viewport, content, middle_row;
    float height;
} long_list;

// Creates every node in a new context, scrolls half way down and runs one frame. `config` may be null.
long_list list_build(uint32_t rows, const gesso_config *config);

// Fails unless the content has the height that was worked out for 1,000 or 10,000 rows.
void list_check(const long_list *list, uint32_t rows);

#endif
