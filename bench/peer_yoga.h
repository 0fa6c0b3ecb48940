// The long list in Yoga. Each function that changes it also lays it out.
#ifndef GESSO_BENCH_PEER_YOGA_H
#define GESSO_BENCH_PEER_YOGA_H

#include "list.h"

typedef struct yoga_list yoga_list;

// `labels` may be null, and must outlive the list.
yoga_list *yoga_create(uint32_t rows, const row_label *labels);
// Null is allowed.
void yoga_destroy(yoga_list *list);

void yoga_set_width(yoga_list *list, float width);
void yoga_resize_leaf(yoga_list *list, leaf_change change, uint32_t count);

// Fails unless every node has the place and size that it has in Gesso.
void yoga_check(const yoga_list *list, const long_list *expected);

#endif
