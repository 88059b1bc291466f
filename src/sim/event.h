// The record of one thing that happened. The readout, the diagram and `trace` all show this.
#pragma once

#include <stdint.h>

#include "geom/ellipse.h"
#include "geom/reflect.h"
#include "sim/definitions.h"

typedef enum {
    EVENT_BOUNCE,    // off `wall` or `mover`
    EVENT_CORNER,    // back the way it came, from `wall`
    EVENT_COLLISION, // with ball `other`; the record is that of `ball`
    EVENT_CROSS,     // over an open edge into `triangle`; only when asked for
    EVENT_ZONE,      // into `zone`, or out of all zones
    EVENT_SLIDE,     // it stops bouncing and slides along `wall`
    EVENT_REST,      // it stops; `wall` is set if that is a stop wall
    EVENT_EXIT,      // it has left the level
    EVENT_STEP,      // nothing to show, but it took work: lets a caller keep to a budget
} EventKind;

// Where the normal of a bounce, corner or collision comes from.
typedef enum {
    TOUCH_FACE,   // perpendicular to the piece from `wall_from` to `wall_to`
    TOUCH_CURVE,  // the curve's true normal at `contact`
    TOUCH_TIP,    // a disc on a wall's corner or end: from `contact` to the centre
    TOUCH_SIDE,   // a wall's corner on a shape's flat side: perpendicular to that side
    TOUCH_CORNER, // along the flipped velocity
    TOUCH_BALL,   // from the other disc's centre to this one's
} Touch;

// One of the balls in a hit, before and after it.
typedef struct {
    Vec position, incoming, outgoing;
    double radius, mass, inertia;
    double spin_in, spin_out; // degrees a second
} Party;

typedef struct {
    EventKind kind;
    double time;
    int ball;
    Vec position; // the ball's centre
    Vec velocity; // afterwards
    double radius;
    double spin;                  // afterwards, in degrees a second
    uint32_t triangle;            // the centre's; MESH_NONE outside the frame
    int wall, mover, other, zone; // NO_INDEX where they do not apply

    bool refracted; // an EVENT_ZONE into another index

    // The rest holds only where event_turns(). In a refraction, `reflection` ends with its result.
    Touch touch;
    Vec contact;            // the point touched
    Vec wall_from, wall_to; // the piece touched, in the level's order; unset for TOUCH_BALL
    Ellipse curve;          // for TOUCH_CURVE
    Reflection reflection;
    double grip;      // of the two surfaces
    Vec rub;          // the velocity that grip added along the surface, after the reflection
    bool steered;     // a game chose the normal or the outgoing velocity
    int contacts;     // in the whole impact; with more than one, no single reflection explains it
    Party own, their; // `their` only for a collision
    double index_in, index_out; // where event_meets_medium()
} Event;

// In brief, an elastic bounce off a fixed wall at the end of a straight flight.
typedef struct {
    int ball;
    double time;
    Vec position, incoming, normal;
    double curvature; // of the line on which the ball's centre turns; above 0 where it scatters
} Rebound;

// Is shown a run: each thing that happens in one of these forms, in order for any one ball.
typedef struct {
    void (*see_event)(void *self, const Event *event);
    void (*see_rebound)(void *self, const Rebound *rebound);
    // Off another disc, as that one sees it: `incoming` is relative to it.
    void (*see_collision)(void *self, const Rebound *rebound, int other);
    void *self;
} Observer;

static inline bool event_reflects(const Event *event) {
    return event->kind <= EVENT_COLLISION;
}

static inline bool event_refracts(const Event *event) {
    return event->kind == EVENT_ZONE && event->refracted;
}

static inline bool event_turns(const Event *event) {
    return event_reflects(event) || event_refracts(event);
}

// It refracts, or bounces because it is past the critical angle.
static inline bool event_meets_medium(const Event *event) {
    return event_refracts(event) ||
           (event->kind == EVENT_BOUNCE && event->wall == NO_INDEX && event->mover == NO_INDEX);
}

// A game's say in a bounce off a wall or mover. `steer` sees the bounce as the engine would have
// it, and may return true with another velocity. That is taken if it leads away from the surface.
typedef struct {
    bool (*steer)(void *game, const Event *bounce, Vec *velocity);
    void *game;
} BounceHook;
