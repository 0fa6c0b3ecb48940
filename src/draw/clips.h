// The chain of clips. From its start it holds the soft clips that combine by minimum, then masks and other fades in
// tree order, then the one link of the rect masks, which a rect mask further in replaces, and last sprite masks.
#ifndef GESSO_DRAW_CLIPS_H
#define GESSO_DRAW_CLIPS_H

#include "draw/scope.h"

// Hangs a link from a chain and returns its index. After a failure the chain is as it was.
uint32_t gesso__add_link(const unit_walk *walk, gesso_draw_clip link, uint32_t parent);

// A link whose shape is the items from `first` up to `end`.
gesso_draw_clip gesso__shape_link(const unit_walk *walk, uint32_t first, uint32_t end);

// Fills in the map and bounds of a rect link whose box is in that space.
void gesso__map_rect_link(const unit_walk *walk, gesso_draw_clip *link, const matrix *to_screen);

// Gives a scope a new chain of masks, and hangs its rect link from that.
void gesso__set_masks(const unit_walk *walk, draw_scope *scope, uint32_t masks);

// Follows a change of the scope's chain.
void gesso__narrow_view(const unit_walk *walk, draw_scope *scope);

// These narrow a scope's clips for the node's descendants. The first draws the mask's graphic too.
void gesso__enter_mask(const unit_walk *walk, draw_scope *scope, tree_node *node, gesso_vec2 at);
void gesso__enter_rect_mask(const unit_walk *walk, draw_scope *scope, const tree_node *node);
void gesso__enter_fades(const unit_walk *walk, draw_scope *scope, const tree_node *node, gesso_vec2 at);

// The scope's rect link, or a copy of it if that softness is more than its own.
uint32_t gesso__softened_rect(const unit_walk *walk, const draw_scope *scope, gesso_vec2 softness);

// Lists the shapes of the sprite masks that affect a sorting unit.
void gesso__list_sprite_masks(const unit_walk *walk, const tree_node *canvas);

// The chain for a graphic that shows inside those, or outside. A graphic that is a Mask's shape keeps its bounds.
uint32_t gesso__under_sprite_masks(const unit_walk *walk, uint32_t clip, bool outside, bool keep_bounds);

#endif
