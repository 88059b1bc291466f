// A course: the holes that follow one another by their `next`, or else by their names in a
// folder of the user's own.
#pragma once

#include "check/load.h"

enum { COURSE_MAX_HOLES = 18 };
#define COURSE_BUNDLED "golf-1" // the first hole of the one that is built in

typedef struct {
    char *path;             // NULL unless it is a file
    const Bundled *bundled; // or NULL
    Bundled *made;          // the same, if the course made and owns it
    char *title;
    int par;
} Hole;

typedef struct {
    Hole holes[COURSE_MAX_HOLES];
    int count;
    Texts settings; // of the first hole
    char *seed;     // if it was made from one
    char *problem;  // why the course ends before its last `next`, or NULL
} Course;

// The course that starts at a hole. It ends where a hole would come round again.
void course_open(Course *course, const Loaded *first);
// The nine holes of a seed: see game/golf/architect.h. It must outlive what is loaded from it.
void course_make(Course *course, const char *seed);
void course_free(Course *course);

// Loads a hole afresh. NULL, with a new `problem`, if it is not a golf hole any more.
Loaded *course_load(Course *course, int hole);

int course_par(const Course *course);
