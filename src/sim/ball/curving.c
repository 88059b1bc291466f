// A slide along a curve, or a disc's roll over a tip, goes in short legs. Within each the ball is
// on the curve itself, and has the speed that the work done on it gives. Only its timing is
// approximate.
#include "sim/ball/slide.h"
#include "sim/search/curve.h"
#include "sim/search/distance.h"
#include "sim/search/sweep.h"
#include "sim/search/walk.h"

// The most that a leg turns, and that a pendulum's phase moves on in it, in radians.
static const double LEG_TURN = 0.02;

// A place along a leg.
typedef struct {
    Vec center, normal;
    double curvature;
    double square; // of the speed
} CurvePlace;

static double start_speed(const Body *body) {
    return vec_cross(body->contact.normal, body->path.velocity);
}

static CurvePlace place_at(const Sim *sim, const Body *body, double length) {
    const Contact *support = &body->contact;
    double turn = support->curvature * length, speed = start_speed(body);
    Vec step = vec_turn(vec(length * turn / 2, length * (1 - turn * turn / 6)), support->normal);
    CurvePlace place = {.center = vec_add(body->path.position, step)};
    if (support->touch == TOUCH_TIP) {
        place.normal = vec_unit(vec_sub(place.center, support->point));
        place.curvature = support->curvature;
        place.center = vec_along(support->point, place.normal, body->radius);
    } else {
        bool by_corner = body->build.shape.count && support->wall != NO_INDEX;
        Vec touching =
            vec_add(place.center, by_corner ? body_corner(body, support->corner) : vec(0, 0));
        Contact contact =
            curve_contact(sim->world, support->edge, touching, -copysign(1, support->curvature),
                          curve_offset(sim, body, support->edge));
        place.normal = contact.normal;
        place.curvature = contact.curvature;
        place.center = vec_along(place.center, contact.normal, -contact.gap);
    }
    // Over a very short way, the difference of two positions would be mostly rounding.
    if (fabs(turn) > 1e-5)
        step = vec_sub(place.center, body->path.position);
    place.square = speed * speed +
                   2 * (vec_dot(body->curve_slide.weight, step) + body->curve_slide.push * length);
    return place;
}

Path curving_odometer(const Body *body) {
    return (Path){{0, 0}, {start_speed(body), 0}, {body->curve_slide.rate, 0}};
}

Path curving_path(const Sim *sim, const Body *body, double delay) {
    if (delay == 0)
        return body->path;
    Path odometer = curving_odometer(body), along = path_from(&odometer, delay);
    CurvePlace place = place_at(sim, body, along.position.x);
    bool halts = fabs(along.velocity.x) <= 1e-9 * fabs(odometer.velocity.x);
    double square = halts ? 0 : greater(place.square, 0);
    Vec tangent = vec_perp(place.normal);
    double rate = vec_dot(body->curve_slide.weight, tangent) + body->curve_slide.push;
    return (Path){place.center, vec_scale(tangent, copysign(sqrt(square), along.position.x)),
                  vec_along(vec_scale(tangent, rate), place.normal, place.curvature * square)};
}

// The searches know only parabolas. This body follows one through the start, middle and end of a
// stretch, in one second.
static Body as_parabola(const Sim *sim, const Body *body, double length) {
    Body parabola = *body;
    Vec start = body->path.position;
    Vec half = vec_sub(place_at(sim, body, length / 2).center, start);
    Vec whole = vec_sub(place_at(sim, body, length).center, start);
    parabola.path =
        (Path){start, vec_sub(vec_scale(half, 4), whole), vec_scale(vec_along(whole, half, -2), 4)};
    parabola.curving = false;
    return parabola;
}

uint32_t curving_triangle_after(const Sim *sim, const Body *body, double delay) {
    if (delay == 0)
        return body->triangle;
    Path odometer = curving_odometer(body);
    Body parabola = as_parabola(sim, body, path_point(&odometer, delay).x);
    return walk_triangle_at(sim, &parabola, 1);
}

// The longest stretch whose parabola keeps within half of the ball's slack.
static double longest_parabola(const Sim *sim, const Body *body) {
    double curvature = fabs(body->contact.curvature), error = body_slack(sim, body) / 2;
    double length = sqrt(sqrt(400 * error / curvature) / curvature);
    if (body->contact.touch != TOUCH_CURVE)
        return length;
    const Curve *curve = &sim->world->curves[body->contact.edge].curve;
    double stretch = curvature * curve->most_radius;
    double change = (1 / curve->least_radius - 1 / curve->most_radius) / curve->reach * stretch *
                    stretch * stretch;
    return lesser(length, cbrt(64 * error / change));
}

