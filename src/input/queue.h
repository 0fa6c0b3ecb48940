// Input's part in a frame.
#ifndef GESSO_INPUT_QUEUE_H
#define GESSO_INPUT_QUEUE_H

#include "input/state.h"

// Advances the clock, and takes the input that has been queued.
void gesso__begin_input(gesso_context *ui, float seconds);

// Works through the next piece of it, on a settled layout. False once there is no more.
bool gesso__step_input(gesso_context *ui);

// `changed` says that the frame has drawn something new.
void gesso__end_input(gesso_context *ui, bool changed);

// Until input or a request needs a frame.
float gesso__seconds_until_input(const gesso_context *ui);

#endif
