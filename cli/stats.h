// The measurements of gesso stats, and the two ways of printing them.
#ifndef GESSO_CLI_STATS_H
#define GESSO_CLI_STATS_H

#include "screen.h"

typedef struct node_path {
    gesso_node node;
    char *text;
} node_path;

typedef struct screen_stats {
    gesso_context *ui;
    const gesso_draw_list *list;
    uint32_t vertices, triangles;
    gesso_overdraw overdraw;
    gesso_batcher *batcher;
    gesso_batch_plan plan;
    gesso_unity_estimate unity;
    node_path *paths; // Sorted by node.
    size_t path_count;
} screen_stats;

// Measures the last update, or complains. Start from zeros, and free them either way.
bool measure_screen(const screen *opened, screen_stats *stats);
void free_stats(screen_stats *stats);

// The world counts too.
size_t count_nodes(gesso_context *ui);

// For qsort() and bsearch(), on anything that starts with a node.
int compare_nodes(const void *a, const void *b);

// Empty for a node that has none.
const char *path_in(const screen_stats *stats, gesso_node node);

// The node with which one of Gesso's calls starts, and why that could not join an earlier call.
gesso_node first_node_of(const screen_stats *stats, const gesso_batch_call *call);
const char *start_reason_of(const gesso_batch_call *call);

// The names of what one of Unity's calls is drawn with. Each is null where there is no such asset.
typedef struct call_assets {
    const char *texture, *font, *material;
} call_assets;

call_assets assets_of(const gesso_context *ui, const gesso_unity_call *call);

static const char *const ROLE_NAMES[] = {"graphic", "mask_push", "mask_pop"};
static const char *const COMPARE_NAMES[] = {"always", "equal"};
static const char *const OPERATION_NAMES[] = {"keep", "replace", "zero"};

void print_stats_table(const screen_stats *stats);
void print_stats_json(const screen_stats *stats);

#endif
