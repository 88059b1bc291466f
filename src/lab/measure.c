#include "lab/measure.h"

#include "geom/path.h"
#include "lab/batches.h"
#include "lab/enclosure.h"
#include "lab/energy.h"
#include "lab/tangent.h"

// A call of meter_run does about so many bounces, and so many more for each ball.
enum { BOUNCES_A_CALL = 1 << 14, BOUNCES_A_BALL = 256 };

// A ball's last hit.
typedef struct {
    Vec position, velocity;
    double time;
    bool known;
} Takeoff;

struct Meter {
    Sim *sim;
    Enclosure enclosure;
    Energy energy; // at the start
    Tangent tangent;
    Takeoff *takeoffs;
    Vec gravity;
    bool ballistic; // between hits, balls only fly, and under one gravity
    bool elastic;   // and all hits are plain reflections of points and discs
    Batches batches;
};

Meter *meter_new(const World *world) {
    const WorldDef *def = world_def(world);
    Meter *meter = memory_new(1, sizeof *meter);
    Sim *sim = meter->sim = sim_new(world);
    size_t balls = (size_t)sim_ball_count(sim);
    meter->enclosure = enclosure_find(sim);
    meter->energy = energy_of(sim);
    meter->tangent = tangent_start(sim);
    meter->takeoffs = memory_new(balls, sizeof *meter->takeoffs);
    meter->gravity = def->physics.gravity;
    meter->ballistic = def->physics.friction == 0;
    for (size_t i = 0; i < def->zones.count; i++)
        meter->ballistic &= !def->zones.items[i].own_gravity && !def->zones.items[i].own_friction &&
                            def->zones.items[i].index == 1;
    meter->elastic = !def->movers.count;
    for (size_t i = 0; i < def->balls.count; i++)
        meter->elastic &= !def->balls.items[i].shape.count;
    return meter;
}

void meter_free(Meter *meter) {
    sim_free(meter->sim);
    tangent_free(&meter->tangent);
    free(meter->takeoffs);
    free(meter);
}

const Sim *meter_sim(const Meter *meter) {
    return meter->sim;
}

static void land(Meter *meter, int ball, Vec position, double time) {
    Takeoff *last = &meter->takeoffs[ball];
    double *totals = meter->batches.now.of;
    if (last->known) {
        totals[TOTAL_FLIGHTS]++;
        totals[TOTAL_DISTANCE] +=
            vec_is_zero(meter->gravity)
                ? vec_distance(last->position, position)
                : path_length(&(Path){last->position, last->velocity, meter->gravity},
                              time - last->time);
    }
    last->position = position;
    last->time = time;
    last->known = true;
}

// Its flights are straight, so its velocity need not be kept.
static void see_rebound(void *self, const Rebound *hit) {
    Meter *meter = self;
    land(meter, hit->ball, hit->position, hit->time);
    meter->batches.now.of[TOTAL_IMPULSE] -=
        2 * meter->tangent.balls.items[hit->ball].mass * vec_dot(hit->incoming, hit->normal);
    if (meter->elastic)
        tangent_rebound(&meter->tangent, hit);
}

static void see_collision(void *self, const Rebound *hit, int other) {
    Meter *meter = self;
    land(meter, hit->ball, hit->position, hit->time);
    land(meter, other, vec_along(hit->position, hit->normal, -1 / hit->curvature), hit->time);
    if (meter->elastic)
        tangent_collide(&meter->tangent, hit, other);
}

static void see_hit(Meter *meter, const Event *hit) {
    const Reflection *reflection = &hit->reflection;
    land(meter, hit->ball, hit->own.position, hit->time);
    meter->takeoffs[hit->ball].velocity = hit->own.outgoing;
    if (hit->kind == EVENT_COLLISION) {
        land(meter, hit->other, hit->their.position, hit->time);
        meter->takeoffs[hit->other].velocity = hit->their.outgoing;
    } else if (hit->wall != NO_INDEX) {
        meter->batches.now.of[TOTAL_IMPULSE] +=
            hit->own.mass * vec_dot(vec_sub(reflection->outgoing, reflection->incoming),
                                    reflection->surface.normal);
    }
    meter->elastic &= reflection->surface.restitution == 1 && reflection->surface.kick == 0 &&
                      vec_is_zero(hit->rub);
    if (meter->elastic)
        tangent_follow(&meter->tangent, hit);
}

static void see_event(void *self, const Event *event) {
    Meter *meter = self;
    if (event_reflects(event)) {
        see_hit(meter, event);
        return;
    }
    meter->ballistic &=
        event->kind != EVENT_SLIDE &&
        (event->ball == NO_INDEX || !sim_ball_is_clustered(meter->sim, event->ball));
    meter->elastic &= event->kind != EVENT_REST && event->kind != EVENT_EXIT;
}

