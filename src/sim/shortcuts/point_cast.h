// A quick search for the first wall that a point in straight flight meets, in a world with curves.
//
// It leaves each triangle by the edge whose ends lie to either side of its line, and tries the
// curves on the way by their closed form. Whatever is close to a vertex, a tie or a graze is left
// to the full walk.
#pragma once

#include "sim/search/curve.h"

typedef struct {
    double delay;
    uint32_t triangle;
    uint32_t index; // of the curve or the half-edge
    double side;    // of the curve; 0 for an edge
} PointHit;

typedef struct {
    Vec position, velocity;
    double margin;     // a length, times the speed
    uint32_t tried[2]; // the last curves
    PointHit hit;
} PointCast;

static inline bool point_can_cast(const Sim *sim, const Body *body) {
    const World *world = sim->world;
    return world->curve_count && !world->has_curved_zones && !world->has_one_way &&
           !sim->open.count && body->triangle != MESH_NONE && !vec_is_zero(body->path.velocity);
}

// How far a place is to the left of the line, times the speed.
static ALWAYS_INLINE double cast_side(const PointCast *cast, Vec place) {
    return vec_cross(cast->velocity, vec_sub(place, cast->position));
}

static ALWAYS_INLINE bool cast_try_curves(const World *world, PointCast *cast, uint32_t triangle) {
    for (CurveList list = world_curves_in(world, triangle); list.next < list.end; list.next++) {
        uint32_t index = *list.next;
        if (index == cast->tried[0] || index == cast->tried[1] || index == cast->hit.index)
            continue;
        cast->tried[1] = cast->tried[0];
        cast->tried[0] = index;
        const Curve *curve = &world->curves[index].curve;
        double first = cast_side(cast, curve->ends[0]), last = cast_side(cast, curve->ends[1]),
               apex = cast_side(cast, curve->apex), side;
        if (greater(lesser(lesser(first, last), apex), -greater(greater(first, last), apex)) >
            cast->margin)
            continue;
        // From inside, the one place where the line comes in through the curve lies behind.
        if (lesser(first, -last) > cast->margin &&
            curve_level(curve, cast->position) < -world->tolerance.skin / 2)
            continue;
        double delay = ray_meets_curve(curve, cast->position, cast->velocity, world->tolerance.skin,
                                       &world->tolerance, &side);
        if (delay == INFINITY)
            continue;
        if (!(fabs(delay - cast->hit.delay) * vec_square(cast->velocity) > cast->margin))
            return false;
        if (delay < cast->hit.delay)
            cast->hit = (PointHit){delay, 0, index, side};
    }
    return true;
}

// With the arithmetic of the full walk, so as to give the same bits.
static ALWAYS_INLINE bool cast_end_at_edge(const World *world, PointCast *cast, uint32_t edge) {
    Vec normal = world_wall_normal(world, edge);
    double delay =
        world_edge_gap(world, edge, normal, cast->position) / -vec_dot(cast->velocity, normal);
    cast->hit = (PointHit){delay, edge / 3, edge, 0};
    const WallSegment *segment = world_segment(world, edge);
    return segment->blocks && segment->kind == SEGMENT_STRAIGHT &&
           !world_edge_is_bent(world, edge) && delay * vec_square(cast->velocity) > cast->margin &&
           leads_into(cast->velocity, vec_dot(cast->velocity, normal));
}

// False if unsure. The speed need be right only to rounding.
static ALWAYS_INLINE bool point_cast(const World *world, uint32_t triangle, Vec position,
                                     Vec velocity, double speed, PointHit *hit) {
    const Mesh *mesh = &world->mesh;
    double margin = 4 * world->tolerance.touch * speed;
    PointCast cast = {
        position, velocity, margin, {MESH_NONE, MESH_NONE}, {INFINITY, 0, MESH_NONE, 0}};
    uint32_t edge = 3 * triangle;
    double a = cast_side(&cast, mesh_from(mesh, edge)),
           b = cast_side(&cast, mesh_from(mesh, edge + 1)),
           c = cast_side(&cast, mesh_from(mesh, edge + 2));
    if (lesser(lesser(fabs(a), fabs(b)), fabs(c)) <= margin ||
        ((a < 0) == (b < 0) && (b < 0) == (c < 0)))
        return false;
    edge += (uint32_t)((b < 0) > (c < 0)) + 2 * (uint32_t)((c < 0) > (a < 0));
    while (world->behind_curves[edge / 3] || cast_try_curves(world, &cast, edge / 3)) {
        HalfEdge half = mesh->edges[edge];
        if (cast.hit.delay < INFINITY) {
            Vec along = world_edge_vector(world, edge);
            double inside = vec_cross(along, vec_sub(vec_along(position, velocity, cast.hit.delay),
                                                     mesh_from(mesh, edge)));
            if (fabs(inside) <= 4 * world->tolerance.touch * (fabs(along.x) + fabs(along.y)))
                return false;
            *hit = cast.hit;
            hit->triangle = edge / 3;
            if (inside > 0)
                return true;
        }
        if (half.segment != MESH_NONE &&
            (world->segments[half.segment].kind != SEGMENT_CHORD || world->zones)) {
            bool sure = cast_end_at_edge(world, &cast, edge);
            *hit = cast.hit;
            return sure;
        }
        if (half.twin == MESH_NONE)
            return false;
        uint32_t back = mesh_previous(half.twin);
        double side = cast_side(&cast, mesh_from(mesh, back));
        if (fabs(side) <= margin)
            return false;
        edge = side < 0 ? back : mesh_next(half.twin);
    }
    return false;
}
