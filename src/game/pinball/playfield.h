// What the things on a pinball table do and score: bumpers, targets, gates and lanes.
#pragma once

#include "game/pinball/table.h"

void playfield_see(PinballGame *game, const Event *event);
// Stands up the targets whose time has come, once no ball is in their way.
void playfield_close_walls(PinballGame *game);
// Moves the lanes' lights round by one, towards the side of the flipper that was raised.
void playfield_shift_lanes(PinballGame *game, Side side);
// Gives the points of the gates that a ball has gone through since the last call.
void playfield_score_gates(PinballGame *game, int ball);
