// What a student or a lesson adds to a diagram, to the diagram's own scale.
#pragma once

#include "draw/teach/diagram.h"
#include "study/survey.h"

// A point, or from the level's place `anchor` a vector or a direction. A number shows nothing.
void mark_guess(const Diagram *diagram, Pen *pen, Vec anchor, Value guess);
void mark_draw(const Diagram *diagram, Pen *pen, const LessonMark *mark, const Context *context);
// The part of the diagram that it takes; empty if it has no value.
Box mark_bounds(const Diagram *diagram, const LessonMark *mark, const Context *context);
