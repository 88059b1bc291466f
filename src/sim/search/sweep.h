// Discs and shapes against the walls within their reach.
#pragma once

#include "sim/state.h"

// Brings a leg's end forward to the first wall that the ball's outline touches. `entered` is what
// walk_plan returned.
void sweep_plan(const Sim *sim, const Body *body, double entered, LegEnd *end, Contact *hit);
