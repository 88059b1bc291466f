// Numbers and sums as they are written for a student. The text lives to the end of the
// expression: neat(x).text.
#pragma once

#include "algebra/expression.h"

typedef struct {
    char text[64];
} Written;

// As on a blackboard: two decimals, none for a whole number, and three digits for a small one.
Written neat(double number);
Written neat_vector(Vec vector);
// The same, in brackets if negative, to stand in a product.
Written neat_factor(double number);
// "36.87°"
Written neat_angle(double degrees);
// A value in the form for its kind; "?" if it is not known.
Written neat_value(Value value);
// What someone who reads that takes the value to be.
Value value_as_written(Value value);

// A formula with numbers in place of its names.
typedef struct {
    char text[256];
    const char *relation; // to the result: "=", or "≈" if no number of digits makes that true
} Sum;

// The numbers get as many digits as it takes for the sum, worked as printed, to give `result` as
// neat_value writes it.
Sum neat_sum(const char *formula, const Scope *scope, Value result);
