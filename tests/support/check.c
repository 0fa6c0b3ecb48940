#include "support/check.h"

#include <math.h>
#include <stdlib.h>

void check_near(double got, double want, double tolerance, const char *what, const char *file, int line)
{
    if (!(fabs(got - want) <= tolerance)) {
        print_error("%s is %.9g, not %.9g\n", what, got, want);
        _fail(file, line);
    }
}

int make_context(void **state)
{
    gesso_context *ui = gesso_create(NULL);
    *state = ui;
    return ui && gesso_resize(ui, 800, 600) == GESSO_OK ? 0 : -1;
}

int free_context(void **state)
{
    gesso_destroy(*state);
    return 0;
}

uint32_t random_below(uint32_t *seed, uint32_t n)
{
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 16) * n >> 16;
}

void *fail_in_turn(void *user, void *block, size_t size)
{
    int *until_failure = user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return --*until_failure == 0 ? NULL : realloc(block, size);
}
