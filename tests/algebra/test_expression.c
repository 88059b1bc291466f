// Reading formulas, and writing numbers and sums.
#include <string.h>

#include "algebra/notation.h"
#include "support/check.h"

static const Variable variables[] = {{"v", {VALUE_VECTOR, {0, -5}}},
                                     {"n", {VALUE_VECTOR, {-0.6, 0.8}}},
                                     {"p", {VALUE_POINT, {1, 2}}},
                                     {"e", {VALUE_NUMBER, {0.5, 0}}},
                                     {0}};

TEST(formulas_have_their_school_meanings) {
    const struct {
        const char *text;
        Value value;
    } cases[] = {
        {"2*2", {VALUE_NUMBER, {4, 0}}},
        {"1 + 2×3 − 4/8", {VALUE_NUMBER, {6.5, 0}}},
        {"-3^2", {VALUE_NUMBER, {-9, 0}}},
        {"2^3^2", {VALUE_NUMBER, {512, 0}}},
        {"2**-1", {VALUE_NUMBER, {0.5, 0}}},
        {"8/4/2", {VALUE_NUMBER, {1, 0}}},
        {"SQRT(6^2 + 8²)", {VALUE_NUMBER, {10, 0}}},
        {"3√4(1 + 1)", {VALUE_NUMBER, {12, 0}}},
        {"2e-1 + .5", {VALUE_NUMBER, {0.7, 0}}},
        {"2e", {VALUE_NUMBER, {1, 0}}},
        {"2 cos(60) + sin 30°", {VALUE_NUMBER, {1.5, 0}}},
        {"180 - 2 atan(1)", {VALUE_ANGLE, {90, 0}}},
        {"angle(0, 2)", {VALUE_ANGLE, {90, 0}}},
        {"|v| |n| + |n.x|", {VALUE_NUMBER, {5.6, 0}}},
        {"[-6; 8]/10", {VALUE_VECTOR, {-0.6, 0.8}}},
        {"v - 2(v.n)n", {VALUE_VECTOR, {-4.8, 1.4}}},
        {"v - (1 + e) (v*n) n", {VALUE_VECTOR, {-3.6, -0.2}}},
        {"perp(unit(v))", {VALUE_VECTOR, {1, 0}}},
        {"p + 2v", {VALUE_POINT, {1, -8}}},
        {"p - p", {VALUE_VECTOR, {0, 0}}},
    };
    Scope scope = scope_of(variables);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Value value = expression_evaluate(cases[i].text, &scope).value;
        check(value.kind == cases[i].value.kind &&
                  vec_distance(value.vector, cases[i].value.vector) < 1e-12,
              "%s gave %s", cases[i].text, neat_value(value).text);
    }
}

TEST(what_is_no_formula_is_refused) {
    char deep[400] = "";
    memset(deep, '(', sizeof deep - 1);
    const char *bad[] = {"",    "2 2",   "2$+3",      "1.2.3", "(1",    "1)",  "2*",
                         "x",   "0x10",  "inf",       "1,2,3", "v + 1", "1/v", "sqrt(v)",
                         "e.x", "1/2√2", "((1,2),3)", "--",    deep};
    Scope scope = scope_of(variables);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        check(expression_evaluate(bad[i], &scope).problem, "'%s' was read", bad[i]);
}

TEST(numbers_read_well_at_any_size) {
    assert_string_equal(neat_vector(vec(8, 6)).text, "(8, 6)");
    assert_string_equal(neat_vector(vec(-1e-16, 5)).text, "(0, 5)");
    assert_string_equal(neat_vector(vec(-3.6, -0.001)).text, "(-3.60, 0.00)");
    assert_string_equal(neat_vector(vec(3e-9, -4.25e-9)).text, "(3e-09, -4.25e-09)");
    assert_string_equal(neat_vector(vec(-3.625, 1.005)).text, "(-3.63, 1.01)");
    assert_string_equal(neat(0.0123).text, "0.0123");
    assert_string_equal(neat_angle(44.999).text, "45°");
    assert_near(value_as_written(value_scalar(1234.56)).vector.x, 1234.6, 0);
}

// With n to two places, this would come to 1.14.
TEST(a_sum_gets_the_digits_that_make_it_true) {
    const Variable given[] = {
        {"v", value_vector(vec(-10, -3))}, {"n", value_vector(vec_unit(vec(-3, 7)))}, {0}};
    Scope scope = scope_of(given);
    Sum sum = neat_sum("v.x×n.x + v.y×n.y", &scope, value_scalar(9 / sqrt(58)));
    assert_string_equal(sum.text, "-10×(-0.394) + (-3)×0.919");
    assert_string_equal(sum.relation, "=");
    assert_string_equal(neat_sum("v.x²", &scope, value_scalar(100)).text, "(-10)²");
    assert_string_equal(neat_sum("v.x", &scope, value_scalar(-10.1)).relation, "≈");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formulas_have_their_school_meanings),
        cmocka_unit_test(what_is_no_formula_is_refused),
        cmocka_unit_test(numbers_read_well_at_any_size),
        cmocka_unit_test(a_sum_gets_the_digits_that_make_it_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
