// Dirty marks. A change marks its node and leaves a trail up to the world, stopping where it meets an older trail.
// The passes follow the trails down, so a frame costs what changed.
#ifndef GESSO_TREE_MARKS_H
#define GESSO_TREE_MARKS_H

#include "tree/bounds.h"
#include "tree/recorder.h"

void gesso__lay_trail(gesso_context *ui, tree_node *node, uint32_t axes);

// Sets `flags` on the node and makes layout come to it on those axes.
static inline void gesso__queue(gesso_context *ui, tree_node *node, uint32_t axes, uint32_t flags)
{
    ui->frame_due = true;
    node->flags |= flags * axes;
    if (axes & ~node->flags) {
        gesso__lay_trail(ui, node, axes);
    }
}

// Whether layout is going to place the node on both axes, as it is a new one, and no one else waits to hear of changes.
static inline bool awaits_layout(const gesso_context *ui, const tree_node *node)
{
    const uint32_t touched = NODE_TOUCHED * AXES_BOTH;
    return (node->flags & (touched | NODE_WATCHED | NODE_CONTENT_FITTER | NODE_ASPECT_FITTER)) == touched &&
           !ui->recorder;
}

// Wakes the components that wait for the node's next change.
static inline void gesso__mark_watched(gesso_context *ui, tree_node *node)
{
    if (node->flags & NODE_WATCHED) {
        node->flags &= ~(uint32_t)NODE_WATCHED;
        ui->changed.items[ui->changed.count++] = node->index;
    }
}

// Tells the draw list that the node has changed: in a way that `reaches_children`, or only in its own graphic. Its
// ancestors hear of that with the trail of bounds.
static inline void mark_for_drawing(gesso_context *ui, tree_node *node, bool reaches_children)
{
    uint32_t count = ui->redrawn.count;
    if (node->branch) {
        node->flags &= ~NODE_AS_LISTED;
    }
    if ((node->branch && reaches_children) || count == ui->redrawn.capacity) {
        ui->walk_due = true;
    } else if (count == 0 || ui->redrawn.items[count - 1] != node) {
        ui->redrawn.items[count] = node;
        ui->redrawn.count = count + 1;
    }
}

// Its place or size has changed.
static inline void mark_redrawn(gesso_context *ui, tree_node *node)
{
    mark_for_drawing(ui, node, true);
}

void gesso__lay_bounds_trail(gesso_context *ui, const tree_node *node);

// Where many siblings change, all but the first few find the trail laid.
static inline void lay_bounds_trail(gesso_context *ui, const tree_node *node)
{
    ui->frame_due = true;
    const tree_node *parent = parent_of(ui, node);
    if (!parent || !(parent->flags & NODE_BOUNDS_STALE) || !slot_is_marked(branch_of(ui, parent), node->slot)) {
        gesso__lay_bounds_trail(ui, node);
    }
}

// What the node draws has moved or changed its extent within its parent.
static inline void mark_bounds(gesso_context *ui, tree_node *node)
{
    gesso__mark_watched(ui, node);
    lay_bounds_trail(ui, node);
}

// The trail is left to layout if that will come to the node, since it marks all that it places.
static inline void lay_bounds_trail_by_next_frame(gesso_context *ui, const tree_node *node)
{
    if (!(node->flags & NODE_QUEUED * AXES_BOTH && node->flags & NODE_ACTIVE)) {
        lay_bounds_trail(ui, node);
    }
}

// All its children have moved as well.
void gesso__mark_children_moved(gesso_context *ui, tree_node *node);

// It has joined, left or moved among the members of its parent.
void gesso__mark_membership(gesso_context *ui, tree_node *node);

// It has come into its parent, or become active. The trails inside it are as they were left.
void gesso__mark_arrival(gesso_context *ui, tree_node *node);

// Marks what gesso_dirty bits name. `of_group` says that the change is to the node's layout group.
static inline void gesso__mark_dirty(gesso_context *ui, tree_node *node, uint32_t dirties, bool of_group)
{
    uint32_t flags = of_group ? NODE_STALE | NODE_REARRANGE : NODE_STALE;
    if (dirties & GESSO_DIRTY_ROLE) {
        dirties |= GESSO_DIRTY_LAYOUT | GESSO_DIRTY_MESH | GESSO_DIRTY_BOUNDS;
    }
    note_change(ui, node, GESSO_CHANGE_COMPONENT, dirties);
    // A fitter that lets go of a size hands it back to the parent's group.
    if (node->flags & (NODE_CONTENT_FITTER | NODE_ASPECT_FITTER)) {
        flags |= NODE_TOUCHED | NODE_REARRANGE;
    }
    gesso__queue(ui, node, dirties & GESSO_DIRTY_LAYOUT, flags);
    if (dirties & GESSO_DIRTY_MESH) {
        node->flags |= NODE_MESH_STALE;
    }
    if (dirties & GESSO_DIRTY_BOUNDS) {
        gesso__mark_watched(ui, node);
    }
    ui->walk_due |= (dirties & GESSO_DIRTY_ROLE) != 0;
    mark_for_drawing(ui, node,
                     node->flags & (NODE_CANVAS | NODE_CANVAS_GROUP | NODE_RECT_MASK | NODE_MASK | NODE_FADES));
    lay_bounds_trail_by_next_frame(ui, node);
}

// The handlers at and below it may have started or stopped, or come under other canvas groups.
void gesso__mark_stirred(gesso_context *ui, tree_node *node);

// Marks everything about the node and its descendants.
void gesso__mark_subtree(gesso_context *ui, tree_node *node);

#endif
