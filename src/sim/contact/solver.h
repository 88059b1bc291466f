// The least impulses that keep contacts from closing and, within their grip, from slipping.
//
// It is projected Gauss-Seidel, sped up by conjugate gradients (Silcowitz-Hansen, Niebe and
// Erleben, 2010), which is what lets a light ball hold up a heavy one.
#pragma once

#include <stdint.h>

#include "base/array.h"
#include "geom/vec.h"

// What a ball's velocity and spin are at once.
typedef struct {
    Vec velocity;
    double rim;
} Motion;

typedef struct {
    Motion motion;
    double inverse;           // of its mass; 0 for what cannot move
    double inverse_rim;       // of the mass that its rim seems to have; 0 if it cannot spin
    Motion before, direction; // the solver's own
} Mass;

// Walls and movers are all this one mass, which nothing moves.
enum { GROUND };

// One contact, between the masses a and b.
typedef struct {
    uint32_t a, b;
    uint32_t source;                        // for the caller to tell its rows apart
    Vec normal;                             // facing a
    double target;                          // the least speed at which they must part
    double push;                            // the impulse along the normal
    double mass, push_direction, push_step; // the solver's own
    double grip, slip;                      // `slip` is the speed of the ground along perp(normal)
    double rub;                             // the impulse along that
    double rub_mass, rub_direction, rub_step;
} Row;

typedef struct {
    ARRAY(Mass) masses;
    ARRAY(Row) rows;
} System;

static inline double row_parting(const Row *row, const Mass *masses) {
    return vec_dot(vec_sub(masses[row->a].motion.velocity, masses[row->b].motion.velocity),
                   row->normal);
}

static inline void row_push(const Row *row, Mass *masses, double impulse) {
    Mass *a = &masses[row->a], *b = &masses[row->b];
    a->motion.velocity = vec_along(a->motion.velocity, row->normal, impulse * a->inverse);
    b->motion.velocity = vec_along(b->motion.velocity, row->normal, -impulse * b->inverse);
}

// Works out the rows' masses. A row whose mass is then set to 0 keeps the push that it has.
void solver_prepare(System *system);
// Stops after so many passes, or once a pass changes no speed by more than `tolerance`.
void solver_run(System *system, int passes, double tolerance);
void system_free(System *system);
