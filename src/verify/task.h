// What `carom verify` asks of someone's own program, and the usual ways of getting it wrong.
#pragma once

#include <cJSON.h>

#include "base/random.h"
#include "base/text.h"
#include "geom/vec.h"

enum { MAX_NUMBERS = 32 };

// A line to or from the program. An answer of no numbers is "none".
typedef struct {
    int count;
    double at[MAX_NUMBERS];
} Numbers;

#define NUMBERS(...)                                                                               \
    {                                                                                              \
        sizeof((double[]){__VA_ARGS__}) / sizeof(double), {                                        \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

static inline Vec numbers_pair(const Numbers *numbers, int first) {
    return vec(numbers->at[first], numbers->at[first + 1]);
}

typedef struct {
    const char *title;
    Numbers given;
} Case;

typedef enum {
    FAULT_NONE,
    // In the bounce itself.
    FAULT_NO_BOUNCE,
    FAULT_LONG_NORMAL,
    FAULT_QUARTER_TURN,
    FAULT_STRAIGHT_BACK,
    FAULT_SIGN,
    FAULT_NEGATED,
    FAULT_WALL_AS_NORMAL,
    FAULT_SWAPPED_NORMAL,
    FAULT_ONE_COORDINATE,
    FAULT_NOT_DOUBLED,
    FAULT_ELASTIC,
    FAULT_ALL_SLOWED,
    FAULT_ONE_SIDED,
    // In finding the hit.
    FAULT_ENDLESS_WALL,
    FAULT_BEHIND,
    FAULT_TIME_SIGN,
    FAULT_DISTANCE,
    FAULT_ONE_SECOND,
    // In the step.
    FAULT_REST_DROPPED,
    FAULT_STEP_RESTARTED,
    FAULT_FEW_BOUNCES,
    FAULT_END_ONLY,
    FAULT_NOT_NEAREST,
    FAULT_OPEN_ROOM,
    FAULT_NO_DT,
    // Between discs.
    FAULT_LEAVING,
    FAULT_EQUAL_MASSES,
    FAULT_MASSES_SWAPPED,
    FAULT_ONE_DIMENSION,
    // Known only by their signs.
    FAULT_TUNNELLING,
    FAULT_NOT_A_NUMBER,
    FAULT_ROUNDED,
    FAULT_UNKNOWN,
} Fault;

// A fault, and which of its forms: a quarter turn may be to the left or to the right.
enum { FAULT_FORMS = 3 };

typedef struct {
    Fault fault;
    int form;
} Flaw;

// Both are NULL for FAULT_NONE and FAULT_UNKNOWN.
const char *fault_name(Fault fault);
const char *fault_cure(Fault fault);

// The bounce off a wall that runs along `wall`, with any flaw of the bounce itself.
Vec flawed_bounce(Vec velocity, Vec wall, double restitution, Flaw flaw);
// When a point meets a wall, with any flaw in finding the hit; NAN if it does not.
double flawed_hit(Vec position, Vec velocity, Vec from, Vec to, Flaw flaw);

typedef struct {
    const char *name;
    const char *question, *answer; // the names of their numbers
    int answer_count;
    bool may_be_none;
    const Case *cases; // the simplest first
    size_t case_count;
    // One more case, which may be too near a tie to be used.
    Numbers (*invent)(Random *random);
    // What a program with that flaw answers. One that is not this task's changes nothing.
    Numbers (*solve)(const Numbers *given, Flaw flaw);
    // How large each number of the answer may be expected to be.
    double (*scale)(const Numbers *given, int index);
    // What a wrong answer shows by itself; may be NULL.
    Fault (*symptom)(const Numbers *given, const Numbers *answer);
    // The case in words, to free().
    char *(*describe)(const Numbers *given);
    // Sets the case up in a level, and both answers in a lesson's step.
    void (*stage)(const Numbers *given, const Numbers *right, const Numbers *theirs, cJSON *level,
                  cJSON *step);
} Task;

extern const Task task_reflect, task_hit, task_step, task_collide;

// NULL if there is none of that name.
const Task *task_named(const char *name);

// A number from `low` to `high` with two decimals, and a pair of them.
double invent_number(Random *random, double low, double high);
Vec invent_pair(Random *random, double reach);
