#include "support/check.h"

#include <stdlib.h>

void check_fail(const char *file, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vprint_error(format, values);
    va_end(values);
    print_error("\n");
    _fail(file, line);
    abort();
}

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance))
        check_fail(file, line, "%s is %.17g, not %.17g within %g", what, actual, expected,
                   tolerance);
}

void check_vec_near(Vec actual, Vec expected, double tolerance, const char *what, const char *file,
                    int line) {
    if (!(vec_distance(actual, expected) <= tolerance))
        check_fail(file, line, "%s is (%.17g, %.17g), not (%.17g, %.17g) within %g", what, actual.x,
                   actual.y, expected.x, expected.y, tolerance);
}
