// Several contacts follow Smith, Kaufman, Vouga, Tamstorf and Grinspun, "Reflections on
// Simultaneous Impact" (2012): reflect elastically off just the contacts that are closing, all at
// once, and repeat until none is. That is blended by the restitution with the dead result.
#include "sim/contact/impact.h"

// Bounds on the work of one impact. A ball in a slot that it just fits would reflect for ever.
enum { MAX_PASSES = 2000, MAX_ROUNDS = 1024, MAX_WORK = 1 << 24 };

// The precision of an impact that takes in all that touches.
static const double EXACT = 0x1p-48;

static Party party_of(const Mass *mass, Motion incoming) {
    // The spins are rims' speeds until the event is told the radii.
    return (Party){.incoming = incoming.velocity,
                   .outgoing = mass->motion.velocity,
                   .spin_in = incoming.rim,
                   .spin_out = mass->motion.rim};
}

static void rub_pair(Mass *own, Mass *other, const Surface *surface, double grip, double push,
                     Event *event) {
    Vec tangent = vec_perp(surface->normal);
    Vec against = other->inverse > 0 ? other->motion.velocity : surface->velocity;
    double slip = vec_dot(vec_sub(own->motion.velocity, against), tangent) - own->motion.rim -
                  other->motion.rim;
    double rub = -slip / (own->inverse + other->inverse + own->inverse_rim + other->inverse_rim);
    rub = clamp(rub, -grip * push, grip * push);
    event->rub = vec_scale(tangent, rub * own->inverse);
    own->motion.velocity = vec_add(own->motion.velocity, event->rub);
    other->motion.velocity = vec_along(other->motion.velocity, tangent, -rub * other->inverse);
    own->motion.rim -= rub * own->inverse_rim;
    other->motion.rim -= rub * other->inverse_rim;
}

void impact_reflect(Mass *own, Mass *other, Surface surface, double grip, Event *event) {
    Motion before[] = {own->motion, other->motion};
    event->reflection = other->inverse > 0
                            ? reflect_pair(own->motion.velocity, own->inverse,
                                           &other->motion.velocity, other->inverse, surface)
                            : reflect(own->motion.velocity, surface);
    own->motion.velocity = event->reflection.outgoing;
    event->grip = grip;
    event->rub = vec(0, 0);
    event->contacts = 1;
    if (grip > 0) {
        double push =
            ((1 + surface.restitution) * event->reflection.dot + surface.kick) / own->inverse;
        rub_pair(own, other, &surface, grip, push, event);
    }
    event->own = party_of(own, before[0]);
    event->their = party_of(other, before[1]);
}

void impact_clear(Impact *impact) {
    impact->system.masses.count = impact->system.rows.count = 0;
    impact->participants.count = impact->collisions.count = 0;
    array_push(&impact->system.masses, (Mass){0});
    array_push(&impact->participants, (Participant){0});
    impact->precision = EXACT;
}

uint32_t impact_add_ball(Impact *impact, Body *body) {
    Mass mass = body_mass(body);
    array_push(&impact->system.masses, mass);
    array_push(&impact->participants,
               (Participant){.body = body, .incoming = mass.motion, .clustered = body->clustered});
    return (uint32_t)impact->participants.count - 1;
}

void impact_add_contact(Impact *impact, uint32_t a, uint32_t b, const Contact *contact,
                        Material material, Vec surface) {
    Row row = {.a = a,
               .b = b,
               .normal = contact->normal,
               .target = vec_dot(surface, contact->normal),
               .slip = vec_cross(contact->normal, surface)};
    double approach = row.target - row_parting(&row, impact->system.masses.items);
    array_push(&impact->system.rows, row);
    array_push(&impact->collisions, (ImpactContact){.contact = *contact,
                                                    .material = material,
                                                    .surface = surface,
                                                    .approach = approach});
}

// No less than any of them.
static double all_speeds(const Impact *impact) {
    double square = 0;
    for (size_t i = 0; i < impact->system.masses.count; i++)
        square += vec_square(impact->system.masses.items[i].motion.velocity);
    for (size_t i = 0; i < impact->collisions.count; i++)
        square += vec_square(impact->collisions.items[i].surface);
    return sqrt(square);
}

// Stops whatever is closing, and adds that to each contact's push.
static void deaden(Impact *impact, double tolerance) {
    System *system = &impact->system;
    for (size_t i = 0; i < system->rows.count; i++) {
        Row *row = &system->rows.items[i];
        row->push = row->rub = row->grip = 0;
    }
    solver_prepare(system);
    solver_run(system, MAX_PASSES, tolerance);
    for (size_t i = 0; i < system->rows.count; i++)
        impact->collisions.items[i].push += system->rows.items[i].push;
}

