// Problems made from a seed. The engine gives their answers.
#pragma once

#include "base/random.h"
#include "geom/box.h"
#include "problems/recipe.h"
#include "study/facts.h"

typedef struct {
    const Recipe *recipe;
    char *text;
    char *level; // as JSON, on one line
    Quantities given;
    Facts facts; // of the level's first bounce
} Problem;

// Hashes of the problems that were made so far, so that none is made twice. Zeroed, it has none.
typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} Seen;

void seen_free(Seen *seen);

// False if the recipe seems to have no new problem left in it.
bool problem_make(Problem *problem, const Recipe *recipe, Random *random, Seen *seen);
void problem_free(Problem *problem);

static inline bool problem_gives(const Problem *problem, Quantity quantity) {
    return problem->given & quantity_bit(quantity);
}

static inline Value problem_answer(const Problem *problem) {
    return facts_value(&problem->facts, problem->recipe->ask);
}

// Where the ball is, a time after it starts and before it hits.
Vec problem_flight(const Problem *problem, double time);
// Where the arrow of a vector quantity starts.
Vec problem_tail(const Problem *problem, Quantity quantity);
// All that its picture shows, the answer included.
Box problem_bounds(const Problem *problem);

// ---- Sets ----

typedef struct {
    ARRAY(Topic) topics; // at least one
    Difficulty difficulty;
    size_t count;
    uint64_t seed;
} SetPlan;

typedef ARRAY(Problem) Problems;

// One student's problems, whose name may be "". All students get the same recipes in the same
// order, and numbers that follow from their names. False if there are not so many different ones.
bool problems_make(Problems *problems, const SetPlan *plan, const char *student, Seen *seen);
void problems_free(Problems *problems);
