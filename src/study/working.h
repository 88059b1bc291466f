// A quantity worked out step by step, from what is given and from rounded numbers.
#pragma once

#include "algebra/notation.h"
#include "geom/box.h"
#include "study/method.h"
#include "study/survey.h"

// One line of it, such as "d = 2a - v' = 2 × (-2.40, 3.20) - (0, 5) = (-4.80, 1.40)".
typedef struct {
    Quantity quantity;
    const char *symbol;
    const char *formula; // NULL for something that is only read off; then there is no sum
    Sum sum;
    Written result;
} Step;

typedef ARRAY(Step) Steps;

Step working_step(const Facts *facts, Quantity quantity);
// From the quantities that are `given` to the one wanted, which comes last. The caller frees it.
Steps working_steps(const Facts *facts, Quantity quantity, Quantities given);

// All that an expression can come to if each step takes, for each of its operands, either the true
// value, or the one that is shown, or one that was itself worked out so.
Box working_range(const Context *context, const char *expression);
