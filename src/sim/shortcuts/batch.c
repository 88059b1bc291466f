// Most of the time goes on balls that fly straight from one elastic wall to the next. These loops
// do just that, with the same arithmetic as body_finish_leg, and hand all else back to it.
#include "sim/shortcuts/batch.h"

#include "sim/ball/body.h"
#include "sim/shortcuts/shortcuts.h"

// Each walk waits on memory and on its own last step, so many are interleaved.
enum { LANES = 128, FEW_LANES = 4 };

// A ball just after a bounce.
typedef struct {
    Vec position, velocity;
    double time;
    double scale, least_delay; // both follow from its speed, which stays the same
    uint64_t bounces;
    const Face *face; // NULL before its first bounce here
    Body *body;
} Runner;

static bool can_run(const Sim *sim, const Body *body) {
    bool flies = body->build.reach > 0
                     ? disc_can_cast(sim, body)
                     : point_can_cast(sim, body) || portal_of(sim->world, body->entry);
    Physics physics = body_physics(sim, body);
    return flies && body->state == BALL_FLYING && body->end.kind == END_HIT &&
           vec_is_zero(physics.gravity) && physics.friction == 0 && physics.restitution == 1 &&
           physics.grip == 0 && body->distance_left == INFINITY && body->turning.rim == 0;
}

// A shorter flight than this may end in a corner.
static double least_delay(const Sim *sim, Vec velocity) {
    return 200 * sim->world->tolerance.join / vec_length(velocity);
}

// A flatter bounce than this needs a closer look.
static ALWAYS_INLINE bool is_steep(const Reflection *reflection, double scale) {
    return reflection->dot * scale > 0x1p30 * 2 * STRAIGHT_BEND;
}

static Runner runner_new(const Sim *sim, Body *body) {
    Vec velocity = body->path.velocity;
    return (Runner){.position = body->path.position,
                    .velocity = velocity,
                    .time = body->start,
                    .scale = ray_scale(velocity),
                    .least_delay = least_delay(sim, velocity),
                    .body = body};
}

// Gives its body the state that it has just after the last of its bounces.
static ALWAYS_INLINE void hand_back(Batch *batch, const Runner *runner, uint32_t triangle,
                                    Vec normal) {
    if (!runner->bounces)
        return;
    Body *body = runner->body;
    body->path.position = runner->position;
    body->start = runner->time;
    body->triangle = triangle;
    body->side = normal;
    body->idle_legs = 0;
    body->airborne = true;
    body->bounces += runner->bounces;
    body_launch(batch->sim, body, runner->velocity);
    batch->bounces += runner->bounces;
    batch->last_time = greater(batch->last_time, runner->time);
}

static void runner_retire(Batch *batch, Runner runner) {
    if (!runner.face)
        return;
    runner.body->entry = runner.face->edge;
    hand_back(batch, &runner, runner.face->edge / 3, runner.face->normal);
}

// The end of a flight at which nothing happens but a reflection.
typedef struct {
    double delay;
    Vec normal;
    uint32_t triangle;
    double curvature; // only for an observer
} PlainHit;

// Flies on and reflects, unless there is more to it than that.
static ALWAYS_INLINE bool runner_reflect(const Batch *batch, Runner *runner, PlainHit hit,
                                         double until) {
    double time = runner->time + hit.delay;
    Reflection reflection =
        reflect(runner->velocity, (Surface){.normal = hit.normal, .restitution = 1});
    bool plain =
        hit.delay > runner->least_delay && time <= until && is_steep(&reflection, runner->scale);
    if (__builtin_expect(!plain, 0))
        return false;
    runner->position = vec_along(runner->position, runner->velocity, hit.delay);
    if (__builtin_expect(batch->observer != NULL, 0))
        batch->observer->see_rebound(batch->observer->self,
                                     &(Rebound){body_number(batch->sim, runner->body), time,
                                                runner->position, runner->velocity, hit.normal,
                                                hit.curvature});
    runner->velocity = reflection.outgoing;
    runner->time = time;
    runner->bounces++;
    return true;
}

static ALWAYS_INLINE bool runner_bounce(const Batch *batch, Runner *runner, const Face *face,
                                        double until) {
    PlainHit hit = {face_time(face, runner->position, runner->velocity), .normal = face->normal};
    if (__builtin_expect(face->kind != FACE_MIRROR, 0) ||
        !runner_reflect(batch, runner, hit, until))
        return false;
    runner->face = face;
    return true;
}

