// The state of a match of Pong.
#pragma once

#include "game/paddle.h"
#include "game/referee.h"
#include "game/side.h"

typedef enum { PONG_CHOOSING, PONG_SERVING, PONG_RALLY, PONG_OVER } PongPhase;

typedef struct {
    Referee referee;
    PongPhase phase;
    Paddle paddles[SIDES];
    Side receiver;
    double serve_speed, pace; // the ball's speed at first, and now
    double due;               // when the serve comes, or a rally that nobody can reach is let
    int returns, longest;     // in this rally, and in the longest
    int lets;
} PongGame;
