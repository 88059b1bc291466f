#include "study/guess.h"

#include <string.h>

#include "base/ascii.h"
#include "base/text.h"
#include "study/working.h"

static const double AIM_TOLERANCE = 3, ANGLE_TOLERANCE = 1; // degrees
static const double RELATIVE_TOLERANCE = 0.02;
// A little over the distance that rounding both numbers of a pair to two places can make.
static const double ROUNDING = 0.0075;

// Only a direction is aimed; for most vectors the length matters too.
bool ask_takes_aim(const Ask *ask) {
    Quantity quantity = quantity_alone(ask->expression);
    return quantity == QUANTITY_TURNED || quantity == QUANTITY_OUTGOING || quantity == QUANTITY_AIM;
}

// ---- Reading ----

// Turns decimal commas into points. False if a comma could also mark thousands, as in "1,000".
static bool mend_decimal_commas(char *text) {
    for (char *comma = text; (comma = strchr(comma, ',')); comma++) {
        if (comma == text || !ascii_is_digit(comma[-1]) || !ascii_is_digit(comma[1]))
            continue;
        bool under_one = comma[-1] == '0' && (comma - 1 == text || !ascii_is_digit(comma[-2]));
        if (strspn(comma + 1, "0123456789") == 3 && !under_one)
            return false;
        *comma = '.';
    }
    return true;
}

// Puts a comma between two numbers that only spaces part, as in "(3 -4)".
static void mend_spaced_pair(char *text) {
    char *first = text + strspn(text, " (["), *gap = first + strcspn(first, " ");
    char *second = gap + strspn(gap, " "), *rest = second + strcspn(second, " ");
    if (!strpbrk(text, ",;") && !strchr(")]", *second) && !rest[strspn(rest, " )]")])
        *gap = ',';
}

static const char *wrong_kind(Value guess, ValueKind expected, bool aim) {
    if (!value_is_known(guess) || vec_length(guess.vector) > 1e100)
        return "That has no value.";
    if (expected < VALUE_POINT)
        return value_is_pair(guess) ? "Type one number, such as 2.5 or sqrt(2)." : NULL;
    if (value_is_pair(guess))
        return expected == VALUE_DIRECTION && vec_is_zero(guess.vector) ? "(0, 0) points nowhere."
                                                                        : NULL;
    bool direction = expected == VALUE_DIRECTION || (aim && guess.kind == VALUE_ANGLE);
    return direction ? NULL : "Type two numbers, x and y, such as -1.5, 2.";
}

char *guess_read(const char *text, ValueKind expected, bool aim, Value *guess) {
    size_t name = strspn(text, "abcdefghijklmnopqrstuvwxyzHPQS'| "); // as in "d = 3, 4"
    char *plain = text_copy(text[name] == '=' ? text + name + 1 : text);
    bool pair = expected >= VALUE_POINT;
    bool clear = (pair && !strchr(plain, ';')) || mend_decimal_commas(plain);
    Evaluation read = expression_evaluate(plain, NULL);
    if (pair && !value_is_pair(read.value) && read.value.kind != VALUE_ANGLE) {
        mend_spaced_pair(plain);
        read = expression_evaluate(plain, NULL);
    }
    free(plain);
    if (!clear)
        return text_copy(
            "That comma may be a decimal point or not. Type a point, or leave it out.");
    if (read.problem)
        return text_format("That cannot be read: %s.", read.problem);
    const char *complaint = wrong_kind(read.value, expected, aim);
    if (pair && !value_is_pair(read.value))
        *guess = (Value){VALUE_DIRECTION, vec_from_degrees(read.value.vector.x)};
    else
        *guess = (Value){expected, read.value.vector};
    return complaint ? text_copy(complaint) : NULL;
}

// ---- Marking ----

// The distance between a guess and a value, in tolerances: up to 1 is a match. `slack` is how far
// working from rounded numbers can stray.
static double mismatch(Value guess, Value value, double slack) {
    if (guess.kind == VALUE_DIRECTION)
        return vec_is_zero(value.vector)
                   ? INFINITY
                   : reflect_angle(guess.vector, value.vector) / AIM_TOLERANCE;
    double size = vec_length(value.vector);
    double rounding = size < 1e-12 || size >= 0.1 ? ROUNDING : 0;
    double tolerance =
        value.kind == VALUE_ANGLE ? ANGLE_TOLERANCE : greater(RELATIVE_TOLERANCE * size, rounding);
    return vec_distance(guess.vector, value.vector) / greater(tolerance, slack);
}

static Mistake diagnose(const Ask *ask, Value answer, Value guess) {
    if (mismatch(guess, answer, 0) <= 1)
        return MISTAKE_NONE;
    Box range = working_range(&ask->context, ask->expression);
    double slack = box_diagonal(range);
    if (guess.kind != VALUE_DIRECTION && box_contains(box_grow(range, slack / 10), guess.vector))
        return MISTAKE_NONE;

    Mistake likeliest = MISTAKE_UNKNOWN;
    double least = 1;
    for (Mistake mistake = MISTAKE_NONE + 1; mistake < MISTAKE_LENGTH; mistake++) {
        if (mistake_is_of_formula(mistake) && !ask->formula_taught)
            continue;
        Value wrong = mistake_make(mistake, &ask->context, ask->expression);
        double distance = value_is_known(wrong) ? mismatch(guess, wrong, slack) : INFINITY;
        if (distance < least - 1e-6) { // of two that give the same, the commoner comes first
            least = distance;
            likeliest = mistake;
        }
    }
    if (likeliest == MISTAKE_UNKNOWN && guess.kind == VALUE_VECTOR && !vec_is_zero(guess.vector) &&
        mismatch((Value){VALUE_DIRECTION, guess.vector}, answer, 0) <= 0.3)
        return MISTAKE_LENGTH;
    return likeliest;
}

Verdict guess_judge(const Ask *ask, Value guess) {
    Value answer = context_value(&ask->context, ask->expression);
    return (Verdict){diagnose(ask, answer, guess),
                     guess.kind == VALUE_DIRECTION ? 0 : vec_distance(guess.vector, answer.vector),
                     guess.kind >= VALUE_VECTOR ? reflect_angle(guess.vector, answer.vector) : 0};
}
