// The ways into the screens of `carom teach`; ui/screens.h has those that others open.
#pragma once

#include "base/clock.h"
#include "problems/recipe.h"
#include "progress/syllabus.h"
#include "ui/screens.h"

// For a lesson's numbers: other ones each time.
#define SEED_FRESH UINT64_MAX

static inline uint64_t seed_from_clock(void) {
    return (uint64_t)time(NULL) << 32 ^ (uint64_t)(clock_seconds() * 1e6);
}

// The list of a course's lessons. Owns the course, which must have some.
Screen *course_screen(Syllabus course, uint64_t seed);
// As lesson_screen. `course` may be NULL, and must outlive the screen.
Screen *course_lesson_screen(Loaded *loaded, const Syllabus *course, uint64_t seed);
// TOPICS and DIFFICULTIES leave those to how the student does.
Screen *practice_screen(Topic topic, Difficulty difficulty, uint64_t seed);
// The diagrams of a level's bounces, one after another. Owns `loaded`. NULL if nothing bounces.
Screen *bounces_screen(Loaded *loaded);

// The diagram of one bounce; `bounce` is NULL if the ball has had none. `sim` stays valid and still
// while the screen is open.
Screen *single_diagram_screen(const Sim *sim, int ball, const Event *bounce);
// The same, at its last stage.
Screen *whole_diagram_screen(const Sim *sim, const Event *bounce);
