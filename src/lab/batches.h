// Running totals, marked at intervals, and the errors of their ratios by the method of batch means.
#pragma once

#include <stdint.h>

enum { MOST_BATCHES = 64 };

typedef enum {
    TOTAL_TIME,
    TOTAL_FLIGHTS,
    TOTAL_DISTANCE,
    TOTAL_GROWTH,
    TOTAL_IMPULSE,
    TOTAL_COUNT
} Total;

typedef struct {
    double of[TOTAL_COUNT];
} Totals;

typedef struct {
    Totals now;
    Totals marks[MOST_BATCHES + 1]; // the totals between batches
    int count;
    uint64_t size, next_mark; // in bounces
} Batches;

Batches batches_start(uint64_t size);
// Ends a batch. When the table is full, neighbours are merged, so batches grow with the run.
void batches_mark(Batches *batches);
// The standard error of one total over another; NAN if the run is too short to tell.
double batches_error(const Batches *batches, Total above, Total below);
