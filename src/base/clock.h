// The time of day.
#ifndef GESSO_BASE_CLOCK_H
#define GESSO_BASE_CLOCK_H

#include <time.h>

// From a start that depends on the system, so only differences mean anything.
struct timespec gesso__now(void);

#endif
