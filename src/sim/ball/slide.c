#include "sim/ball/slide.h"

#include "sim/ball/body.h"

// A force, less a friction that works against the speed or else holds it at zero.
static double against_friction(double force, double friction, double speed) {
    if (speed != 0)
        return force - copysign(friction, speed);
    return fabs(force) <= friction ? 0 : force - copysign(friction, force);
}

Traction slide_traction(const Body *body, const Contact *contact, const Physics *physics,
                        double speed) {
    double pull = normal_part(physics->gravity, vec_perp(contact->normal));
    double pressing =
        contact->curvature * speed * speed - normal_part(physics->gravity, contact->normal);
    double most_grip = physics->grip * pressing, slip = speed - body->turning.rim;
    // How much more readily the rim gives way than the centre. A point or shape does not turn.
    double ease = body->radius > 0 ? 1 / body->build.inertia : 0;
    Traction traction = {.pressing = pressing, .share = 1};
    traction.rolls = slip == 0 && fabs(pull) < most_grip * (1 + ease);
    if (traction.rolls) {
        traction.share = ease / (1 + ease);
        traction.rate = traction.rim_rate =
            against_friction(pull * traction.share, physics->friction, speed);
        return traction;
    }
    traction.skid = most_grip > 0 ? -copysign(physics->grip, slip != 0 ? slip : pull) : 0;
    traction.rate = against_friction(pull + traction.skid * pressing, physics->friction, speed);
    traction.rim_rate =
        against_friction(-traction.skid * pressing * ease, physics->friction, body->turning.rim);
    return traction;
}

// When a value that changes at this rate comes to zero.
static double time_to_zero(double value, double rate) {
    return value * rate < 0 ? -value / rate : INFINITY;
}

static LegEnd plan_straight(Body *body, double speed, double rate) {
    Path along = {
        {0, 0}, {fabs(speed), 0}, {speed != 0 ? rate * copysign(1, speed) : fabs(rate), 0}};
    double room = body->contact.room[(speed != 0 ? speed : rate) > 0];
    double leaves = room < INFINITY ? path_meets_line(&along, room, vec(-1, 0), 0) : INFINITY;
    return (LegEnd){.delay = lesser(leaves, time_to_zero(speed, rate)), .kind = END_FORCES};
}

void slide_plan(const Sim *sim, Body *body, const Physics *physics, double speed) {
    const Contact *contact = &body->contact;
    if (fabs(speed - body->turning.rim) <= CANCELLED * fabs(speed))
        body->turning.rim = speed;
    Traction traction = slide_traction(body, contact, physics, speed);
    if (speed == 0 && traction.rate == 0 && (traction.skid == 0 || body->turning.rim == 0)) {
        body->path.velocity = vec(0, 0);
        body_end_now(body, END_REST);
        return;
    }
    Vec tangent = vec_perp(contact->normal);
    body->state = BALL_SLIDING;
    body_leave_cluster(body);
    body->path.velocity = vec_scale(tangent, speed);
    body->path.acceleration = vec_along(vec_scale(tangent, traction.rate), contact->normal,
                                        contact->curvature * speed * speed);
    body->turning.rate = traction.rim_rate;
    body->turning.until = time_to_zero(body->turning.rim, traction.rim_rate);
    body->curving = contact->curvature != 0 && (speed != 0 || traction.rate != 0);
    LegEnd end = body->curving ? curving_plan(sim, body, physics, &traction)
                               : plan_straight(body, speed, traction.rate);
    if (traction.skid != 0) {
        double rate = body->curving ? body->curve_slide.rate : traction.rate;
        double grips = time_to_zero(speed - body->turning.rim, rate - body->turning.rate);
        if (lesser(grips, body->turning.until) < end.delay)
            end = (LegEnd){.delay = lesser(grips, body->turning.until),
                           .kind = END_FORCES,
                           .triangle = MESH_NONE};
    }
    body_plan(sim, body, end);
}
