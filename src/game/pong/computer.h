// The computer at a paddle. It foresees the ball by running the engine on a clone, and is beatable
// because it reacts late, sees only so many bounces ahead, and misjudges a fast ball.
#pragma once

#include "game/pong/state.h"

// The ball has changed course; `struck` if by a serve or a return. Nothing, for a human's paddle.
void computer_notice(PongGame *game, Paddle *paddle, bool struck);
// Looks at the ball and moves. To be called at paddle->look_at.
void computer_play(PongGame *game, Paddle *paddle);
