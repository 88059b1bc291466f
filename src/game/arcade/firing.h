// Sets a level's rules off, and does what they say.
//
// A rule never acts inside another. Each that is set off waits in one queue, in the order of time,
// and what they may do in a hundredth of a second is bounded, so rules that set each other off
// end the game and cannot hang it.
#pragma once

#include "game/arcade/state.h"

// Queues the rules of time.
void firing_start(ArcadeGame *game);
// Queues the rules that this sets off. `ball` is the one that did it.
void firing_notice(ArcadeGame *game, When when, PieceId subject, int ball);
// Takes a ball out of play, and queues the rules for a ball that is lost.
void firing_lose_ball(ArcadeGame *game, int ball);
// Lets all act that are due.
void firing_settle(ArcadeGame *game);
// When the next is due, or INFINITY.
double firing_due(const ArcadeGame *game);
