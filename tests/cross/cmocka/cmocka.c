#include "cmocka.h"

#include <inttypes.h>

void _fail(const char *file, int line)
{
    printf("\n%s:%d: failed\n", file, line);
    exit(1);
}

void check_range(uint64_t value, uint64_t least, uint64_t most, const char *file, int line)
{
    if (value < least || value > most) {
        printf("%" PRIu64 " is not from %" PRIu64 " to %" PRIu64, value, least, most);
        _fail(file, line);
    }
}

void check_equal(uint64_t got, uint64_t want, const char *file, int line)
{
    check_range(got, want, want, file, line);
}

static void take_step(fixture_step step, void **state)
{
    assert_true(!step || step(state) == 0);
}

int run_tests(const struct CMUnitTest *tests, size_t count, fixture_step setup, fixture_step teardown)
{
    void *shared = NULL;
    take_step(setup, &shared);
    for (size_t i = 0; i < count; i++) {
        printf("%s\n", tests[i].name);
        void *state = shared;
        take_step(tests[i].setup, &state);
        tests[i].run(&state);
        take_step(tests[i].teardown, &state);
    }
    take_step(teardown, &shared);
    return 0;
}
