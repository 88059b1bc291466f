// A bounce taken apart for teaching: its event, and how its normal was found.
#pragma once

#include "level/world.h"

// Why the ball leaves with another velocity than the reflection and the rub give it: a game's
// rules, or other contacts at the same instant.
typedef enum {
    STEERING_NONE,
    STEERING_PADDLE,
    STEERING_COURT,
    STEERING_KNOCK,
    STEERING_IMPACT
} Steering;

typedef struct {
    Event event;
    Steering steering;
    // The two points that the normal comes from: the ends of a wall or of a shape's side, a curve's
    // centre and the contact, or a tip or another disc's centre and this one's.
    Vec from, to;
    Vec perpendicular; // as first worked out: of any length, and facing either way
    Vec walls[2];      // unit directions in which walls leave a corner or tip; zero for none
    bool round_end;    // of a tip: the roundness is not the ball's but a mover's
} Bounce;

// `sim` may be at any time; it only tells of walls and bodies.
Bounce bounce_study(const Sim *sim, const Event *event);

// What if the ball came in turned by `swing` degrees, and the surface were turned by `tilt`?
// No game's rules steer that bounce. False if the ball would come from behind a wall.
bool bounce_vary(const Bounce *bounce, double swing, double tilt, Bounce *varied);

// Puts another reflection in its place, with all that follows from that.
void bounce_replace(Bounce *bounce, Reflection reflection);

// The velocity that physics gives the ball, before any game's rules.
static inline Vec bounce_outgoing(const Bounce *bounce) {
    const Event *event = &bounce->event;
    return bounce->steering == STEERING_IMPACT ? event->velocity
                                               : vec_add(event->reflection.outgoing, event->rub);
}

// The unit vector along the surface: to the right, if n points up.
static inline Vec bounce_along(const Bounce *bounce) {
    return vec_neg(vec_perp(bounce->event.reflection.surface.normal));
}

// How fast the ball's touching point slides that way over the other's, as they meet.
double bounce_slip(const Bounce *bounce);

static inline bool bounce_is_on_circle(const Bounce *bounce) {
    return bounce->event.touch == TOUCH_CURVE && ellipse_is_circle(&bounce->event.curve);
}

// Whether the perpendicular must be turned round to face the ball.
static inline bool bounce_faces_away(const Bounce *bounce) {
    return vec_dot(bounce->perpendicular, bounce->event.reflection.surface.normal) < 0;
}

static inline Vec bounce_facing(const Bounce *bounce) {
    return vec_scale(bounce->perpendicular, bounce_faces_away(bounce) ? -1 : 1);
}

// (1 + e) a, read off the record: it is the diagonal from which d was taken.
static inline Vec reflection_stretched(const Reflection *reflection) {
    return vec_add(reflection->turned, reflection->flipped);
}

// Roughly what an event cost, for keeping to a budget: a mover costs far more than a step.
static inline int event_work(const Sim *sim, const Event *event) {
    return event->kind == EVENT_STEP && world_level(sim_world(sim))->movers.count > 0 ? 100 : 1;
}

// Finds bounce `number`, counted from 1 over all balls as `trace` counts them. Returns a new
// simulation that stands just after the bounce before it, or NULL if there is no such bounce.
Sim *bounce_lead_in(const World *world, uint64_t number, Event *event);
// The same for refractions, but the simulation stands just after that one.
Sim *refraction_find(const World *world, uint64_t number, Event *event);
// Runs to a ball's next bounce, or any ball's for NO_INDEX. False if there is none within a
// bounded amount of work, or if that ball first comes to rest or leaves, which `event` then tells.
bool bounce_next(Sim *sim, int ball, Event *event);
