// Draw lists as a host might get them wrong.
#ifndef GESSO_TESTS_ROBUST_SPOIL_H
#define GESSO_TESTS_ROBUST_SPOIL_H

#include "trial.h"

// Calls `use` with `count` copies of the sampler's list, each with a few words of its tables set to extreme numbers.
// After every few it is given the list unspoiled, and `is_sound`.
void with_spoiled_lists(uint32_t count, void (*use)(void *user, const gesso_draw_list *list, bool is_sound),
                        void *user);

#endif
