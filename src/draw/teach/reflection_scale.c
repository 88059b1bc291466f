#include "draw/teach/reflection.h"

static const double STEEP_DEGREES = 14, GRAZING_DEGREES = 72;
// Of the triangle's short side, and of n.
static const double LEAST_HEIGHT = 0.3, LEAST_WIDTH = 0.25, LEAST_NORMAL = 0.14, MOST_NORMAL = 1.05;

Scale reflection_scale(const Bounce *bounce, Stage stage) {
    const Reflection *r = &bounce->event.reflection;
    Vec velocities[] = {r->flipped, r->incoming, r->outgoing, bounce->event.velocity};
    double speed = 0;
    for (size_t i = 0; i < COUNT_OF(velocities); i++)
        speed = greater(speed, vec_length(velocities[i]));
    Scale scale = {r->surface.normal, speed > 0 ? 1 / speed : 1, 1, 1};
    // While a moving surface's u is taken away, all is drawn true.
    if (stage < (reflection_is_moving(r) ? STAGE_DOT : STAGE_FLIP) || stage > STAGE_TURN)
        return scale;
    double angle = reflect_angle(r->flipped, scale.n);
    if (angle > GRAZING_DEGREES && r->dot > 0)
        scale.tall = ceil(LEAST_HEIGHT / (r->dot * scale.unit));
    if (angle < STEEP_DEGREES && !reflection_is_head_on(r))
        scale.wide = ceil(LEAST_WIDTH / fabs(vec_cross(scale.n, r->flipped) * scale.unit));
    return scale;
}

Vec scale_arrow(const Scale *scale, Vec velocity) {
    Vec along = vec_scale(scale->n, vec_dot(velocity, scale->n));
    return vec_along(vec_scale(along, scale->unit * scale->tall), vec_sub(velocity, along),
                     scale->unit * scale->wide);
}

double scale_normal_length(const Scale *scale) {
    double length = scale->unit * scale->tall;
    return length < LEAST_NORMAL ? 0.2 : lesser(length, MOST_NORMAL);
}
