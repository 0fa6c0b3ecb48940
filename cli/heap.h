// Fitting the C library's heap to a short run with large pictures.
#ifndef GESSO_CLI_HEAP_H
#define GESSO_CLI_HEAP_H

// Call it first. It does nothing where the C library has no such settings.
void prepare_heap(void);

#endif
