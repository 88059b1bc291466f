#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/crowd/cluster.h"
#include "sim/crowd/grid.h"
#include "sim/movers/mover.h"
#include "sim/scratch.h"

// In one tick a ball falls 0.135% of its margin from rest: this is the root of twice that.
static const double FALL_TICK = 0.052;
// It goes this share of its margin at most, so that two without a link cannot meet. In a heap,
// where they seldom come head on, it may go twice as far.
static const double STRIDE = 0.25;
// The most that a mover under it turns in a tick, and that it is turned out of a hollow, in
// radians.
static const double TICK_TURN = 0.02, HOLLOW_TURN = 0.05;

double ride_fall_time(const Member *member) {
    return FALL_TICK * sqrt(member->margin / member->weight);
}

static double longest_tick_on_movers(const Sim *sim, const Member *member) {
    double tick = INFINITY;
    RangeSearch search =
        range_search(&sim->world->mover_ranges, member->position, 2 * member->margin);
    for (int mover; (mover = range_next(&search)) != NO_INDEX;) {
        double speed = fabs(sim->movers.items[mover].speed);
        bool turns = sim->world->def.movers.items[mover].turns;
        tick = lesser(tick, (turns ? degrees(TICK_TURN) : STRIDE * member->margin) / speed);
    }
    return tick;
}

double ride_longest_tick(const Sim *sim, const Member *member, double most) {
    double tick = most,
           stride = STRIDE * member->margin * lesser(cluster_stretch(&sim->clusters), 2);
    if (sim->movers.count && member->clearance < 3 * member->margin)
        tick = lesser(tick, longest_tick_on_movers(sim, member));
    double square = vec_square(member->velocity);
    return square * tick * tick > stride * stride ? stride / sqrt(square) : tick;
}

static void add_hold(Sim *sim, const Body *body, const Member *member, const Contact *contact,
                     double duration, Holds *holds) {
    Vec surface = contact_velocity(sim, contact), relative = vec_sub(body->path.velocity, surface);
    double approach = -vec_dot(relative, contact->normal);
    double swing = contact->mover != NO_INDEX ? mover_swing(sim, body, contact->mover) : 0;
    double weight = member->weight + swing;
    // What it is about to hit is left to the search, and an impact.
    double noise = STRAIGHT_BEND * (vec_length(surface) + vec_length(body->path.velocity));
    if (approach > noise &&
        !is_slower_than_hop(approach, weight, member->contact_length, LASTING_HOP))
        return;
    // It stops short of a mover, whose search would otherwise take its arrival for a hit.
    double gap = contact->mover == NO_INDEX ? contact->gap * (1 - 1e-9)
                                            : contact->gap - 1.5 * sim->world->tolerance.join;
    // In a hollow a straight leg must be a chord. To turn the true velocity too could add energy.
    double along = fabs(vec_cross(contact->normal, relative)) + member->weight * duration;
    double lift = 0.55 * greater(contact->curvature, 0) * along * along * duration;
    lift = lesser(lift, HOLLOW_TURN * along);
    Hold hold = {.member = (uint32_t)body->member,
                 .wall = contact->wall,
                 .mover = contact->mover,
                 .normal = contact->normal,
                 .gap = greater(gap, 0),
                 .grip = sim_material(sim, contact).grip,
                 .speed = vec_length(surface),
                 .rise = vec_dot(surface, contact->normal) + swing * duration / 2,
                 .slip = vec_cross(contact->normal, surface),
                 .lift = lift};
    hold.least = hold.rise - hold.gap / duration;
    array_push(holds, hold);
}

// A disc that is pinned is as hard as a wall.
static void gather_pinned(const Sim *sim, const Body *body, double range, Contacts *found) {
    Found near = grid_find_near(sim, body, body->radius + range);
    for (size_t i = 0; i < near.count; i++) {
        const Body *other = &sim->bodies.items[near.items[i]];
        Vec apart = vec_sub(body->path.position, other->path.position);
        double gap = vec_length(apart) - body->radius - other->radius;
        if (other->pinned)
            contacts_add(found, (Contact){.normal = vec_unit(apart),
                                          .gap = gap,
                                          .wall = NO_INDEX,
                                          .mover = NO_INDEX,
                                          .touch = TOUCH_BALL});
    }
}

void ride_find_holds(Sim *sim, const Body *body, const Member *member, double duration,
                     Holds *holds) {
    double range = 2 * LASTING_HOP * member->contact_length;
    Contacts all, contacts;
    contacts.count = 0;
    bool near = member->clearance - range <= vec_distance(member->position, member->linked_at);
    if (near) {
        gather_walls(sim, body, range, &all);
        contacts_prune(sim, body, &all, &contacts);
    }
    if (member->near_pinned)
        gather_pinned(sim, body, range, &contacts);
    all.count = 0;
    if (near)
        movers_gather(sim, body, range, &all);
    for (int i = 0; i < all.count; i++)
        contacts_add(&contacts, all.items[i]);
    for (int i = 0; i < contacts.count; i++)
        add_hold(sim, body, member, &contacts.items[i], duration, holds);
}

