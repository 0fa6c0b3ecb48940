// What goes to the selected node: keys, text and navigation.
#ifndef GESSO_INPUT_SELECTION_H
#define GESSO_INPUT_SELECTION_H

#include "input/state.h"

// Sends MOVE if a direction is held and its time has come.
void gesso__repeat_move(gesso_context *ui);

// When that will next be, or infinity.
double gesso__next_move_time(const gesso_context *ui);

// For the kinds of input from INPUT_NAVIGATE on. `texts` are its queue's.
void gesso__step_selection(gesso_context *ui, const input_item *item, const char *texts);

// Lets go of the keys and the stick.
void gesso__release_keys(gesso_context *ui);

#endif
