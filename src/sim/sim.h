// Balls moving through a world. No I/O and no clock: the same changes at the same simulated
// times give the same bits, however the run is cut into calls.
#pragma once

#include "sim/event.h"
#include "sim/world.h"

typedef struct Sim Sim;

// Starts the level's balls at time 0, copies numbered consecutively. The world must outlive it.
Sim *sim_new(const World *world);
// An independent twin, for previews, searches and checkpoints.
Sim *sim_clone(const Sim *sim);
void sim_free(Sim *sim);
// The memory that a clone takes, in bytes.
size_t sim_bytes(const Sim *sim);

// ---- Running ----

// Advances to the next event no later than `until` and returns true. With none, advances to
// `until` (unless that is INFINITY) and returns false. The work of one call is bounded.
bool sim_next(Sim *sim, double until, Event *event);
// As sim_next, with a game's say in each bounce.
bool sim_next_hooked(Sim *sim, double until, const BounceHook *hook, Event *event);
// The same run with no events reported, and much faster. Stops at `until`, when sim_bounces()
// reaches `bounces`, or when no ball moves. Returns false if it stopped early instead, after a
// long spell with no bounce; it may be called again.
bool sim_skip(Sim *sim, double until, uint64_t bounces, int threads);
// The same on one thread, and almost as fast, for an observer. Several balls are run quickly only
// up to a time, with `bounces` at UINT64_MAX.
bool sim_observe(Sim *sim, double until, uint64_t bounces, const Observer *observer);
// How many events with no bounce among them make that long spell.
uint64_t sim_patience(const Sim *sim);
// Whether the plainest flights take quicker ways to the same result, as they do at first.
void sim_use_shortcuts(Sim *sim, bool use);
// Whether sim_next reports EVENT_CROSS. It never changes the motion.
void sim_report_crossings(Sim *sim, bool report);

// ---- Looking ----

typedef struct {
    BallState state;
    Vec position, velocity, acceleration; // at sim_time()
    double radius, mass, inertia;
    double spin, angle;  // of a disc: degrees a second, and the degrees that it has turned
    const Points *shape; // NULL for a point or disc; lasts until balls are added
    double distance_left;
    double since; // when its present leg began: for a resting ball, when it stopped
    uint64_t bounces;
    int zone;
} BallView;

const World *sim_world(const Sim *sim);
double sim_time(const Sim *sim);
// Bounces, corners and collisions so far.
uint64_t sim_bounces(const Sim *sim);
// Whether any ball moves, or may yet be moved.
bool sim_is_moving(const Sim *sim);
// Whether any two balls can collide.
bool sim_has_collisions(const Sim *sim);
Physics sim_physics(const Sim *sim);
// Removed balls keep their numbers, until sim_add_ball reuses them.
int sim_ball_count(const Sim *sim);
BallView sim_ball(const Sim *sim, int ball);
// Whether it lies on other balls or a mover, where a clock and not its own legs moves it.
bool sim_ball_is_clustered(const Sim *sim, int ball);
// Only the position: cheap enough for every ball in every frame.
Vec sim_ball_position(const Sim *sim, int ball);
// The triangle that the ball's centre is in; MESH_NONE outside the frame.
uint32_t sim_ball_triangle(const Sim *sim, int ball);
// Seconds until the ball, left alone, meets a wall; INFINITY if it does not, or not for long.
double sim_time_to_wall(const Sim *sim, int ball);
// The wall that a ball with this position and body would overlap, or NO_INDEX.
int sim_overlapped_wall(const Sim *sim, const BallDef *ball);
// The same for movers.
int sim_overlapped_mover(const Sim *sim, const BallDef *ball);
// Another disc that this disc overlaps now, or NO_INDEX.
int sim_overlapped_ball(const Sim *sim, int ball);

bool sim_wall_is_open(const Sim *sim, int wall);
// A mover's place now: see Mover.
double sim_mover_place(const Sim *sim, int mover);
// Where a point of the mover's outline is now.
Vec sim_mover_point(const Sim *sim, int mover, Vec point);

// ---- Changing, at sim_time(). Those that can fail change nothing when they do. ----

void sim_set_physics(Sim *sim, Physics physics);
// Also restarts a ball that a stop wall or its `distance` has halted.
void sim_set_velocity(Sim *sim, int ball, Vec velocity);
// In degrees a second. Fails for a point or shape.
bool sim_set_spin(Sim *sim, int ball, double spin);
// Fails where the ball would overlap a wall, mover or disc. Revives an exited or removed ball.
bool sim_place_ball(Sim *sim, int ball, Vec position, Vec velocity);
// Fails for a shape, where the disc would overlap anything, or if it is wider than the level.
bool sim_set_radius(Sim *sim, int ball, double radius);
// Adds one ball, ignoring `copies`; its shape's points must outlive the simulation. Returns its
// number, or NO_INDEX where it does not fit.
int sim_add_ball(Sim *sim, const BallDef *ball);
void sim_remove_ball(Sim *sim, int ball);
// Opens or closes a switchable wall. Closing fails while a ball is in the way.
bool sim_open_wall(Sim *sim, int wall, bool open);
// Sends a mover towards a place, within its range, at a speed. It waits while that would
// squeeze a ball.
void sim_drive_mover(Sim *sim, int mover, double place, double speed);
