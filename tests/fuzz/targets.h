// The readers that are fuzzed. Each takes any bytes, and goes on to use whatever screen they make.
#ifndef GESSO_TESTS_FUZZ_TARGETS_H
#define GESSO_TESTS_FUZZ_TARGETS_H

#include "bundle.h"

typedef struct fuzz_target fuzz_target;

// "scene", "script", "unity", "meta", "font" or "text"; null for another name.
fuzz_target *find_target(const char *name);

// Returns whether the input was accepted. A broken promise of the API aborts.
bool run_target(fuzz_target *target, byte_run input);

#endif
