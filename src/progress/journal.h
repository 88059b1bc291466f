// The student's own record: progress.jsonl under XDG_STATE_HOME, with a line for each act.
//     {"lesson": "lesson-gravity", "question": 2, "act": "wrong", "mistake": "wrong sign"}
// Lines are only ever added, so leaving in mid question, or working in two windows, loses nothing.
#pragma once

#include "check/load.h"
#include "progress/transcript.h"

typedef struct {
    SubjectKind kind;
    const char *name;
    int question; // a lesson's step, or any number that tells a problem from its neighbours
} QuestionId;

// These return NULL, or else, to free(), why it was not saved. `mistake` may be NULL.
char *journal_add(QuestionId id, Act act, const char *mistake);
char *journal_finish(const Loaded *lesson);

// What the journal calls a lesson: the same on every student's machine.
const char *journal_lesson_name(const Loaded *lesson);
// `path` is NULL for a bundled lesson.
bool journal_is_finished(const char *name, const char *path);

// Fills in a zeroed transcript. Returns NULL, or else, to free(), why the journal cannot be read.
char *journal_read(Transcript *transcript);
