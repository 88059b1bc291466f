// The usual mistakes. One is recognised by making it, and seeing whether the student's answer
// comes out.
#pragma once

#include "study/survey.h"

// Of two that give the same answer, the commoner comes first.
typedef enum {
    MISTAKE_NONE,
    MISTAKE_FROM_WALL,
    // A wrong bounce.
    MISTAKE_QUARTER_TURN,
    MISTAKE_STRAIGHT_BACK,
    MISTAKE_LONG_NORMAL,
    MISTAKE_NO_FLIP,
    MISTAKE_NORMAL_AWAY,
    MISTAKE_ELASTIC,
    MISTAKE_ALL_SLOWED,
    MISTAKE_NOT_DOUBLED,
    MISTAKE_ALONG_NORMAL,
    MISTAKE_LEVEL_WALL,
    MISTAKE_STRAIGHT_ON,
    MISTAKE_WRONG_PART,
    // A wrong formula for the last step.
    MISTAKE_BACKWARDS,
    MISTAKE_ADDED_POINTS,
    MISTAKE_ADDED_SIDES,
    MISTAKE_NO_ROOT,
    MISTAKE_ONLY_SWAPPED,
    MISTAKE_NOT_TURNED,
    MISTAKE_CROSSED_PRODUCT,
    MISTAKE_WHOLE_SPEED,
    MISTAKE_UPSIDE_DOWN,
    MISTAKE_NO_START,
    MISTAKE_GONE_NOT_LEFT,
    MISTAKE_REST_DROPPED,
    MISTAKE_OVERSHOOT,
    MISTAKE_UNSCALED,
    MISTAKE_GRAVITY_ONCE,
    MISTAKE_NOT_MEAN,
    MISTAKE_NO_HALF,
    MISTAKE_OTHER_DISC,
    MISTAKE_EQUAL_MASSES,
    MISTAKE_FIXED_DISC,
    MISTAKE_NO_CARRY,
    MISTAKE_NO_RUB,
    MISTAKE_SIGN,
    // Whatever else.
    MISTAKE_LENGTH,
    MISTAKE_UNKNOWN,
} Mistake;

// What the expression comes to for one who makes the mistake; unknown if it cannot be made there.
Value mistake_make(Mistake mistake, const Context *context, const char *expression);
// Whether it can only be explained to one who has met the reflection formula.
bool mistake_is_of_formula(Mistake mistake);

// A few words, which progress files keep, and a sentence or two on why it goes wrong. Both are NULL
// for MISTAKE_NONE and MISTAKE_UNKNOWN.
const char *mistake_name(Mistake mistake);
const char *mistake_reason(Mistake mistake);
