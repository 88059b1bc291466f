// A quick way through the open part of a walk, for a line or a parabola.
//
// A path that has entered a triangle between a vertex on its left and one on its right leaves it
// between the third vertex and one of those two. So it is enough to know on which side each vertex
// lies, and no time need be worked out. Near a vertex or a graze, the full step takes over.
#pragma once

#include "geom/path.h"
#include "sim/world/data.h"

// Coordinates in which the path is: left = bend * time^2.
typedef struct {
    Vec origin, velocity;
    Vec clock; // its dot product with an offset is the time at which the path is abreast of that
    double bend;
    double margin, margin_rate; // a side is in doubt below margin + margin_rate * |time|
} PathFrame;

typedef struct {
    double time;
    double left; // how far it is to the left of the path, times the speed
} PathPlace;

static inline PathFrame path_frame(const Path *path, double tolerance) {
    Vec velocity = path->velocity, pull = path->acceleration;
    double turn = vec_cross(velocity, pull);
    Vec across = vec_is_zero(pull) ? velocity : vec_neg(vec_perp(pull));
    double scale = 1 / vec_dot(across, velocity), rate = tolerance * (fabs(pull.x) + fabs(pull.y));
    double margin = tolerance * (fabs(velocity.x) + fabs(velocity.y)) + rate * rate * fabs(scale);
    return (PathFrame){path->position, velocity, vec_scale(across, scale), turn / 2, margin, rate};
}

static ALWAYS_INLINE PathPlace path_place(const PathFrame *frame, Vec point) {
    Vec offset = vec_sub(point, frame->origin);
    double time = vec_dot(frame->clock, offset);
    return (PathPlace){time, vec_cross(frame->velocity, offset) - frame->bend * time * time};
}

static ALWAYS_INLINE double path_doubt(const PathFrame *frame, PathPlace place) {
    return frame->margin + frame->margin_rate * fabs(place.time);
}

// Whether the path keeps clear of the segment between two places on the same side of it.
static ALWAYS_INLINE bool path_is_clear_of(const PathFrame *frame, PathPlace a, PathPlace b) {
    double span = a.time - b.time, bulge = fabs(frame->bend) * span * span / 4;
    return lesser(fabs(a.left), fabs(b.left)) - bulge * (a.left * frame->bend < 0) >
           greater(path_doubt(frame, a), path_doubt(frame, b));
}

typedef struct {
    uint32_t crossed; // the last edge that the path has crossed, or MESH_NONE
    uint32_t exit;    // the next that it meets, or MESH_NONE if that is in doubt
} Stride;

// Follows a path from a triangle for as long as it is sure to cross, before `limit`, an edge that
// lies on no segment into a triangle that holds no curve.
static inline Stride stride_from(const World *world, const Path *path, uint32_t triangle,
                                 double limit) {
    const Mesh *mesh = &world->mesh;
    const PathFrame frame = path_frame(path, world->tolerance.film);
    uint32_t first = 3 * triangle;
    PathPlace corners[3];
    for (uint32_t i = 0; i < 3; i++)
        corners[i] = path_place(&frame, mesh_from(mesh, first + i));
    bool left[] = {corners[0].left > 0, corners[1].left > 0, corners[2].left > 0};
    uint32_t out = (uint32_t)(left[1] < left[2]) + 2 * (uint32_t)(left[2] < left[0]);
    PathPlace ends[] = {corners[out], corners[(out + 1) % 3]}, apex = corners[(out + 2) % 3];
    Stride stride = {MESH_NONE, MESH_NONE};
    if (!(-ends[0].left > path_doubt(&frame, ends[0]) &&
          ends[1].left > path_doubt(&frame, ends[1]) &&
          path_is_clear_of(&frame, apex, ends[apex.left > 0])))
        return stride;
    for (stride.exit = first + out;;) {
        HalfEdge half = mesh->edges[stride.exit];
        if (half.segment != MESH_NONE || half.twin == MESH_NONE ||
            !(greater(ends[0].time, ends[1].time) < limit) ||
            world_has_curves_in(world, half.twin / 3))
            return stride;
        uint32_t sides[] = {mesh_previous(half.twin), mesh_next(half.twin)};
        __builtin_prefetch(mesh->edges + (mesh_twin(mesh, sides[0]) & INT32_MAX));
        __builtin_prefetch(mesh->edges + (mesh_twin(mesh, sides[1]) & INT32_MAX));
        apex = path_place(&frame, mesh_from(mesh, sides[0]));
        size_t side = apex.left > 0;
        if (!path_is_clear_of(&frame, apex, ends[side]))
            return (Stride){stride.exit, MESH_NONE};
        ends[side] = apex;
        stride = (Stride){stride.exit, sides[side]};
    }
}
