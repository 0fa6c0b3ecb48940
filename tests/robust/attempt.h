// Giving functions each of the extreme numbers in turn.
#ifndef GESSO_TESTS_ROBUST_ATTEMPT_H
#define GESSO_TESTS_ROBUST_ATTEMPT_H

#include "extremes.h"
#include "stage.h"

typedef struct attempt {
    trial run;
    gesso_context *ui;
    gesso_node node;
    float number;
    int32_t integer;
} attempt;

// Makes a call, which may be refused, and then checks a frame.
#define TRY(at, call) ((void)(call), assert_sound_after(at, #call))
void assert_sound_after(attempt *at, const char *call);

// `misuse` ends by undoing what it has done, and the picture must then be as it was. A null type is the sampler.
void with_each_extreme(const gesso_component_type *type, void (*misuse)(attempt *at));

#endif
