#include "sim/shortcuts/gas.h"

#include "sim/ball/body.h"
#include "sim/contact/gather.h"
#include "sim/crowd/encounter.h"
#include "sim/crowd/grid.h"
#include "sim/run/schedule.h"
#include "sim/run/turn.h"
#include "sim/shortcuts/sieve.h"

// The sieve is made for so many neighbours, or for fewer once a cell has been full.
enum { MOST_NEIGHBOURS = 28, FEWEST_NEIGHBOURS = 6 };
// It is made anew after so many turns of each disc, in case they have spread or gathered.
enum { TURNS_A_SIEVE = 256 };
enum { CACHED_DISCS = 4096 };

typedef struct {
    Vec position, velocity;
    double start;
    double radius, inverse_mass;
    uint64_t bounces; // which also tell its legs apart
} Disc;

// What a disc waits for.
typedef struct {
    // When its leg ends, if that is `planned` in its body. Otherwise, when it would no longer lie
    // wholly inside its triangle, where there is no wall to plan for.
    double wall_time;
    uint64_t partner_bounces;
    int partner;    // NO_INDEX if it waits for that time, or to leave its cell
    uint32_t place; // in the sieve
    uint32_t triangle;
    bool planned;
} Wait;

// A triangle's sides, as lines that face inwards. The last lane repeats one.
typedef struct {
    Doubles normal_x, normal_y, offset;
} Sides;

typedef enum { GAS_GOES_ON, GAS_NEEDS_SIEVE, GAS_CELL_IS_FULL, GAS_IS_OVER } Status;

typedef struct {
    Sim *sim;
    Disc *discs;
    Wait *waits;
    Sides *sides; // for each triangle, once a disc has been there
    int *group;   // room for a list of all
    Sieve sieve;
    Queue queue;
    double margin; // what is this near may touch
    double until, sieve_until;
    double top_square;             // the sieve is not made for a greater speed, squared
    uint64_t bounces, last_bounce; // so far, and where to stop
    Status status;
    const Observer *observer; // or NULL
} Gas;

// What a disc finds round it.
typedef struct {
    Sighting sighting;
    double time;
    int partner;
    bool touches;
} Outlook;

static bool is_plain(const Body *body) {
    return body_collides(body) && body->state == BALL_FLYING && body->triangle != MESH_NONE &&
           !vec_is_zero(body->path.velocity) && body->turning.rim == 0 &&
           body->distance_left == INFINITY && body->end.kind != END_CLUSTER;
}

bool gas_applies(const Sim *sim) {
    const Physics *physics = &sim->physics;
    bool applies = sim->shortcuts && sim->grid.cells.count && !sim->movers.count &&
                   !sim->world->zones && vec_is_zero(physics->gravity) && physics->friction == 0 &&
                   physics->grip == 0 && physics->restitution == 1 &&
                   sim->clusters.tick == INFINITY && !sim->pending.count;
    // A gas that lost energy would form clusters, whose last bits depend on the grid's past.
    for (size_t i = 0; applies && i < sim->world->def.walls.count; i++) {
        const Material *wall = &sim->world->def.walls.items[i].material;
        applies = !wall->own_restitution || wall->restitution == 1;
    }
    for (const Body *body = sim->bodies.items; applies && body < array_end(&sim->bodies); body++)
        applies = is_plain(body) && !grid_is_giant(&sim->grid, body);
    return applies;
}

// ---- Between a disc and its body ----

static void read_body(Gas *gas, int index) {
    const Body *body = &gas->sim->bodies.items[index];
    gas->discs[index] = (Disc){body->path.position, body->path.velocity,  body->start,
                               body->radius,        1 / body->build.mass, body->bounces};
    gas->waits[index].wall_time = body->start + body->end.delay;
    gas->waits[index].triangle = body->triangle;
    gas->waits[index].planned = true;
    if (!is_plain(body))
        gas->status = GAS_IS_OVER;
}

