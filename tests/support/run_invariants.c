#include <stdio.h>

#include "geom/polygon.h"
#include "support/invariants.h"

enum { MAX_STEPS_AT_ONE_TIME = 20000, SAMPLES = 3 };

// A ball as it was at the start of its piece.
typedef struct {
    BallView view;
    double time;
    uint64_t rings; // which closed walls it is inside
    bool placed;    // whether it has yet been clear enough of them to tell
} Watch;

typedef struct {
    const Sim *sim;
    Segments walls;
    double tolerance;
} Audit;

bool drop_misplaced_balls(Sim *sim) {
    bool any = false;
    for (int i = 0; i < sim_ball_count(sim); i++) {
        BallView view = sim_ball(sim, i);
        BallDef ball = {.position = view.position, .radius = view.radius};
        if (view.shape)
            ball.shape = *view.shape;
        if (sim_overlapped_wall(sim, &ball) != NO_INDEX ||
            sim_overlapped_mover(sim, &ball) != NO_INDEX || sim_overlapped_ball(sim, i) != NO_INDEX)
            sim_remove_ball(sim, i);
        else
            any = true;
    }
    return any;
}

static Vec point_after(const BallView *view, double time) {
    return vec_along(vec_along(view->position, view->velocity, time), view->acceleration,
                     time * time / 2);
}

// Whether the centre goes from clearly in front of a wall to clearly behind it, through it.
static bool goes_through(const BallView *view, double early, double late, Segment wall,
                         double tolerance) {
    Vec along = vec_unit(vec_sub(wall.to, wall.from));
    double before = vec_cross(along, vec_sub(point_after(view, early), wall.from));
    double after = vec_cross(along, vec_sub(point_after(view, late), wall.from));
    if (lesser(before, after) > -tolerance || greater(before, after) < tolerance)
        return false;
    for (int i = 0; i < 60; i++) {
        double middle = (early + late) / 2;
        *(vec_cross(along, vec_sub(point_after(view, middle), wall.from)) * before > 0 ? &early
                                                                                       : &late) =
            middle;
    }
    Vec point = point_after(view, early),
        heading = vec_unit(vec_along(view->velocity, view->acceleration, early));
    return vec_dot(vec_sub(point, wall.from), along) > 0 &&
           vec_dot(vec_sub(wall.to, point), along) > 0 &&
           fabs(vec_cross(heading, vec_sub(wall.from, point))) > tolerance &&
           fabs(vec_cross(heading, vec_sub(wall.to, point))) > tolerance;
}

static bool overlaps(const BallView *view, Vec position, Segment wall, double tolerance) {
    if (vec_distance(wall.from, wall.to) <=
        tolerance) // it may have shrunk to a point, and been dropped
        return false;
    if (!view->shape)
        return segment_distance(wall, position) < view->radius - tolerance;
    Vec corners[64], middle = {0, 0};
    size_t count = view->shape->count;
    for (size_t i = 0; i < count; i++)
        middle = vec_along(middle, view->shape->items[i], 1 / (double)count);
    for (size_t i = 0; i < count; i++) {
        Vec corner = view->shape->items[i];
        corners[i] = vec_along(corner, vec_unit(vec_sub(middle, corner)), 4 * tolerance);
    }
    return polygon_meets_segment(corners, count, vec_sub(wall.from, position),
                                 vec_sub(wall.to, position));
}

static bool stays_in_its_rings(const Audit *audit, Watch *watch, Vec position) {
    for (size_t i = 0; i < audit->walls.count; i++)
        if (segment_distance(audit->walls.items[i], position) < audit->tolerance)
            return true;
    const Level *level = world_level(sim_world(audit->sim));
    uint64_t rings = 0;
    for (size_t i = 0; i < level->walls.count && i < 64; i++) {
        const Outline *outline = &level->walls.items[i].outline;
        if (outline->closed &&
            polygon_contains(outline->points.items, outline->points.count, position))
            rings |= (uint64_t)1 << i;
    }
    bool same = !watch->placed || rings == watch->rings;
    watch->rings = rings;
    watch->placed = true;
    return same;
}

// Checks a ball's motion since it was last looked at.
static const char *flight_fault(const Audit *audit, Watch *watch, int ball) {
    const BallView *view = &watch->view;
    BallView now = sim_ball(audit->sim, ball);
    double time = sim_time(audit->sim), span = time - watch->time;
    double drift =
        audit->tolerance + 0x1p-49 * time * (vec_length(view->velocity) + vec_length(now.velocity));
    if (!(vec_distance(point_after(view, span), now.position) <= drift))
        return "a ball jumped";
    for (int sample = 1; sample <= SAMPLES; sample++) {
        double early = span * (sample - 1) / SAMPLES, late = span * sample / SAMPLES;
        for (size_t i = 0; i < audit->walls.count; i++) {
            if (!view->shape && goes_through(view, early, late, audit->walls.items[i], drift))
                return "a ball crossed a wall";
            if (overlaps(view, point_after(view, late), audit->walls.items[i], drift))
                return "a ball overlaps a wall";
        }
    }
    if (!view->shape && !stays_in_its_rings(audit, watch, point_after(view, span / 2)))
        return "a ball slipped out through a vertex";
    watch->view = now;
    watch->time = time;
    return NULL;
}