static inline Ray runner_ray(const Portals *portals, const Runner *runner) {
    return ray_new(portals, runner->position, runner->velocity, runner->scale);
}

static void run_alone(Batch *batch, Body *body) {
    const Portals portals = *world_portals(batch->sim->world);
    const uint64_t allowed = batch->max_bounces - batch->bounces;
    const double until = batch->until;
    Runner runner = runner_new(batch->sim, body);
    const Portal *portal = portal_of(batch->sim->world, body->entry);
    while (runner.bounces < allowed) {
        const Face *face = ray_cast(&portals, runner_ray(&portals, &runner), portal);
        if (!face || !runner_bounce(batch, &runner, face, until))
            break;
        portal = &face->back;
    }
    runner_retire(batch, runner);
}

static ALWAYS_INLINE bool is_mirror(const World *world, int wall) {
    return wall_is_mirror(&world->def.walls.items[wall]);
}

static ALWAYS_INLINE bool cast_point(const Batch *batch, const Runner *runner, double speed,
                                     PlainHit *plain) {
    const World *world = batch->sim->world;
    PointHit hit;
    if (!point_cast(world, plain->triangle, runner->position, runner->velocity, speed, &hit))
        return false;
    plain->delay = hit.delay;
    plain->triangle = hit.triangle;
    if (hit.side == 0) {
        plain->normal = world_wall_normal(world, hit.index);
        return is_mirror(world, world_segment(world, hit.index)->wall);
    }
    const OutlineCurve *own = &world->curves[hit.index];
    Vec point = vec_along(runner->position, runner->velocity, hit.delay);
    plain->normal = vec_scale(curve_normal(&own->curve, point), hit.side);
    if (batch->observer)
        plain->curvature = hit.side * curve_curvature(&own->curve, point);
    double rate = vec_dot(runner->velocity, plain->normal), radius = own->curve.least_radius;
    return is_mirror(world, own->wall) && curve_is_near(&own->curve, 10 * world->tolerance.skin) &&
           rate * rate * radius > 8 * world->tolerance.touch * speed * speed;
}

static ALWAYS_INLINE bool cast_disc(const Sim *sim, const Runner *runner, double speed,
                                    PlainHit *plain) {
    DiscHit hit;
    if (!disc_find_hit(sim, plain->triangle, runner->position, runner->velocity, speed,
                       runner->body->radius, &hit))
        return false;
    *plain = (PlainHit){hit.delay,
                        {hit.normal.x, hit.normal.y},
                        hit.triangle,
                        hit.tip != MESH_NONE ? 1 / runner->body->radius : 0};
    return is_mirror(sim->world, world_segment(sim->world, hit.edge)->wall);
}

// For a disc, or a point among curves.
static ALWAYS_INLINE void run_by_cast(Batch *batch, Body *body, bool disc) {
    const Sim *sim = batch->sim;
    const uint64_t allowed = batch->max_bounces - batch->bounces;
    const double until = batch->until, speed = vec_length(body->path.velocity);
    Runner runner = runner_new(sim, body);
    PlainHit last = {.triangle = body->triangle};
    while (runner.bounces < allowed) {
        PlainHit hit = {.triangle = last.triangle};
        if (!(disc ? cast_disc(sim, &runner, speed, &hit)
                   : cast_point(batch, &runner, speed, &hit)) ||
            !runner_reflect(batch, &runner, hit, until))
            break;
        last = hit;
    }
    hand_back(batch, &runner, last.triangle, last.normal);
}

static void run_disc(Batch *batch, Body *body) {
    run_by_cast(batch, body, true);
}

static void run_among_curves(Batch *batch, Body *body) {
    run_by_cast(batch, body, false);
}

static bool is_due(const Batch *batch, const Body *body) {
    return body_due(body) <= batch->until && body_due(body) < INFINITY;
}

static bool has_budget(const Batch *batch) {
    return batch->bounces < batch->max_bounces && batch->idle_steps < batch->max_idle_steps;
}

static void finish_leg(Batch *batch, Body *body) {
    Event event;
    body_finish_leg(batch->sim, body, &event);
    if (batch->observer)
        batch->observer->see_event(batch->observer->self, &event);
    batch->last_time = greater(batch->last_time, event.time);
    *(event_reflects(&event) ? &batch->bounces : &batch->idle_steps) += 1;
}

