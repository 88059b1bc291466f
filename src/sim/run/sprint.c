// Most of the time goes on balls that fly straight from one elastic wall to the next. These loops
// do just that, with the same arithmetic as body_finish_piece, and hand all else back to it.
#include "sim/run/sprint.h"

#include "sim/ball/body.h"
#include "sim/search/beam.h"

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
    bool flies =
        body->reach > 0 ? body_is_coasting_disc(body) : portal_of(sim->world, body->entry) != NULL;
    return flies && body->stop.kind == STOP_WALL && vec_is_zero(body->path.acceleration) &&
           body_physics(sim, body).friction == 0 && body->distance_left == INFINITY &&
           sim_restitution(sim, 1) == 1;
}

static Runner runner_new(const Sim *sim, Body *body) {
    Vec velocity = body->path.velocity;
    return (Runner){.position = body->path.position,
                    .velocity = velocity,
                    .time = body->start,
                    .scale = ray_scale(velocity),
                    .least_delay = 2 * sim_join(sim) / vec_length(velocity),
                    .body = body};
}

// Gives a body the state that it has just after the last of some bounces.
static void hand_back(Sprint *sprint, Body *body, Path path, double time, uint32_t triangle,
                      uint64_t bounces) {
    body->travel += (time - body->start) * vec_length(path.velocity);
    body->path = path;
    body->start = time;
    body->triangle = triangle;
    body->stalls = 0;
    body->bounces += bounces;
    body_plan(sprint->sim, body);
    sprint->bounces += bounces;
    sprint->last_time = greater(sprint->last_time, time);
}

static void runner_retire(Sprint *sprint, Runner runner) {
    if (!runner.face)
        return;
    runner.body->entry = runner.face->edge;
    hand_back(sprint, runner.body, (Path){runner.position, runner.velocity, {0, 0}}, runner.time,
              runner.face->edge / 3, runner.bounces);
}

// Flies to a face and reflects, unless there is more to it than that.
static ALWAYS_INLINE bool runner_bounce(Runner *runner, const Face *face, const WallDef *walls,
                                        double until) {
    double delay = face_time(face, runner->position, runner->velocity);
    double time = runner->time + delay;
    if (__builtin_expect(!(delay > runner->least_delay && time <= until), 0))
        return false;
    Vec position = vec_along(runner->position, runner->velocity, delay);
    Surface surface = {.normal = face->normal, .restitution = 1};
    if (__builtin_expect(face->kind == FACE_MIRROR, 1)) {
        runner->velocity = reflect(runner->velocity, surface).outgoing;
    } else if (face->kind >= FACE_CURVE) {
        surface.normal =
            curve_normal(&walls[face->kind - FACE_CURVE].outline, position, face->normal);
        runner->velocity = reflect_off_piece(runner->velocity, surface, face->normal).outgoing;
    } else {
        return false;
    }
    runner->position = position;
    runner->time = time;
    runner->face = face;
    runner->bounces++;
    return true;
}

static inline Ray runner_ray(const Portals *portals, const Runner *runner) {
    return ray_new(portals, runner->position, runner->velocity, runner->scale);
}

static void run_alone(Sprint *sprint, Body *body) {
    const Portals portals = *world_portals(sprint->sim->world);
    const uint64_t allowed = sprint->max_bounces - sprint->bounces;
    const double until = sprint->until;
    const WallDef *walls = sprint->sim->world->def.walls.items;
    Runner runner = runner_new(sprint->sim, body);
    const Portal *portal = portal_of(sprint->sim->world, body->entry);
    while (runner.bounces < allowed) {
        const Face *face = ray_cast(&portals, runner_ray(&portals, &runner), portal);
        if (!face || !runner_bounce(&runner, face, walls, until))
            break;
        portal = &face->back;
    }
    runner_retire(sprint, runner);
}