static bool is_allowed(const Hold *holds, size_t count, Vec velocity) {
    for (const Hold *it = holds; it < holds + count; it++)
        if (vec_dot(velocity, it->normal) - it->least <
            -0x1p-49 * (vec_length(velocity) + fabs(it->least)))
            return false;
    return true;
}

// The velocity is on one limit, or where two cross. It is `otherwise` if they leave none that is
// sensible.
static Vec nearest_allowed(const Hold *holds, size_t count, Vec wanted, Vec otherwise) {
    if (is_allowed(holds, count, wanted))
        return wanted;
    Vec best = otherwise;
    double least = vec_length(wanted);
    for (const Hold *it = holds; it < holds + count; it++)
        least += MOVER_STRENGTH * greater(it->least, 0);
    for (const Hold *one = holds; one < holds + count; one++) {
        Vec tangent = vec_perp(one->normal), base = vec_scale(one->normal, one->least);
        for (const Hold *other = one; other < holds + count; other++) {
            double along = other == one ? vec_dot(wanted, tangent)
                                        : (other->least - vec_dot(base, other->normal)) /
                                              vec_dot(tangent, other->normal);
            Vec velocity = vec_along(base, tangent, along);
            if (vec_distance(velocity, wanted) <= least && is_allowed(holds, count, velocity)) {
                least = vec_distance(velocity, wanted);
                best = velocity;
            }
        }
    }
    return best;
}

// Returns the leg's velocity. What the holds take from it, they take from the true one too.
static Vec obey_holds(Body *body, Vec wanted, Hold *holds, size_t count) {
    Vec velocity = nearest_allowed(holds, count, wanted, vec(0, 0));
    body->path.velocity = vec_add(velocity, vec_sub(body->path.velocity, wanted));
    for (size_t i = 0; i < count; i++)
        holds[i].least += holds[i].lift;
    return nearest_allowed(holds, count, velocity, velocity);
}

// The last resort for one that gets nowhere: it stays put until the tick, and so do its movers.
static void wait_for_tick(Sim *sim, Body *body) {
    body->path.velocity = body->path.acceleration = body->excess = body->gain = vec(0, 0);
    body->end = (LegEnd){sim->clusters.tick - sim->time, END_TICK, body->triangle};
    body->version++;
    RangeSearch search =
        range_search(&sim->world->mover_ranges, body->path.position, body->build.reach);
    for (int mover; (mover = range_next(&search)) != NO_INDEX;)
        if (mover_is_met(sim, body, mover))
            mover_stall(sim, mover, body);
}

void ride_plan(Sim *sim, Body *body, Member *member, Vec wanted, Hold *holds, size_t count) {
    if (body->idle_legs > 2 * MAX_IDLE_LEGS) {
        wait_for_tick(sim, body);
        return;
    }
    LegEnd end = {.delay = sim->clusters.tick - sim->time, .kind = END_TICK};
    Vec velocity = count ? obey_holds(body, wanted, holds, count) : wanted;
    body->excess = vec_sub(body->path.velocity, velocity);
    body->path.velocity = velocity;
    body->path.acceleration = vec(0, 0);
    body->turning.until = INFINITY;
    // The sum of two lengths is at most the root of twice their squares.
    double way = 2 * (vec_square(vec_sub(member->position, member->linked_at)) +
                      vec_square(velocity) * end.delay * end.delay);
    member->unhindered = way < member->clearance * fabs(member->clearance) && !sim->world->zones &&
                         body->distance_left == INFINITY;
    if (member->unhindered) {
        body->version++;
        body->end = end;
    } else {
        body_plan(sim, body, end);
    }
}

static bool is_in_triangle(const Mesh *mesh, uint32_t triangle, Vec point) {
    Vec a = vec_sub(mesh_from(mesh, 3 * triangle), point),
        b = vec_sub(mesh_from(mesh, 3 * triangle + 1), point),
        c = vec_sub(mesh_from(mesh, 3 * triangle + 2), point);
    return lesser(lesser(vec_cross(a, b), vec_cross(b, c)), vec_cross(c, a)) > 0;
}

void ride_advance(const Sim *sim, Body *body, const Member *member) {
    double delay = body_elapsed(body, sim->time);
    Vec position = vec_along(body->path.position, body->path.velocity, delay);
    bool is_later = body->start < sim->time;
    // Most of a heap is far from all walls, and has little to bring up to date.
    if (member->unhindered && is_in_triangle(&sim->world->mesh, body->triangle, position)) {
        body->path.position = position;
        body_take_true_velocity(body, delay);
        body->turning = body_turning_after(sim, body, delay);
        body->start = sim->time;
    } else {
        body_interrupt(sim, body, sim->time);
    }
    body->idle_legs = is_later ? 0 : body->idle_legs;
}
