#include "attempt.h"

#include <stdio.h>

void assert_sound_after(attempt *at, const char *call)
{
    char message[256];
    (void)snprintf(message, sizeof message, "%s with %g and %d", call, (double)at->number, at->integer);
    assert_frame_is_sound(&at->run, message);
}

void with_each_extreme(const gesso_component_type *type, void (*misuse)(attempt *at))
{
    attempt at = {0};
    start_trial(&at.run);
    at.ui = at.run.ui;
    if (type) {
        at.node = add_stage(&at.run, type);
    } else {
        add_sampler(&at.run);
        at.node = gesso_node_child(at.ui, gesso_root(at.ui), 0);
    }
    uint64_t picture = picture_at_rest(&at.run);
    for (size_t i = 0; i < COUNT_OF(EXTREME_FLOATS); i++) {
        at.number = EXTREME_FLOATS[i];
        at.integer = EXTREME_INTEGERS[i % COUNT_OF(EXTREME_INTEGERS)];
        misuse(&at);
        if (picture_at_rest(&at.run) != picture) {
            fail_msg("the picture differs after %g and %d", (double)at.number, at.integer);
        }
    }
    end_trial(&at.run);
}
