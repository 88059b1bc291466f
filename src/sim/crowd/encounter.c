#include "sim/crowd/encounter.h"

#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/crowd/cluster.h"
#include "sim/crowd/collide.h"
#include "sim/movers/mover.h"
#include "sim/run/schedule.h"
#include "sim/scratch.h"

// A blow on a cluster is followed exactly through this many balls; the ticks pass it on from there.
// The ticks lose energy, so an elastic blow is followed further.
enum { BALLS_IN_A_BLOW = 8, BALLS_IN_AN_ELASTIC_BLOW = 128 };

// As a share of a radius.
static const double EDGE_OVERLAP = 0.1;

static uint32_t take_in(Sim *sim, Body *body) {
    cluster_wake(sim, body);
    body_interrupt(sim, body, sim->time);
    return sim->scratch->places.items[body_number(sim, body)] =
               impact_add_ball(&sim->scratch->impact, body);
}

static void find_neighbours(Sim *sim, uint32_t index) {
    const Body *body = sim->scratch->impact.participants.items[index].body;
    Found touching = collide_find_touching(sim, body);
    for (size_t i = 0; i < touching.count; i++)
        array_push(&sim->scratch->neighbours,
                   (Neighbour){body_number(sim, body), touching.items[i]});
}

// Takes in whole rings of neighbours, so that the result does not depend on their order.
static void gather_balls(Sim *sim) {
    Scratch *scratch = sim->scratch;
    Impact *impact = &scratch->impact;
    size_t most = sim->physics.restitution == 1 ? BALLS_IN_AN_ELASTIC_BLOW : BALLS_IN_A_BLOW;
    for (uint32_t next = 1; next < impact->participants.count;) {
        size_t first = scratch->neighbours.count, coming = 0;
        while (next < impact->participants.count)
            find_neighbours(sim, next++);
        const Neighbour *ring = array_from(&scratch->neighbours, first),
                        *end = array_end(&scratch->neighbours);
        for (const Neighbour *it = ring; it < end; it++)
            coming += !scratch->places.items[it->other];
        bool full = next + coming > most + 1;
        for (const Neighbour *it = ring; it < end; it++) {
            Body *other = &sim->bodies.items[it->other];
            Participant *own = &impact->participants.items[scratch->places.items[it->ball]];
            if (scratch->places.items[it->other])
                continue;
            if (full && other->clustered && own->body->clustered) {
                cluster_wake(sim, other);
                own->joins = own->at_edge = true;
                impact->precision = 1e-4;
            } else {
                take_in(sim, other);
            }
        }
    }
}

static void add_pair(Sim *sim, uint32_t a, uint32_t b) {
    Impact *impact = &sim->scratch->impact;
    const Body *one = impact->participants.items[a].body,
               *other = impact->participants.items[b].body;
    // The event's ball is the one with the lower number, unless that is pinned.
    if (one->pinned != other->pinned ? one->pinned : one > other) {
        add_pair(sim, b, a);
        return;
    }
    Vec apart = vec_sub(one->path.position, other->path.position), normal = vec_unit(apart);
    Contact contact = {.point = vec_along(one->path.position, normal, -one->radius),
                       .normal = normal,
                       .gap = vec_length(apart) - one->radius - other->radius,
                       .wall = NO_INDEX,
                       .mover = NO_INDEX,
                       .edge = MESH_NONE,
                       .touch = TOUCH_BALL};
    if (!one->pinned)
        impact_add_contact(impact, a, b, &contact, sim_material(sim, &contact), vec(0, 0));
}

// Stalls each mover that would squeeze the ball.
static void stall_movers(Sim *sim, const Body *body, const Contacts *movers) {
    for (const Contact *it = movers->items; it < array_end(movers); it++)
        if (mover_would_squeeze(sim, it->mover, sim->movers.items[it->mover].speed, body))
            mover_stall(sim, it->mover, body);
}

