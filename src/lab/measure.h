// Averages over a run, with their errors, in memory that does not grow with its length.
#pragma once

#include "sim/sim.h"

// Each is NAN where it does not apply.
typedef struct {
    double value;
    double error; // one standard error
    double theory;
} Estimate;

typedef struct {
    uint64_t bounces;
    double time;
    Estimate mean_free_path, lyapunov, pressure;
    double energy_drift; // as a share of the energy at the start; NAN if that was 0
} Measurement;

typedef struct Meter Meter;

// Starts the world's balls. The world must outlive it.
Meter *meter_new(const World *world);
void meter_free(Meter *meter);
// Runs a short way towards the limits. Returns false at one of them, when nothing moves, or if
// there is no `until` and the balls no longer bounce.
bool meter_run(Meter *meter, double until, uint64_t bounces);
const Sim *meter_sim(const Meter *meter);
Measurement meter_read(Meter *meter);
