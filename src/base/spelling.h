// Finds the known name that a mistyped one is nearest to, for error messages.
#ifndef GESSO_BASE_SPELLING_H
#define GESSO_BASE_SPELLING_H

#include <stddef.h>

// Start from {.typed = ..., .length = ...}, offer each known name, then read `nearest`.
typedef struct spelling {
    const char *typed;
    size_t length;
    const char *nearest; // Null until a name is offered.
    size_t distance;
} spelling;

void gesso__spelling_offer(spelling *search, const char *known);

#endif
