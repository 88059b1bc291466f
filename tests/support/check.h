// cmocka, with comparisons that keep a double's precision and fail on NaN.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "geom/vec.h"

#define TEST(name) static void name(__attribute__((unused)) void **state)

// Fails the test with a message. Unlike cmocka's own, it is known not to return.
#define check(condition, ...) ((condition) ? (void)0 : check_fail(__FILE__, __LINE__, __VA_ARGS__))

#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)

#define assert_vec_near(actual, x, y, tolerance)                                                   \
    check_vec_near(actual, vec(x, y), tolerance, #actual, __FILE__, __LINE__)

_Noreturn void check_fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_vec_near(Vec actual, Vec expected, double tolerance, const char *what, const char *file,
                    int line);
