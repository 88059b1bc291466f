#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/crowd/cluster.h"
#include "sim/crowd/grid.h"
#include "sim/movers/mover.h"
#include "sim/scratch.h"

// In one tick a ball falls an eighth of a percent of its grain from rest, and goes half of one at
// most.
static const double FALL_TICK = 0.052, STRIDE = 0.5;
// The most that a mover under it turns in a tick, and that it is turned out of a hollow, in
// radians.
static const double TICK_TURN = 0.02, HOLLOW_TURN = 0.05;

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

// The least speed off a surface that keeps a ball clear of it for a time, were it flat.
static double least_parting(const Sim *sim, const Body *body, const Contact *contact,
                            double duration) {
    if (contact->mover == NO_INDEX)
        return -greater(contact->gap, 0) * (1 - 1e-9) / duration;
    // It stops short of a mover, whose search would otherwise take its arrival for a hit.
    double gap = greater(contact->gap - 1.5 * sim->world->tolerance.join, 0);
    return mover_swing(sim, body, contact->mover) * duration / 2 - gap / duration;
}

static void add_row(Sim *sim, const Body *body, const Member *member, const Contacts *contacts,
                    int index, double duration, System *system) {
    const Contact *contact = &contacts->items[index];
    Vec surface = contact_velocity(sim, contact), relative = vec_sub(body->path.velocity, surface);
    double approach = -vec_dot(relative, contact->normal);
    double weight = member->weight + greater(contact->curvature, 0) * vec_square(relative);
    weight += contact->mover != NO_INDEX ? mover_swing(sim, body, contact->mover) : 0;
    // What it is about to hit is left to the search, and an impact.
    double noise = STRAIGHT_BEND * (vec_length(surface) + vec_length(body->path.velocity));
    if (approach > noise && !is_slower_than_hop(approach, weight, member->grain, LASTING_HOP))
        return;
    Row row = {.a = (uint32_t)body->member + 1,
               .normal = contact->normal,
               .target =
                   vec_dot(surface, contact->normal) + least_parting(sim, body, contact, duration),
               .grip = sim_material(sim, contact).grip,
               .slip = vec_cross(contact->normal, surface)};
    // A hollow comes up under a ball that goes straight, which must take a chord of it. That keeps
    // its energy, but in a wedge it could shoot the ball out, so there it steers only this one leg.
    double along = fabs(vec_cross(contact->normal, relative)) + member->weight * duration;
    double lift = 0.55 * greater(contact->curvature, 0) * along * along * duration +
                  greater(-contact->gap, 0) / duration;
    lift = lesser(lift, HOLLOW_TURN * along);
    row.target += contacts->count == 1 ? lift : 0;
    array_push(&system->rows, row);
    array_push(&sim->scratch->holds, (Hold){contact->wall, contact->mover, vec_length(surface),
                                            contacts->count == 1 ? 0 : lift});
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
                   System *system) {
    double range = 2 * LASTING_HOP * member->grain;
    Contacts all, contacts;
    contacts.count = 0;
    if (member->clearance - range <= vec_distance(member->position, member->anchor)) {
        gather_walls(sim, body, range, &all);
        contacts_prune(sim, body, &all, &contacts);
    }
    if (member->by_pinned && body->agenda.slot.cell != NO_INDEX)
        gather_pinned(sim, body, range, &contacts);
    all.count = 0;
    if (sim->movers.count)
        movers_gather(sim, body, range, &all);
    for (int i = 0; i < all.count; i++)
        contacts_add(&contacts, all.items[i]);
    for (int i = 0; i < contacts.count; i++)
        add_row(sim, body, member, &contacts, i, duration, system);
}

static bool is_allowed(const Row *rows, size_t count, Vec velocity) {
    for (const Row *row = rows; count && row < rows + count; row++)
        if (vec_dot(velocity, row->normal) - row->target <
            -0x1p-49 * (vec_length(velocity) + fabs(row->target)))
            return false;
    return true;
}

// The velocity is on one limit, or where two cross. It is `otherwise` if they leave none that is
// sensible.
static Vec nearest_allowed(const Row *rows, size_t count, Vec wanted, Vec otherwise) {
    if (is_allowed(rows, count, wanted))
        return wanted;
    Vec best = otherwise;
    double least = vec_length(wanted);
    for (const Row *row = rows; count && row < rows + count; row++)
        least += MOVER_STRENGTH * greater(row->target, 0);
    for (const Row *one = rows; count && one < rows + count; one++) {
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

void ride_plan(Sim *sim, Body *body, const Member *member, Row *rows, const Hold *holds,
               size_t count) {
    LegEnd end = {.delay = sim->clusters.tick - sim->time, .kind = END_TICK};
    Vec velocity = nearest_allowed(rows, count, body->path.velocity, vec(0, 0));
    if (vec_length(velocity) <= CANCELLED * sqrt(member->weight * member->grain))
        velocity = vec(0, 0);
    for (size_t i = 0; i < count; i++)
        rows[i].target += holds[i].lift;
    body->path.velocity = nearest_allowed(rows, count, velocity, velocity);
    body->lift = vec_sub(body->path.velocity, velocity);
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
