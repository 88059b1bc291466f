#include <stdio.h>

#include "geom/polygon.h"
#include "sim/state.h"
#include "support/arcs.h"
#include "support/invariants.h"

enum { MAX_STEPS_AT_ONE_TIME = 20000, SAMPLES = 3 };

// A ball as it was at the start of its piece.
typedef struct {
    BallView view;
    double time;
    uint64_t rings; // which closed walls it is inside
    bool clustered;
    bool placed; // whether it has yet been clear enough of them to tell
} Watch;

typedef struct {
    const Sim *sim;
    Segments walls;
    Arcs arcs;
    double tolerance;
    bool any_clustered;
    double most_energy; // that the balls may still have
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

// The same for an arc.
static bool goes_through_arc(const BallView *view, double early, double late, const Arc *arc,
                             double tolerance) {
    double before = arc_equation(arc, point_after(view, early)),
           after = arc_equation(arc, point_after(view, late));
    if (before * after >= 0 ||
        lesser(fabs(before), fabs(after)) * lesser(arc->ellipse.radii.x, arc->ellipse.radii.y) <
            4 * tolerance)
        return false;
    for (int i = 0; i < 60; i++) {
        double middle = (early + late) / 2;
        *(arc_equation(arc, point_after(view, middle)) * before > 0 ? &early : &late) = middle;
    }
    // Nearer to an end, a graze cannot be told from a miss.
    return arc_holds(arc, point_after(view, early), 1e3 * tolerance);
}

// A little smaller than the shape, so that what only touches it is outside.
static size_t shrink(const Points *shape, double tolerance, Vec corners[SHAPE_MAX_POINTS]) {
    Vec middle = {0, 0};
    for (size_t i = 0; i < shape->count; i++)
        middle = vec_along(middle, shape->items[i], 1 / (double)shape->count);
    for (size_t i = 0; i < shape->count; i++)
        corners[i] =
            vec_along(shape->items[i], vec_unit(vec_sub(middle, shape->items[i])), 4 * tolerance);
    return shape->count;
}

static bool overlaps_arc(const Audit *audit, const BallView *view, Vec position, double tolerance) {
    if (!view->shape)
        return view->radius > tolerance &&
               arcs_distance(&audit->arcs, position, view->radius) < view->radius - tolerance;
    Vec corners[SHAPE_MAX_POINTS];
    for (size_t i = 0, count = shrink(view->shape, tolerance, corners); i < count; i++) {
        Vec a = vec_add(position, corners[i]), b = vec_add(position, corners[(i + 1) % count]);
        for (const Arc *arc = audit->arcs.items; arc < array_end(&audit->arcs); arc++) {
            double shares[2];
            for (int root = 0; root < 2 && arc_meets_line(arc, a, b, shares); root++)
                if (shares[root] > 0 && shares[root] < 1 &&
                    arc_holds(arc, vec_lerp(a, b, shares[root]), 0))
                    return true;
        }
    }
    return false;
}

static bool overlaps(const BallView *view, Vec position, Segment wall, double tolerance) {
    if (vec_distance(wall.from, wall.to) <=
        tolerance) // it may have shrunk to a point, and been dropped
        return false;
    if (!view->shape)
        return segment_distance(wall, position) < view->radius - tolerance;
    Vec corners[SHAPE_MAX_POINTS];
    size_t count = shrink(view->shape, tolerance, corners);
    return polygon_meets_segment(corners, count, vec_sub(wall.from, position),
                                 vec_sub(wall.to, position));
}

static bool is_near_a_wall(const Audit *audit, Vec position, double distance) {
    for (size_t i = 0; i < audit->walls.count; i++)
        if (segment_distance(audit->walls.items[i], position) <= distance)
            return true;
    return arcs_distance(&audit->arcs, position, distance) <= distance;
}

static bool stays_in_its_rings(const Audit *audit, Watch *watch, Vec position) {
    const Level *level = world_level(sim_world(audit->sim));
    uint64_t rings = 0;
    for (size_t i = 0; i < level->walls.count && i < 64; i++) {
        const Outline *outline = &level->walls.items[i].outline;
        bool inside = outline->arcs.count
                          ? outline->arcs.items->sweep == 360 &&
                                arc_equation(outline->arcs.items, position) < 0
                          : outline->closed && polygon_contains(outline->points.items,
                                                                outline->points.count, position);
        rings |= (uint64_t)inside << i;
    }
    if ((watch->placed && rings == watch->rings) ||
        is_near_a_wall(audit, position, audit->tolerance))
        return true;
    watch->rings = rings;
    return !watch->placed && (watch->placed = true);
}

static const char *place_fault(const Audit *audit, Watch *watch, Vec position, double tolerance) {
    for (size_t i = 0; i < audit->walls.count; i++)
        if (overlaps(&watch->view, position, audit->walls.items[i], tolerance))
            return "a ball overlaps a wall";
    if (overlaps_arc(audit, &watch->view, position, tolerance))
        return "a ball overlaps a curve";
    return watch->view.shape || stays_in_its_rings(audit, watch, position) ? NULL
                                                                           : "a ball slipped out";
}

static const char *parabola_fault(const Audit *audit, Watch *watch, double span, double drift) {
    const BallView *view = &watch->view;
    const char *fault = NULL;
    for (int sample = 1; sample <= SAMPLES && !fault; sample++) {
        double early = span * (sample - 1) / SAMPLES, late = span * sample / SAMPLES;
        for (size_t i = 0; !view->shape && i < audit->walls.count; i++)
            if (goes_through(view, early, late, audit->walls.items[i], drift))
                return "a ball crossed a wall";
        for (size_t i = 0; !view->shape && i < audit->arcs.count; i++)
            if (goes_through_arc(view, early, late, &audit->arcs.items[i], drift))
                return "a ball crossed a curve";
        fault = place_fault(audit, watch, point_after(view, late), drift);
    }
    return fault;
}

// Checks a ball's motion since it was last looked at.
static const char *flight_fault(const Audit *audit, Watch *watch, int ball) {
    const BallView *view = &watch->view;
    BallView now = sim_ball(audit->sim, ball);
    double time = sim_time(audit->sim), span = time - watch->time;
    double drift =
        audit->tolerance + 0x1p-49 * time * (vec_length(view->velocity) + vec_length(now.velocity));
    // Along a curve it only starts out on its parabola.
    bool curves = view->state == BALL_SLIDING && !watch->clustered;
    double off = vec_distance(point_after(view, span), now.position);
    if (!(off <= drift + curves * 0.05 * vec_distance(view->position, now.position)))
        return "a ball jumped";
    const char *fault = curves && off > drift / 8 ? place_fault(audit, watch, now.position, drift)
                                                  : parabola_fault(audit, watch, span, drift);
    watch->view = now;
    watch->time = time;
    watch->clustered = sim_ball_is_clustered(audit->sim, ball);
    return fault;
}

static const char *crowd_fault(const Audit *audit, int ball) {
    const Sim *sim = audit->sim;
    BallView view = sim_ball(sim, ball);
    int other = sim_overlapped_ball(sim, ball);
    if (other != NO_INDEX) {
        // Only discs that have lain on each other may overlap: a little at rest, and more in a
        // blow.
        BallView its = sim_ball(sim, other);
        bool still = view.state == BALL_RESTING && its.state == BALL_RESTING;
        double most = (still ? 0.02 : 0.25) * lesser(view.radius, its.radius);
        if (vec_distance(view.position, its.position) <
            view.radius + its.radius - most - audit->tolerance)
            return "two discs overlap";
    }
    BallDef body = {.position = view.position,
                    .radius = greater(0, view.radius - audit->tolerance)};
    bool thick = view.radius > 0 && view.state != BALL_EXITED;
    return thick && sim_overlapped_mover(sim, &body) != NO_INDEX ? "a disc overlaps a mover" : NULL;
}

// Only kicks, movers and zones can give the balls energy. A cluster's velocities are those of the
// middle of a tick, in which a ball goes half of its radius at most.
static bool gains_energy(Audit *audit) {
    const Sim *sim = audit->sim;
    const Level *level = world_level(sim_world(sim));
    Physics physics = sim_physics(sim);
    double energy = 0, doubt = 0, weight = vec_length(physics.gravity) + physics.friction;
    for (int ball = 0; ball < sim_ball_count(sim); ball++) {
        BallView view = sim_ball(sim, ball);
        // In a cluster it shows its mean velocity from one tick to the next.
        const Body *body = &sim->bodies.items[ball];
        view.velocity = vec_add(view.velocity,
                                vec_along(body->excess, body->gain, body_elapsed(body, sim->time)));
        double rim = radians(view.spin) * view.radius,
               square = vec_square(view.velocity) + view.inertia * rim * rim;
        Vec height = vec_sub(view.position, box_center(world_bounds(sim_world(sim))));
        energy += view.mass * (square / 2 - vec_dot(physics.gravity, height));
        audit->any_clustered |= sim_ball_is_clustered(sim, ball);
        double lag = audit->any_clustered ? 0.3 * greater(view.radius, 1e7 * audit->tolerance) : 0;
        doubt += view.mass * ((audit->any_clustered ? 2e-4 : 1e-9) * square +
                              weight * (audit->tolerance + lag));
    }
    bool gains = energy - doubt > audit->most_energy;
    // A cluster's springs may give back what they have taken.
    if (!sim->clusters.members.count)
        audit->most_energy = lesser(audit->most_energy, energy + doubt);
    for (size_t i = 0; i < level->walls.count; i++)
        gains &= level->walls.items[i].kick == 0;
    return gains && !level->zones.count && !level->movers.count;
}

static bool touches_a_wall(const Audit *audit, const Event *event) {
    BallView view = sim_ball(audit->sim, event->ball);
    double gap = vec_distance(event->contact, event->position) - view.radius;
    // In a cluster, what is all but touched takes part in a blow.
    return is_near_a_wall(audit, event->contact, audit->tolerance) &&
           (view.shape ||
            fabs(gap) <= audit->tolerance + 0.011 * greater(view.radius, 2e6 * audit->tolerance) *
                                                audit->any_clustered);
}

// Whether something is near enough to be holding the ball up.
static bool is_supported(const Audit *audit, int ball) {
    const Sim *sim = audit->sim;
    const Level *level = world_level(sim_world(sim));
    BallView view = sim_ball(sim, ball);
    if (level->zones.count || level->movers.count || view.distance_left <= audit->tolerance ||
        vec_length(sim_physics(sim).gravity) <= sim_physics(sim).friction)
        return true;
    double reach = 1.01 * view.radius;
    for (size_t i = 0; view.shape && i < view.shape->count; i++)
        reach = greater(reach, 1.01 * vec_length(view.shape->items[i]));
    for (int other = 0; other < sim_ball_count(sim); other++) {
        BallView its = sim_ball(sim, other);
        if (other != ball && its.state == BALL_RESTING &&
            vec_distance(its.position, view.position) <= reach + its.radius)
            return true;
    }
    return is_near_a_wall(audit, view.position, reach + audit->tolerance);
}

static const char *event_fault(Audit *audit, Watch *watches, const Event *event) {
    if (gains_energy(audit))
        return "the balls gained energy";
    if (event->ball == NO_INDEX)
        return NULL;
    if (event_reflects(event) && event->wall != NO_INDEX && !touches_a_wall(audit, event))
        return "a ball bounced off nothing";
    if (event->kind == EVENT_EXIT)
        return "a ball escaped";
    if (event->kind == EVENT_REST && !is_supported(audit, event->ball))
        return "a ball rests on nothing";
    const char *fault = flight_fault(audit, &watches[event->ball], event->ball);
    return fault ? fault : crowd_fault(audit, event->ball);
}

// An event may also wake or turn balls other than its own.
static const char *bystander_fault(const Audit *audit, Watch *watches) {
    for (int ball = 0; ball < sim_ball_count(audit->sim); ball++) {
        BallView now = sim_ball(audit->sim, ball), *then = &watches[ball].view;
        Vec expected = vec_along(then->velocity, then->acceleration,
                                 sim_time(audit->sim) - watches[ball].time);
        bool same = vec_equal(now.acceleration, then->acceleration) && now.state == then->state &&
                    sim_ball_is_clustered(audit->sim, ball) == watches[ball].clustered &&
                    vec_distance(now.velocity, expected) <= 1e-13 * vec_length(expected);
        const char *fault = same ? NULL : flight_fault(audit, &watches[ball], ball);
        fault = fault || same || now.state == BALL_REMOVED ? fault : crowd_fault(audit, ball);
        if (fault)
            return fault;
    }
    return NULL;
}

const char *run_fault(Sim *sim, int steps, double until) {
    static char message[200];
    const Level *level = world_level(sim_world(sim));
    Audit audit = {
        sim,     wall_segments(level), wall_arcs(level), wall_tolerance(sim_world(sim)), false,
        INFINITY};
    Watch *watches = memory_new((size_t)sim_ball_count(sim), sizeof *watches);
    for (int ball = 0; ball < sim_ball_count(sim); ball++)
        watches[ball] = (Watch){.view = sim_ball(sim, ball), .time = sim_time(sim)};
    gains_energy(&audit);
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
    array_free(&audit.arcs);
    if (fault)
        snprintf(message, sizeof message, "%s (ball %d, time %.17g)", fault, event.ball,
                 event.time);
    return fault ? message : NULL;
}
