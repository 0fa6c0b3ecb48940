// The parts that a widget shows only for a while, such as a caret or an open list, which must not outlast it.
#ifndef GESSO_WIDGET_TEMPORARY_H
#define GESSO_WIDGET_TEMPORARY_H

#include <gesso/base.h>

// Makes layout groups ignore the node, and a clone of it destroy itself.
gesso_result gesso__make_temporary(gesso_context *ui, gesso_node node);

// Destroys such a node before the next frame. It is for a `release` callback, which may not change the tree.
void gesso__dismiss(gesso_context *ui, gesso_node node);

// Destroys a node now, if it still exists, and forgets it.
void gesso__discard(gesso_context *ui, gesso_node *node);

// Enables or disables a node's graphic, if it has one.
void gesso__show_graphic(gesso_context *ui, gesso_node node, bool shown);

#endif
