// Planning anew, after what balls move under has changed.
#pragma once

#include "sim/state.h"

void restart_ball(Sim *sim, Body *body);
// After a mover's speed has changed: a cluster that lies on it needs a tick now.
void restart_if_carried(Sim *sim, Body *body, int mover);
// Tells all balls of a change in a mover's speed that none could foresee.
void restart_round_mover(Sim *sim, int mover);