static Body *plan_body(Gas *gas, int index) {
    Body *body = &gas->sim->bodies.items[index];
    const Disc *disc = &gas->discs[index];
    if (gas->waits[index].planned)
        return body;
    body->path.position = disc->position;
    body->start = disc->start;
    body->bounces = disc->bounces;
    body->triangle = gas->waits[index].triangle;
    body->idle_legs = 0;
    body->airborne = true;
    body_launch(gas->sim, body, disc->velocity);
    read_body(gas, index);
    return body;
}

// ---- Looking ahead ----

static void measure_sides(const World *world, uint32_t triangle, Sides *sides) {
    CurveList curves = world_curves_in(world, triangle);
    for (uint32_t lane = 0; lane < DOUBLE_LANES; lane++) {
        uint32_t edge = 3 * triangle + lane % 3;
        Vec normal = vec_unit(vec_perp(world_edge_vector(world, edge)));
        sides->normal_x[lane] = normal.x;
        sides->normal_y[lane] = normal.y;
        sides->offset[lane] =
            curves.next < curves.end ? INFINITY : vec_dot(mesh_from(&world->mesh, edge), normal);
    }
}

// How long a disc that begins a leg stays wholly inside its triangle; not above 0 if it is not.
static ALWAYS_INLINE double time_inside(const Gas *gas, const Disc *disc, uint32_t triangle) {
    Sides *sides = &gas->sides[triangle];
    if (sides->normal_x[0] == 0 && sides->normal_y[0] == 0)
        measure_sides(gas->sim->world, triangle, sides);
    Doubles gap = sides->normal_x * disc->position.x + sides->normal_y * disc->position.y -
                  sides->offset - (disc->radius + gas->margin);
    Doubles closing = -(sides->normal_x * disc->velocity.x + sides->normal_y * disc->velocity.y);
    Doubles times = gap / doubles_greater(closing, (Doubles){0} + 0x1p-500);
    return lesser(lesser(times[0], times[1]), times[2]);
}

static ALWAYS_INLINE Vec position_at(const Disc *disc, double time) {
    return vec_along(disc->position, disc->velocity, time - disc->start);
}

static ALWAYS_INLINE bool may_touch(const Gas *gas, Vec position, const Disc *disc,
                                    const Disc *other, double now) {
    double reach = disc->radius + other->radius + gas->margin;
    return vec_square(vec_sub(position, position_at(other, now))) <= reach * reach;
}

// The disc must not be in the sieve.
static ALWAYS_INLINE Outlook look(const Gas *gas, const Disc *disc, double wall_time, double now) {
    const Sieve *sieve = &gas->sieve;
    Vec position = position_at(disc, now);
    Outlook it = {sieve_sight(sieve, position, disc->velocity, now), .partner = NO_INDEX};
    double span = lesser(lesser(sieve_stay(sieve, &it.sighting), SIEVE_RANGE),
                         (wall_time - now) * sieve->per_time);
    it.time = lesser(now + span * sieve->lattice.cell_size * sieve->per_speed, wall_time);
    for (uint64_t found = sieve_sift(sieve, &it.sighting, disc->radius, span); found;) {
        int partner = sieve_next(sieve, &it.sighting, &found);
        const Disc *other = &gas->discs[partner];
        double from = greater(disc->start, other->start), reach = disc->radius + other->radius;
        double time =
            from + line_meets_circle(vec_sub(position_at(disc, from), position_at(other, from)),
                                     vec_sub(disc->velocity, other->velocity), reach,
                                     reach - gas->sim->world->tolerance.slack);
        it.partner = time < it.time ? partner : it.partner;
        it.time = lesser(time, it.time);
        it.touches |= may_touch(gas, position, disc, other, now);
    }
    it.time = greater(it.time, now);
    return it;
}

