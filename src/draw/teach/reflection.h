// The reflection plate's two halves: its picture and its words.
#pragma once

#include "draw/teach/plate.h"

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
    STAGE_PUSH, // only off a moving surface or a bumper
} Stage;

void reflection_explain(const Bounce *bounce, Stage stage, Caption *caption);
// The steps that come after `stage`, as blanks for a student to fill in.
void reflection_blanks(const Bounce *bounce, Stage stage, Notes *notes);

static inline bool reflection_is_moving(const Reflection *reflection) {
    return !vec_is_zero(reflection->surface.velocity);
}

static inline Stage reflection_last_stage(const Reflection *reflection) {
    return reflection_is_moving(reflection) || reflection->surface.kick != 0 ? STAGE_PUSH
                                                                             : STAGE_ANGLES;
}

// What (1 + e) a is called.
static inline const char *reflection_stretch_name(const Reflection *reflection) {
    return reflection->surface.restitution == 1 ? "2a" : "(1+e)a";
}

// Whether the arrows would hide each other, and so are drawn side by side.
static inline bool reflection_is_head_on(const Reflection *reflection) {
    return reflect_angle(reflection->flipped, reflection->surface.normal) < 4;
}

// The length drawn for a speed of 1, such that the longest velocity has length 1.
static inline double reflection_unit(const Reflection *reflection) {
    double speed =
        greater(vec_length(reflection->flipped),
                greater(vec_length(reflection->incoming), vec_length(reflection->outgoing)));
    return speed > 0 ? 1 / speed : 1;
}

// How many times taller, along n, the construction of a grazing bounce is drawn; else 1. Right
// angles with the normal and sums of arrows survive this. Angles do not, so they are drawn true.
static inline double reflection_heightening(const Reflection *reflection, Stage stage) {
    double height = reflection->dot * reflection_unit(reflection);
    bool grazing = reflect_angle(reflection->flipped, reflection->surface.normal) > 72;
    bool building = stage >= STAGE_FLIP && stage <= STAGE_TURN;
    return grazing && building && height > 0 ? ceil(0.3 / height) : 1;
}

// The length at which n is drawn: to scale, where that is long enough to see and fits.
static inline double reflection_normal_length(const Reflection *reflection, Stage stage,
                                              bool *to_scale) {
    double length = reflection_unit(reflection) * reflection_heightening(reflection, stage);
    *to_scale = length >= 0.14 && length <= 1.05;
    return *to_scale ? length : clamp(length, 0.2, 1.05);
}