// Reflects off the contacts that close faster than `least`. Returns how many those were.
static size_t reflect_once(Impact *impact, double least, double tolerance) {
    System *all = &impact->system,
           closing = {.rows = {impact->closing.items, 0, impact->closing.capacity}};
    closing.masses = all->masses;
    for (size_t i = 0; i < all->rows.count; i++) {
        Row row = all->rows.items[i];
        ImpactContact *collision = &impact->collisions.items[i];
        collision->closing = row.target - row_parting(&row, all->masses.items);
        row.source = (uint32_t)i;
        row.push = 0;
        if (collision->closing > least)
            array_push(&closing.rows, row);
    }
    solver_run(&closing, MAX_PASSES, tolerance);
    // Twice the dead impulses reflect. This factor keeps the energy even if those are not exact.
    double work = 0, change = 0;
    for (const Row *row = closing.rows.items; row < array_end(&closing.rows); row++) {
        double speed = impact->collisions.items[row->source].closing;
        work += row->push * speed;
        change += row->push * (speed - row->target + row_parting(row, all->masses.items));
    }
    double factor = change > 0 ? 2 * work / change : 2;
    for (const Row *row = closing.rows.items; row < array_end(&closing.rows); row++) {
        row_push(row, all->masses.items, (factor - 1) * row->push);
        impact->collisions.items[row->source].push += factor * row->push;
    }
    return closing.rows.count;
}

static double energy(const System *system) {
    double sum = 0;
    for (const Mass *mass = system->masses.items; mass < array_end(&system->masses); mass++)
        sum += mass->inverse > 0 ? vec_square(mass->motion.velocity) / mass->inverse : 0;
    return sum;
}

// One ball that is wedged between fixed walls goes on along one of them, as nearly its own way as
// it can.
static void leave_wedge(Impact *impact) {
    System *system = &impact->system;
    Vec *velocity = &system->masses.items[1].motion.velocity, best = {0, 0};
    Vec incoming = impact->participants.items[1].incoming.velocity;
    for (size_t i = 0; i < 2 * system->rows.count; i++) {
        Vec way = vec_scale(vec_perp(system->rows.items[i / 2].normal), i % 2 ? -1 : 1);
        bool free = vec_is_zero(best) || vec_dot(way, incoming) > vec_dot(best, incoming);
        for (size_t j = 0; free && j < system->rows.count; j++)
            free = !leads_into(way, vec_dot(way, system->rows.items[j].normal));
        best = free ? way : best;
    }
    *velocity = vec_scale(best, vec_length(incoming));
}

// Where reflecting does not end, what still closes is stopped. Between fixed walls, the energy goes
// to whatever motion is left.
static void end_reflecting(Impact *impact, double tolerance) {
    System *system = &impact->system;
    bool fixed = true, walled = false;
    for (size_t i = 0; i < system->rows.count; i++) {
        fixed &= vec_is_zero(impact->collisions.items[i].surface);
        walled |= system->rows.items[i].b == GROUND;
    }
    double before = energy(system);
    deaden(impact, tolerance);
    double after = energy(system);
    if (fixed && system->masses.count == 2)
        leave_wedge(impact);
    else if (fixed && walled && after > 1e-6 * before)
        for (Mass *mass = system->masses.items; mass < array_end(&system->masses); mass++)
            mass->motion.velocity = vec_scale(mass->motion.velocity, sqrt(before / after));
}

// A light ball between a heavy one and a wall makes about pi * sqrt(M / m) collisions.
static double rounds_needed(const System *system) {
    double least = INFINITY, most = 0;
    for (const Mass *mass = system->masses.items; mass < array_end(&system->masses); mass++) {
        least = mass->inverse > 0 ? lesser(least, mass->inverse) : least;
        most = greater(most, mass->inverse);
    }
    return MAX_ROUNDS + 4 * (double)system->rows.count * sqrt(most / least);
}

static void reflect_all(Impact *impact, double tolerance) {
    size_t rows = impact->system.rows.count;
    array_reserve(&impact->closing, rows);
    // Well above the solver's error, or that would decide which contacts take part.
    double least = 64 * tolerance;
    double rounds = impact->precision == EXACT ? rounds_needed(&impact->system) : 4 * (double)rows;
    for (int left = (int)lesser(rounds, MAX_WORK / (double)rows);
         reflect_once(impact, least, tolerance); left--) {
        if (left == 0) {
            end_reflecting(impact, tolerance);
            return;
        }
    }
}

