// Most of the time goes on balls that fly straight from one elastic wall to the next. These loops
// do just that, with the same arithmetic as body_finish_leg, and hand all else back to it.
#include "sim/shortcuts/batch.h"

#include "sim/ball/body.h"
#include "sim/shortcuts/shortcuts.h"

// Each walk waits on memory and on its own last step, so many are interleaved.
enum { LANES = 128, FEW_LANES = 4 };

// A point just after a bounce.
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

// Gives a body the state that it has just after the last of some bounces.
static void hand_back(Batch *batch, Body *body, Path path, double time, uint32_t triangle,
                      uint64_t bounces) {
    body->path = path;
    body->start = time;
    body->triangle = triangle;
    body->stalls = 0;
    body->airborne = true;
    body->bounces += bounces;
    body_launch(batch->sim, body, path.velocity);
    batch->bounces += bounces;
    batch->last_time = greater(batch->last_time, time);
}

static void runner_retire(Batch *batch, Runner runner) {
    if (!runner.face)
        return;
    runner.body->entry = runner.face->edge;
    runner.body->side = runner.face->normal;
    hand_back(batch, runner.body, (Path){runner.position, runner.velocity, {0, 0}}, runner.time,
              runner.face->edge / 3, runner.bounces);
}

static void show(const Batch *batch, const Body *body, Rebound rebound) {
    rebound.ball = body_number(batch->sim, body);
    batch->observer->see_rebound(batch->observer->self, &rebound);
}

