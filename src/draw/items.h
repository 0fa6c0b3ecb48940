// Turning meshes into the items of the draw list.
#ifndef GESSO_DRAW_ITEMS_H
#define GESSO_DRAW_ITEMS_H

#include "draw/scope.h"

bool gesso__grow_items(const unit_walk *walk, size_t needed);

// Makes room past the list's end. False when memory runs out, which is left in the context.
static inline bool make_room_for_items(const unit_walk *walk, uint32_t count)
{
    size_t needed = (size_t)walk->state->now.items.count + count;
    return needed <= walk->state->room || gesso__grow_items(walk, needed);
}

// The `facing` of a node's items that have a material.
float gesso__facing_of(const unit_walk *walk, const tree_node *node);

// Lists the node's graphic, if it is in view. `at` is where its pivot is in the scope's space.
void gesso__draw_graphic(const unit_walk *walk, const draw_scope *scope, tree_node *node, gesso_vec2 at);

// Lists a piece that is only the shape of a clip, if it is in view. `piece` may be null.
void gesso__list_shape(const unit_walk *walk, const draw_space *space, const tree_node *node, mesh_piece *piece,
                       gesso_vec2 at, float cutoff);

// Appends an item as it is. `origin` is its index in the frame before, or NO_ITEM.
void gesso__list_item(const unit_walk *walk, const gesso_draw_item *item, int32_t origin);

#endif
