// The long list that the engine's workloads share: a clipping viewport over rows of nine leaves.
#ifndef GESSO_BENCH_LIST_H
#define GESSO_BENCH_LIST_H

#include "bench.h"

enum {
    LIST_WIDTH = 1920,
    LIST_HEIGHT = 1080,
    LIST_SEED = 9,
    ROW_GAP = 2,
    ROW_PADDING = 4,
    LEAF_GAP = 4,
    LEAVES_IN_ROW = 9,
    FLEXIBLE_LEAF = 4,
    LETTER_WIDTH = 8,
    LINE_HEIGHT = 16,
};

typedef struct long_list {
    gesso_context *ui;
    gesso_node viewport, content, middle_row;
    float height;
} long_list;

// What a row's flexible leaf says, in the list that has labels.
typedef struct row_label {
    char words[60 * 9];
} row_label;

// A leaf of the middle row that alternately gains and loses this much.
typedef struct leaf_change {
    uint32_t leaf;
    gesso_vec2 by;
} leaf_change;

static const leaf_change WIDER_LEAF = {2, {10, 0}}, TALLER_LEAF = {0, {0, 60}};

// One for each row, for free().
row_label *list_labels(uint32_t rows);

// The size of the next leaf. The seed starts as LIST_SEED.
gesso_vec2 next_leaf_size(uint32_t *seed);

// Creates every node in a new context, and lays them out. `labels` and `config` may be null.
long_list list_create(uint32_t rows, const row_label *labels, const gesso_config *config);

// Scrolls half way down and runs a frame.
void list_show(const long_list *list);

// Both of those, with no labels.
long_list list_build(uint32_t rows, const gesso_config *config);

// Where the view's top is in the content during a repetition of scrolling.
float list_scroll_offset(const long_list *list, uint32_t count);

#endif
