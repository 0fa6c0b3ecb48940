// The settings for input that are in force.
#ifndef GESSO_INPUT_SETTINGS_H
#define GESSO_INPUT_SETTINGS_H

#include <gesso/input.h>

const gesso_event_system *gesso__event_system(const gesso_context *ui);
const gesso_standalone_input_module *gesso__input_module(const gesso_context *ui);

#endif
