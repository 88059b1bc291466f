// What a recorder holds: recorder.c fills it, and recorder_chart.c makes charts of it.
#pragma once

#include "lab/boundary.h"
#include "level/world.h"

// The near start is turned by so many radians.
static const double NUDGE = 1e-9;

typedef struct {
    double time;
    Vec value;
    int ball;
} Record;

typedef struct Recorder {
    PlotChoice choice;
    int ball;
    size_t limit;
    ARRAY(Record) records; // in order of time
    double begun, known;   // all between these times has been seen
    const World *world;
    double made_at;         // of its level
    Boundary *boundary;     // for views of hits
    signed char *sides;     // of each wall's last hit: 1 for its left, or 0
    double bars[MAX_BARS];  // hits whose records have gone
    size_t forgotten;       // how many have
    Sim *twin;              // the run from a near start
    double parted, settled; // when that began, and when it had got as far away as it can
} Recorder;

static inline size_t bar_of(const Recorder *recorder, double place) {
    double from = boundary_start(recorder->boundary, recorder->choice.wall);
    double to = boundary_start(recorder->boundary, recorder->choice.wall + 1);
    return (size_t)clamp(recorder->choice.bars * (place - from) / (to - from), 0,
                         recorder->choice.bars - 1);
}

static inline bool counts_entries(const Recorder *recorder) {
    return recorder->choice.view == PLOT_HITS && recorder->choice.zone != NO_INDEX;
}

// How many records are no later than a time.
static inline size_t count_until(const Recorder *recorder, double time) {
    size_t count = recorder->records.count;
    while (count && recorder->records.items[count - 1].time > time)
        count--;
    return count;
}
