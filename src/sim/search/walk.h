// The walk of a ball's centre from triangle to triangle. Nothing else ever moves a ball, and
// it never crosses a closed edge.
#pragma once

#include "sim/state.h"

typedef enum {
    WALK_DONE,    // the limit came first
    WALK_CROSSED, // into the cursor's triangle, which is MESH_NONE outside the frame
    WALK_HIT,
    WALK_CORNER,
    WALK_JUNCTION, // of a wall and a curve
} WalkResult;

static inline Cursor walk_start(const Body *body) {
    return (Cursor){.triangle = body->triangle};
}

// Takes one step, if there is one by `limit`. Sets the edge of `hit` to the one that it crosses,
// or to MESH_NONE at a vertex or the frame.
WalkResult walk_step(const Sim *sim, const Body *body, Cursor *cursor, double limit, Contact *hit);
// Brings a leg's end forward to the first change of region, or to the first wall that the centre
// meets, and sets its triangle. Returns when it came into that.
double walk_plan(const Sim *sim, const Body *body, LegEnd *end, Contact *hit);
uint32_t walk_triangle_at(const Sim *sim, const Body *body, double delay);
// The triangle that a ball starts in. On a wall, that is on the side that `side` points to.
uint32_t walk_first_triangle(const Sim *sim, Vec position, Vec side, uint32_t near);

// Whether a ball moves next to nothing between two times of its leg.
static inline bool is_same_instant(const Sim *sim, const Body *body, double early, double late) {
    double speed = vec_length(path_velocity(&body->path, early)), apart = fabs(late - early);
    return (speed + vec_length(body->path.acceleration) * apart) * apart <=
           sim->world->tolerance.touch;
}

// ---- vertex.c ----

// The fan of triangles about a vertex, between two closed half-edges.
typedef struct {
    uint32_t out, in; // counter-clockwise, from one that leaves the vertex to one that comes to it
    uint32_t ahead;   // the triangle that holds a direction, or MESH_NONE
} Sector;

// The sector about the origin of `edge` that holds the edge's triangle. With no wall there, `out`
// is open.
Sector vertex_sector(const Sim *sim, uint32_t edge, Vec direction);
// What becomes of a point that runs into the origin of `edge`, in that edge's triangle. It goes
// on, or hits something, in the triangle that is set.
WalkResult vertex_meet(const Sim *sim, uint32_t edge, Vec velocity, uint32_t *triangle,
                       Contact *hit);
