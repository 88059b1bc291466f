#include "draw/figure.h"
#include "support/check.h"

TEST(figures_are_short_and_have_no_negative_zero) {
    assert_string_equal(figure(-0.001).text, "0.00");
    assert_string_equal(figure(999.999).text, "1000.0");
    assert_string_equal(figure(999999).text, "999999");
    assert_string_equal(figure(-2.5e9).text, "-2.5e9");
    assert_string_equal(figure_vector(vec(-0.6, 0.8), 10).text, "(-0.60,  0.80)");
    assert_string_equal(figure_vector(vec(-123.44, -99.99), 10).text, "(-123.4, -100.0)");
    assert_string_equal(figure_vector(vec(-1e9, -3.7e8), 10).text, "(-1.0e9, -3.7e8)");
}

TEST(only_rounding_error_is_shown_as_zero) {
    assert_string_equal(figure_scaled(-1e-15, 10).text, "0.00");
    assert_string_equal(figure_scaled(0.001, 10).text, "1.0e-3");
    assert_string_equal(figure_vector(vec(1e-3, -1e-9), 10).text, "(1.0e-3, -1.0e-9)");
    assert_string_equal(figure_vector(vec(3e-9, 1e-25), 1e-8).text, "(3.0e-9,     0)");
}

TEST(places_are_told_apart_in_small_and_distant_levels) {
    assert_string_equal(figure_point(vec(0.0123, 0), 0.05).text, "(0.0123, 0.0000)");
    assert_string_equal(figure_point(vec(6500003.25, -4e6), 14).text, "(6500003.25, -4000000.00)");
    assert_string_equal(figure_point(vec(0, 0), 14).text, "( 0.00,  0.00)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_are_short_and_have_no_negative_zero),
        cmocka_unit_test(only_rounding_error_is_shown_as_zero),
        cmocka_unit_test(places_are_told_apart_in_small_and_distant_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
