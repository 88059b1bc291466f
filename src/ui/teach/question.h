// Predict, then reveal: the student types or aims an answer, and hears how it went.
#pragma once

#include "study/guess.h"
#include "ui/teach/board.h"

typedef struct {
    // Set by the screen that asks; the rest starts zeroed.
    Board *board;
    int reveal; // the stage to show once it is answered
    Facts facts;
    Quantity quantity;
    int choices, right_choice; // instead of a quantity
    const char *right_words;   // that choice's text, borrowed

    char typed[40];
    bool aimed;
    double aim;            // degrees
    const char *complaint; // about what was typed
    bool answered, skipped;
    Value guess;
    Verdict verdict;
} Question;

// The keys for answering, while it is open.
void question_keys(Question *question, Keys *keys);
bool question_mouse(Question *question, const Input *input);
// The line to answer on, or else the verdict.
void question_write(const Question *question, Notes *page);
// The student's arrow or point, on the diagram.
void question_draw(const Question *question, Pen *pen);

static inline bool question_was_right(const Question *question) {
    return question->answered && !question->skipped && question->verdict.mistake == MISTAKE_NONE;
}
