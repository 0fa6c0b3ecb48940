// Which of a node's children have a name. A long list gets a table for this when it is first asked.
#ifndef GESSO_TREE_NAMESAKES_H
#define GESSO_TREE_NAMESAKES_H

#include "tree/tree.h"

uint32_t gesso__count_named(gesso_context *ui, const tree_node *parent, uint32_t name);

// The child that has `repeat` of its name before it, or null.
tree_node *gesso__child_named(gesso_context *ui, const tree_node *parent, uint32_t name, uint64_t repeat);

// How many earlier siblings have the node's name.
uint32_t gesso__repeat_of(gesso_context *ui, const tree_node *node);

// Keeps the table of a branch that has one up to date.
// `change` is 1 for a child that comes, -1 for one that goes and 0 for one that moves.
void gesso__tally_child(gesso_context *ui, tree_branch *branch, const tree_node *child, int32_t change);
void gesso__free_tallies(gesso_context *ui, tree_branch *branch);

static inline void tally_child(gesso_context *ui, tree_branch *branch, const tree_node *child, int32_t change)
{
    if (branch->by_name) {
        gesso__tally_child(ui, branch, child, change);
    }
}

#endif
