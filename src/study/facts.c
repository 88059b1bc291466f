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

static Vec number(double value) {
    return vec(value, 0);
}

// Of the two discs of a collision, and of a disc that grips.
static Vec body_value(const Bounce *bounce, Quantity quantity) {
    const Event *event = &bounce->event;
    const Party *own = &event->own, *their = &event->their;
    if (quantity >= QUANTITY_OTHER_MASS && quantity <= QUANTITY_MOMENTUM &&
        event->touch != TOUCH_BALL)
        return vec(NAN, NAN);
    const Vec values[QUANTITY_COUNT] = {
        [QUANTITY_MASS] = number(own->mass),
        [QUANTITY_RADIUS] = number(own->radius),
        [QUANTITY_OTHER_MASS] = number(their->mass),
        [QUANTITY_OTHER_POSITION] = their->position,
        [QUANTITY_OTHER_INCOMING] = their->incoming,
        [QUANTITY_OTHER_OUTGOING] = their->outgoing,
        [QUANTITY_MOMENTUM] =
            vec_along(vec_scale(own->incoming, own->mass), their->incoming, their->mass),
        [QUANTITY_GRIP] = number(event->grip),
        [QUANTITY_INERTIA] = number(own->inertia),
        [QUANTITY_ALONG] = bounce_along(bounce),
        [QUANTITY_SLIP] = number(bounce_slip(bounce)),
        [QUANTITY_RUB] = event->rub,
        [QUANTITY_SPIN_IN] = number(own->spin_in),
        [QUANTITY_SPIN_OUT] = number(own->spin_out),
    };
    return values[quantity];
}

static Vec reflection_value(const Bounce *bounce, Quantity quantity) {
    const Reflection *r = &bounce->event.reflection;
    Vec outgoing = bounce_outgoing(bounce);
    const Vec values[QUANTITY_COUNT] = {
        [QUANTITY_WALL_FROM] = bounce->from,
        [QUANTITY_WALL_TO] = bounce->to,
        [QUANTITY_WALL] = vec_sub(bounce->to, bounce->from),
        [QUANTITY_PERPENDICULAR] = bounce_facing(bounce),
        [QUANTITY_LENGTH] = number(vec_length(bounce->perpendicular)),
        [QUANTITY_NORMAL] = r->surface.normal,
        [QUANTITY_INCOMING] = r->incoming,
        [QUANTITY_SURFACE] = r->surface.velocity,
        [QUANTITY_FLIPPED] = r->flipped,
        [QUANTITY_DOT] = number(r->dot),
        [QUANTITY_PROJECTION] = r->projection,
        [QUANTITY_STRETCHED] = reflection_stretched(r),
        [QUANTITY_TURNED] = r->turned,
        [QUANTITY_OUTGOING] = outgoing,
        [QUANTITY_RESTITUTION] = number(r->surface.restitution),
        [QUANTITY_KICK] = number(r->surface.kick),
        [QUANTITY_ANGLE_IN] = number(reflect_angle(r->flipped, r->surface.normal)),
        [QUANTITY_ANGLE_OUT] = number(reflect_angle(r->turned, r->surface.normal)),
        [QUANTITY_TURN] = number(reflect_angle(outgoing, r->incoming)),
        [QUANTITY_SPEED_IN] = number(vec_length(r->incoming)),
        [QUANTITY_SPEED_OUT] = number(vec_length(outgoing)),
    };
    return values[quantity];
}

static Vec leg_value(const Facts *facts, Quantity quantity) {
    const Event *event = &facts->bounce.event;
    Vec normal = event->reflection.surface.normal, moved = vec_sub(event->position, facts->start);
    const Vec values[QUANTITY_COUNT] = {
        [QUANTITY_START] = facts->start,
        [QUANTITY_VELOCITY] = facts->velocity,
        [QUANTITY_AIM] = facts->velocity,
        [QUANTITY_GRAVITY] = facts->gravity,
        [QUANTITY_GAP] = number(vec_dot(normal, moved)),
        [QUANTITY_CLOSING] = number(vec_dot(normal, facts->velocity)),
        [QUANTITY_PULL] = number(vec_dot(normal, facts->gravity)),
        [QUANTITY_TIME] = number(facts->time),
        [QUANTITY_MEAN] = vec_lerp(facts->velocity, event->reflection.incoming, 0.5),
        [QUANTITY_DISPLACEMENT] = moved,
        [QUANTITY_HIT] = event->position,
        [QUANTITY_LEG] = number(vec_length(moved)),
        [QUANTITY_PATH] = number(facts->path),
        [QUANTITY_DISTANCE] = number(facts->distance),
        [QUANTITY_LEFT] = number(facts->left),
        [QUANTITY_PEAK] = number(facts->peak),
        [QUANTITY_END] = facts->end,
        [QUANTITY_IMAGE] = facts->image,
    };
    return values[quantity];
}

Value facts_value(const Facts *facts, Quantity quantity) {
    Vec vector = quantity < QUANTITY_START  ? reflection_value(&facts->bounce, quantity)
                 : quantity < QUANTITY_MASS ? leg_value(facts, quantity)
                                            : body_value(&facts->bounce, quantity);
    return (Value){quantity_kind(quantity), vector};
}

Vec facts_anchor(const Facts *facts, Quantity quantity) {
    switch (quantity) {
    case QUANTITY_AIM:
    case QUANTITY_VELOCITY:
    case QUANTITY_DISPLACEMENT:
        return facts->start;
    case QUANTITY_WALL:
        return facts->bounce.from;
    case QUANTITY_OTHER_INCOMING:
    case QUANTITY_OTHER_OUTGOING:
        return facts->bounce.event.their.position;
    default:
        return facts->bounce.event.position;
    }
}
