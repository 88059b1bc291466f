// The parts of the reflection diagram, and what they agree on.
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
    // A bounce has only those of the rest that apply to it.
    STAGE_PUSH,  // a moving surface or a bumper
    STAGE_RUB,   // grip
    STAGE_STEER, // a game's rules, or other contacts, overrule the bounce
    STAGE_BOTH,  // the two discs of a collision
    STAGES,
} Stage;

bool reflection_has_stage(const Bounce *bounce, Stage stage);
// The number of its last stage.
int reflection_stage_count(const Bounce *bounce);
// The stage that has this number, among those that the bounce has.
Stage reflection_stage(const Bounce *bounce, int number);
// The stage that arrives at the velocity with which the ball leaves.
Stage reflection_answer_stage(const Bounce *bounce);
// Whether a stage shows places, in the level's coordinates, and not velocities.
bool reflection_shows_places(const Bounce *bounce, Stage stage);

static inline bool reflection_is_moving(const Reflection *reflection) {
    return !vec_is_zero(reflection->surface.velocity);
}

static inline bool reflection_is_pushed(const Reflection *reflection) {
    return reflection_is_moving(reflection) || reflection->surface.kick != 0;
}

// What (1 + e) a is called.
static inline const char *reflection_stretch_name(const Reflection *reflection) {
    return reflection->surface.restitution == 1 ? "2a" : "(1+e)a";
}

// Whether the arrows would hide each other, and so are drawn side by side.
static inline bool reflection_is_head_on(const Reflection *reflection) {
    return reflect_angle(reflection->flipped, reflection->surface.normal) < 4;
}

// How velocities become arrows. Unless it must be to scale, the construction of a grazing bounce is
// drawn taller along n, and that of a steep one wider across it. Right angles with the normal and
// sums of arrows survive this. Angles do not, so they are drawn true.
typedef struct {
    Vec n;
    double unit;       // the length for a speed of 1, such that the longest velocity has length 1
    double tall, wide; // whole numbers, mostly 1
    double normal;     // the length of n: to scale, where that is long enough to see and fits
} Scale;

Scale reflection_scale(const Bounce *bounce, Stage stage, bool to_scale);
Vec scale_arrow(const Scale *scale, Vec velocity);

static inline bool scale_fits_normal(const Scale *scale) {
    return scale->normal == scale->unit * scale->tall;
}

// ---- The words ----

void reflection_explain(const Bounce *bounce, Stage stage, bool to_scale, Caption *caption);
// The steps that come after `stage`, as blanks for a student to fill in.
void reflection_blanks(const Bounce *bounce, Stage stage, Notes *notes);

// ---- The stages that show places ----

Box places_bounds(const Bounce *bounce);
void places_draw(Pen *pen, const Bounce *bounce, Stage stage);
