// For any type of component, a small screen in which it has work to do.
#ifndef GESSO_TESTS_ROBUST_STAGE_H
#define GESSO_TESTS_ROBUST_STAGE_H

#include "trial.h"

// Room for any component's struct.
typedef struct component_values {
    uint64_t words[64];
} component_values;

// Runs a test once for each built-in type, which is its state. Returns how many failed.
#define run_for_each_type(test) run_named_for_each_type(#test, test)
int run_named_for_each_type(const char *name, CMUnitTestFunction test);

// A node in the middle of its parent, with the trial's sprite.
gesso_node add_picture(trial *run, gesso_node parent, float width, float height);

// Returns the node that has the component. Every asset, text and node that the type's table can name is given one.
gesso_node add_stage(trial *run, const gesso_component_type *type);

// Whether the default skin has a widget for a type, and adding that. A list has five hundred rows.
bool is_skinned(const gesso_component_type *type);
gesso_node add_skinned(trial *run, gesso_node parent, const gesso_component_type *type);

// Gives each of the component's enums, flags and switches, other than `enabled`, a value at random.
void choose_modes(trial *run, gesso_node node, const gesso_component_type *type, uint32_t *seed);

// The root, or any node after it.
gesso_node random_node(gesso_context *ui, uint32_t *seed);

// Hovers, clicks, drags, scrolls, types and navigates, over several frames.
void use_every_input(trial *run);

// Updates, draws and hits. Fails unless every number in the draw list, the meshes and the nodes' properties is then
// finite. `after` is for the message.
void assert_frame_is_sound(trial *run, const char *after);

// A bit of everything that can be drawn: images, boxes, gradients, text with every effect, clips and masks.
void add_sampler(trial *run);

#endif
