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

// ---- drive.c: how movers move ----

void mover_start(Sim *sim, int mover);
Pose mover_pose(const Sim *sim, int mover, double time);
Vec pose_point(const Pose *pose, Vec point);
// The velocity of the mover, were it solid at this place.
Vec pose_velocity(const Pose *pose, Vec place);
// Arrives, turns back, or tries again after a stall.
void mover_change(Sim *sim, int mover);
// Stops a mover until the ball is out of the way.
void mover_stall(Sim *sim, int mover, const Body *blocker);

// ---- approach.c: balls against movers ----

// Whether a mover that is not still for good may reach a resting ball.
bool movers_may_reach(const Sim *sim, const Body *body);
// How far a ball is from the movers' ranges, up to `range`.
double movers_clearance(const Sim *sim, const Body *body, double range);
// Keeps in the ball's meeting its next with this mover, if that is sooner. That may be only a time
// to look again.
void mover_predict(const Sim *sim, Body *body, int mover);
// Finds that meeting anew, among all movers.
void movers_predict(const Sim *sim, Body *body);
// Whether the ball has just met the mover.
bool mover_is_met(const Sim *sim, const Body *body, int mover);
// Whether it is near enough to be in lasting contact with it.
bool mover_carries(const Sim *sim, const Body *body, int mover);
// The ball's contacts with movers that are within `range` now, but for those hidden behind another.
void movers_gather(const Sim *sim, const Body *body, double range, Contacts *found);
// The velocity of the surface that a contact is with.
Vec contact_velocity(const Sim *sim, const Contact *contact);
// The most that a mover's turning can add to how fast a ball accelerates into it.
double mover_swing(const Sim *sim, const Body *body, int mover);
// A mover that a ball at the start of its leg overlaps, or NO_INDEX.
int mover_overlap(const Sim *sim, const Body *body);

// ---- squeeze.c ----

// Whether a mover at this speed would squeeze the ball against what cannot give way, directly or
// through other balls.
bool mover_would_squeeze(Sim *sim, int mover, double speed, const Body *body);