// The contacts' own restitutions count as much as each pushed.
static void blend(Impact *impact) {
    double pushes = 0, lively = 0;
    for (size_t i = 0; i < impact->collisions.count; i++) {
        pushes += impact->collisions.items[i].push;
        lively +=
            impact->collisions.items[i].push * impact->collisions.items[i].material.restitution;
    }
    double dull = pushes > 0 ? 1 - lively / pushes : 1;
    for (size_t i = 0; i < impact->participants.count; i++) {
        Vec *velocity = &impact->system.masses.items[i].motion.velocity;
        *velocity = vec_lerp(*velocity, impact->participants.items[i].dead.velocity, dull);
    }
    for (ImpactContact *it = impact->collisions.items; it < array_end(&impact->collisions); it++)
        it->push += (it->dead - it->push) * dull;
}

// Kicks, and then the rub that the pushes allow. False if there was neither.
static bool kick_and_rub(Impact *impact, double tolerance) {
    System *system = &impact->system;
    bool kicks = false, rubs = false;
    for (size_t i = 0; i < system->rows.count; i++) {
        Row *row = &system->rows.items[i];
        ImpactContact *collision = &impact->collisions.items[i];
        if (collision->material.kick > 0 && collision->push > 0) {
            row_push(row, system->masses.items, collision->material.kick * row->mass);
            collision->push += collision->material.kick * row->mass;
            kicks = true;
        }
        row->push = collision->push;
        row->grip = collision->material.grip;
        rubs |= row->grip > 0;
    }
    if (!rubs)
        return kicks;
    solver_prepare(system);
    for (size_t i = 0; i < system->rows.count; i++)
        system->rows.items[i].mass = 0;
    solver_run(system, MAX_PASSES, tolerance);
    for (size_t i = 0; i < system->rows.count; i++)
        impact->collisions.items[i].rub = system->rows.items[i].rub;
    return true;
}

void impact_resolve(Impact *impact, bool soft) {
    double tolerance = impact->precision * all_speeds(impact);
    bool lively = false;
    for (size_t i = 0; i < impact->collisions.count; i++)
        lively |= !soft && impact->collisions.items[i].material.restitution > 0;
    deaden(impact, tolerance);
    if (lively) {
        for (size_t i = 0; i < impact->participants.count; i++) {
            impact->participants.items[i].dead = impact->system.masses.items[i].motion;
            impact->system.masses.items[i].motion = impact->participants.items[i].incoming;
        }
        for (ImpactContact *it = impact->collisions.items; it < array_end(&impact->collisions);
             it++) {
            it->dead = it->push;
            it->push = 0;
        }
        reflect_all(impact, tolerance);
        blend(impact);
    }
    // Either may have turned a ball into something else that it touches.
    if (kick_and_rub(impact, tolerance))
        deaden(impact, tolerance);
    // In a wedge, what rounding has left would shrink at each hit until its square is zero.
    for (size_t i = 0; i < impact->participants.count; i++) {
        Vec *velocity = &impact->system.masses.items[i].motion.velocity;
        if (vec_length(*velocity) <=
            CANCELLED * vec_length(impact->participants.items[i].incoming.velocity))
            *velocity = vec(0, 0);
    }
}

void impact_describe(const Impact *impact, size_t index, Event *event) {
    const Row *row = &impact->system.rows.items[index];
    const ImpactContact *collision = &impact->collisions.items[index];
    const Mass *own = &impact->system.masses.items[row->a],
               *other = &impact->system.masses.items[row->b];
    Motion incoming[] = {impact->participants.items[row->a].incoming,
                         impact->participants.items[row->b].incoming};
    Surface surface = {row->normal, collision->material.restitution, collision->material.kick,
                       collision->surface};
    if (other->inverse > 0)
        surface.velocity = vec_lerp(incoming[0].velocity, incoming[1].velocity,
                                    own->inverse / (own->inverse + other->inverse));
    event->reflection = reflect(incoming[0].velocity, surface);
    event->grip = collision->material.grip;
    event->rub = vec_scale(vec_perp(row->normal), collision->rub * own->inverse);
    event->reflection.outgoing = vec_sub(own->motion.velocity, event->rub);
    event->contacts = 0;
    for (size_t i = 0; i < impact->collisions.count; i++)
        event->contacts += impact->collisions.items[i].push > CANCELLED * collision->push;
    event->own = party_of(own, incoming[0]);
    event->their = party_of(other, incoming[1]);
}

void impact_free(Impact *impact) {
    system_free(&impact->system);
    array_free(&impact->participants);
    array_free(&impact->collisions);
    array_free(&impact->closing);
}
