// The inside of a Sim. Private to sim/.
//
// A ball's motion is a chain of legs. When a leg begins, its end is planned against the walls.
// Discs and movers may cut it short. Some words that the engine uses throughout:
//
//   rim      a disc's spin, as the speed of its edge, counter-clockwise
//   seam     the line between two zones
//   hop      how high a bounce would rise; one that is too low is a lasting contact
//   cluster  balls in lasting contact, which a clock moves from tick to tick
//   member   a ball of a cluster that is awake; its leg up to the next tick is a ride
//   island   members that touch in one tick, directly or through others
//   hold     a member's contact with a wall or mover; a link is one with another member
#pragma once

#include "sim/contact/contact.h"
#include "sim/crowd/cluster_state.h"
#include "sim/crowd/lattice.h"
#include "sim/run/queue.h"

typedef struct Sim Sim;

typedef enum {
    END_NEVER,
    END_FORCES,   // the forces on it need working out again
    END_HIT,      // it meets the body's `contact`, and nothing else
    END_CORNER,   // the same, at a corner that turns a point back
    END_TOUCH,    // it meets that contact, and perhaps more
    END_REGION,   // it enters or leaves a zone or the frame
    END_REST,     // due at once, as are the next two
    END_CLUSTER,  // only the clusters' solver can tell how it goes on
    END_EXIT,     // it cannot return, though the leg goes on for ever
    END_DISTANCE, // it has gone its `distance`
    END_TICK,     // of the clusters' clock
} EndKind;

static inline bool is_hit(EndKind kind) {
    return kind >= END_HIT && kind <= END_TOUCH;
}

typedef struct {
    double delay;
    EndKind kind;
    uint32_t triangle;
} LegEnd;

// A place along the walk of one leg.
typedef struct {
    double time;
    double vertex_time; // when it last passed a vertex
    uint32_t triangle;
} Cursor;

// The next meeting with another disc or with a mover.
typedef struct {
    double time;
    int with;         // NO_INDEX if that is only a time to look again
    uint32_t version; // the other disc's leg
} Meeting;

// A disc's place in the grid.
typedef struct {
    int cell; // NO_INDEX if it collides with nothing
    int column, row;
    int8_t across, up; // the step to its next cell
    double leave_time;
} Slot;

// What the schedule knows of a ball.
typedef struct {
    Slot slot;
    Meeting disc, mover;
    Cursor crossing; // the next one to report
    bool counted;    // among the moving
    bool watching;   // a member of a cluster is near, so it looks again at each tick
} Agenda;

// How a disc turns during a leg.
typedef struct {
    double angle; // in radians
    double rim, rate;
    double until; // the rate holds this long
} Turning;

// What a ball is made of.
typedef struct {
    double reach; // how far its outline is from its centre, at most; 0 for a point
    double mass, inertia;
    Points shape; // empty for a point or disc; the points are borrowed
    Vec origin;   // from the middle of a shape, which is what walks the mesh, to its `position`
    bool is_copy; // a copy: other balls pass through it
} Build;

// A slide along a curve. Its speed follows from the work done, so no error adds up.
typedef struct {
    Vec weight;  // the part of gravity that drives it
    double push; // all else that does, along perp(normal)
    double rate; // the mean of the two along the leg, which gives its timing
    bool rolls;
} CurveSlide;

typedef struct {
    // The leg.
    Path path;
    double start;
    double radius;
    LegEnd end;
    BallState state;
    uint32_t version; // counts its legs
    bool curving;     // it follows `curve_slide`, and `path` holds only at the start
    bool clustered;   // it lies on other balls or a mover: awake if it slides, or else asleep
    bool in_heap;     // it is clustered, among very many, below restitution 1
    bool queued;      // it is due at some time
    int member;       // its place among the awake members, or NO_INDEX
    Agenda agenda;
    // A member goes straight at its mean velocity. Its true one is greater by excess + gain *
    // delay.
    Vec excess, gain;
    Contact contact; // what it slides on; in flight, what it is about to meet
    Turning turning;
    CurveSlide curve_slide;

    // Where it is.
    uint32_t triangle;
    uint32_t entry; // the edge that a point has just bounced off, or MESH_NONE
    int zone;
    Vec side; // back along its path; decides its side of a wall that it lies exactly on

    Build build;
    double distance_left;
    uint64_t bounces;
    bool pinned;       // by a stop wall or its distance
    bool has_left;     // its exit has been reported
    bool airborne;     // it has flown or bounced since it last slid
    bool flew_in;      // its last leg was a flight, well over the join distance long
    uint8_t idle_legs; // legs in a row that got nowhere
    int next_asleep;   // a sleeping cluster is a ring
} Body;

typedef struct {
    double place, start, speed; // place(t) = place + speed * (t - start)
    double target, pace;        // where it is told to go, and how fast
    double change;              // when it arrives, or tries again after a stall
    int blocker;                // the ball that has stalled it, or NO_INDEX
    bool jammed;                // by the whole of that ball's cluster
} MoverState;

// The discs before and after one in its cell.
typedef struct {
    int previous, next;
} Chain;

typedef struct {
    ARRAY(int) cells;    // the first disc in each; empty with fewer than two discs
    ARRAY(Chain) chains; // for each ball
    ARRAY(int) found;    // room for a list of all
    Lattice lattice;
    size_t discs;
    size_t scans;        // since the lattice was last checked against them
    double least_margin; // of a member
} Grid;

