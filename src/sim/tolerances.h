// The tolerances that the parts of the engine share, with their reasons. All are relative, so that
// a level behaves alike at any scale.
#pragma once

#include "geom/vec.h"

// Lengths, which follow from a level's size and from the rounding of its coordinates.
typedef struct {
    double skin;  // a point keeps this far from a curve, so its side of it is never in doubt
    double slack; // a graze less deep than this is a miss
    double join;  // points this near are one point
    double touch; // what is this near to a ball touches it
    double hop;   // a bounce off a wall that would rise less than this is none
    double film;  // a mover is this thick at least, so that it has a normal everywhere
} Tolerances;

static inline Tolerances tolerances_new(double size, double ulp) {
    double skin = 48 * greater(ulp, 0x1p-53 * size), join = greater(1e-10 * size, 16 * ulp);
    return (Tolerances){.skin = skin,
                        .slack = greater(1e-12 * size, 4 * ulp),
                        .join = join,
                        .touch = 2 * (join + skin),
                        .hop = greater(1e-8 * size, join),
                        .film = 1000 * join};
}

// Walls that bend by less than this, in radians, are straight.
#define STRAIGHT_BEND 1e-9
// A sum that is this small beside its terms is zero.
#define CANCELLED 1e-12

// ---- Lasting contact. Lengths are shares of a ball's contact length: see body_contact_length.
// ----

// Balls that are pressed together and would rise apart by less than this stay in contact. Elastic
// ones must keep their energy, so they hop far lower.
#define LASTING_HOP 1e-2
#define ELASTIC_HOP 1e-7
// Among balls that nothing presses together, a parting this slow beside their speeds lasts too.
#define LASTING_PARTING 1e-2
// With more discs than this, a cluster is a heap: the ticks see to hits inside it.
#define HEAP_DISCS 64
// A cluster sleeps once all in it are too slow to rise this high.
#define SLEEP_HOP 1e-4
// A mover stalls rather than push this many times harder than its load needs to keep up with it.
#define MOVER_STRENGTH 20
// It leaves an elastic ball this much room, since squeezing one would speed it up without bound.
#define ELASTIC_ROOM 0.25
