// A paddle, in Pong or an arcade game: its measurements, and the ways to move it. Directions are 1
// for up the screen (or to the right, for a paddle that lies across it) and -1 for down.
#pragma once

#include "level/world.h"

// Who plays a paddle.
typedef enum { PONG_HUMAN, PONG_EASY, PONG_FAIR, PONG_HARD } PongPlayer;

typedef struct {
    int number; // among the level's movers
    const Mover *mover;
    Vec middle;   // at place 0
    Vec facing;   // of length 1, into the court
    double reach; // along its axis, from its middle to that of a ball which just touches its end
    double depth; // the same, towards the court

    double target; // the place that it is bound for
    bool easing;   // it slows as it gets there
    double tapped_at;

    PongPlayer player;
    int points;
    double look_at; // when the computer next looks at the ball
    double error;   // of its judgement in this exchange, from -1 to 1
} Paddle;

Paddle paddle_measure(const Level *level, MoverRole role);

// Towards a place, at a share of its full speed.
void paddle_send(Paddle *paddle, Sim *sim, double place, double share);
// On and on in a direction; 0 stops it.
void paddle_move(Paddle *paddle, Sim *sim, double direction);
// Adds steps to its way, for keys whose release is not reported. Repeats keep it at full speed, and
// a step eases off so slowly that it lasts until the first repeat. It needs paddle_ease many times
// a second.
void paddle_tap(Paddle *paddle, Sim *sim, double steps);
void paddle_ease(const Paddle *paddle, Sim *sim);

// The direction in which it sends back a ball: square to it from its middle, and `widest` degrees
// aside from its very end.
Vec paddle_return(const Paddle *paddle, const Sim *sim, Vec ball, double widest);

// The place that puts it level with a point; it may be out of range.
static inline double paddle_place_at(const Paddle *paddle, Vec point) {
    return vec_dot(vec_sub(point, paddle->middle), paddle->mover->axis);
}

// How far a point is in front of the line that its middle moves on.
static inline double paddle_lead(const Paddle *paddle, Vec point) {
    return vec_dot(vec_sub(point, paddle->middle), paddle->facing);
}