// A large gas does not fit in the cache, so this asks early for what the next few turns will read.
static ALWAYS_INLINE void fetch_ahead(const Gas *gas, int index) {
    int later = queue_first_near(&gas->queue, index, 4),
        soon = queue_first_near(&gas->queue, index, 2);
    __builtin_prefetch(&gas->discs[later]);
    __builtin_prefetch(&gas->waits[later]);
    const Wait *wait = &gas->waits[soon];
    int partner = wait->partner == NO_INDEX ? soon : wait->partner;
    __builtin_prefetch(&gas->discs[partner]);
    __builtin_prefetch(&gas->waits[partner]);
    sieve_fetch(&gas->sieve, wait->place);
}

static ALWAYS_INLINE void wait_for(Gas *gas, int index, const Outlook *outlook) {
    Wait *wait = &gas->waits[index];
    wait->partner = outlook->partner;
    wait->partner_bounces =
        gas->discs[outlook->partner == NO_INDEX ? index : outlook->partner].bounces;
    wait->place = sieve_add(&gas->sieve, &outlook->sighting, index);
    queue_set(&gas->queue, index, outlook->time);
    if (gas->queue.times.count > CACHED_DISCS)
        fetch_ahead(gas, index);
    if (wait->place == UINT32_MAX || vec_square(gas->discs[index].velocity) > gas->top_square)
        gas->status = gas->status == GAS_IS_OVER  ? GAS_IS_OVER
                      : wait->place == UINT32_MAX ? GAS_CELL_IS_FULL
                                                  : GAS_NEEDS_SIEVE;
}

// Puts a disc into the sieve and the queue.
static ALWAYS_INLINE void enter(Gas *gas, int index, double now) {
    Outlook outlook = look(gas, &gas->discs[index], gas->waits[index].wall_time, now);
    wait_for(gas, index, &outlook);
}

// ---- Turns ----

static void take_event(Gas *gas, Event *event, double now) {
    gas->bounces += event_reflects(event);
    event->time = now;
    if (gas->observer)
        gas->observer->see_event(gas->observer->self, event);
}

// The discs are as they were before it.
static void show_collision(const Gas *gas, int one, int other, double now) {
    const Disc *a = &gas->discs[one], *b = &gas->discs[other];
    Vec position = position_at(a, now);
    Rebound rebound = {one,
                       now,
                       position,
                       vec_sub(a->velocity, b->velocity),
                       vec_unit(vec_sub(position, position_at(b, now))),
                       1 / (a->radius + b->radius)};
    gas->observer->see_collision(gas->observer->self, &rebound, other);
}

// Has the engine take this instant, for these discs and all that touch them in turn. They are out
// of the sieve. The second may be NO_INDEX.
static void hand_over(Gas *gas, int one, int other, double now) {
    Sim *sim = gas->sim;
    Found group = {gas->group, 0};
    group.items[group.count++] = one;
    if (other != NO_INDEX)
        group.items[group.count++] = other;
    for (size_t i = 0; i < group.count; i++) {
        const Disc *disc = &gas->discs[group.items[i]];
        Vec position = position_at(disc, now);
        Sighting sighting = sieve_sight(&gas->sieve, position, disc->velocity, now);
        for (uint64_t found = sieve_sift(&gas->sieve, &sighting, disc->radius, 0); found;) {
            int next = sieve_next(&gas->sieve, &sighting, &found);
            if (may_touch(gas, position, disc, &gas->discs[next], now)) {
                sieve_remove(&gas->sieve, gas->waits[next].place);
                group.items[group.count++] = next;
            }
        }
        plan_body(gas, group.items[i]);
    }
    // One impact is several bounces, which only the engine can stop among.
    if (gas->last_bounce - gas->bounces <= 8 * group.count) {
        gas->status = GAS_IS_OVER;
        return;
    }
    grid_keep_only(sim, group);
    Event event;
    if (other != NO_INDEX)
        encounter_pair(sim, &sim->bodies.items[one], &sim->bodies.items[other]);
    else
        turn_finish_leg(sim, &sim->bodies.items[one], &event);
    if (other == NO_INDEX)
        take_event(gas, &event, now);
    for (size_t i = 0; i < sim->pending.count; i++)
        take_event(gas, &sim->pending.items[i], now);
    sim->pending.count = 0;
    for (size_t i = 0; i < group.count; i++)
        read_body(gas, group.items[i]);
    for (size_t i = 0; i < group.count && gas->status == GAS_GOES_ON; i++)
        enter(gas, group.items[i], now);
}

