// What every test includes: cmocka, Gesso, and checks on its types.
#ifndef GESSO_TESTS_CHECK_H
#define GESSO_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <gesso/gesso.h>

#define assert_ok(call) assert_int_equal((call), GESSO_OK)

// Unlike cmocka's own check on floats, this one fails on NaN.
#define assert_near(got, want, tolerance) check_near((double)(got), (want), (tolerance), #got, __FILE__, __LINE__)
void check_near(double got, double want, double tolerance, const char *what, const char *file, int line);

// A test that is given a new 800 by 600 context as its state.
#define UI_TEST(name) cmocka_unit_test_setup_teardown(name, make_context, free_context)
int make_context(void **state);
int free_context(void **state);

// The next of a seeded run of numbers, from 0 to n - 1. n is at most 65536.
uint32_t random_below(uint32_t *seed, uint32_t n);

// An allocator that counts down the int at `user`, and fails once, when that reaches 0.
void *fail_in_turn(void *user, void *block, size_t size);

#endif
