// Keeping the items of a subtree from the last list.
//
// The walk notes the run of items that each subtree gives. While nothing in the subtree changes, and it has the same
// place in a space of the same scale, the run is copied and only its bounds are worked out. That is all that a scroll
// does to the rows that stay in view. Whatever makes a run depend on more than that calls spoil_runs().
#ifndef GESSO_DRAW_RUNS_H
#define GESSO_DRAW_RUNS_H

#include "draw/scope.h"

// None of the subtrees that the walk is in can be kept.
static inline void spoil_runs(const unit_walk *walk)
{
    walk->state->spoilers++;
}

// Where the walk was on entering a subtree.
typedef struct run_start {
    uint32_t item, spoilers;
} run_start;

// These go round the walk of a node that has children. The scope is as the node's own graphic gets it.
run_start gesso__start_run(const unit_walk *walk, const draw_scope *scope, const tree_node *node, gesso_vec2 at);
void gesso__end_run(const unit_walk *walk, tree_node *node, run_start start);

// Lists the run of a node that has NODE_AS_LISTED. If it cannot, the flag is taken away and the node has to be walked.
bool gesso__keep_run(const unit_walk *walk, const draw_scope *scope, tree_node *node, gesso_vec2 at);

#endif
