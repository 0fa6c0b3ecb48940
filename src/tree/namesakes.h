// Which of a node's children have a name. A long list gets a table for this when it is first asked.
#ifndef GESSO_TREE_NAMESAKES_H
#define GESSO_TREE_NAMESAKES_H

#include "tree/tree.h"

typedef struct namesakes {
    uint32_t count;
    uint32_t indices; // The exclusive or of theirs, which for one child is its own.
} namesakes;

namesakes gesso__namesakes(gesso_context *ui, const tree_node *parent, uint32_t name);

// Keeps the table of a branch that has one up to date: `change` is 1 for a child that comes and -1 for one that goes.
void gesso__tally_child(gesso_context *ui, tree_branch *branch, const tree_node *child, int32_t change);

static inline void tally_child(gesso_context *ui, tree_branch *branch, const tree_node *child, int32_t change)
{
    if (branch->by_name) {
        gesso__tally_child(ui, branch, child, change);
    }
}

#endif
