// The student types or aims an answer, and is told how it went. A wrong one has its mistake named;
// further ones earn a hint, then a worked step, and at last the answer.
#pragma once

#include "progress/transcript.h"
#include "study/guess.h"
#include "ui/teach/board.h"

typedef enum { HELP_NONE, HELP_MISTAKE, HELP_HINT, HELP_STEP, HELP_ANSWER } Help;

typedef struct {
    // Set by the screen that asks; the rest starts zeroed. All that it points to is borrowed.
    Board *board;
    int reveal; // the stage to show once it is answered
    Ask ask;
    int choices, right_choice; // instead of `ask`
    const char *right_words;   // that choice's text
    const char *hint;          // in place of the quantity's own, or NULL
    bool aiming;               // where a direction will do, it may be aimed
    bool one_try;
    // Called for each answer and each piece of help. May be NULL.
    void (*report)(void *listener, Act act, Mistake mistake);
    void *listener;

    char typed[120];
    bool aimed;
    double aim;      // degrees
    char *complaint; // about what was typed
    Help help;       // the most that has been given
    int misses;
    bool answered, right;
    Value guess; // the last one that was marked
    Verdict verdict;
} Question;

void question_free(Question *question);

// The keys for answering, while it is open. They take every letter, but for q and d as the first.
void question_keys(Question *question, Keys *keys);
bool question_mouse(Question *question, const Input *input);
// The help so far and the line to answer on, or else the verdict.
void question_write(const Question *question, Notes *page);
// The student's arrow or point, on the diagram.
void question_draw(const Question *question, Pen *pen);
