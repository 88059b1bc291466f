// What to practise next, from how things have gone.
#pragma once

#include "base/random.h"
#include "problems/recipe.h"
#include "progress/transcript.h"

typedef struct {
    double trouble; // from 0 to 1: how badly its last few problems went
    Difficulty difficulty;
    bool tried;
    int streak; // right first time, in a row, at that difficulty
} Skill;

typedef struct {
    Skill topics[TOPICS];
} Coach;

// Starts from every problem in the transcript.
Coach coach_start(const Transcript *transcript);
// Three in a row right first time make a topic harder, and a miss makes it easier.
void coach_record(Coach *coach, Topic topic, Outcome outcome);
// Topics that were never tried come first, in the order of the course.
Topic coach_choose(const Coach *coach, Random *random);
