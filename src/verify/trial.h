// A program tried on all of a task's cases.
#pragma once

#include "verify/child.h"
#include "verify/task.h"

typedef enum {
    TRIAL_PASSED,
    TRIAL_WRONG,    // the answer to `failed` is wrong
    TRIAL_NONSENSE, // it is `line`, which is no answer
    TRIAL_SILENT,   // there is none; `run` says how the program ended
    TRIAL_SURPLUS,  // all are right, but `line` follows them
} TrialResult;

typedef ARRAY(Case) Cases;

typedef struct {
    Cases cases; // the simplest first
    ARRAY(Numbers) answers;
    ChildRun run;
    TrialResult result;
    size_t failed; // the first case that did
    size_t right;  // how many answers are
    Fault fault;
    char *line; // safe to show
} Trial;

// Always the same ones. None is so near a tie that single precision could tip it. To free.
Cases trial_cases(const Task *task);
Trial trial_run(const Task *task, char *const argv[], double seconds);
void trial_free(Trial *trial);

// Numbers as the program reads and writes them, to so many digits; to free().
char *trial_line(const Numbers *numbers, int digits);
