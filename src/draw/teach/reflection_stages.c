// Which stages a bounce has, and the scale of each.
#include "draw/teach/reflection.h"

static const double STEEP_DEGREES = 14, GRAZING_DEGREES = 72;
// Of the triangle's short side, and of n.
static const double LEAST_HEIGHT = 0.3, LEAST_WIDTH = 0.25, LEAST_NORMAL = 0.14, MOST_NORMAL = 1.05;

bool reflection_has_stage(const Bounce *bounce, Stage stage) {
    switch (stage) {
    case STAGE_PUSH:
        return reflection_is_pushed(&bounce->event.reflection);
    case STAGE_RUB:
        return !vec_is_zero(bounce->event.rub);
    case STAGE_STEER:
        return bounce->steering != STEERING_NONE;
    case STAGE_BOTH:
        return bounce->event.touch == TOUCH_BALL;
    default:
        return true;
    }
}

int reflection_stage_count(const Bounce *bounce) {
    int count = 0;
    for (Stage stage = STAGE_WALL; stage < STAGES; stage++)
        count += reflection_has_stage(bounce, stage);
    return count;
}

Stage reflection_stage(const Bounce *bounce, int number) {
    Stage stage = STAGE_GIVEN;
    while (number > 0 && stage + 1 < STAGES)
        number -= reflection_has_stage(bounce, ++stage);
    return stage;
}

Stage reflection_answer_stage(const Bounce *bounce) {
    for (Stage stage = STAGE_STEER; stage >= STAGE_PUSH; stage--)
        if (reflection_has_stage(bounce, stage))
            return stage;
    return STAGE_TURN;
}

// A corner has no points from which its normal is found.
bool reflection_shows_places(const Bounce *bounce, Stage stage) {
    return (stage == STAGE_WALL || stage == STAGE_PERPENDICULAR) &&
           bounce->event.touch != TOUCH_CORNER;
}

Scale reflection_scale(const Bounce *bounce, Stage stage, bool to_scale) {
    const Event *event = &bounce->event;
    const Reflection *r = &event->reflection;
    Vec velocities[] = {r->flipped,      r->incoming,           r->outgoing,
                        event->velocity, event->their.incoming, event->their.outgoing};
    double speed = 0;
    for (size_t i = 0; i < COUNT_OF(velocities); i++)
        speed = greater(speed, vec_length(velocities[i]));
    Scale scale = {r->surface.normal, speed > 0 ? 1 / speed : 1, .tall = 1, .wide = 1};
    // While a moving surface's u is taken away, all is drawn true.
    bool free = !to_scale && stage >= (reflection_is_moving(r) ? STAGE_DOT : STAGE_FLIP) &&
                stage <= STAGE_TURN;
    double angle = reflect_angle(r->flipped, scale.n);
    if (free && angle > GRAZING_DEGREES && r->dot > 0)
        scale.tall = ceil(LEAST_HEIGHT / (r->dot * scale.unit));
    if (free && angle < STEEP_DEGREES && !reflection_is_head_on(r))
        scale.wide = ceil(LEAST_WIDTH / fabs(vec_cross(scale.n, r->flipped) * scale.unit));
    scale.normal = scale.unit * scale.tall;
    if (!to_scale)
        scale.normal = scale.normal < LEAST_NORMAL ? 0.2 : lesser(scale.normal, MOST_NORMAL);
    return scale;
}

Vec scale_arrow(const Scale *scale, Vec velocity) {
    Vec along = vec_scale(scale->n, vec_dot(velocity, scale->n));
    return vec_along(vec_scale(along, scale->unit * scale->tall), vec_sub(velocity, along),
                     scale->unit * scale->wide);
}
