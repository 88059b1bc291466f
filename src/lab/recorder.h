// What one plot remembers of a run.
//
// A run that is rewound goes the same way again, so records of the future are kept and only not
// shown. They are forgotten when the run is changed.
#pragma once

#include "lab/chart.h"
#include "level/world.h"

typedef struct Recorder Recorder;

// The level's own choice, with another view.
PlotChoice plot_choose(const Level *level, PlotView view);
// Why a plot cannot be made of this world, or NULL if it can.
const char *plot_fault(const World *world, PlotChoice choice);
// Whether the view needs events, and not samples.
bool plot_counts_hits(PlotView view);

// Records from the simulation's present, and follows `ball`. With more than `limit` records, the
// older half goes. The choice must have no fault.
Recorder *recorder_new(const Sim *sim, PlotChoice choice, int ball, size_t limit);
void recorder_free(Recorder *recorder);
// To be shown every event, and the simulation at intervals.
void recorder_see(Recorder *recorder, const Event *event);
void recorder_sample(Recorder *recorder, const Sim *sim);
// The run has just been changed from outside.
void recorder_branch(Recorder *recorder, const Sim *sim);
// Whether it is of this simulation's level, began by its present, and follows that ball if any.
// All calls but recorder_see and recorder_free need that.
bool recorder_covers(const Recorder *recorder, const Sim *sim, int ball);
// Up to the simulation's present. Curves against time show the last `seconds` at most.
Chart recorder_chart(const Recorder *recorder, const Sim *sim, double seconds);
// The start of the orbit through a point of the phase portrait, for a ball of that radius: its
// position, and a direction of length 1.
void recorder_orbit(const Recorder *recorder, Vec point, double radius, Vec *position,
                    Vec *direction);
