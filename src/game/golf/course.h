// A round of golf: the holes that follow one another by their `next`, or else by their names in a
// folder of the user's own, and the strokes on each.
#pragma once

#include "check/load.h"

enum { COURSE_MAX_HOLES = 18 };

typedef struct {
    char *path;             // NULL unless it is a file
    const Bundled *bundled; // or NULL
    char *title;
    int par;
    int strokes; // 0 until it is finished
} Hole;

typedef struct {
    Hole holes[COURSE_MAX_HOLES];
    int count;
    Texts settings; // of the first hole
    char *problem;  // why the course ends before its last `next`, or NULL
} Course;

// The course that starts at a hole. It ends where a hole would come round again.
void course_open(Course *course, const Loaded *first);
void course_free(Course *course);

// Loads a hole afresh. NULL, with a new `problem`, if it is not a golf hole any more.
Loaded *course_load(Course *course, int hole);

typedef struct {
    int holes, strokes, par;
} Tally;

// Over the holes that are finished.
Tally course_tally(const Course *course);
// "Birdie", "Par" and so on.
const char *course_name_score(int strokes, int par);
