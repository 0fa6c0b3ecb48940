// The list of a node's children. Adding at the end, moving to either end and removing anywhere take constant time.
#ifndef GESSO_TREE_CHILDREN_H
#define GESSO_TREE_CHILDREN_H

#include "tree/tree.h"

void gesso__compact_children(gesso_context *ui, tree_branch *branch);

// The branch of a node that has one, with no gaps between `first` and `end`.
static inline tree_branch *children_of(gesso_context *ui, const tree_node *node)
{
    tree_branch *branch = branch_of(ui, node);
    if (branch->end - branch->first != branch->count) {
        gesso__compact_children(ui, branch);
    }
    return branch;
}

static inline uint32_t child_count_of(const gesso_context *ui, const tree_node *node)
{
    return node->branch ? branch_of(ui, node)->count : 0;
}

// `index` is less than the count.
static inline tree_node *child_at(gesso_context *ui, const tree_node *node, uint32_t index)
{
    const tree_branch *branch = children_of(ui, node);
    return node_at(ui, branch->children[branch->first + index]);
}

static inline uint32_t sibling_index_of(gesso_context *ui, const tree_node *node)
{
    const tree_branch *branch = children_of(ui, parent_of(ui, node));
    return node->slot - branch->first;
}

// The world's is 0.
static inline uint32_t depth_of(const gesso_context *ui, const tree_node *node)
{
    return node->parent ? branch_of(ui, parent_of(ui, node))->depth + 1U : 0;
}

bool gesso__make_room_for_child(gesso_context *ui, tree_node *parent);

// Makes sure that the next gesso__attach() to `parent` has room. False when memory runs out.
static inline bool gesso__reserve_child(gesso_context *ui, tree_node *parent)
{
    return (parent->branch && branch_of(ui, parent)->end < branch_of(ui, parent)->capacity) ||
           gesso__make_room_for_child(ui, parent);
}

static inline void seat_child(tree_branch *branch, tree_node *child, uint32_t slot)
{
    child->slot = slot;
    branch->children[slot] = child->index;
    branch->count++;
}

void gesso__attach(gesso_context *ui, tree_node *parent, tree_node *child);
void gesso__detach(gesso_context *ui, tree_node *child);
void gesso__reorder(gesso_context *ui, tree_node *child, uint32_t index);

// Whether `a` comes before `b` in tree order.
bool gesso__precedes(const gesso_context *ui, const tree_node *a, const tree_node *b);

#endif