// For a disc that is not wholly inside its triangle at either end of the last leg.
static bool follow_near_walls(Gas *gas, int index, double now, uint32_t *triangle) {
    const Sim *sim = gas->sim;
    Body body = *plan_body(gas, index);
    body_interrupt(sim, &body, now);
    *triangle = body.triangle;
    Contacts walls;
    gather_walls(sim, &body, gas->margin, &walls);
    return body.triangle != MESH_NONE && !walls.count;
}

// Works out a disc's next leg, without beginning it. False if the engine must.
static ALWAYS_INLINE bool foresee(Gas *gas, int index, const Disc *next, Wait *wait,
                                  Outlook *outlook) {
    *wait = gas->waits[index];
    if (wait->planned)
        wait->triangle = body_triangle_after(gas->sim, &gas->sim->bodies.items[index],
                                             next->start - gas->discs[index].start);
    if (wait->triangle == MESH_NONE)
        return false;
    double inside = time_inside(gas, next, wait->triangle);
    if (!(inside > 0) && !follow_near_walls(gas, index, next->start, &wait->triangle))
        return false;
    wait->wall_time = next->start + greater(inside, 0);
    wait->planned = false;
    *outlook = look(gas, next, wait->wall_time, next->start);
    return !outlook->touches;
}

static ALWAYS_INLINE void collide(Gas *gas, int one, int other, double now) {
    Disc a = gas->discs[one], b = gas->discs[other];
    a.position = position_at(&a, now);
    b.position = position_at(&b, now);
    a.start = b.start = now;
    a.bounces++;
    b.bounces++;
    Surface surface = {.normal = vec_unit(vec_sub(a.position, b.position)), .restitution = 1};
    double noise = 1e-18 * (vec_square(a.velocity) + vec_square(b.velocity));
    Reflection reflection =
        reflect_pair(a.velocity, a.inverse_mass, &b.velocity, b.inverse_mass, surface);
    a.velocity = reflection.outgoing;
    bool brisk = lesser(lesser(vec_square(a.velocity), vec_square(b.velocity)),
                        reflection.dot * fabs(reflection.dot)) > noise;
    Wait waits[2];
    Outlook outlooks[2];
    if (!brisk || !foresee(gas, one, &a, &waits[0], &outlooks[0]) ||
        !foresee(gas, other, &b, &waits[1], &outlooks[1])) {
        hand_over(gas, one, other, now);
        return;
    }
    if (__builtin_expect(gas->observer != NULL, 0))
        show_collision(gas, one, other, now);
    gas->discs[one] = a;
    gas->discs[other] = b;
    gas->waits[one] = waits[0];
    gas->waits[other] = waits[1];
    wait_for(gas, one, &outlooks[0]);
    wait_for(gas, other, &outlooks[1]);
    gas->bounces++;
}

// False if it touches another disc there, and has been handed over.
static ALWAYS_INLINE bool meet_wall(Gas *gas, int index, double now) {
    Body *body = &gas->sim->bodies.items[index];
    if (!gas->waits[index].planned) {
        plan_body(gas, index);
        return true;
    }
    if (look(gas, &gas->discs[index], now, now).touches) {
        hand_over(gas, index, NO_INDEX, now);
        return false;
    }
    Event event;
    body_finish_leg(gas->sim, body, &event);
    take_event(gas, &event, now);
    read_body(gas, index);
    return true;
}

static ALWAYS_INLINE void take_turn(Gas *gas, int index, double now) {
    const Wait *wait = &gas->waits[index];
    int partner = wait->partner;
    sieve_remove(&gas->sieve, wait->place);
    if (partner != NO_INDEX && gas->discs[partner].bounces == wait->partner_bounces) {
        sieve_remove(&gas->sieve, gas->waits[partner].place);
        collide(gas, index < partner ? index : partner, index < partner ? partner : index, now);
    } else if (now < wait->wall_time || meet_wall(gas, index, now)) {
        enter(gas, index, now);
    }
}