static void add_surfaces(Sim *sim, uint32_t index) {
    Impact *impact = &sim->scratch->impact;
    const Body *body = impact->participants.items[index].body;
    double range = sim->world->tolerance.touch +
                   body->clustered * LASTING_HOP * body_contact_length(sim, body);
    Contacts all, contacts;
    gather_walls(sim, body, range, &all);
    contacts_prune(sim, body, &all, &contacts);
    for (const Contact *it = contacts.items; !body->pinned && it < contacts.items + contacts.count;
         it++)
        impact_add_contact(impact, index, GROUND, it, sim_material(sim, it), vec(0, 0));
    if (!sim->movers.count)
        return;
    movers_gather(sim, body, range, &contacts);
    stall_movers(sim, body, &contacts);
    for (const Contact *it = contacts.items; !body->pinned && it < contacts.items + contacts.count;
         it++)
        impact_add_contact(impact, index, GROUND, it, sim_material(sim, it),
                           contact_velocity(sim, it));
}

static int compare_neighbours(const void *one, const void *other) {
    const Neighbour *a = one, *b = other;
    return a->ball != b->ball ? a->ball - b->ball : a->other - b->other;
}

// Adds the contacts in the order of the balls, so that not even the rounding of the impact depends
// on how they were found.
static void add_contacts(Sim *sim) {
    Scratch *scratch = sim->scratch;
    const uint32_t *places = scratch->places.items;
    Neighbour *list = scratch->neighbours.items;
    size_t count = 0;
    for (size_t i = 0; i < scratch->neighbours.count; i++)
        if (list[i].ball < list[i].other && places[list[i].other])
            list[count++] = list[i];
    scratch->neighbours.count = count;
    for (size_t i = 1; i < scratch->impact.participants.count; i++)
        array_push(
            &scratch->neighbours,
            (Neighbour){MAX_BALLS, body_number(sim, scratch->impact.participants.items[i].body)});
    list = scratch->neighbours.items;
    if (scratch->impact.participants.count > 3)
        qsort(list, scratch->neighbours.count, sizeof *list, compare_neighbours);
    for (const Neighbour *it = list; it < array_end(&scratch->neighbours); it++) {
        if (it->ball == MAX_BALLS)
            add_surfaces(sim, places[it->other]);
        else if (it == list || compare_neighbours(it, it - 1))
            add_pair(sim, places[it->ball], places[it->other]);
    }
}

// `body` comes before `other` in the list of balls.
static void gather(Sim *sim, Body *body, Body *other) {
    Scratch *scratch = sim_scratch(sim);
    impact_clear(&scratch->impact);
    scratch->neighbours.count = 0;
    take_in(sim, body);
    if (other) {
        take_in(sim, other);
        array_push(&scratch->neighbours,
                   (Neighbour){body_number(sim, body), body_number(sim, other)});
    }
    gather_balls(sim);
    add_contacts(sim);
    for (size_t i = 1; i < scratch->impact.participants.count; i++)
        scratch->places.items[body_number(sim, scratch->impact.participants.items[i].body)] = 0;
}

// One contact of the impact, with its balls.
typedef struct {
    const Row *row;
    const ImpactContact *collision;
    Body *own, *other; // `other` is NULL for a wall or mover
    bool clustered;    // either was
    double contact_length, weight;
} Pairing;

static Pairing pairing_of(const Sim *sim, size_t index) {
    const Impact *impact = &sim->scratch->impact;
    Pairing it = {.row = &impact->system.rows.items[index],
                  .collision = &impact->collisions.items[index]};
    it.own = impact->participants.items[it.row->a].body;
    it.other = impact->participants.items[it.row->b].body;
    it.clustered = impact->participants.items[it.row->a].clustered ||
                   impact->participants.items[it.row->b].clustered;
    it.contact_length =
        lesser(body_contact_length(sim, it.own), it.other ? it.other->radius : INFINITY);
    it.weight = body_weight(sim, it.own);
    if (it.collision->contact.mover != NO_INDEX)
        it.weight += mover_swing(sim, it.own, it.collision->contact.mover);
    return it;
}

// Whether a contact that closes or parts at this speed is too slow to be a hit.
static bool is_gentle(const Sim *sim, const Pairing *it, double speed) {
    const Impact *impact = &sim->scratch->impact;
    double noise =
        CANCELLED * (vec_length(impact->participants.items[it->row->a].incoming.velocity) +
                     vec_length(impact->participants.items[it->row->b].incoming.velocity) +
                     vec_length(it->collision->surface));
    if (speed <= noise)
        return true;
    if (it->clustered)
        return is_slower_than_hop(speed, it->weight, it->contact_length, LASTING_HOP);
    // It has only sunk through the last of its gap.
    return speed * speed <= 8 * it->weight * sim->world->tolerance.touch;
}

