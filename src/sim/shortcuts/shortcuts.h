// Quicker ways to the same bits, for the plainest flights. Each applies only to the case that it
// names, and gives up near any tie. sim_use_shortcuts turns them all off.
#pragma once

#include "sim/shortcuts/disc_cast.h"
#include "sim/shortcuts/point_cast.h"
#include "sim/shortcuts/portal.h"

// For a point that flies straight on from a wall.
static inline bool plan_by_portals(const Sim *sim, const Body *body, LegEnd *end, Contact *hit) {
    const Path *path = &body->path;
    const Portal *portal = portal_of(sim->world, body->entry);
    if (!portal)
        return false;
    const Portals *portals = world_portals(sim->world);
    Ray ray = ray_new(portals, path->position, path->velocity, ray_scale(path->velocity));
    const Face *face = ray_cast(portals, ray, portal);
    if (!face || face->kind == FACE_OTHER)
        return false;
    double time = face_time(face, path->position, path->velocity);
    if (!(time > 0 && time <= end->delay))
        return false;
    *hit = edge_contact(sim->world, face->edge, path_point(path, time), face->normal, TOUCH_FACE);
    *end = (LegEnd){time, END_HIT, face->edge / 3};
    return true;
}

// The same among curves.
static inline bool plan_by_cast(const Sim *sim, const Body *body, LegEnd *end, Contact *contact) {
    const World *world = sim->world;
    const Path *path = &body->path;
    PointHit hit;
    if (!point_cast(world, body->triangle, path->position, path->velocity,
                    vec_length(path->velocity), &hit) ||
        hit.delay > end->delay)
        return false;
    Vec point = path_point(path, hit.delay);
    *contact = hit.side != 0
                   ? curve_contact(world, hit.index, point, hit.side, world->tolerance.skin)
                   : face_contact(world, hit.index, point);
    *end = (LegEnd){hit.delay, END_HIT, hit.triangle};
    return true;
}

// Ends a flight at its first wall. False if the full search must.
static inline bool shortcut_plan(const Sim *sim, const Body *body, LegEnd *end, Contact *hit) {
    if (!vec_is_zero(body->path.acceleration))
        return false;
    if (body->build.reach == 0)
        return (point_can_cast(sim, body) ? plan_by_cast : plan_by_portals)(sim, body, end, hit);
    return end->delay == INFINITY && disc_can_cast(sim, body) &&
           disc_cast(sim, body->triangle, body->path.position, body->path.velocity,
                     vec_length(body->path.velocity), body->radius, end, hit);
}
