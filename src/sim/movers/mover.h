// Flippers, paddles and moving obstacles. They are not in the mesh: they change a ball's velocity
// and never its position, so they cannot push it through a wall.
#pragma once

#include "sim/state.h"

// A mover at one instant.
typedef struct {
    const MoverDef *mover;
    Vec turn, shift; // a point is turned about the pivot, or shifted
    double spin;     // radians a second
    Vec velocity;    // of a mover that slides
} Pose;

// ---- drift.c: how movers move ----

void drift_start(Sim *sim, int mover);
double drift_place(const Drift *drift, double time);
Pose drift_pose(const Sim *sim, int mover, double time);
Vec pose_point(const Pose *pose, Vec point);
// The velocity of the mover, were it solid at this place.
Vec pose_velocity(const Pose *pose, Vec place);
// The mover whose speed changes first, or NO_INDEX.
int drift_first_due(const Sim *sim);
// Arrives, turns back, or tries again after a stall.
void drift_change(Sim *sim, int mover);
// Stops a mover until the ball is out of the way.
void drift_stall(Sim *sim, int mover, const Body *blocker);

// ---- mover.c: balls against movers ----

// A time before which the ball's piece stays out of a mover's range.
double mover_soonest(const Sim *sim, const Body *body, int mover);
// Sets the ball's next meeting with a mover, which may be only a time to look again.
void mover_predict(const Sim *sim, Body *body);
// Bounces the ball if it touches the mover that it was to meet. False if it does not yet.
bool mover_hit(Sim *sim, Body *body, Event *event);
// A mover that a ball at the start of its piece overlaps, or NO_INDEX.
int mover_overlap(const Sim *sim, const Body *body);
// How near its last bounce a ball must be, for a mover to be squeezing it.
double mover_squeeze_room(const Sim *sim, const Body *body);
