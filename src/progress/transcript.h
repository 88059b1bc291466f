// What one student has done, and how well, in each lesson and topic.
#pragma once

#include <cJSON.h>
#include <stdbool.h>

#include "base/array.h"

typedef enum {
    OUTCOME_NONE,
    OUTCOME_FIRST,   // right first time
    OUTCOME_HELPED,  // right after a wrong answer, a hint or a look
    OUTCOME_MISSED,  // tried, and never right
    OUTCOME_SKIPPED, // never tried
    OUTCOMES,
} Outcome;

// What a student does about a question. Being shown the answer is help too.
typedef enum { ACT_RIGHT, ACT_WRONG, ACT_HELP } Act;

// Once a question has been answered rightly, doing it again changes nothing.
Outcome outcome_after(Outcome outcome, Act act);
// Its key in files: "first_time".

typedef enum { SUBJECT_LESSON, SUBJECT_TOPIC } SubjectKind;

typedef struct {
    char *name;
    int count;
} Tally;

typedef ARRAY(Tally) Tallies;

typedef struct {
    int question;
    Outcome outcome;
} Result;

typedef struct {
    SubjectKind kind;
    char *name;
    bool finished; // of a lesson
    int counts[OUTCOMES];
    Tallies mistakes;      // the commonest first
    ARRAY(Result) results; // in order; only of one's own transcript
} Subject;

// A zeroed one is empty. All its text is safe to show.
typedef struct {
    char *student;
    ARRAY(Subject) subjects;
} Transcript;

const char *subject_kind_name(SubjectKind kind);
// NULL if there is none.
Subject *transcript_find(const Transcript *transcript, SubjectKind kind, const char *name);
// The same, adding it if need be.
Subject *transcript_subject(Transcript *transcript, SubjectKind kind, const char *name);
void transcript_free(Transcript *transcript);

void tallies_add(Tallies *tallies, const char *name, int count);
void tallies_free(Tallies *tallies);

// As `--export` writes it.
cJSON *transcript_to_json(const Transcript *transcript);
// Returns NULL, or else what is wrong with it. Free the transcript in either case.
const char *transcript_from_json(Transcript *transcript, const cJSON *root);
