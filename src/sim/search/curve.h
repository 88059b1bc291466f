// When a ball meets a curve.
#pragma once

#include "sim/state.h"

// When the ball's outline first touches a wall's curve, if by `limit`; otherwise INFINITY.
// `clean` is set if that is a plain hit, and cleared if it needs a closer look.
double curve_meets_ball(const Sim *sim, const Body *body, uint32_t curve, double limit,
                        Contact *hit, bool *clean);
// When its centre has just crossed a zone's curve. The contact faces the side that it leaves.
double curve_meets_center(const Sim *sim, const Body *body, uint32_t curve, double limit,
                          Contact *hit);
// How far from a curve the centre of a ball that touches it is; for a shape, its corner.
double curve_offset(const Sim *sim, const Body *body, uint32_t curve);
// The side of a curve, 1 for outside, that a shape's corner is on or touches it from.
double curve_corner_side(const Sim *sim, const Body *body, const Foot *foot, size_t corner);

// A straight flight, in the terms of one curve: its level is a t^2 + b t + c, where t counts from
// `shift`. From afar, that is when the flight is nearest to the curve's middle and rounding is
// least.
typedef struct {
    Vec position, velocity;
    double shift, a, b, c;
} CurveRay;

// When the ray gets to `offset` from the curve on one side. NAN if that is all but a graze, or if
// it touches there already.
static ALWAYS_INLINE double ray_meets_side(const Curve *curve, const CurveRay *ray, double side,
                                           double offset, const Tolerances *tolerance) {
    double c = ray->c - side * offset - offset * offset * (curve->qxx + curve->qyy) / 4;
    double square = ray->b * ray->b - 4 * ray->a * c;
    // A ball that has sunk into a hollow by rounding may seem to miss it.
    double graze = 1e-11 * vec_square(ray->velocity) + 16 * ray->a * tolerance->touch;
    if (square < graze)
        return square > -graze ? NAN : INFINITY;
    double rate = sqrt(square), sum = ray->b + copysign(rate, ray->b);
    double time = ray->shift - (side * sum > 0 ? sum / (2 * ray->a) : 2 * c / sum);
    Vec point = vec_along(ray->position, ray->velocity, time);
    if (time * rate < -4 * tolerance->touch || !curve_holds(curve, point, tolerance->join))
        return INFINITY;
    return time * rate > 4 * tolerance->touch ? time : NAN;
}

// The closed form, for a point and any curve or a disc and a circle, in straight flight. Sets the
// side that is met. NAN leaves it to the general search.
static ALWAYS_INLINE double ray_meets_curve(const Curve *curve, Vec position, Vec velocity,
                                            double offset, const Tolerances *tolerance,
                                            double *side) {
    double level = curve_level(curve, position);
    if (fabs(level) < tolerance->skin / 2 && curve_is_abreast(curve, position, tolerance->join))
        return NAN;
    if (level > 0 && vec_dot(curve_gradient(curve, position), velocity) >= 0)
        return INFINITY;
    Vec start = vec_sub(position, curve->middle), bent = curve_bend(curve, velocity);
    double shift = 0;
    Vec near = start;
    if (vec_square(start) * (curve->qxx + curve->qyy) > 16 * curve->reach) {
        shift = -vec_dot(start, velocity) / vec_square(velocity);
        near = vec_along(start, velocity, shift);
    }
    CurveRay ray = {position,
                    velocity,
                    shift,
                    vec_dot(velocity, bent) / 2,
                    vec_dot(curve->normal, velocity) + vec_dot(near, bent),
                    vec_dot(vec_along(curve->normal, curve_bend(curve, near), 0.5), near)};
    *side = 1;
    double time = level > 0 ? ray_meets_side(curve, &ray, 1, offset, tolerance) : INFINITY;
    if (time != INFINITY || offset >= curve->least_radius)
        return time;
    *side = -1;
    return ray_meets_side(curve, &ray, -1, offset, tolerance);
}
