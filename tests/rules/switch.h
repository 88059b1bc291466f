// What switches.py puts in the place of each rule.
#pragma once

#include <stdbool.h>

#include "geom/vec.h"

// Asked only where switching the rule off would change a value.
bool rule_is_off(int rule);

static inline bool rule_truth(int rule, bool forced, bool value) {
    return value != forced && rule_is_off(rule) ? forced : value;
}

// The two arguments of a limit are two rules in a row.
static inline double rule_choice(double chosen, double a, double b, int rule) {
    if (a == b)
        return chosen;
    return chosen == a ? (rule_is_off(rule) ? b : a) : (rule_is_off(rule + 1) ? a : b);
}

static inline double rule_lesser(double a, double b, int rule) {
    return rule_choice(lesser(a, b), a, b, rule);
}

static inline double rule_greater(double a, double b, int rule) {
    return rule_choice(greater(a, b), a, b, rule);
}

static inline double rule_clamp(double value, double low, double high, int rule) {
    bool off = (value < low && rule_is_off(rule)) || (value > high && rule_is_off(rule + 1));
    return off ? value : clamp(value, low, high);
}
