// What hides a node, and what it would draw if nothing did.
#ifndef GESSO_REVIEW_HIDDEN_H
#define GESSO_REVIEW_HIDDEN_H

#include <gesso/component.h>

#include "base/box.h"

enum { NOT_HIDDEN = -1 };

// Whether a node itself is switched off in one of the ways of gesso_hidden_reason.
bool gesso__is_hidden_by(gesso_context *ui, gesso_node node, int32_t reason);

// The first such way, or NOT_HIDDEN.
int32_t gesso__hidden_reason(gesso_context *ui, gesso_node node);

// For a scrollbar that hides when it is not needed: the property of the scroll rect in `view` that says so. Else null.
const char *gesso__auto_hiding(gesso_context *ui, gesso_node node, gesso_node *view);

// How many graphics would show if the node were on, without those that are switched off below it.
uint32_t gesso__count_graphics(gesso_context *ui, gesso_node node);

// Whether it is a file's top-level node.
bool gesso__is_top_level(gesso_context *ui, gesso_node node);

// Whether the node has an enabled component of the type.
bool gesso__has_enabled(gesso_context *ui, gesso_node node, const gesso_component_type *type);

// The type of an enabled component that clips the node's descendants, or null.
const gesso_component_type *gesso__clip_type(gesso_context *ui, gesso_node node);

// The type of the node's graphic, or of its layout group. Null if it has none.
const gesso_component_type *gesso__graphic_type(gesso_context *ui, gesso_node node);
const gesso_component_type *gesso__group_type(gesso_context *ui, gesso_node node);

// Reads a property of the node's component. False if it lacks either.
bool gesso__read_property(gesso_context *ui, gesso_node node, const gesso_component_type *type, const char *name,
                          gesso_value *value);

// Round the node's corners, or empty if one is behind its camera.
gesso_box gesso__screen_box(gesso_context *ui, gesso_node node);

gesso_box gesso__whole_screen(gesso_context *ui);

#endif
