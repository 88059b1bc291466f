// A student's prediction: reading it, marking it, and naming the mistake behind it.
#pragma once

#include "study/facts.h"

typedef enum {
    MISTAKE_NONE,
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
    MISTAKE_FROM_WALL,
    MISTAKE_LENGTH,
    MISTAKE_UNKNOWN,
} Mistake;

typedef struct {
    Mistake mistake;
    double error;   // the distance from the answer; 0 where only direction counts
    double degrees; // between the two, for vectors and directions
} Verdict;

// Reads an answer of the kind expected: "4", "3/5", "36.9°", "(-4.8, 1.4)", "-4,8; 1,4", or for a
// vector a direction in degrees. Returns NULL, or else says what is wrong with it.
const char *guess_read(const char *text, ValueKind expected, Value *guess);

// Marks a guess, allowing for numbers rounded to two places and for aiming by eye. A mistake is
// named by making it, through reflect(), and seeing whether the guess comes out.
Verdict guess_judge(const Facts *facts, Quantity quantity, Value guess);

// A sentence or two on why that goes wrong; NULL for MISTAKE_NONE and MISTAKE_UNKNOWN.
const char *mistake_reason(Mistake mistake);
