// The walk of a ball's centre from triangle to triangle. Nothing else ever moves a ball, and
// it never crosses a closed edge.
#pragma once

#include "sim/state.h"

typedef enum {
    WALK_DONE,    // the limit came first
    WALK_CROSSED, // into the cursor's triangle, which is MESH_NONE outside the frame
    WALK_HIT,
} WalkResult;

static inline Cursor walk_start(const Body *body) {
    return (Cursor){.triangle = body->triangle};
}

// Takes one step, if there is one by `limit`.
WalkResult walk_step(const Sim *sim, const Body *body, Cursor *cursor, double limit, Contact *hit);
// Brings a stop forward to the first wall or change of region, and sets its triangle.
void walk_plan(const Sim *sim, const Body *body, Stop *stop);
uint32_t walk_triangle_at(const Sim *sim, const Body *body, double delay);
// The triangle that a ball starts in. On a wall, that is on the side that it is heading for.
uint32_t walk_first_triangle(const Sim *sim, Vec position, Vec velocity, uint32_t near);

// ---- vertex.c ----

// What becomes of a point that runs into the origin of `edge`, in that edge's triangle. It goes
// on, or hits something, in the triangle that is set.
WalkResult vertex_meet(const Sim *sim, uint32_t edge, Vec velocity, uint32_t *triangle,
                       Contact *hit);
// The closed half-edge that follows this one on the same side, at its end or at its origin.
uint32_t vertex_next_face(const Sim *sim, uint32_t edge, bool at_end);
