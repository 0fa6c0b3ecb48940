// The mouse and fingers: hover, presses, clicks and drags. The layout has to be settled for each of these.
#ifndef GESSO_INPUT_POINTER_H
#define GESSO_INPUT_POINTER_H

#include "input/state.h"

// What the mouse does over one hit.
typedef struct mouse_step {
    gesso_vec2 position;
    bool presses[MOUSE_BUTTONS], releases[MOUSE_BUTTONS];
    gesso_vec2 wheel;
} mouse_step;

void gesso__step_mouse(gesso_context *ui, const mouse_step *step);
void gesso__step_touch(gesso_context *ui, int64_t finger, gesso_touch_phase phase, gesso_vec2 position);

// Hovers what has come under the fingers.
void gesso__refresh_touches(gesso_context *ui);

// Releases every button and finger over nothing.
void gesso__release_pointers(gesso_context *ui);

// Whether a pointer is over something other than what it hovers.
bool gesso__hover_is_stale(gesso_context *ui);

// Whether a pointer hovers something, or holds a press that began on something.
bool gesso__pointer_is_on_ui(const input_state *input);

// Whether a drag has begun of a node at or below this one.
bool gesso__is_dragged_within(const gesso_context *ui, gesso_node top);

// Ends every hover and press at or below a node that is about to stand for something else. It runs handlers.
void gesso__let_go_of(gesso_context *ui, gesso_node top);

#endif
