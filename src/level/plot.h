// The plot that a level opens on.
#pragma once

#include "level/field.h"

typedef enum {
    PLOT_NONE,
    PLOT_PHASE,
    PLOT_SEPARATION,
    PLOT_SPEEDS,
    PLOT_ENERGY,
    PLOT_POSITION,
    PLOT_VELOCITY,
    PLOT_HITS,
} PlotView;

enum { PLOT_VIEWS = PLOT_HITS + 1, USUAL_BARS = 40, MAX_BARS = 200 };

typedef struct {
    PlotView view;
    int wall, zone; // what `hits` counts; either may be NO_INDEX
    int bars;       // of hits along a wall
} PlotChoice;

extern const Schema plot_schema;