static const char *crowd_fault(const Audit *audit, int ball) {
    const Sim *sim = audit->sim;
    BallView view = sim_ball(sim, ball);
    int other = sim_overlapped_ball(sim, ball);
    if (other != NO_INDEX) {
        double reach = view.radius + sim_ball(sim, other).radius;
        if (vec_distance(view.position, sim_ball_position(sim, other)) <
            0.999 * reach - audit->tolerance)
            return "two discs overlap";
    }
    BallDef body = {.position = view.position,
                    .radius = greater(0, view.radius - audit->tolerance)};
    bool thick = view.radius > 0 && view.state != BALL_EXITED;
    return thick && sim_overlapped_mover(sim, &body) != NO_INDEX ? "a disc overlaps a mover" : NULL;
}

static double energy_of(const Sim *sim, const BallView *view) {
    Vec height = vec_sub(view->position, box_center(world_bounds(sim_world(sim))));
    return vec_square(view->velocity) / 2 - vec_dot(sim_physics(sim).gravity, height);
}

// Only kicks, movers, zones and other discs can give a ball energy.
static bool gains_energy(const Audit *audit, const BallView *before, const Event *event) {
    const Sim *sim = audit->sim;
    const Level *level = world_level(sim_world(sim));
    if (level->zones.count || level->movers.count || event->kind == EVENT_COLLISION ||
        (event_reflects(event) && event->reflection.surface.kick > 0))
        return false;
    BallView after = sim_ball(sim, event->ball);
    double weight = vec_length(sim_physics(sim).gravity) + sim_physics(sim).friction;
    double slack = 1e-12 * vec_square(before->velocity) + weight * audit->tolerance;
    return energy_of(sim, &after) > energy_of(sim, before) + slack;
}

static bool touches_a_wall(const Audit *audit, const Event *event) {
    BallView view = sim_ball(audit->sim, event->ball);
    for (size_t i = 0; i < audit->walls.count; i++)
        if (segment_distance(audit->walls.items[i], event->contact) <= audit->tolerance)
            return view.shape || fabs(vec_distance(event->contact, event->position) -
                                      view.radius) <= audit->tolerance;
    return false;
}

static const char *event_fault(const Audit *audit, Watch *watches, const Event *event) {
    if (event->ball == NO_INDEX)
        return NULL;
    if (gains_energy(audit, &watches[event->ball].view, event))
        return "a ball gained energy";
    if (event_reflects(event) && event->wall != NO_INDEX && !touches_a_wall(audit, event))
        return "a ball bounced off nothing";
    const char *fault = flight_fault(audit, &watches[event->ball], event->ball);
    return fault ? fault : crowd_fault(audit, event->ball);
}

// An event may also wake or turn balls other than its own.
static const char *bystander_fault(const Audit *audit, Watch *watches) {
    for (int ball = 0; ball < sim_ball_count(audit->sim); ball++) {
        BallView now = sim_ball(audit->sim, ball), *then = &watches[ball].view;
        Vec expected = vec_along(then->velocity, then->acceleration,
                                 sim_time(audit->sim) - watches[ball].time);
        bool same = vec_equal(now.acceleration, then->acceleration) &&
                    vec_distance(now.velocity, expected) <= 1e-13 * vec_length(expected);
        const char *fault = same ? NULL : flight_fault(audit, &watches[ball], ball);
        if (fault)
            return fault;
    }
    return NULL;
}

const char *run_fault(Sim *sim, int steps, double until) {
    static char message[200];
    Audit audit = {sim, wall_segments(world_level(sim_world(sim))), wall_tolerance(sim_world(sim))};
    Watch *watches = memory_new((size_t)sim_ball_count(sim), sizeof *watches);
    for (int ball = 0; ball < sim_ball_count(sim); ball++)
        watches[ball] = (Watch){.view = sim_ball(sim, ball), .time = sim_time(sim)};
    const char *fault = NULL;
    Event event = {0};
    double time = sim_time(sim);
    for (int still = 0; !fault && (steps-- > 0 || still > 100) && sim_next(sim, until, &event);
         time = event.time) {
        still = event.time - time <= 1e-14 * time ? still + 1 : 0;
        fault = !(event.time >= time) ? "time ran backwards" : event_fault(&audit, watches, &event);
        fault = fault ? fault : bystander_fault(&audit, watches);
        fault = still > MAX_STEPS_AT_ONE_TIME ? "time stands still" : fault;
    }
    free(watches);
    array_free(&audit.walls);
    if (fault)
        snprintf(message, sizeof message, "%s (ball %d, time %.17g)", fault, event.ball,
                 event.time);
    return fault ? message : NULL;
}
