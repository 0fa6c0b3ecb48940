// Dirty marks. A change marks its node and leaves a trail up to the world, stopping where it meets an older trail.
// The passes follow the trails down, so a frame costs what changed.
#ifndef GESSO_TREE_MARKS_H
#define GESSO_TREE_MARKS_H

#include "tree/tree.h"

#define NO_SLOTS      \
    {                 \
        UINT32_MAX, 0 \
    }

// Sets `flags` on the node and makes layout come to it on those axes.
void gesso__queue(gesso_context *ui, tree_node *node, uint32_t axes, uint32_t flags);

// Wakes the components that wait for the node's next change.
void gesso__mark_watched(gesso_context *ui, tree_node *node);

// What the node draws has moved or changed its extent within its parent.
void gesso__mark_bounds(gesso_context *ui, tree_node *node);

// All its children have moved as well.
void gesso__mark_children_moved(gesso_context *ui, tree_node *node);

// It has joined, left or moved among the members of its parent.
void gesso__mark_membership(gesso_context *ui, tree_node *node);

// It has come into its parent, or become active. The trails inside it are as they were left.
void gesso__mark_arrival(gesso_context *ui, tree_node *node);

// Marks what gesso_dirty bits name. `of_group` says that the change is to the node's layout group.
void gesso__mark_dirty(gesso_context *ui, tree_node *node, uint32_t dirties, bool of_group);

// The handlers at and below it may have started or stopped, or come under other canvas groups.
void gesso__mark_stirred(gesso_context *ui, tree_node *node);

// Marks everything about the node and its descendants.
void gesso__mark_subtree(gesso_context *ui, tree_node *node);

#endif
