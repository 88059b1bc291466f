// Runs a gas, with no events reported: elastic discs that all fly straight, and meet two at a time.
//
// It keeps only what such a disc needs, and sifts its neighbours eight at a time in floats. Times
// and velocities come from the engine's own arithmetic, so the bits are the same. Walls, and discs
// that touch several things at once, are handed to the engine one by one.
#pragma once

#include "sim/state.h"

// Whether there is nothing but such discs.
bool gas_applies(const Sim *sim);
// Runs up to `until`, or up to `bounces`, or until it no longer applies. `observer` may be NULL.
void gas_run(Sim *sim, double until, uint64_t bounces, const Observer *observer);
