// Sliding, skidding and rolling on one surface. Speeds are signed, along perp(normal).
#pragma once

#include "sim/state.h"

// What a surface does to a ball at one instant. All are accelerations.
typedef struct {
    double pressing; // into the surface
    double rate;     // of its centre
    double rim_rate;
    double share; // of gravity along the surface that is in `rate`
    double skid;  // the grip in `rate` while it skids, for each unit of `pressing`
    bool rolls;
} Traction;

// ---- slide.c ----

Traction slide_traction(const Body *body, const Contact *contact, const Physics *physics,
                        double speed);
// Plans a slide on the body's `contact`. The physics has that surface's grip.
void slide_plan(const Sim *sim, Body *body, const Physics *physics, double speed);

// ---- curving.c ----

// The part of slide_plan that is for a curve or a tip.
LegEnd curving_plan(const Sim *sim, Body *body, const Physics *physics, const Traction *traction);
uint32_t curving_triangle_after(const Sim *sim, const Body *body, double delay);
// A straight path that has the same speed along it.
Path curving_odometer(const Body *body);
