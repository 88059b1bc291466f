// The reflection diagram's two halves, its picture and its words, and what they agree on.
#pragma once

#include "draw/teach/diagram.h"

typedef enum {
    STAGE_GIVEN,
    STAGE_WALL,
    STAGE_PERPENDICULAR,
    STAGE_NORMAL,
    STAGE_FLIP,
    STAGE_DOT,
    STAGE_PROJECTION,
    STAGE_STRETCH,
    STAGE_TURN,
    STAGE_ANGLES,
    STAGE_PUSH,  // only off a moving surface or a bumper
    STAGE_STEER, // only where a game's rules overrule the bounce
} Stage;

void reflection_explain(const Bounce *bounce, Stage stage, Caption *caption);
// The steps that come after `stage`, as blanks for a student to fill in.
void reflection_blanks(const Bounce *bounce, Stage stage, Notes *notes);

static inline bool reflection_is_moving(const Reflection *reflection) {
    return !vec_is_zero(reflection->surface.velocity);
}

static inline bool reflection_is_pushed(const Reflection *reflection) {
    return reflection_is_moving(reflection) || reflection->surface.kick != 0;
}

static inline int reflection_stage_count(const Bounce *bounce) {
    return STAGE_ANGLES + reflection_is_pushed(&bounce->event.reflection) +
           (bounce->steering != STEERING_NONE);
}

// The stage that has this number, among those that the bounce has.
static inline Stage reflection_stage(const Bounce *bounce, int number) {
    bool no_push = !reflection_is_pushed(&bounce->event.reflection);
    return (Stage)(number + (number >= STAGE_PUSH && no_push));
}

// What (1 + e) a is called.
static inline const char *reflection_stretch_name(const Reflection *reflection) {
    return reflection->surface.restitution == 1 ? "2a" : "(1+e)a";
}

// Whether the arrows would hide each other, and so are drawn side by side.
static inline bool reflection_is_head_on(const Reflection *reflection) {
    return reflect_angle(reflection->flipped, reflection->surface.normal) < 4;
}

// How velocities become arrows. To be seen, the construction of a grazing bounce is drawn taller
// along n, and that of a steep one wider across it. Right angles with the normal and sums of
// arrows survive this. Angles do not, so they are drawn true.
typedef struct {
    Vec n;
    double unit;       // the length for a speed of 1, such that the longest velocity has length 1
    double tall, wide; // whole numbers, mostly 1
} Scale;

Scale reflection_scale(const Bounce *bounce, Stage stage);
Vec scale_arrow(const Scale *scale, Vec velocity);
// The length at which n is drawn: to scale, where that is long enough to see and fits.
double scale_normal_length(const Scale *scale);

static inline bool scale_fits_normal(const Scale *scale) {
    return scale_normal_length(scale) == scale->unit * scale->tall;
}
