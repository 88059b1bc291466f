// A level's bounces as a lesson refers to them: expressions of their quantities, and texts with
// those filled in.
#pragma once

#include "study/facts.h"

typedef struct {
    int bounce;
    Facts *facts; // NULL if it never happens
} SurveyEntry;

// What has been found out so far, so that the level is run once for each bounce. Start it with
// only `world` set.
typedef struct {
    const World *world;
    ARRAY(SurveyEntry) known;
} Survey;

// NULL if the level has no such bounce. They last as long as the survey.
const Facts *survey_facts(Survey *survey, int bounce);
void survey_free(Survey *survey);

// What names mean: "d" is a quantity of `facts`, and "d 2" one of the survey's second bounce.
// Either may be NULL, which leaves those values unknown.
typedef struct {
    const Facts *facts;
    Survey *survey;
} Context;

static inline Context survey_context(Survey *survey, int bounce) {
    return (Context){survey_facts(survey, bounce), survey};
}

// The facts that a name is about, or NULL.
const Facts *context_facts(const Context *context, Name name);
// The context must outlive the scope.
Scope context_scope(const Context *context);
Value context_value(const Context *context, const char *expression);
// The text with each blank filled in, to free(). One that has no value becomes "?", and sets
// `*incomplete`.
char *context_fill(const Context *context, const char *text, bool *incomplete);

// The quantities of its own bounce that a text quotes.
Quantities quoted_quantities(const char *text);
