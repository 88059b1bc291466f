#include "lab/measure.h"

#include "geom/path.h"
#include "lab/enclosure.h"
#include "lab/energy.h"
#include "lab/tangent.h"

// Errors come from the scatter between batches of the run. When the table of them is full,
// neighbours are merged, so batches soon outlast the motion's memory.
enum { MOST_BATCHES = 32, FEWEST_BATCHES = 8, EVENTS_A_STINT = 1 << 14 };

typedef enum { TIME, FLIGHTS, DISTANCE, GROWTH, IMPULSE, TOTAL_COUNT } Total;

typedef struct {
    double of[TOTAL_COUNT];
} Totals;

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
    Totals totals;
    Totals marks[MOST_BATCHES + 1]; // the totals between batches
    int batches;
    uint64_t batch_size, next_mark; // in bounces
    uint64_t idle_steps;            // since the last bounce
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
    meter->next_mark = meter->batch_size = balls;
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

static void land(Meter *meter, int ball, const Party *party, double time) {
    Takeoff *last = &meter->takeoffs[ball];
    if (last->known) {
        Path path = {last->position, last->velocity, meter->gravity};
        meter->totals.of[FLIGHTS]++;
        meter->totals.of[DISTANCE] += vec_is_zero(meter->gravity)
                                          ? vec_distance(last->position, party->position)
                                          : path_length(&path, time - last->time);
    }
    *last = (Takeoff){party->position, party->outgoing, time, true};
}

static void update_totals(Meter *meter) {
    meter->totals.of[TIME] = sim_time(meter->sim);
    meter->totals.of[GROWTH] = tangent_growth(&meter->tangent, sim_time(meter->sim));
}

static void end_batch(Meter *meter) {
    update_totals(meter);
    meter->marks[++meter->batches] = meter->totals;
    if (meter->batches == MOST_BATCHES) {
        meter->batches /= 2;
        meter->batch_size *= 2;
        for (size_t i = 1; i <= MOST_BATCHES / 2; i++)
            meter->marks[i] = meter->marks[2 * i];
    }
    meter->next_mark += meter->batch_size;
}

static void count_hit(Meter *meter, const Event *hit) {
    const Reflection *reflection = &hit->reflection;
    land(meter, hit->ball, &hit->own, hit->time);
    if (hit->kind == EVENT_COLLISION)
        land(meter, hit->other, &hit->their, hit->time);
    else if (hit->wall != NO_INDEX)
        meter->totals.of[IMPULSE] +=
            hit->own.mass * vec_dot(vec_sub(reflection->outgoing, reflection->incoming),
                                    reflection->surface.normal);
    meter->elastic &= reflection->surface.restitution == 1 && reflection->surface.kick == 0 &&
                      vec_is_zero(hit->rub);
    if (meter->elastic)
        tangent_follow(&meter->tangent, hit);
}

bool meter_run(Meter *meter, double until, uint64_t bounces) {
    Sim *sim = meter->sim;
    uint64_t done = sim_bounces(sim);
    for (int i = 0; i < EVENTS_A_STINT; i++) {
        Event event;
        if (done >= bounces || (meter->idle_steps && !sim_is_moving(sim)) ||
            !sim_next(sim, until, &event))
            return false;
        if (event_reflects(&event)) {
            count_hit(meter, &event);
            meter->idle_steps = 0;
            if (++done == meter->next_mark)
                end_batch(meter);
        } else {
            meter->idle_steps++;
            meter->ballistic &= event.kind != EVENT_SLIDE &&
                                (event.ball == NO_INDEX || !sim_ball_is_clustered(sim, event.ball));
            meter->elastic &= event.kind != EVENT_REST && event.kind != EVENT_EXIT;
        }
    }
    return until < INFINITY || meter->idle_steps < sim_patience(sim);
}

// One total over another, times a factor. The last batch takes in what came after it.
static Estimate ratio(const Meter *meter, Total above, Total below, double factor) {
    const double *all = meter->totals.of;
    if (!(all[below] > 0))
        return (Estimate){NAN, NAN, NAN};
    double value = all[above] / all[below], squares = 0;
    int count = meter->batches;
    for (int i = 0; i < count; i++) {
        const double *from = meter->marks[i].of, *to = i + 1 < count ? meter->marks[i + 1].of : all;
        double residue = to[above] - from[above] - value * (to[below] - from[below]);
        squares += residue * residue;
    }
    double error = count < FEWEST_BATCHES ? NAN : sqrt(squares * count / (count - 1)) / all[below];
    return (Estimate){factor * value, factor * error, NAN};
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
        ratio(meter, DISTANCE, FLIGHTS, flew ? 1 : NAN),
        ratio(meter, GROWTH, TIME, flew && meter->elastic ? 1 : NAN),
        ratio(meter, IMPULSE, TIME,
              flew && meter->enclosure.rooms ? 1 / meter->enclosure.perimeter : NAN),
        start > 0 ? (now.kinetic + now.potential - start) / start : NAN};
    add_theory(meter, &result);
    return result;
}
