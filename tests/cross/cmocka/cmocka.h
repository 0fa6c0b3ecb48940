// The few calls of cmocka's that the core's tests use, for platforms that have no cmocka. A failure ends the program.
#ifndef GESSO_TESTS_CROSS_CMOCKA_H
#define GESSO_TESTS_CROSS_CMOCKA_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN: the names are cmocka's.
typedef int (*fixture_step)(void **state);

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
    fixture_step setup, teardown;
};

#define cmocka_unit_test_setup_teardown(test, setup, teardown) \
    {                                                          \
#test, test, setup, teardown                           \
    }
#define cmocka_unit_test(test) cmocka_unit_test_setup_teardown(test, NULL, NULL)
#define cmocka_run_group_tests(tests, setup, teardown) \
    run_tests(tests, sizeof(tests) / sizeof *(tests), setup, teardown)
int run_tests(const struct CMUnitTest *tests, size_t count, fixture_step setup, fixture_step teardown);

#define test_calloc calloc
#define test_free free
#define print_message printf
#define print_error printf
_Noreturn void _fail(const char *file, int line);
#define fail() _fail(__FILE__, __LINE__)
#define fail_msg(...) (printf(__VA_ARGS__), fail())

void check_range(uint64_t value, uint64_t least, uint64_t most, const char *file, int line);
void check_equal(uint64_t got, uint64_t want, const char *file, int line);
#define assert_true(condition) ((condition) ? (void)0 : fail())
#define assert_false(condition) assert_true(!(condition))
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_ptr_equal(got, want) assert_true((got) == (want))
#define assert_int_equal(got, want) check_equal((uint64_t)(got), (uint64_t)(want), __FILE__, __LINE__)
#define assert_int_not_equal(got, want) assert_true((uint64_t)(got) != (uint64_t)(want))
#define assert_in_range(value, least, most) \
    check_range((uint64_t)(value), (uint64_t)(least), (uint64_t)(most), __FILE__, __LINE__)
#define assert_string_equal(got, want) assert_true(strcmp(got, want) == 0)
#define assert_memory_equal(got, want, size) assert_true(memcmp(got, want, size) == 0)
#define assert_memory_not_equal(got, want, size) assert_true(memcmp(got, want, size) != 0)
// NOLINTEND

#endif
