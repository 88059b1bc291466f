// A student's answer: reading it and marking it.
#pragma once

#include "study/mistake.h"

// What is asked for.
typedef struct {
    Context context;
    const char *expression; // its value must be known
    bool formula_taught;    // mistakes may be explained by the steps of the reflection formula
} Ask;

typedef struct {
    Mistake mistake;
    double error;   // the distance from the answer; 0 where only direction counts
    double degrees; // between the two, for vectors and directions
} Verdict;

// Whether a direction alone will do for an answer.
bool ask_takes_aim(const Ask *ask);

// Reads an answer of the kind expected: "4", "3/5", "2*sqrt(2)", "36.9°", "(-4.8, 1.4)", "-4.8 1.4"
// or "-4,8; 1,4". Where `aim` allows, a vector may be a direction such as "165°".
// Returns NULL, or else, to free(), what is wrong with it.
char *guess_read(const char *text, ValueKind expected, bool aim, Value *guess);

// Marks a guess. It allows for aiming by eye, and for any working from the numbers as shown.
Verdict guess_judge(const Ask *ask, Value guess);
