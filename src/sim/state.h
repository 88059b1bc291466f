// The inside of a Sim. Private to sim/.
//
// A ball's motion is a chain of pieces, each at constant acceleration. When a piece begins, its
// end is planned against the walls. Discs and movers may cut it short.
#pragma once

#include "geom/path.h"
#include "sim/run/queue.h"
#include "sim/search/contact.h"
#include "sim/sim.h"

typedef enum {
    STOP_NEVER,
    STOP_CLOCK,       // the acceleration needs working out again
    STOP_WALL,        // it meets `contact`
    STOP_LAND,        // it settles on `contact`
    STOP_SUPPORT_END, // it slides off the end of its support
    STOP_REGION,      // it enters or leaves a zone or the frame
    STOP_HALT,        // friction has taken all of its speed
    STOP_REST,
    STOP_SPENT, // it has gone its `distance`
    STOP_EXIT,  // it cannot return; due at once, though the piece goes on for ever
} StopKind;

// How a piece ends.
typedef struct {
    double delay;
    StopKind kind;
    uint32_t triangle;
    Contact contact;
} Stop;

// A place along the walk of one piece.
typedef struct {
    double time;
    double vertex_time; // when it last passed a vertex
    uint32_t triangle;
} Cursor;

// The next meeting with another disc or with a mover.
typedef struct {
    double time;
    int with;         // NO_INDEX with nothing in sight
    uint32_t version; // the other disc's piece
} Meeting;

// A disc's place in the grid.
typedef struct {
    int cell; // NO_INDEX if it collides with nothing
    int previous, next;
    int next_cell;
    double leave_time;
} Slot;

// What is known of a disc that is being jostled.
typedef struct {
    Vec anchor;      // where it has stayed
    double since;    // the time of its first collision there
    unsigned knocks; // collisions there
    unsigned streak; // collisions in a row with next to no travel between them
    bool leaned_on;  // a neighbour fell asleep against it
} Jostle;

typedef struct {
    Path path;
    double start; // the time at which the piece began
    double radius;
    Slot slot;
    BallState state;
    uint32_t version; // counts its pieces
    Stop stop;

    uint32_t triangle; // at the start of the piece
    uint32_t entry;    // the edge that a point has just bounced off, or MESH_NONE
    int zone;
    Contact support; // while it slides

    Points shape; // empty for a point or disc; the points are borrowed
    Vec anchor;   // from the middle of a shape, which is what walks the mesh, to its `position`
    double reach; // how far its outline is from its centre, at most; 0 for a point
    double mass, distance_left;
    uint64_t bounces;
    bool ghost;    // a copy: other balls pass through it
    bool pinned;   // by a stop wall or its distance
    bool asleep;   // at rest on other discs or a mover
    bool has_left; // its exit has been reported

    double grounded;       // when it last had a support
    double stride;         // roughly how long its last piece was
    double travel;         // roughly how far it has gone since its last collision
    unsigned stalls;       // pieces in a row that got nowhere
    unsigned jams;         // collisions in a row that got nowhere
    Vec pushed, pushed_at; // the normal of its last bounce, and where it was then

    Vec glide; // the way that it last went along a slot

    Meeting disc, mover;
    Jostle jostle;
    Cursor crossing; // the next one to report
} Body;

typedef struct {
    double place, start, speed; // place(t) = place + speed * (t - start)
    double target, pace;        // where it is told to go, and how fast
    double change;              // when it arrives, or tries again after a stall
    int blocker;                // the ball that has stalled it, or NO_INDEX
    Vec blocked_at;
    Box range; // round all that it ever covers
} Drift;

typedef struct {
    ARRAY(int) cells; // the first disc in each; empty with fewer than two discs
    int columns, rows;
    Vec origin;
    double cell_size;
} Grid;

struct Sim {
    const World *world;
    double time;
    uint64_t bounces;
    size_t moving; // balls that fly or slide
    Physics physics;
    bool crossings;
    ARRAY(Body) bodies;
    ARRAY(Drift) drifts; // one for each mover
    ARRAY(bool) open;    // one for each wall; empty until one is opened
    Queue queue;
    Grid grid;
};

// The wall that blocks a half-edge now, or NO_INDEX.
static inline int sim_blocking_wall(const Sim *sim, uint32_t edge) {
    if (sim->world->mesh.edges[edge].segment == MESH_NONE)
        return NO_INDEX;
    int wall = world_piece(sim->world, edge)->wall;
    return wall != NO_INDEX && sim->open.count && sim->open.items[wall] ? NO_INDEX : wall;
}

static inline bool sim_is_closed(const Sim *sim, uint32_t edge) {
    return sim_blocking_wall(sim, edge) != NO_INDEX;
}

static inline double sim_join(const Sim *sim) {
    return sim->world->mesh.join;
}

// A hop lower than this is no bounce.
static inline double sim_least_hop(const Sim *sim) {
    return 1e-8 * sim->world->size;
}

static inline double sim_restitution(const Sim *sim, double own) {
    return own == sim->world->def.physics.restitution ? sim->physics.restitution : own;
}

// The gravity and friction where a ball is.
static inline Physics body_physics(const Sim *sim, const Body *body) {
    if (body->zone == NO_INDEX)
        return sim->physics;
    const ZoneDef *zone = &sim->world->def.zones.items[body->zone];
    return (Physics){zone->gravity, zone->friction, sim->physics.restitution, 0};
}

static inline int body_number(const Sim *sim, const Body *body) {
    return (int)(body - sim->bodies.items);
}

static inline bool body_is_moving(const Body *body) {
    return body->state == BALL_FLYING || body->state == BALL_SLIDING;
}

// A corner of a shape, as an offset from the point that walks.
static inline Vec body_corner(const Body *body, size_t index) {
    return vec_add(body->shape.items[index % body->shape.count], body->anchor);
}

// What the level calls the ball's position, so far into its piece.
static inline Vec body_position(const Body *body, double delay) {
    return vec_add(path_point(&body->path, delay), body->anchor);
}

// How far into its piece a ball is at a time. Never past the end, whatever the clock's rounding.
static inline double body_elapsed(const Body *body, double time) {
    return clamp(time - body->start, 0, body->stop.delay);
}

static inline Path body_path_at(const Body *body, double time) {
    return path_from(&body->path, body_elapsed(body, time));
}