static void report(Sim *sim, const Pairing *it, Event *event) {
    body_describe_hit(sim, it->own, it->other, &it->collision->contact,
                      it->other ? EVENT_COLLISION : EVENT_BOUNCE, event);
    it->own->bounces++;
    if (it->other)
        it->other->bounces++;
    else if (event->contacts == 1)
        body_steer(sim, it->own, event);
}

static void give_motions(Impact *impact) {
    for (size_t i = 1; i < impact->participants.count; i++) {
        Body *body = impact->participants.items[i].body;
        body->path.velocity = impact->system.masses.items[i].motion.velocity;
        body->turning.rim = impact->system.masses.items[i].motion.rim;
    }
}

static void resolve(Sim *sim) {
    Impact *impact = &sim->scratch->impact;
    bool soft = true;
    for (size_t i = 0; soft && i < impact->collisions.count; i++) {
        Pairing it = pairing_of(sim, i);
        soft = is_gentle(sim, &it, it.collision->approach);
    }
    if (!soft && impact->collisions.count == 1 &&
        !sim_is_stop(sim, &impact->collisions.items->contact)) {
        Pairing it = pairing_of(sim, 0);
        Mass *masses = impact->system.masses.items;
        Material material = it.collision->material;
        Event *event = schedule_event(sim);
        impact_reflect(
            &masses[it.row->a], &masses[it.row->b],
            (Surface){it.row->normal, material.restitution, material.kick, it.collision->surface},
            material.grip, event);
        impact->collisions.items[0].push = 1;
        give_motions(impact);
        report(sim, &it, event);
        return;
    }
    impact_resolve(impact, soft);
    give_motions(impact);
    for (size_t i = 0; i < impact->collisions.count; i++) {
        Pairing it = pairing_of(sim, i);
        // Within a cluster, only contacts that were closing are reported.
        double speed = it.clustered ? it.collision->approach : it.collision->push / it.row->mass;
        if (it.collision->push > 0 && !is_gentle(sim, &it, speed) &&
            !sim_is_stop(sim, &it.collision->contact)) {
            Event *event = schedule_event(sim);
            impact_describe(impact, i, event);
            report(sim, &it, event);
        }
    }
}

// Whether a contact with a disc or mover lasts. Those of free balls are judged by their planned
// legs.
static bool lasts(const Sim *sim, const Pairing *it) {
    const Contact *contact = &it->collision->contact;
    Vec surface = it->other ? it->other->path.velocity : it->collision->surface;
    Vec relative = vec_sub(it->own->path.velocity, surface);
    double parting = vec_dot(relative, contact->normal),
           along = vec_cross(contact->normal, relative);
    if (it->clustered && it->weight > 0)
        return is_slower_than_hop(parting, it->weight, it->contact_length, LASTING_HOP);
    Vec pull =
        vec_sub(it->own->path.acceleration, it->other ? it->other->path.acceleration : vec(0, 0));
    double curvature = it->other ? -1 / (it->own->radius + it->other->radius) : contact->curvature;
    double pressing = curvature * along * along - vec_dot(pull, contact->normal);
    if (!it->other)
        pressing += mover_swing(sim, it->own, contact->mover);
    bool elastic = it->collision->material.restitution == 1;
    double hop = elastic ? ELASTIC_HOP : LASTING_HOP;
    if (pressing > 0 && is_slower_than_hop(parting, pressing, it->contact_length, hop))
        return true;
    return !elastic && sim->scratch->impact.collisions.count > 1 &&
           parting < LASTING_PARTING * (vec_length(it->own->path.velocity) + vec_length(surface));
}

static void go_free(Sim *sim, const Participant *participant) {
    Body *body = participant->body;
    bool rested = body->state == BALL_RESTING;
    if (participant->walled)
        body_resume(sim, body);
    else
        body_launch(sim, body, body->path.velocity);
    if (rested && body->end.kind == END_REST) {
        body_rest(sim, body); // it never got going
    } else if (body->state == BALL_SLIDING && body->airborne) {
        schedule_report(sim, body, EVENT_SLIDE)->wall = body->contact.wall;
        body->airborne = false;
    }
}