typedef struct Scratch Scratch;

struct Sim {
    const World *world;
    double time;
    uint64_t bounces;
    size_t moving; // balls that fly or slide
    Physics physics;
    bool crossings, shortcuts;
    ARRAY(Body) bodies;
    ARRAY(MoverState) movers;
    ARRAY(bool) open; // one for each wall; empty until one is opened
    Queue queue, mover_queue;
    Grid grid;
    Clusters clusters;
    ARRAY(Event) pending; // what has happened at this instant, to be reported one by one
    size_t reported;
    Scratch *scratch;       // room to work in, which holds nothing between events
    const BounceHook *hook; // during a call that has one
};

// ---- Walls ----

static inline bool sim_is_open(const Sim *sim, int wall) {
    return sim->open.count && sim->open.items[wall];
}

// Whether a half-edge stops what comes from its triangle.
static inline bool sim_is_closed(const Sim *sim, uint32_t edge) {
    if (sim->world->mesh.edges[edge].segment == MESH_NONE)
        return false;
    const WallSegment *segment = world_segment(sim->world, edge);
    return segment->blocks && !sim_is_open(sim, segment->wall) &&
           (!segment->one_way || world_edge_is_left(sim->world, edge));
}

// Whether a wall's curve stops what comes from outside it, if `side` is 1, or from inside, if -1.
static inline bool sim_curve_is_closed(const Sim *sim, const OutlineCurve *curve, double side) {
    return curve->wall != NO_INDEX && !sim_is_open(sim, curve->wall) &&
           (!sim->world->def.walls.items[curve->wall].one_way || curve->clockwise == (side > 0));
}

// With what it takes from the level filled in. A seam is smooth and dead.
static inline Material sim_material(const Sim *sim, const Contact *contact) {
    const WorldDef *def = &sim->world->def;
    if (contact->touch == TOUCH_BALL)
        return (Material){.restitution = sim->physics.restitution, .grip = sim->physics.grip};
    if (contact->wall == NO_INDEX && contact->mover == NO_INDEX)
        return (Material){0};
    Material material = contact->wall != NO_INDEX ? def->walls.items[contact->wall].material
                                                  : def->movers.items[contact->mover].material;
    material.restitution =
        material.own_restitution ? material.restitution : sim->physics.restitution;
    material.grip = material.own_grip ? material.grip : sim->physics.grip;
    return material;
}

static inline bool sim_is_stop(const Sim *sim, const Contact *contact) {
    return contact->wall != NO_INDEX && sim->world->def.walls.items[contact->wall].stop;
}

static inline Physics sim_zone_physics(const Sim *sim, int zone) {
    Physics physics = sim->physics;
    if (zone != NO_INDEX) {
        const ZoneDef *own = &sim->world->def.zones.items[zone];
        physics.gravity = own->own_gravity ? own->gravity : physics.gravity;
        physics.friction = own->own_friction ? own->friction : physics.friction;
    }
    return physics;
}

// ---- Balls ----

static inline Physics body_physics(const Sim *sim, const Body *body) {
    return sim_zone_physics(sim, body->zone);
}

static inline int body_number(const Sim *sim, const Body *body) {
    return (int)(body - sim->bodies.items);
}

static inline bool body_is_moving(const Body *body) {
    return body->state == BALL_FLYING || body->state == BALL_SLIDING;
}

static inline void body_leave_cluster(Body *body) {
    body->clustered = body->in_heap = false;
}

static inline bool body_is_member(const Body *body) {
    return body->clustered & (body->state == BALL_SLIDING);
}

// Whether a ball collides with others of its kind.
static inline bool body_collides(const Body *body) {
    return body->radius > 0 && !body->build.is_copy && body->state != BALL_REMOVED;
}

// The length that its lasting contacts are measured by. A point has none of its own, and gets about
// that of a dot on the screen.
static inline double body_contact_length(const Sim *sim, const Body *body) {
    return body_collides(body) ? body->radius : greater(body->build.reach, 4e-3 * sim->world->size);
}

// How deep it may graze a curve.
static inline double body_slack(const Sim *sim, const Body *body) {
    const Tolerances *tolerance = &sim->world->tolerance;
    return body->build.reach > 0 ? greater(tolerance->slack, tolerance->skin / 4)
                                 : tolerance->skin / 4;
}

// A corner of a shape, as an offset from the point that walks.
static inline Vec body_corner(const Body *body, size_t index) {
    const Points *shape = &body->build.shape;
    return vec_add(shape->items[index % shape->count], body->build.origin);
}

// How far into its leg a ball is at a time. Never past the end, whatever the clock's rounding.
static inline double body_elapsed(const Body *body, double time) {
    return clamp(time - body->start, 0, body->end.delay);
}

static inline void body_take_true_velocity(Body *body, double delay) {
    body->path.velocity = vec_add(body->path.velocity, vec_along(body->excess, body->gain, delay));
    body->excess = body->gain = vec(0, 0);
}

// In ball/curving.c.
Path curving_path(const Sim *sim, const Body *body, double delay);

// Its motion from so far into its leg.
static inline Path body_path_after(const Sim *sim, const Body *body, double delay) {
    return body->curving ? curving_path(sim, body, delay) : path_from(&body->path, delay);
}

static inline Path body_path_at(const Sim *sim, const Body *body, double time) {
    return body_path_after(sim, body, body_elapsed(body, time));
}
