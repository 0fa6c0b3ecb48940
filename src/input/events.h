// Delivering events and notices to components.
#ifndef GESSO_INPUT_EVENTS_H
#define GESSO_INPUT_EVENTS_H

#include "input/state.h"

// The name of no event, and then each kind's: the choices of a set of kinds.
extern const char *const gesso__event_names[];

// Runs the `handle` of a component that is known to be there.
void gesso__call_handler(gesso_context *ui, gesso_node node, component_ref part, gesso_event *event);

// The node that is to take a drag or a turn of the wheel that has come to `handler`, whose components may pass it on.
gesso_node gesso__redirect(gesso_context *ui, gesso_node handler, const gesso_event *event);

// Sends ENABLE, DISABLE and GROUPS_CHANGED to those whom changes to the tree have affected.
void gesso__start_and_stop(gesso_context *ui);

// After memory has run out: repeats the notices and requests that were lost, and sends RECOVER to all.
void gesso__recover_handlers(gesso_context *ui);

// Gives a notice to all who have asked for it and are due. Returns whether there were any.
bool gesso__notify(gesso_context *ui, gesso_event_kind notice, float seconds);

// The time of the next frame that a request needs: the present or earlier for at once, infinity for none.
double gesso__next_request_time(const gesso_context *ui);

#endif
