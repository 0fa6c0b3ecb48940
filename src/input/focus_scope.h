// What the focus scope in force, which is the one enabled last, does for the selection.
#ifndef GESSO_INPUT_FOCUS_SCOPE_H
#define GESSO_INPUT_FOCUS_SCOPE_H

#include <gesso/input.h>

// Its node, or the zero node.
gesso_node gesso__focus_scope(const gesso_context *ui);

// Call it when the selection has changed.
void gesso__remember_selection(gesso_context *ui);

// Brings the selection back into it, unless that is there and active. Returns whether it did.
bool gesso__restore_selection(gesso_context *ui);

// Sends it a CANCEL that the selected node had no use for. Returns whether that was handled.
bool gesso__cancel_scope(gesso_context *ui);

#endif