static double pressing_at(const CurvePlace *place, const Physics *physics) {
    return place->curvature * place->square - vec_dot(physics->gravity, place->normal);
}

// Shortens a stretch to where the ball halts or takes off. Sets the sweep, and returns the length.
static double follow_forces(const Sim *sim, Body *body, const Physics *physics,
                            const Traction *traction, double length) {
    CurveSlide *sweep = &body->curve_slide;
    double speed = start_speed(body), square = speed * speed;
    sweep->weight = vec_scale(physics->gravity, traction->share);
    sweep->push = traction->rate - vec_cross(body->contact.normal, sweep->weight);
    sweep->rolls = traction->rolls;
    CurvePlace end = place_at(sim, body, length);
    double pressing = pressing_at(&end, physics);
    if (pressing < 0) {
        // A little past the estimate, so that the next leg is a flight.
        double share = traction->pressing / (traction->pressing - pressing);
        length *= lesser(1, share * (1 + 1e-6) + 1e-6);
        pressing = 0;
    }
    double more = traction->skid * (pressing - traction->pressing) / 2;
    sweep->push += more;
    if (body->radius > 0)
        body->turning.rate -= more / body->build.inertia;
    end = place_at(sim, body, length);
    bool halts = end.square < 0 && square > 0;
    for (int i = 0; halts && i < 3; i++) {
        length *= square / (square - end.square);
        end = place_at(sim, body, length);
    }
    sweep->rate = (greater(end.square, 0) - square) / (2 * length);
    return length;
}

// Brings the end forward to what the parabola meets. Returns the share of the stretch that is left.
static double meet_on_parabola(const Sim *sim, const Body *body, double length, bool sweeps,
                               LegEnd *end) {
    Body parabola = as_parabola(sim, body, length);
    // Walls that only join the curve smoothly must not stop it.
    if (body->radius > 0)
        parabola.radius -= body_slack(sim, body);
    else
        parabola.path.position =
            vec_along(parabola.path.position, body->contact.normal, 2 * body_slack(sim, body));
    *end = (LegEnd){.delay = 1, .kind = END_FORCES};
    Contact hit;
    double entered = walk_plan(sim, &parabola, end, &hit);
    if (sweeps && body->build.reach > 0)
        sweep_plan(sim, &parabola, entered, end, &hit);
    if (end->kind == END_FORCES || end->kind == END_REGION)
        return end->delay;
    // The parabola's time is not quite in step with its length, so stop just before the hit.
    double turn = length * body->contact.curvature;
    *end = (LegEnd){.delay = end->delay, .kind = END_FORCES, .triangle = MESH_NONE};
    return end->delay * (1 - turn * turn / 4);
}

LegEnd curving_plan(const Sim *sim, Body *body, const Physics *physics, const Traction *traction) {
    double speed = start_speed(body), curvature = fabs(body->contact.curvature);
    double way = copysign(1, speed != 0 ? speed : traction->rate);
    double pull = vec_length(physics->gravity) + physics->friction;
    double length = lesser(LEG_TURN / curvature, body->contact.room[way > 0]);
    if (pull > 0) {
        double time = LEG_TURN / sqrt(pull * curvature);
        length = lesser(length, (fabs(speed) + fabs(traction->rate) * time / 2) * time);
    }
    // Far from all else the leg needs no search, and may be long.
    double clear = 0.9 * gather_clearance(sim, body, 1.2 * length);
    if (clear < length)
        length = lesser(length, longest_parabola(sim, body));
    length = follow_forces(sim, body, physics, traction, way * length);
    LegEnd end;
    double share = meet_on_parabola(sim, body, length, clear < fabs(length), &end);
    double arrival = sqrt(greater(0, speed * speed + 2 * body->curve_slide.rate * length * share));
    if (arrival <= 1e-7 * fabs(speed))
        arrival = 0; // it halts, and what is left is the square root of a rounding error
    end.delay = fabs(speed) + arrival > 0 ? 2 * fabs(length) * share / (fabs(speed) + arrival) : 0;
    return end;
}
