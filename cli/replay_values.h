// The values that a script sets, watches and expects. A key is "PATH:key".
#ifndef GESSO_CLI_REPLAY_VALUES_H
#define GESSO_CLI_REPLAY_VALUES_H

#include "json.h"

#include <gesso/gesso.h>

typedef struct reading {
    gesso_property property;
    gesso_value value;
    gesso_vec2 corners[4]; // What `value` may point to.
} reading;

// These leave the cause of a failure in gesso_error().
gesso_result read_key(gesso_context *ui, const char *key, reading *found);
gesso_result set_key(gesso_context *ui, const gesso_action *action);

reading reading_of_node(gesso_node node);

// Whether it is the value that an `expect` gives, within rounding.
bool is_as_expected(gesso_context *ui, const reading *found, const gesso_action *expected);

// For people.
void describe_reading(gesso_context *ui, const reading *found, char *text, size_t size);

#endif
