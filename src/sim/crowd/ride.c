#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/crowd/cluster.h"
#include "sim/crowd/grid.h"
#include "sim/movers/mover.h"
#include "sim/scratch.h"

// In one tick a ball falls an eighth of a percent of its grain from rest, and goes half of one at
// most.
static const double FALL_TICK = 0.052, STRIDE = 0.5;
// The most that a mover under it, or its way round a hollow, turns in a tick, in radians.
static const double TICK_TURN = 0.02;

double ride_longest_tick(const Sim *sim, const Body *body, const Member *member) {
    double weight = member->weight, tick = INFINITY;
    for (int mover = 0; mover < (int)sim->movers.count; mover++) {
        const MoverState *state = &sim->movers.items[mover];
        if (state->speed == 0 ||
            !box_contains(box_grow(sim->world->mover_shapes[mover].range, 2 * member->grain),
                          member->position))
            continue;
        bool turns = sim->world->def.movers.items[mover].turns;
        tick = lesser(tick,
                      (turns ? degrees(TICK_TURN) : STRIDE * member->grain) / fabs(state->speed));
        weight += mover_swing(sim, body, mover);
    }
    tick = lesser(tick, STRIDE * member->grain / vec_length(body->path.velocity));
    return lesser(tick, FALL_TICK * sqrt(member->grain / weight));
}

// The least speed off a surface that keeps a ball clear of it for a time.
static double least_parting(const Sim *sim, const Body *body, const Contact *contact, Vec surface,
                            double duration) {
    bool moves = contact->mover != NO_INDEX;
    // It stops short of a mover, whose search would otherwise take its arrival for a hit.
    double gap =
        moves ? contact->gap - 1.5 * sim->world->tolerance.join : contact->gap * (1 - 1e-9);
    // A hollow or a turning surface comes up under a ball that goes straight.
    double along = fabs(vec_cross(contact->normal, vec_sub(body->path.velocity, surface))) +
                   body_weight(sim, body) * duration;
    double rise = 1.1 * greater(contact->curvature, 0) * along * along;
    rise += moves ? mover_swing(sim, body, contact->mover) : 0;
    return rise * duration / 2 - greater(gap, 0) / duration;
}

static void add_row(Sim *sim, const Body *body, const Member *member, const Contact *contact,
                    double duration, Row row, System *system, bool holds) {
    Vec surface = contact_velocity(sim, contact);
    double approach = vec_dot(vec_sub(surface, body->path.velocity), contact->normal);
    double weight =
        member->weight + (contact->mover != NO_INDEX ? mover_swing(sim, body, contact->mover) : 0) +
        greater(contact->curvature, 0) * vec_square(vec_sub(surface, body->path.velocity));
    // What it is about to hit is left to the search, and an impact.
    double noise = STRAIGHT_BEND * (vec_length(surface) + vec_length(body->path.velocity));
    if (approach > noise && !is_slower_than_hop(approach, weight, member->grain, LASTING_HOP))
        return;
    row.normal = contact->normal;
    row.target =
        vec_dot(surface, contact->normal) + least_parting(sim, body, contact, surface, duration);
    row.grip = sim_material(sim, contact).grip;
    row.slip = vec_cross(contact->normal, surface);
    array_push(&system->rows, row);
    if (holds)
        array_push(&sim->scratch->holds,
                   (Hold){contact->wall, contact->mover, vec_length(surface)});
}

// A disc that is pinned is as hard as a wall.
static void gather_pinned(const Sim *sim, const Body *body, double range, Contacts *found) {
    Scan scan = scan_start(&sim->grid, grid_around(&sim->grid, body, 1));
    for (const Body *other; (other = scan_next(sim, &scan));) {
        Vec apart = vec_sub(body->path.position, other->path.position);
        double gap = vec_length(apart) - body->radius - other->radius;
        if (other->pinned && gap <= range)
            contacts_add(found, (Contact){.normal = vec_unit(apart),
                                          .gap = gap,
                                          .wall = NO_INDEX,
                                          .mover = NO_INDEX,
                                          .touch = TOUCH_BALL});
    }
}

void ride_add_rows(Sim *sim, const Body *body, const Member *member, double duration,
                   System *system, uint32_t mass, bool holds) {
    double range = 2 * LASTING_HOP * member->grain;
    Contacts all, contacts;
    contacts.count = 0;
    if (member->clearance - range <= vec_distance(member->position, member->anchor)) {
        gather_walls(sim, body, range, &all);
        contacts_prune(sim, body, &all, &contacts);
    }
    if (member->by_pinned && body->agenda.slot.cell != NO_INDEX)
        gather_pinned(sim, body, range, &contacts);
    for (int i = 0; i < contacts.count; i++)
        add_row(sim, body, member, &contacts.items[i], duration, (Row){.a = mass}, system, holds);
    if (!sim->movers.count)
        return;
    movers_gather(sim, body, range, &contacts);
    for (int i = 0; i < contacts.count; i++)
        add_row(sim, body, member, &contacts.items[i], duration, (Row){.a = mass}, system, holds);
}

static bool is_allowed(const Row *rows, size_t count, Vec velocity) {
    for (const Row *row = rows; row < rows + count; row++)
        if (vec_dot(velocity, row->normal) - row->target <
            -0x1p-49 * (vec_length(velocity) + fabs(row->target)))
            return false;
    return true;
}

// The velocity is on one limit, or where two cross. Still, if the limits leave none that is
// sensible.
static Vec nearest_allowed(const Row *rows, size_t count, Vec wanted) {
    if (is_allowed(rows, count, wanted))
        return wanted;
    Vec best = {0, 0};
    double least = vec_length(wanted);
    for (const Row *row = rows; row < rows + count; row++)
        least += MOVER_STRENGTH * greater(row->target, 0);
    for (const Row *one = rows; one < rows + count; one++) {
        Vec tangent = vec_perp(one->normal), base = vec_scale(one->normal, one->target);
        for (const Row *other = one; other < rows + count; other++) {
            double along = other == one ? vec_dot(wanted, tangent)
                                        : (other->target - vec_dot(base, other->normal)) /
                                              vec_dot(tangent, other->normal);
            Vec velocity = vec_along(base, tangent, along);
            if (vec_distance(velocity, wanted) <= least && is_allowed(rows, count, velocity)) {
                least = vec_distance(velocity, wanted);
                best = velocity;
            }
        }
    }
    return best;
}

void ride_plan(Sim *sim, Body *body, const Member *member, const Row *rows, size_t count) {
    LegEnd end = {.delay = sim->clusters.tick - sim->time, .kind = END_TICK};
    body->path.velocity = nearest_allowed(rows, count, body->path.velocity);
    body->path.acceleration = vec(0, 0);
    body->turning.rate = 0;
    body->turning.until = INFINITY;
    double way = vec_distance(member->position, member->anchor) +
                 vec_length(body->path.velocity) * end.delay;
    if (end.delay == 0 ||
        (way < member->clearance && !sim->world->zones && body->distance_left == INFINITY)) {
        body->version++;
        body->end = end;
    } else {
        body_plan(sim, body, end);
    }
}

void ride_wait(Sim *sim, Body *body) {
    body->path.velocity = body->path.acceleration = vec(0, 0);
    body->end = (LegEnd){sim->clusters.tick - sim->time, END_TICK, body->triangle};
    body->version++;
    for (int mover = 0; mover < (int)sim->movers.count; mover++)
        if (mover_is_met(sim, body, mover))
            mover_stall(sim, mover, body);
}
