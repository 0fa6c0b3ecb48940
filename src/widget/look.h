#ifndef GESSO_WIDGET_LOOK_H
#define GESSO_WIDGET_LOOK_H

#include <gesso/control.h>

// Brings the node's control_look, if it has one, in line with the state of its control.
void gesso__show_look(gesso_context *ui, gesso_node node);

#endif
