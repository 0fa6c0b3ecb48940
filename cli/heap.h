// Fitting the C library's heap to a short run with large pictures.
#ifndef GESSO_CLI_HEAP_H
#define GESSO_CLI_HEAP_H

#include <stddef.h>

// What `ulimit -v` allows, in bytes; SIZE_MAX if there is no limit.
size_t address_space(void);

// Call it first. It does nothing where the C library has no such settings.
void prepare_heap(void);

#endif
