// What a lesson adds to the level format.
#pragma once

#include "level/kind.h"
#include "level/quantity.h"
#include "level/tint.h"

enum { LESSON_MAX_CHOICES = 9, STAGE_UNSET = -1 };

typedef enum { SHOW_LEVEL, SHOW_DIAGRAM, SHOW_HIT, SHOW_UNFOLD, SHOW_NAIVE, SHOW_MESH } Show;

// An arrow or a label that a step adds to its picture. `at` and `arrow` are expressions.
typedef struct {
    const char *at, *arrow, *label;
    Tint color;
    bool bold, after;
} LessonMark;

typedef struct {
    const char *text, *explain, *hint;
    Show show;
    int bounce;
    int stage, reveal; // or STAGE_UNSET
    double time;       // 0 if absent
    bool working;
    const char *ask; // an expression, or NULL
    Texts choices;
    int answer; // among the choices, from 1
    ARRAY(LessonMark) marks;
} LessonStep;

// A value of the level that is drawn afresh for each student. See check/variant.h.
typedef struct {
    const char *set; // its path
    double from, to, step;
} LessonNumber;

typedef struct {
    ARRAY(LessonStep) steps; // at least one
    ARRAY(LessonNumber) numbers;
} Lesson;

#define LESSON_ROLES(WALL, ZONE, MOVER)
// By Show; it ends with NULL.
extern const char *const show_names[];

static inline bool lesson_step_asks(const LessonStep *step) {
    return step->ask || step->choices.count > 0;
}
