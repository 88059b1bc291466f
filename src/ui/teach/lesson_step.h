// One step of a lesson, set up for the screen: its text, diagram, marks and question.
#pragma once

#include "ui/teach/question.h"

// A zeroed one is closed. It must not move while it is open.
typedef struct {
    const LessonStep *step;
    Context context;
    Sim *sim; // just after the bounce before its own
    Event bounce;
    bool bounced, asking;
    bool incomplete; // it names something that never happens
    Notes text, choices, explanation;
    char *hint;
    Board board;
    Question question;
} OpenStep;

// The step and the survey must outlive it.
void step_open(OpenStep *self, const LessonStep *step, Survey *survey);
void step_close(OpenStep *self);
// Puts its diagram back as it was before any what-if.
void step_restore(OpenStep *self);
// Draws it under `lead`, which is written first; with `alone`, that is all the text.
void step_draw(OpenStep *self, Canvas *canvas, Rect area, const Notes *lead, bool alone);

static inline bool step_awaits_answer(const OpenStep *self) {
    return self->asking && !self->question.answered;
}
