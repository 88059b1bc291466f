#include "sim/crowd/cluster.h"

#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/crowd/grid.h"
#include "sim/run/schedule.h"
#include "sim/scratch.h"

enum { COLOURS = 32 };

static Member *enrol(Sim *sim, Body *body) {
    Clusters *clusters = &sim->clusters;
    if (body->member == NO_INDEX) {
        body->member = (int)clusters->members.count;
        array_push(&clusters->members,
                   (Member){.ball = body_number(sim, body), .by_pinned = true, .clock = sim->time});
        clusters->stale = true;
    }
    Member *member = &clusters->members.items[body->member];
    member->position = body->path.position;
    member->radius = body->radius;
    member->grain = body_grain(sim, body);
    member->weight = body_weight(sim, body);
    body->state = BALL_SLIDING;
    body->clustered = true;
    body->curving = body->airborne = false;
    return member;
}

void cluster_join(Sim *sim, Body *body) {
    Clusters *clusters = &sim->clusters;
    bool was_free = !body->clustered;
    Member *member = enrol(sim, body);
    if (was_free) {
        member->clock = sim->time;
        member->moved = true;
    }
    // The first member starts the clock, with a tick now.
    if (clusters->tick == INFINITY)
        clusters->tick = sim->time;
    clusters->tick = lesser(clusters->tick, sim->time + 2 * ride_longest_tick(sim, body, member));
    if (body->stalls > 2 * MAX_STALLS) {
        ride_wait(sim, body);
        return;
    }
    System *system = &sim_scratch(sim)->ride;
    size_t holds = sim->scratch->holds.count; // a tick may be using them
    system->rows.count = 0;
    if (clusters->tick > sim->time)
        ride_add_rows(sim, body, member, clusters->tick - sim->time, system);
    ride_plan(sim, body, member, system->rows.items, array_from(&sim->scratch->holds, holds),
              system->rows.count);
    sim->scratch->holds.count = holds;
}

void cluster_wake(Sim *sim, Body *body) {
    while (body->clustered && body->state == BALL_RESTING) {
        body_interrupt(sim, body, sim->time);
        enrol(sim, body)->clock = sim->time;
        body->version++;
        body->end = (LegEnd){.kind = END_TICK, .triangle = body->triangle};
        schedule_leg(sim, body);
        sim->clusters.tick = sim->time;
        body = &sim->bodies.items[body->next_asleep];
    }
}

void cluster_watch(Sim *sim, Body *body) {
    if (!body->agenda.watching)
        array_push(&sim->clusters.watchers, body_number(sim, body));
    body->agenda.watching = true;
}

static void drop_leavers(Sim *sim) {
    Clusters *clusters = &sim->clusters;
    size_t kept = 0;
    for (size_t i = 0; i < clusters->members.count; i++) {
        Body *body = &sim->bodies.items[clusters->members.items[i].ball];
        body->member = body_is_member(body) ? (int)kept : NO_INDEX;
        if (body->member != NO_INDEX && kept++ < i)
            clusters->members.items[kept - 1] = clusters->members.items[i];
    }
    clusters->stale |= kept < clusters->members.count;
    clusters->members.count = kept;
}

static Link old_link(const Sim *sim, int a, int b) {
    const Links *links = &sim->clusters.links;
    for (size_t i = sim->scratch->places.items[a];
         i && i <= links->count && links->items[i - 1].a == a; i++)
        if (links->items[i - 1].b == b)
            return links->items[i - 1];
    return (Link){.a = a, .b = b};
}

static void link_member(Sim *sim, Member *member, Links *links) {
    const Body *body = &sim->bodies.items[member->ball];
    double strayed = vec_distance(member->position, member->anchor);
    member->clearance -= strayed;
    member->anchor = member->position;
    if (member->clearance < member->grain && body->triangle != MESH_NONE)
        member->clearance = gather_clearance(sim, body, 4 * member->grain);
    member->by_pinned = false;
    if (body->agenda.slot.cell == NO_INDEX)
        return;
    Scan scan = scan_start(&sim->grid, grid_around(&sim->grid, body, 1));
    for (const Body *other; (other = scan_next(sim, &scan));) {
        member->by_pinned |= other->pinned;
        if (other <= body || other->member == NO_INDEX)
            continue;
        const Member *its = &sim->clusters.members.items[other->member];
        double reach = member->radius + its->radius + (member->grain + its->grain) / 2;
        if (vec_square(vec_sub(member->position, its->position)) <= reach * reach)
            array_push(links, old_link(sim, member->ball, its->ball));
    }
}

static void make_links(Sim *sim) {
    Clusters *clusters = &sim->clusters;
    Scratch *scratch = sim_scratch(sim);
    Links *old = &clusters->links, fresh = scratch->links;
    fresh.count = 0;
    for (size_t i = old->count; i-- > 0;)
        scratch->places.items[old->items[i].a] = (uint32_t)i + 1;
    for (size_t i = 0; i < clusters->members.count; i++)
        link_member(sim, &clusters->members.items[i], &fresh);
    for (const Link *link = old->items; link < array_end(old); link++) {
        const Body *a = &sim->bodies.items[link->a];
        scratch->places.items[link->a] = 0;
        if (link->push > 0 && a->member == NO_INDEX && a->clustered)
            array_push(&fresh, *link);
    }
    scratch->links = *old;
    *old = fresh;
}

// Sorts the links of those awake by a colour that no disc has twice.
static void make_bonds(Sim *sim) {
    Clusters *clusters = &sim->clusters;
    Scratch *scratch = sim->scratch;
    const Links *links = &clusters->links;
    array_reserve(&scratch->colours, clusters->members.count + links->count);
    uint32_t *used = scratch->colours.items, *colours = used + clusters->members.count,
             starts[COLOURS + 1] = {0};
    for (size_t i = 0; i < clusters->members.count; i++)
        used[i] = 0;
    size_t count = 0;
    for (; count < links->count && sim->bodies.items[links->items[count].a].member != NO_INDEX;
         count++) {
        int a = sim->bodies.items[links->items[count].a].member,
            b = sim->bodies.items[links->items[count].b].member;
        colours[count] = (uint32_t)__builtin_ctz(~(used[a] | used[b]) | 1U << (COLOURS - 1));
        used[a] |= 1U << colours[count];
        used[b] |= 1U << colours[count];
        starts[colours[count] + 1]++;
    }
    for (int colour = 0; colour < COLOURS; colour++)
        starts[colour + 1] += starts[colour];
    array_reserve(&clusters->bonds, count);
    clusters->bonds.count = count;
    for (uint32_t i = 0; i < count; i++)
        clusters->bonds.items[starts[colours[i]]++] =
            (Bond){i, (uint32_t)sim->bodies.items[links->items[i].a].member,
                   (uint32_t)sim->bodies.items[links->items[i].b].member};
}

void cluster_relink(Sim *sim) {
    drop_leavers(sim);
    if (!sim->clusters.stale)
        return;
    make_links(sim);
    make_bonds(sim);
    sim->clusters.stale = false;
}