// Goes leg by leg, for at least one, until the ball can run. False if it never gets to.
static bool walk_until_running(Batch *batch, Body *body) {
    while (is_due(batch, body) && has_budget(batch) && body->end.kind != END_CLUSTER) {
        finish_leg(batch, body);
        if (can_run(batch->sim, body))
            return is_due(batch, body) && has_budget(batch);
    }
    return false;
}

typedef struct {
    Ray ray;
    const Portal *portal; // the next; for a lane that has arrived, a face's or NULL
    Runner runner;
} Lane;

typedef struct {
    Lane lanes[LANES];
    Lane *walking[LANES + 1], *arrived[LANES + 1];
    size_t walking_count, arrived_count;
    size_t next_body;
} LaneSet;

// Gives a lane to its own ball again if that can go on, or else to the next ball that can.
static bool fill_lane(Batch *batch, LaneSet *set, Lane *lane) {
    Body *body = lane->runner.body;
    if (body)
        runner_retire(batch, lane->runner);
    lane->runner = (Runner){0};
    while (!body || body->build.reach > 0 || !walk_until_running(batch, body)) {
        if (set->next_body == batch->count)
            return false;
        body = &batch->bodies[set->next_body++];
    }
    const Portals *portals = world_portals(batch->sim->world);
    lane->runner = runner_new(batch->sim, body);
    lane->ray = runner_ray(portals, &lane->runner);
    lane->portal = portal_of(batch->sim->world, body->entry);
    return true;
}

// Takes every lane through one triangle, with no branch to guess wrong.
static void step_lanes(const Portals *portals, LaneSet *set) {
    const char *table = portals->table;
    const int64_t error_bound = portals->error_bound;
    size_t walking = 0, arrived = set->arrived_count;
    for (size_t i = 0, count = set->walking_count; i < count; i++) {
        Lane *lane = set->walking[i];
        bool unsure;
        uint32_t target = ray_step(lane->ray, lane->portal, error_bound, &unsure);
        size_t at_face = target & PORTAL_FACE;
        lane->portal = (const Portal *)(table + target - at_face);
        __builtin_prefetch(lane->portal);
        if (__builtin_expect(unsure, 0)) {
            lane->portal = NULL;
            set->arrived[arrived++] = lane;
            continue;
        }
        set->walking[walking] = set->arrived[arrived] = lane;
        arrived += at_face;
        walking += 1 - at_face;
    }
    set->walking_count = walking;
    set->arrived_count = arrived;
}

static void bounce_lanes(Batch *batch, LaneSet *set) {
    const Portals portals = *world_portals(batch->sim->world);
    const double until = batch->until;
    size_t walking = set->walking_count;
    for (size_t i = 0, count = set->arrived_count; i < count; i++) {
        Lane *lane = set->arrived[i];
        const Face *face = (const Face *)lane->portal;
        if (face && runner_bounce(batch, &lane->runner, face, until)) {
            lane->ray = runner_ray(&portals, &lane->runner);
        } else if (!fill_lane(batch, set, lane)) {
            continue;
        }
        set->walking[walking++] = lane;
    }
    set->walking_count = walking;
    set->arrived_count = 0;
}

static void run_together(Batch *batch) {
    LaneSet *set = memory_new(1, sizeof *set);
    for (size_t i = 0; i < LANES && fill_lane(batch, set, &set->lanes[i]); i++)
        set->walking[set->walking_count++] = &set->lanes[i];
    // Lanes hand in their bounces only when they retire, so those on the way are counted too.
    uint64_t arrivals = 0;
    while (set->walking_count > FEW_LANES && arrivals < batch->max_bounces) {
        step_lanes(world_portals(batch->sim->world), set);
        if (set->arrived_count >= set->walking_count / 2) {
            arrivals += set->arrived_count;
            bounce_lanes(batch, set);
        }
    }
    for (size_t i = 0; i < LANES; i++)
        runner_retire(batch, set->lanes[i].runner);
    free(set);
}

void batch_run(Batch *batch) {
    bool curved = batch->sim->world->curve_count > 0;
    if (batch->count > FEW_LANES && !curved)
        run_together(batch);
    batch->finished = true;
    for (size_t i = 0; i < batch->count; i++) {
        Body *body = &batch->bodies[i];
        while (walk_until_running(batch, body))
            (body->radius > 0 ? run_disc : curved ? run_among_curves : run_alone)(batch, body);
        batch->finished &= !is_due(batch, body);
    }
}
