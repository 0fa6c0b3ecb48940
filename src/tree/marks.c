#include "tree/marks.h"

#include "tree/bounds.h"
#include "tree/children.h"
#include "tree/recorder.h"

void gesso__lay_trail(gesso_context *ui, tree_node *node, uint32_t axes)
{
    for (axes &= ~node->flags; axes; axes &= ~node->flags) {
        node->flags |= NODE_QUEUED * axes;
        if (!node->parent) {
            return;
        }
        uint32_t slot = node->slot;
        node = node_at(ui, node->parent);
        tree_branch *branch = branch_of(ui, node);
        if (axes & AXES_X) {
            widen_range(&branch->queued[0], slot);
        }
        if (axes & AXES_Y) {
            widen_range(&branch->queued[1], slot);
        }
    }
}

void gesso__lay_bounds_trail(gesso_context *ui, const tree_node *node)
{
    while (node->parent) {
        tree_node *parent = node_at(ui, node->parent);
        const tree_branch *branch = branch_of(ui, parent);
        if (!slot_is_marked(branch, node->slot)) {
            gesso__bounds_index_mark(branch->index, node->slot);
        }
        if (parent->flags & NODE_BOUNDS_STALE) {
            return;
        }
        parent->flags = (parent->flags | NODE_BOUNDS_STALE) & ~NODE_AS_LISTED;
        node = parent;
    }
}

void gesso__mark_children_moved(gesso_context *ui, tree_node *node)
{
    if (node->branch) {
        branch_of(ui, node)->index_stale = true;
        node->flags |= NODE_BOUNDS_STALE;
    }
    mark_redrawn(ui, node);
    mark_bounds(ui, node);
}

static inline void tell_parent_group(gesso_context *ui, tree_node *parent, tree_node *node)
{
    ui->walk_due = true;
    note_change(ui, node, GESSO_CHANGE_TREE, GESSO_DIRTY_BOUNDS);
    if (parent->flags & NODE_GROUP) {
        note_change(ui, node, GESSO_CHANGE_TREE, GESSO_DIRTY_LAYOUT);
        note_spread(ui, node);
        gesso__queue(ui, parent, AXES_BOTH, NODE_STALE | NODE_REARRANGE);
    }
}

void gesso__mark_membership(gesso_context *ui, tree_node *node)
{
    tell_parent_group(ui, node_at(ui, node->parent), node);
    mark_bounds(ui, node);
}

void gesso__mark_stirred(gesso_context *ui, tree_node *node)
{
    if (!(node->flags & NODE_HOLDS_HANDLERS)) {
        return;
    }
    for (tree_node *at = parent_of(ui, node); at && !(at->flags & NODE_HOLDS_HANDLERS); at = parent_of(ui, at)) {
        at->flags |= NODE_HOLDS_HANDLERS;
    }
    if (!(node->flags & NODE_STIRRED)) {
        node->flags |= NODE_STIRRED;
        ui->all_stirred |= !ARRAY_PUSH(&ui->allocator, ui->stirred, handle_of(node));
    }
}

void gesso__mark_arrival(gesso_context *ui, tree_node *node)
{
    note_change(ui, node, GESSO_CHANGE_TREE, GESSO_DIRTY_LAYOUT);
    gesso__mark_stirred(ui, node);
    tree_node *parent = node_at(ui, node->parent);
    tree_branch *siblings = branch_of(ui, parent);
    node->flags |= (NODE_QUEUED | NODE_TOUCHED) * AXES_BOTH;
    widen_range(&siblings->queued[0], node->slot);
    widen_range(&siblings->queued[1], node->slot);
    gesso__queue(ui, parent, AXES_BOTH, 0);
    tell_parent_group(ui, parent, node);
    gesso__mark_watched(ui, node);
    lay_bounds_trail_by_next_frame(ui, node);
}

static void mark_all(gesso_context *ui, tree_node *node)
{
    node->flags &= ~(uint32_t)(NODE_QUEUED * AXES_BOTH);
    node->flags |= NODE_MESH_STALE;
    gesso__queue(ui, node, AXES_BOTH, NODE_STALE | NODE_TOUCHED | NODE_REARRANGE);
    gesso__mark_children_moved(ui, node);
    for (uint32_t i = 0; i < child_count_of(ui, node); i++) {
        mark_all(ui, child_at(ui, node, i));
    }
}

void gesso__mark_subtree(gesso_context *ui, tree_node *node)
{
    note_change(ui, node, GESSO_CHANGE_SUBTREE, GESSO_DIRTY_LAYOUT | GESSO_DIRTY_MESH | GESSO_DIRTY_BOUNDS);
    mark_all(ui, node);
}

gesso_result gesso_node_invalidate(gesso_context *ui, gesso_node node, uint32_t dirties)
{
    tree_node *found = find_changeable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    gesso__mark_dirty(ui, found, dirties, found->flags & NODE_GROUP);
    return GESSO_OK;
}
