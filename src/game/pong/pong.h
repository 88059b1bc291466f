// The rules of Pong.
#pragma once

#include "game/pong/paddle.h"
#include "game/referee.h"
#include "game/side.h"

// The kinds of Action. For a paddle, `index` is the Side, and a direction in `value` is 1 for up
// the screen and -1 for down.
typedef enum {
    PONG_START, // `vector` is the PongPlayer on the left and on the right
    PONG_MOVE,  // in a direction, or with 0 stop: for keys whose release is reported
    // For keys whose release is not. Each tap adds `value` steps to the paddle's way, and repeats
    // keep it at full speed. A step eases off so slowly that it lasts until the first repeat.
    PONG_TAP,
    PONG_FOLLOW, // to be level with `point`
} PongAction;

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

extern const Rules pong_rules;

// The world's level must be a Pong court. Free the game with pong_rules.free.
PongGame *pong_new(const World *world, uint64_t seed);
