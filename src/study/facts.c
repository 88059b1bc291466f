#include "study/facts.h"

#include "study/unfold.h"

enum { MAX_BOUNCES_TO_END = 200 };

static double find_peak(const Sim *sim, int ball, Vec gravity) {
    BallView view = sim_ball(sim, ball);
    double rise = -vec_dot(view.velocity, gravity) / vec_square(gravity);
    if (!(rise >= 0))
        return NAN;
    Sim *later = sim_clone(sim);
    sim_skip(later, sim_time(sim) + rise, sim_bounces(sim) + MAX_BOUNCES_TO_END, 1);
    Vec top = sim_ball_position(later, ball);
    sim_free(later);
    return vec_dot(vec_sub(view.position, top), vec_unit(gravity));
}

// Follows the bounce's ball from the start to its end, noting the legs up to the bounce.
static void follow(const World *world, int number, Facts *facts) {
    int ball = facts->bounce.event.ball;
    Sim *sim = sim_new(world);
    BallView before = sim_ball(sim, ball);
    double since = 0;
    Mirror mirror = MIRROR_NONE;
    Event event = {.kind = EVENT_STEP};
    facts->distance = before.distance_left;
    while (sim_bounces(sim) < (uint64_t)number + MAX_BOUNCES_TO_END &&
           bounce_next(sim, ball, &event)) {
        BallView now = sim_ball(sim, ball);
        if (sim_bounces(sim) <= (uint64_t)number) {
            facts->start = before.position;
            facts->velocity = before.velocity;
            facts->time = event.time - since;
            facts->path += vec_distance(before.position, now.position);
        }
        event.position = now.position;
        mirror = mirror_after(&mirror, &event);
        before = now;
        since = event.time;
    }
    facts->end = event.kind == EVENT_REST ? event.position : vec(NAN, NAN);
    facts->image = mirror_point(&mirror, facts->end);
    sim_free(sim);
}

bool facts_find(const World *world, int number, Facts *facts) {
    Event event;
    Sim *sim = bounce_lead_in(world, (uint64_t)number, &event);
    if (!sim)
        return false;
    bounce_next(sim, NO_INDEX, &event);
    Vec gravity = sim_physics(sim).gravity;
    *facts = (Facts){.bounce = bounce_study(sim, &event),
                     .gravity = gravity,
                     .left = sim_ball(sim, event.ball).distance_left,
                     .peak = find_peak(sim, event.ball, gravity)};
    sim_free(sim);
    follow(world, number, facts);
    return true;
}

static Value scalar(double value) {
    return (Value){VALUE_NUMBER, {value, 0}};
}

static Value angle(Vec one, Vec other) {
    return (Value){VALUE_ANGLE, {reflect_angle(one, other), 0}};
}

Value facts_value(const Facts *facts, Quantity quantity) {
    const Bounce *bounce = &facts->bounce;
    const Reflection *r = &bounce->event.reflection;
    Vec normal = r->surface.normal, moved = vec_sub(bounce->event.position, facts->start);
    const Value values[QUANTITY_COUNT] = {
        [QUANTITY_WALL_FROM] = {VALUE_POINT, bounce->from},
        [QUANTITY_WALL_TO] = {VALUE_POINT, bounce->to},
        [QUANTITY_WALL] = {VALUE_VECTOR, vec_sub(bounce->to, bounce->from)},
        [QUANTITY_PERPENDICULAR] = {VALUE_VECTOR, bounce_facing(bounce)},
        [QUANTITY_LENGTH] = scalar(vec_length(bounce->perpendicular)),
        [QUANTITY_NORMAL] = {VALUE_VECTOR, normal},
        [QUANTITY_INCOMING] = {VALUE_VECTOR, r->incoming},
        [QUANTITY_FLIPPED] = {VALUE_VECTOR, r->flipped},
        [QUANTITY_DOT] = scalar(r->dot),
        [QUANTITY_PROJECTION] = {VALUE_VECTOR, r->projection},
        [QUANTITY_STRETCHED] = {VALUE_VECTOR, reflection_stretched(r)},
        [QUANTITY_TURNED] = {VALUE_VECTOR, r->turned},
        [QUANTITY_OUTGOING] = {VALUE_VECTOR, r->outgoing},
        [QUANTITY_RESTITUTION] = scalar(r->surface.restitution),
        [QUANTITY_ANGLE_IN] = angle(r->flipped, normal),
        [QUANTITY_ANGLE_OUT] = angle(r->turned, normal),
        [QUANTITY_TURN] = angle(r->outgoing, r->incoming),
        [QUANTITY_SPEED_IN] = scalar(vec_length(r->incoming)),
        [QUANTITY_SPEED_OUT] = scalar(vec_length(r->outgoing)),
        [QUANTITY_START] = {VALUE_POINT, facts->start},
        [QUANTITY_VELOCITY] = {VALUE_VECTOR, facts->velocity},
        [QUANTITY_AIM] = {VALUE_DIRECTION, facts->velocity},
        [QUANTITY_GRAVITY] = {VALUE_VECTOR, facts->gravity},
        [QUANTITY_GAP] = scalar(vec_dot(normal, moved)),
        [QUANTITY_CLOSING] = scalar(vec_dot(normal, facts->velocity)),
        [QUANTITY_TIME] = scalar(facts->time),
        [QUANTITY_MEAN] = {VALUE_VECTOR, vec_lerp(facts->velocity, r->incoming, 0.5)},
        [QUANTITY_DISPLACEMENT] = {VALUE_VECTOR, moved},
        [QUANTITY_HIT] = {VALUE_POINT, bounce->event.position},
        [QUANTITY_LEG] = scalar(vec_length(moved)),
        [QUANTITY_PATH] = scalar(facts->path),
        [QUANTITY_DISTANCE] = scalar(facts->distance),
        [QUANTITY_LEFT] = scalar(facts->left),
        [QUANTITY_PEAK] = scalar(facts->peak),
        [QUANTITY_END] = {VALUE_POINT, facts->end},
        [QUANTITY_IMAGE] = {VALUE_POINT, facts->image},
    };
    return values[quantity];
}