static ALWAYS_INLINE void take_turns(Gas *gas) {
    Sim *sim = gas->sim;
    for (int i = 0; i < (int)sim->bodies.count && gas->status == GAS_GOES_ON; i++)
        enter(gas, i, sim->time);
    uint64_t before = gas->bounces;
    for (size_t turns = TURNS_A_SIEVE * sim->bodies.count; gas->status == GAS_GOES_ON; turns--) {
        Due due = queue_first(&gas->queue);
        if (due.time > gas->until || gas->bounces >= gas->last_bounce) {
            gas->status = GAS_IS_OVER;
        } else if (due.time > gas->sieve_until || turns == 0) {
            sim->time = lesser(due.time, gas->sieve_until);
            gas->status = gas->bounces > before ? GAS_NEEDS_SIEVE : GAS_IS_OVER;
        } else {
            sim->time = due.time;
            take_turn(gas, due.index, due.time);
        }
    }
}

WIDE_FUNCTION(static, take_turns_quickly, take_turns, Gas *)

static void make_sieve(Gas *gas, double neighbours) {
    const Sim *sim = gas->sim;
    size_t count = sim->bodies.count;
    Vec *points = memory_resize(NULL, count, sizeof *points);
    double widest = 0, square = 0;
    for (size_t i = 0; i < count; i++) {
        points[i] = position_at(&gas->discs[i], sim->time);
        widest = greater(widest, gas->discs[i].radius);
        square = greater(square, vec_square(gas->discs[i].velocity));
    }
    gas->top_square = 4 * square;
    double speed = sqrt(gas->top_square), touch = 2 * sim->world->tolerance.touch;
    sieve_reset(&gas->sieve, sim->world->mesh.frame, (LatticeGoal){points, count, 0, neighbours},
                widest + touch, sim->time, speed);
    free(points);
    gas->sieve_until = sim->time + SIEVE_RANGE / gas->sieve.per_time;
    // Late in a run, the clock itself is coarse.
    gas->margin = touch + 0x1p-48 * gas->sieve_until * speed;
    queue_reset(&gas->queue, count);
    gas->status = gas->margin < 1e-4 * widest + 2 * touch ? GAS_GOES_ON : GAS_IS_OVER;
}

void gas_run(Sim *sim, double until, uint64_t bounces, const Observer *observer) {
    size_t count = sim->bodies.count;
    Gas gas = {.sim = sim,
               .observer = observer,
               .until = until,
               .bounces = sim->bounces,
               .last_bounce = bounces};
    gas.discs = memory_new_table(count, sizeof *gas.discs);
    gas.waits = memset(memory_new_table(count, sizeof *gas.waits), 0, count * sizeof *gas.waits);
    gas.sides = memory_new(sim->world->mesh.triangle_count, sizeof *gas.sides);
    gas.group = memory_resize(NULL, count, sizeof *gas.group);
    for (int i = 0; i < (int)count; i++)
        read_body(&gas, i);
    for (double neighbours = MOST_NEIGHBOURS;
         gas.status != GAS_IS_OVER && neighbours >= FEWEST_NEIGHBOURS;) {
        make_sieve(&gas, neighbours);
        take_turns_quickly(&gas);
        neighbours = gas.status == GAS_CELL_IS_FULL ? 0.8 * neighbours
                                                    : lesser(1.05 * neighbours, MOST_NEIGHBOURS);
    }
    for (int i = 0; i < (int)count; i++)
        plan_body(&gas, i);
    sim->bounces = gas.bounces;
    schedule_all(sim);
    sieve_free(&gas.sieve);
    queue_free(&gas.queue);
    void *lists[] = {gas.discs, gas.waits, gas.sides, gas.group};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]);
}
