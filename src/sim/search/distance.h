// How far a ball is from the walls round it, or how deep in them, at the start of its leg.
#pragma once

#include "sim/state.h"

// A one-way wall stops only a ball that is wholly on its left.
bool gather_is_stopped_by(const Sim *sim, const Body *body, const Contact *contact);
// A wall that the ball overlaps by more than `depth`: the one given, or any two-way wall if that is
// NO_INDEX. NO_INDEX if there is none.
int gather_overlap(const Sim *sim, const Body *body, int wall, double depth);
// How far the ball is, up to `range`, from all walls and zones' curves but the one that it slides
// on.
double gather_clearance(const Sim *sim, const Body *body, double range);
