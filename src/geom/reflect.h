// The reflection. Every bounce in carom is this function, and every readout shows its result.
#pragma once

#include "base/memory.h"
#include "geom/vec.h"

// What a ball bounces off.
typedef struct {
    Vec normal;         // n: of length 1, facing the ball
    double restitution; // e
    double kick;        // speed added along n afterwards
    Vec velocity;       // of a moving wall, or of two discs' centre of mass
} Surface;

typedef struct {
    Surface surface;
    Vec incoming;   // v
    Vec flipped;    // v' = -v, as the surface sees it
    double dot;     // v' . n
    Vec projection; // a = (v' . n) n
    Vec turned;     // d = (1 + e) a - v'
    Vec outgoing;   // d, plus the surface's velocity and the kick
} Reflection;

static inline Reflection reflect(Vec incoming, Surface surface) {
    Vec flipped = vec_sub(surface.velocity, incoming);
    double dot = vec_dot(flipped, surface.normal);
    Vec projection = vec_scale(surface.normal, dot);
    Vec turned = vec_sub(vec_scale(projection, 1 + surface.restitution), flipped);

    Vec outgoing = turned;
    if (surface.kick != 0 || !vec_is_zero(surface.velocity))
        outgoing = vec_along(vec_add(turned, surface.velocity), surface.normal, surface.kick);
    return (Reflection){surface, incoming, flipped, dot, projection, turned, outgoing};
}

// Two discs reflect about their centre of mass. Returns the first's reflection, and changes the
// other's velocity. The surface's normal faces the first.
static ALWAYS_INLINE Reflection reflect_pair(Vec own, double own_inverse_mass, Vec *other,
                                             double other_inverse_mass, Surface surface) {
    double total = own_inverse_mass + other_inverse_mass;
    surface.velocity = vec_add(vec_scale(own, other_inverse_mass / total),
                               vec_scale(*other, own_inverse_mass / total));
    Surface facing = {vec_neg(surface.normal), surface.restitution, 0, surface.velocity};
    *other = reflect(*other, facing).outgoing;
    return reflect(own, surface);
}

// The angle in degrees, 0 to 180, between a direction and the normal.
static inline double reflect_angle(Vec direction, Vec normal) {
    return degrees(vec_angle_between(normal, direction));
}
