// Frees a pinball that is stuck: first by shaking it, then by taking it back to the plunger.
#pragma once

#include "game/pinball/table.h"

// Starts the watch on a ball afresh.
void stuck_forget(PinballGame *game, int ball);
// To be called many times a second, for each ball on the table.
void stuck_check(PinballGame *game, int ball);
// To be called when a bumper or slingshot kicks a ball. True if it adds a knock to the velocity.
bool stuck_vary_kick(PinballGame *game, int ball, Vec *velocity);
// Knocks a ball up the table and to one side, by a share of the plunger's speed.
void stuck_jolt(PinballGame *game, int ball, double share);