static void update_totals(Meter *meter) {
    meter->batches.now.of[TOTAL_TIME] = sim_time(meter->sim);
    meter->batches.now.of[TOTAL_GROWTH] = tangent_growth(&meter->tangent, sim_time(meter->sim));
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

// Each mark interrupts the engine's quick loops, so a batch has several bounces for each ball,
// unless that might leave the run with too few batches.
static uint64_t first_batch(const Sim *sim, double until, uint64_t bounces) {
    uint64_t balls = (uint64_t)sim_ball_count(sim);
    return 1 + least(until < INFINITY ? balls : 8 * balls, bounces / 16);
}

// Several balls run much quicker up to a time than up to a count. Where the rate of bounces is
// steady, this is the time by which a few more than `wanted` are done; elsewhere INFINITY.
static double time_after(const Meter *meter, uint64_t wanted) {
    uint64_t done = sim_bounces(meter->sim), balls = (uint64_t)sim_ball_count(meter->sim);
    bool steady = meter->elastic && meter->ballistic && !meter->tangent.coupled && balls > 1 &&
                  wanted > 2 * balls + 64 && wanted < done;
    return steady ? sim_time(meter->sim) * (1 + (double)(wanted + balls) / (double)done) : INFINITY;
}

bool meter_run(Meter *meter, double until, uint64_t bounces) {
    Sim *sim = meter->sim;
    Observer observer = {see_event, see_rebound, see_collision, meter};
    uint64_t done = sim_bounces(sim);
    if (done >= bounces)
        return false;
    if (!meter->batches.size)
        meter->batches = batches_start(first_batch(sim, until, bounces));
    uint64_t wanted = least(least(bounces, meter->batches.next_mark) - done,
                            BOUNCES_A_CALL + BOUNCES_A_BALL * (uint64_t)sim_ball_count(sim));
    double start = sim_time(sim), pause = time_after(meter, least(wanted, (bounces - done) / 4));
    bool bouncing = pause < until ? sim_observe(sim, pause, UINT64_MAX, &observer)
                                  : sim_observe(sim, until, done + wanted, &observer);
    while (sim_bounces(sim) >= meter->batches.next_mark) {
        update_totals(meter);
        batches_mark(&meter->batches);
    }
    bool advanced = sim_time(sim) > start || sim_bounces(sim) > done;
    return advanced && sim_is_moving(sim) && sim_time(sim) < until &&
           (bouncing || until < INFINITY);
}

// One total over another, times a factor.
static Estimate ratio(const Meter *meter, Total above, Total below, double factor) {
    const double *all = meter->batches.now.of;
    if (!(all[below] > 0))
        return (Estimate){NAN, NAN, NAN};
    return (Estimate){factor * all[above] / all[below],
                      factor * batches_error(&meter->batches, above, below), NAN};
}

// For balls that go everywhere in one room: Santaló's mean free path for points, and Henderson's
// equation of state for equal discs, which for points is the ideal gas.
static void add_theory(const Meter *meter, Measurement *result) {
    const WorldDef *def = world_def(sim_world(meter->sim));
    Enclosure room = meter->enclosure;
    if (room.rooms != 1 || !meter->ballistic || !meter->elastic || !vec_is_zero(meter->gravity))
        return;
    double radius = def->balls.items[0].radius, covered = 0;
    for (size_t i = 0; i < def->balls.count; i++) {
        if (def->balls.items[i].radius != radius || (radius > 0 && def->balls.items[i].copies > 1))
            return;
        covered += M_PI * radius * radius / room.area;
    }
    if (radius == 0)
        result->mean_free_path.theory = M_PI * room.area / room.perimeter;
    if (radius == 0 || def->balls.count > 1)
        result->pressure.theory = meter->energy.kinetic / room.area * (1 + covered * covered / 8) /
                                  ((1 - covered) * (1 - covered));
}

Measurement meter_read(Meter *meter) {
    update_totals(meter);
    Energy now = energy_of(meter->sim);
    double start = meter->energy.kinetic + meter->energy.potential;
    bool hit = sim_bounces(meter->sim) > 0, flew = meter->ballistic && hit;
    Measurement result = {
        sim_bounces(meter->sim),
        sim_time(meter->sim),
        ratio(meter, TOTAL_DISTANCE, TOTAL_FLIGHTS, flew ? 1 : NAN),
        ratio(meter, TOTAL_GROWTH, TOTAL_TIME, flew && meter->elastic ? 1 : NAN),
        ratio(meter, TOTAL_IMPULSE, TOTAL_TIME,
              flew && meter->enclosure.rooms ? 1 / meter->enclosure.perimeter : NAN),
        start > 0 ? (now.kinetic + now.potential - start) / start : NAN};
    add_theory(meter, &result);
    return result;
}
