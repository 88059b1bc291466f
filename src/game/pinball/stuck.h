// Frees a pinball that is stuck: first by shaking it, then by taking it back to the plunger.
#pragma once

#include "game/pinball/pinball.h"

// Starts the watch on a ball afresh.
void stuck_forget(PinballGame *game, int ball);
// To be called many times a second, for each ball on the table.
void stuck_check(PinballGame *game, int ball);
// To be called when a bumper or slingshot has kicked a ball.
void stuck_note_kick(PinballGame *game, Event *kick);
// Knocks a ball up the table and to one side, by a share of the plunger's speed.
void stuck_jolt(PinballGame *game, int ball, double share);
