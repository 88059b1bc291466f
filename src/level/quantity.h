// What a lesson's text may quote and its questions ask. Each quantity belongs to one bounce, or to
// the leg of the path that leads to it. study/facts.h gives the values.
#pragma once

#include <stdint.h>

#include "algebra/expression.h"

enum { LESSON_MAX_BOUNCE = 1000 };

typedef enum {
    QUANTITY_NONE,
    // The reflection.
    QUANTITY_WALL_FROM,
    QUANTITY_WALL_TO,
    QUANTITY_WALL,
    QUANTITY_PERPENDICULAR,
    QUANTITY_LENGTH,
    QUANTITY_NORMAL,
    QUANTITY_INCOMING,
    QUANTITY_SURFACE,
    QUANTITY_FLIPPED,
    QUANTITY_DOT,
    QUANTITY_PROJECTION,
    QUANTITY_STRETCHED,
    QUANTITY_TURNED,
    QUANTITY_OUTGOING,
    QUANTITY_RESTITUTION,
    QUANTITY_KICK,
    QUANTITY_ANGLE_IN,
    QUANTITY_ANGLE_OUT,
    QUANTITY_TURN,
    QUANTITY_SPEED_IN,
    QUANTITY_SPEED_OUT,
    // The leg, and what follows.
    QUANTITY_START,
    QUANTITY_VELOCITY,
    QUANTITY_AIM,
    QUANTITY_GRAVITY,
    QUANTITY_GAP,
    QUANTITY_CLOSING,
    QUANTITY_PULL,
    QUANTITY_TIME,
    QUANTITY_MEAN,
    QUANTITY_DISPLACEMENT,
    QUANTITY_HIT,
    QUANTITY_LEG,
    QUANTITY_PATH,
    QUANTITY_DISTANCE,
    QUANTITY_LEFT,
    QUANTITY_PEAK,
    QUANTITY_END,
    QUANTITY_IMAGE,
    // The bodies.
    QUANTITY_MASS,
    QUANTITY_RADIUS,
    QUANTITY_OTHER_MASS,
    QUANTITY_OTHER_POSITION,
    QUANTITY_OTHER_INCOMING,
    QUANTITY_OTHER_OUTGOING,
    QUANTITY_MOMENTUM,
    QUANTITY_GRIP,
    QUANTITY_INERTIA,
    QUANTITY_ALONG,
    QUANTITY_SLIP,
    QUANTITY_RUB,
    QUANTITY_SPIN_IN,
    QUANTITY_SPIN_OUT,
    QUANTITY_COUNT,
} Quantity;

// A bit for each quantity.
typedef uint64_t Quantities;
_Static_assert(QUANTITY_COUNT <= 64, "each quantity needs a bit");

static inline Quantities quantity_bit(Quantity quantity) {
    return (Quantities)1 << quantity;
}

const char *quantity_name(Quantity quantity);
ValueKind quantity_kind(Quantity quantity);
// QUANTITY_NONE if there is none of that name.
Quantity quantity_named(Name name);
// The quantity that an expression is, if it is just one, of the step's own bounce.
Quantity quantity_alone(const char *expression);
// Knows each quantity's kind but not its value: for checking an expression, or listing its names.
extern const Scope quantity_scope;

// A place in a text that the engine fills in: "{dot}", "{dot 2}" for the second bounce, "{2 a}".
typedef struct {
    const char *start, *end;
    char expression[200]; // empty if it is longer, or has no closing brace
} Blank;

// Finds the first blank in a text. "{{" is none: it stands for a brace.
bool blank_find(const char *text, Blank *blank);
