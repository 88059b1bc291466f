// The rules of Pong.
#pragma once

#include "game/referee.h"

// Who plays a paddle.
typedef enum { PONG_HUMAN, PONG_EASY, PONG_FAIR, PONG_HARD } PongPlayer;

// The kinds of Action. For a paddle, `index` is the Side, and a direction in `value` is 1 for up
// the screen and -1 for down.
typedef enum {
    PONG_START, // `vector` is the PongPlayer on the left and on the right
    PONG_MOVE,  // in a direction, or with 0 stop: for keys whose release is reported
    // For keys whose release is not. The paddle glides until it is pushed the other way; or, once
    // the key has begun to repeat, until the repeats end.
    PONG_PUSH,
    PONG_STEP,   // a little way in a direction
    PONG_FOLLOW, // to be level with `point`
} PongAction;

typedef struct {
    int mover;
    Vec middle;   // at place 0
    Vec facing;   // of length 1, into the court
    double reach; // along its axis, from its middle to that of a ball which just touches its end
    double depth; // the same, towards the court

    PongPlayer player;
    int points;
    int direction; // of its glide
    double pushed_at, stop_at;
    double look_at; // when the computer next looks at the ball
    double error;   // of its judgement in this exchange, from -1 to 1
} Paddle;

typedef enum { PONG_CHOOSING, PONG_SERVING, PONG_RALLY, PONG_OVER } PongPhase;

typedef struct {
    Referee referee;
    PongPhase phase;
    Paddle paddles[SIDES];
    Side receiver;
    double serve_speed, pace; // the ball's speed at first, and now
    double due;               // when the serve comes, or a rally that nobody can reach is let
    int returns;              // in this rally
    int lets;
} PongGame;

extern const Rules pong_rules;

// The world's level must be a Pong court. Free the game with pong_rules.free.
PongGame *pong_new(const World *world, uint64_t seed);

static inline const Mover *pong_mover(const PongGame *game, const Paddle *paddle) {
    return &game->referee.level->movers.items[paddle->mover];
}

// The place that puts a paddle level with a point; it may be out of range.
static inline double pong_place_at(const PongGame *game, const Paddle *paddle, Vec point) {
    return vec_dot(vec_sub(point, paddle->middle), pong_mover(game, paddle)->axis);
}

// How far a point is in front of the line that a paddle's middle moves on.
static inline double pong_lead(const Paddle *paddle, Vec point) {
    return vec_dot(vec_sub(point, paddle->middle), paddle->facing);
}
