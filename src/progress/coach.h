// What to practise next, from how things have gone.
#pragma once

#include "base/random.h"
#include "problems/recipe.h"
#include "progress/transcript.h"

typedef struct {
    double trouble; // from 0 to 1: how badly its last few problems went
    Difficulty difficulty;
    int streak; // right first time, in a row, at that difficulty
} Standing;

typedef struct {
    Standing topics[TOPICS];
} Coach;

// It has heard of every problem in the transcript.
Coach coach_start(const Transcript *transcript);
// Three in a row right first time make a topic harder, and a miss makes it easier.
void coach_hear(Coach *coach, Topic topic, Outcome outcome);
Topic coach_choose(const Coach *coach, Random *random);
