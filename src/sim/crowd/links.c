// Which members are near enough to press on each other before the next tick. A member's links are
// made anew only when it has strayed from where they were made.
#include "sim/contact/gather.h"
#include "sim/crowd/cluster.h"
#include "sim/crowd/collide.h"
#include "sim/movers/mover.h"
#include "sim/scratch.h"

static Body *body_of(const Sim *sim, uint32_t member) {
    return &sim->bodies.items[sim->clusters.members.items[member].ball];
}

// Keeps a link's forces where old_link finds them, by its balls.
static void set_aside(Scratch *scratch, Link link) {
    if (link.a > link.b)
        link = (Link){link.b, link.a, link.push, link.rub};
    array_push(&scratch->old_links, (OldLink){link, scratch->places.items[link.a]});
    scratch->places.items[link.a] = (uint32_t)scratch->old_links.count;
}

static Link old_link(const Scratch *scratch, uint32_t a, uint32_t b) {
    for (uint32_t i = scratch->places.items[a < b ? a : b]; i;
         i = scratch->old_links.items[i - 1].next)
        if (scratch->old_links.items[i - 1].link.b == (a < b ? b : a))
            return scratch->old_links.items[i - 1].link;
    return (Link){0};
}

static void recall_sleepers(Sim *sim) {
    Links *asleep = &sim->clusters.asleep;
    size_t kept = 0;
    for (const Link *link = asleep->items; link < array_end(asleep); link++) {
        const Body *a = &sim->bodies.items[link->a];
        if (a->clustered && a->state == BALL_RESTING)
            asleep->items[kept++] = *link;
        else
            set_aside(sim->scratch, *link);
    }
    asleep->count = kept;
}

// Takes out the links of those that have strayed or left, and renumbers the rest.
static void sift_links(Sim *sim, const uint32_t *numbers) {
    Clusters *clusters = &sim->clusters;
    const Member *members = clusters->members.items;
    size_t kept = 0;
    for (const Link *it = clusters->links.items; it < array_end(&clusters->links); it++) {
        Link link = {numbers[it->a], numbers[it->b], it->push, it->rub};
        if (link.a != UINT32_MAX && link.b != UINT32_MAX) {
            clusters->links.items[kept++] = link;
        } else if (link.push > 0) {
            link.a = (uint32_t)members[it->a].ball;
            link.b = (uint32_t)members[it->b].ball;
            if (body_of(sim, it->a)->state == BALL_RESTING)
                array_push(&clusters->asleep, link);
            else
                set_aside(sim->scratch, link);
        }
    }
    clusters->links.count = kept;
}

// Those that have left have been marked as unlinked.
static void drop_leavers(Sim *sim) {
    Clusters *clusters = &sim->clusters;
    Member *members = clusters->members.items;
    uint32_t count = (uint32_t)clusters->members.count, kept = count;
    array_reserve(&sim->scratch->numbers, 2 * (size_t)count);
    // The last that stay take the places of those that leave.
    uint32_t *numbers = sim->scratch->numbers.items, *sources = numbers + count;
    for (uint32_t i = 0; i < count; i++)
        sources[i] = numbers[i] = i;
    for (uint32_t i = count; i-- > 0;) {
        if (members[i].unlinked && !body_is_member(body_of(sim, i))) {
            body_of(sim, i)->member = NO_INDEX;
            sources[i] = sources[--kept];
            numbers[sources[i]] = i;
        }
    }
    for (uint32_t i = 0; i < count; i++)
        numbers[i] = members[i].unlinked ? UINT32_MAX : numbers[i];
    sift_links(sim, numbers);
    for (uint32_t i = 0; i < kept; i++) {
        if (sources[i] != i) {
            members[i] = members[sources[i]];
            body_of(sim, i)->member = (int)i;
        }
    }
    clusters->members.count = kept;
}

static void mark_place(Sim *sim, Member *member) {
    Body *body = &sim->bodies.items[member->ball];
    member->clearance -= vec_distance(member->position, member->linked_at);
    member->linked_at = member->position;
    if (member->clearance < member->margin && body->triangle != MESH_NONE)
        member->clearance =
            movers_clearance(sim, body, gather_clearance(sim, body, 8 * member->margin));
    if (body->agenda.slot.cell != NO_INDEX && grid_follow(sim, body))
        collide_alert(sim, body);
}

static void make_links(Sim *sim, uint32_t index) {
    Member *members = sim->clusters.members.items, *member = &members[index];
    const Body *body = body_of(sim, index);
    member->near_pinned = member->unlinked = false;
    if (body->agenda.slot.cell == NO_INDEX)
        return;
    Found found = grid_find(sim, grid_around(&sim->grid, body));
    for (size_t i = 0; i < found.count; i++) {
        const Body *other = &sim->bodies.items[found.items[i]];
        member->near_pinned |= other->pinned;
        if (other == body || other->member == NO_INDEX)
            continue;
        // One that is still unlinked will find this one.
        const Member *its = &members[other->member];
        double reach = member->radius + its->radius + (member->margin + its->margin) / 2;
        if (its->unlinked |
            (vec_square(vec_sub(member->linked_at, its->linked_at)) > reach * reach))
            continue;
        Link link = old_link(sim->scratch, (uint32_t)member->ball, (uint32_t)its->ball);
        array_push(&sim->clusters.links,
                   (Link){index, (uint32_t)other->member, link.push, link.rub});
    }
}

void links_update(Sim *sim) {
    Clusters *clusters = &sim->clusters;
    Scratch *scratch = sim->scratch;
    scratch->old_links.count = 0;
    if (clusters->woken)
        recall_sleepers(sim);
    drop_leavers(sim);
    for (Member *it = clusters->members.items; it < array_end(&clusters->members); it++)
        if (it->unlinked)
            mark_place(sim, it);
    for (uint32_t i = 0; i < clusters->members.count; i++)
        if (clusters->members.items[i].unlinked)
            make_links(sim, i);
    for (size_t i = 0; i < scratch->old_links.count; i++)
        scratch->places.items[scratch->old_links.items[i].link.a] = 0;
    clusters->stale = clusters->woken = false;
}
