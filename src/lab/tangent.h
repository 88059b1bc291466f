// The tangent map: how an infinitely small change to the start grows along a run of elastic
// bounces. The method is that of Dellago, Posch and Hoover, Physical Review E 53 (1996) 1485.
#pragma once

#include "sim/sim.h"

typedef struct {
    Vec position, velocity; // the change in each, at `time`
    double time;
    double mass; // of its ball
} Deviation;

typedef struct {
    ARRAY(Deviation) balls;
    Vec gravity;
    double seconds; // a typical flight, which makes velocities comparable with positions
    bool coupled;   // the balls are one system; otherwise each is its own, and growth is their mean
    double growth;  // the logarithm of all that has been scaled away
} Tangent;

Tangent tangent_start(const Sim *sim);
// One of these for each hit of a ball, in order.
void tangent_follow(Tangent *tangent, const Event *hit);
void tangent_rebound(Tangent *tangent, const Rebound *hit);
void tangent_collide(Tangent *tangent, const Rebound *hit, int other);
// The logarithm of the growth up to a time no earlier than the last hit.
double tangent_growth(Tangent *tangent, double time);
void tangent_free(Tangent *tangent);