// The same for a disc, from a piece that ends at a wall.
static void run_disc(Sprint *sprint, Body *body) {
    const World *world = sprint->sim->world;
    Stop stop = body->stop;
    uint64_t bounces = 0;
    Path path = body->path;
    double time = body->start, least_delay = 2 * world->mesh.join / vec_length(path.velocity);
    uint32_t triangle = body->triangle;
    do {
        Contact *contact = &stop.contact;
        if (!(stop.delay > least_delay && time + stop.delay <= sprint->until) || contact->corner ||
            !wall_is_mirror(world_wall(world, contact->edge)) ||
            normal_part(path.velocity, contact->normal) >= 0)
            break;
        Surface surface = {.normal = contact_true_normal(world, contact), .restitution = 1};
        path.position = vec_along(path.position, path.velocity, stop.delay);
        path.velocity = reflect_off_piece(path.velocity, surface, contact->normal).outgoing;
        time += stop.delay;
        triangle = stop.triangle;
    } while (++bounces < sprint->max_bounces - sprint->bounces &&
             beam_cast(sprint->sim, triangle, path.position, path.velocity, body->radius, &stop));
    if (bounces)
        hand_back(sprint, body, path, time, triangle, bounces);
}

static bool is_due(const Sprint *sprint, const Body *body) {
    return body_due(body) <= sprint->until && body_due(body) < INFINITY;
}

static bool has_budget(const Sprint *sprint) {
    return sprint->bounces < sprint->max_bounces && sprint->idle_steps < sprint->max_idle_steps;
}

static void finish_piece(Sprint *sprint, Body *body) {
    Event event;
    body_finish_piece(sprint->sim, body, &event);
    sprint->last_time = greater(sprint->last_time, event.time);
    *(event_reflects(&event) ? &sprint->bounces : &sprint->idle_steps) += 1;
}

// Goes piece by piece, for at least one, until the ball can run. False if it never gets to.
static bool walk_until_running(Sprint *sprint, Body *body) {
    while (is_due(sprint, body) && has_budget(sprint)) {
        finish_piece(sprint, body);
        if (can_run(sprint->sim, body))
            return is_due(sprint, body) && has_budget(sprint);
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
static bool fill_lane(Sprint *sprint, Track *track, Lane *lane) {
    Body *body = lane->runner.body;
    if (body)
        runner_retire(sprint, lane->runner);
    lane->runner = (Runner){0};
    while (!body || body->reach > 0 || !walk_until_running(sprint, body)) {
        if (track->next_body == sprint->count)
            return false;
        body = &sprint->bodies[track->next_body++];
    }
    const Portals *portals = world_portals(sprint->sim->world);
    lane->runner = runner_new(sprint->sim, body);
    lane->ray = runner_ray(portals, &lane->runner);
    lane->portal = portal_of(sprint->sim->world, body->entry);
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

static void bounce_lanes(Sprint *sprint, Track *track) {
    const Portals portals = *world_portals(sprint->sim->world);
    const double until = sprint->until;
    const WallDef *walls = sprint->sim->world->def.walls.items;
    size_t walking = track->walking_count;
    for (size_t i = 0, count = track->arrived_count; i < count; i++) {
        Lane *lane = track->arrived[i];
        const Face *face = (const Face *)lane->portal;
        if (face && runner_bounce(&lane->runner, face, walls, until)) {
            lane->ray = runner_ray(&portals, &lane->runner);
        } else if (!fill_lane(sprint, track, lane)) {
            continue;
        }
        track->walking[walking++] = lane;
    }
    track->walking_count = walking;
    track->arrived_count = 0;
}

static void run_together(Sprint *sprint) {
    Track *track = memory_new(1, sizeof *track);
    for (size_t i = 0; i < LANES && fill_lane(sprint, track, &track->lanes[i]); i++)
        track->walking[track->walking_count++] = &track->lanes[i];
    // Lanes hand in their bounces only when they retire, so those on the way are counted too.
    uint64_t arrivals = 0;
    while (track->walking_count > FEW_LANES && arrivals < sprint->max_bounces) {
        step_lanes(world_portals(sprint->sim->world), track);
        if (track->arrived_count >= track->walking_count / 2) {
            arrivals += track->arrived_count;
            bounce_lanes(sprint, track);
        }
    }
    for (size_t i = 0; i < LANES; i++)
        runner_retire(sprint, track->lanes[i].runner);
    free(track);
}

void sprint_run(Sprint *sprint) {
    if (sprint->count > FEW_LANES)
        run_together(sprint);
    sprint->finished = true;
    for (size_t i = 0; i < sprint->count; i++) {
        Body *body = &sprint->bodies[i];
        while (walk_until_running(sprint, body))
            (body->radius > 0 ? run_disc : run_alone)(sprint, body);
        sprint->finished &= !is_due(sprint, body);
    }
}