// Marks those whose contact lasts, among the contacts of clusters or among the others.
static void mark_lasting(Sim *sim, bool clustered) {
    Impact *impact = &sim->scratch->impact;
    for (size_t i = 0; i < impact->collisions.count; i++) {
        Pairing it = pairing_of(sim, i);
        if (it.clustered == clustered && it.collision->contact.wall == NO_INDEX && lasts(sim, &it))
            impact->participants.items[it.row->a].joins =
                impact->participants.items[it.row->b].joins = true;
    }
}

static void support(Sim *sim) {
    Impact *impact = &sim->scratch->impact;
    Participant *first = impact->participants.items + 1, *end = array_end(&impact->participants);
    for (size_t i = 0; i < impact->collisions.count; i++) {
        const ImpactContact *collision = &impact->collisions.items[i];
        Participant *own = &impact->participants.items[impact->system.rows.items[i].a];
        own->walled |= collision->contact.wall != NO_INDEX;
        if (collision->push > 0 && sim_is_stop(sim, &collision->contact) && !own->body->pinned) {
            body_pin(sim, own->body);
            schedule_report(sim, own->body, EVENT_REST)->wall = collision->contact.wall;
        }
    }
    // As long as one of them gets somewhere, the others may stand still.
    bool stuck = true;
    for (Participant *it = first; it < end; it++)
        stuck &= it->body->idle_legs > 0 || !body_is_moving(it->body);
    for (Participant *it = first; !stuck && it < end; it++)
        it->body->idle_legs = 0;
    mark_lasting(sim, true);
    for (Participant *it = first; it < end; it++) {
        // One that gets nowhere needs the clock too.
        it->joins |= it->body->idle_legs > MAX_IDLE_LEGS;
        if (!it->joins && !it->body->pinned)
            go_free(sim, it);
    }
    mark_lasting(sim, false);
    // Those at the edge go on into their neighbours until the tick, so that must not be long.
    for (Participant *it = first; it < end; it++)
        if (it->at_edge)
            sim->clusters.tick =
                lesser(sim->clusters.tick, sim->time + EDGE_OVERLAP * it->body->radius /
                                                           vec_distance(it->body->path.velocity,
                                                                        it->incoming.velocity));
    for (Participant *it = first; it < end; it++)
        if (it->joins && !it->body->pinned)
            cluster_join(sim, it->body);
    for (Participant *it = first; it < end; it++)
        schedule_leg(sim, it->body);
}

// The two discs alone make the impact. The heap will stop the one that is struck, so that keeps its
// leg, and the next tick passes its new velocity on. Unless the other flies off, it goes along.
static void strike_heap(Sim *sim, Body *striker, Body *struck) {
    Impact *impact = &sim_scratch(sim)->impact;
    cluster_wake(sim, struck);
    Vec leg = struck->path.velocity, gain = struck->gain;
    double leg_end = struck->start + struck->end.delay;
    impact_clear(impact);
    body_interrupt(sim, striker, sim->time);
    body_interrupt(sim, struck, sim->time);
    impact_add_ball(impact, striker);
    impact_add_ball(impact, struck);
    add_pair(sim, 1, 2);
    resolve(sim);
    struck->excess = vec_sub(struck->path.velocity, leg);
    struck->path.velocity = leg;
    struck->gain = gain;
    struck->end.delay = greater(leg_end - sim->time, 0);
    Vec normal = vec_unit(vec_sub(striker->path.position, struck->path.position));
    double parting = vec_dot(vec_sub(striker->path.velocity, leg), normal);
    if (!is_slower_than_hop(parting, body_weight(sim, striker), striker->radius, LASTING_HOP)) {
        body_launch(sim, striker, striker->path.velocity);
    } else {
        striker->in_heap = true;
        cluster_join_at(sim, striker, leg);
    }
    schedule_leg(sim, striker);
}

static bool strikes_heap(const Body *striker, const Body *struck) {
    return struck->in_heap && striker->state == BALL_FLYING;
}

void encounter(Sim *sim, Body *body) {
    gather(sim, body, NULL);
    resolve(sim);
    support(sim);
}

void encounter_pair(Sim *sim, Body *body, Body *other) {
    if (strikes_heap(body, other)) {
        strike_heap(sim, body, other);
    } else if (strikes_heap(other, body)) {
        strike_heap(sim, other, body);
    } else if (other < body) {
        encounter_pair(sim, other, body);
    } else {
        gather(sim, body, other);
        resolve(sim);
        support(sim);
    }
}