// Flies to a face and reflects, unless there is more to it than that.
static ALWAYS_INLINE bool runner_bounce(const Batch *batch, Runner *runner, const Face *face,
                                        double until) {
    double delay = face_time(face, runner->position, runner->velocity);
    double time = runner->time + delay;
    if (__builtin_expect(!(delay > runner->least_delay && time <= until), 0))
        return false;
    Reflection reflection =
        reflect(runner->velocity, (Surface){.normal = face->normal, .restitution = 1});
    if (__builtin_expect(face->kind != FACE_MIRROR || !is_steep(&reflection, runner->scale), 0))
        return false;
    runner->position = vec_along(runner->position, runner->velocity, delay);
    if (__builtin_expect(batch->observer != NULL, 0))
        show(batch, runner->body,
             (Rebound){0, time, runner->position, runner->velocity, face->normal, 0});
    runner->velocity = reflection.outgoing;
    runner->time = time;
    runner->face = face;
    runner->bounces++;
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

// Sets the normal of a hit that is a plain reflection.
static ALWAYS_INLINE bool is_plain_hit(const World *world, const PointHit *hit, Vec point,
                                       Vec velocity, Vec *normal) {
    if (hit->side == 0) {
        *normal = world_wall_normal(world, hit->index);
        return wall_is_mirror(&world->def.walls.items[world_segment(world, hit->index)->wall]);
    }
    const OutlineCurve *own = &world->curves[hit->index];
    *normal = vec_scale(vec_unit(curve_gradient(&own->curve, point)), hit->side);
    double rate = vec_dot(velocity, *normal), radius = own->curve.least_radius;
    return wall_is_mirror(&world->def.walls.items[own->wall]) &&
           1e-10 * radius > world->tolerance.skin &&
           rate * rate * radius > 8 * world->tolerance.touch * vec_square(velocity);
}

static double hit_curvature(const World *world, const PointHit *hit, Vec point) {
    return hit->side == 0 ? 0
                          : hit->side * curve_curvature(&world->curves[hit->index].curve, point);
}

// The same among curves.
static void run_by_cast(Batch *batch, Body *body) {
    const World *world = batch->sim->world;
    Path path = body->path;
    double time = body->start, least = least_delay(batch->sim, path.velocity),
           scale = ray_scale(path.velocity);
    double margin = point_cast_margin(world, path.velocity);
    uint32_t triangle = body->triangle;
    uint64_t bounces = 0;
    for (PointHit hit; bounces < batch->max_bounces - batch->bounces &&
                       point_cast(world, triangle, path.position, path.velocity, margin, &hit);
         bounces++) {
        Vec point = vec_along(path.position, path.velocity, hit.delay), normal;
        if (!(hit.delay > least && time + hit.delay <= batch->until) ||
            !is_plain_hit(world, &hit, point, path.velocity, &normal))
            break;
        Reflection reflection =
            reflect(path.velocity, (Surface){.normal = normal, .restitution = 1});
        if (!is_steep(&reflection, scale))
            break;
        if (__builtin_expect(batch->observer != NULL, 0))
            show(batch, body,
                 (Rebound){0, time + hit.delay, point, path.velocity, normal,
                           hit_curvature(world, &hit, point)});
        path.position = point;
        path.velocity = reflection.outgoing;
        body->side = normal;
        time += hit.delay;
        triangle = hit.triangle;
    }
    if (bounces)
        hand_back(batch, body, path, time, triangle, bounces);
}

// And for a disc.
static void run_disc(Batch *batch, Body *body) {
    const World *world = batch->sim->world;
    double speed = vec_length(body->path.velocity);
    LegEnd end;
    Contact contact;
    uint64_t bounces = 0;
    Path path = body->path;
    double time = body->start, least = least_delay(batch->sim, path.velocity),
           scale = ray_scale(path.velocity);
    uint32_t triangle = body->triangle;
    for (; bounces < batch->max_bounces - batch->bounces &&
           disc_cast(batch->sim, triangle, path.position, path.velocity, speed, body->radius, &end,
                     &contact);
         bounces++) {
        Reflection reflection =
            reflect(path.velocity, (Surface){.normal = contact.normal, .restitution = 1});
        if (!(end.delay > least && time + end.delay <= batch->until) ||
            !is_steep(&reflection, scale) || !wall_is_mirror(&world->def.walls.items[contact.wall]))
            break;
        path.position = vec_along(path.position, path.velocity, end.delay);
        time += end.delay;
        if (__builtin_expect(batch->observer != NULL, 0))
            show(batch, body,
                 (Rebound){0, time, path.position, path.velocity, contact.normal,
                           contact.touch == TOUCH_TIP ? 1 / body->radius : 0});
        path.velocity = reflection.outgoing;
        triangle = end.triangle;
    }
    if (bounces)
        hand_back(batch, body, path, time, triangle, bounces);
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
} Track;

// Gives a lane to its own ball again if that can go on, or else to the next ball that can.
static bool fill_lane(Batch *batch, Track *track, Lane *lane) {
    Body *body = lane->runner.body;
    if (body)
        runner_retire(batch, lane->runner);
    lane->runner = (Runner){0};
    while (!body || body->build.reach > 0 || !walk_until_running(batch, body)) {
        if (track->next_body == batch->count)
            return false;
        body = &batch->bodies[track->next_body++];
    }
    const Portals *portals = world_portals(batch->sim->world);
    lane->runner = runner_new(batch->sim, body);
    lane->ray = runner_ray(portals, &lane->runner);
    lane->portal = portal_of(batch->sim->world, body->entry);
    return true;
}

// Takes every lane through one triangle, with no branch to guess wrong.
static void step_lanes(const Portals *portals, Track *track) {
    const char *table = portals->table;
    const int64_t doubt = portals->doubt;
    size_t walking = 0, arrived = track->arrived_count;
    for (size_t i = 0, count = track->walking_count; i < count; i++) {
        Lane *lane = track->walking[i];
        bool unsure;
        uint32_t target = ray_step(lane->ray, lane->portal, doubt, &unsure);
        size_t at_face = target & PORTAL_FACE;
        lane->portal = (const Portal *)(table + target - at_face);
        __builtin_prefetch(lane->portal);
        if (__builtin_expect(unsure, 0)) {
            lane->portal = NULL;
            track->arrived[arrived++] = lane;
            continue;
        }
        track->walking[walking] = track->arrived[arrived] = lane;
        arrived += at_face;
        walking += 1 - at_face;
    }
    track->walking_count = walking;
    track->arrived_count = arrived;
}

static void bounce_lanes(Batch *batch, Track *track) {
    const Portals portals = *world_portals(batch->sim->world);
    const double until = batch->until;
    size_t walking = track->walking_count;
    for (size_t i = 0, count = track->arrived_count; i < count; i++) {
        Lane *lane = track->arrived[i];
        const Face *face = (const Face *)lane->portal;
        if (face && runner_bounce(batch, &lane->runner, face, until)) {
            lane->ray = runner_ray(&portals, &lane->runner);
        } else if (!fill_lane(batch, track, lane)) {
            continue;
        }
        track->walking[walking++] = lane;
    }
    track->walking_count = walking;
    track->arrived_count = 0;
}

static void run_together(Batch *batch) {
    Track *track = memory_new(1, sizeof *track);
    for (size_t i = 0; i < LANES && fill_lane(batch, track, &track->lanes[i]); i++)
        track->walking[track->walking_count++] = &track->lanes[i];
    // Lanes hand in their bounces only when they retire, so those on the way are counted too.
    uint64_t arrivals = 0;
    while (track->walking_count > FEW_LANES && arrivals < batch->max_bounces) {
        step_lanes(world_portals(batch->sim->world), track);
        if (track->arrived_count >= track->walking_count / 2) {
            arrivals += track->arrived_count;
            bounce_lanes(batch, track);
        }
    }
    for (size_t i = 0; i < LANES; i++)
        runner_retire(batch, track->lanes[i].runner);
    free(track);
}

void batch_run(Batch *batch) {
    bool curved = batch->sim->world->curve_count > 0;
    if (batch->count > FEW_LANES && !curved)
        run_together(batch);
    batch->finished = true;
    for (size_t i = 0; i < batch->count; i++) {
        Body *body = &batch->bodies[i];
        while (walk_until_running(batch, body))
            (body->radius > 0 ? run_disc : curved ? run_by_cast : run_alone)(batch, body);
        batch->finished &= !is_due(batch, body);
    }
}
