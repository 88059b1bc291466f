// Keeps the queue true to the balls' plans.
#pragma once

#include "sim/state.h"

// After a ball has been given a new piece. `was_moving` is what it was before.
void schedule_piece(Sim *sim, Body *body, bool was_moving);
// Ends a ball's piece now and plans it afresh, with the velocity that it has.
void schedule_restart(Sim *sim, Body *body);
// Restarts every ball that is asleep, for when what it lay on may have gone.
void schedule_wake_sleepers(Sim *sim);
// After balls have been added, removed or resized, or have run outside the queue.
void schedule_all(Sim *sim);
// Looks again for every ball's next meeting with a mover.
void schedule_predict_movers(Sim *sim);
// The same, also waking what may have lain on one.
void schedule_movers_changed(Sim *sim);
