// Where the balls have lately been.
#pragma once

#include "draw/pen.h"
#include "level/world.h"

typedef enum {
    TRAIL_SAMPLE,
    TRAIL_TURN,
    TRAIL_JUMP, // the ball was put here, and did not travel
} TrailMark;

typedef struct {
    double time;
    Vec position;
    TrailMark mark;
} TrailPoint;

typedef ARRAY(TrailPoint) Track;

// Of very many balls, an evenly spread few are tracked. A zeroed trail is empty.
typedef struct {
    ARRAY(Track) tracks; // track i is that of ball i * stride
    int stride;
    int chosen; // the ball of `own`
    Track own;
} Trail;

// Notes where the balls are now; `chosen` is always among them.
void trail_sample(Trail *trail, const Sim *sim, int chosen);
// Notes the place of an event, so that the trail turns exactly there.
void trail_add_event(Trail *trail, const Event *event);
// Forgets all that is later than `time`.
void trail_cut(Trail *trail, double time);
// Whether the chosen ball's track goes back as far as `time`.
bool trail_reaches(const Trail *trail, double time);
// Notes that any ball which is not where it was last seen was put there.
void trail_jump(Trail *trail, const Sim *sim);
// Draws the last `seconds` of it, fading with age.
void trail_draw(const Trail *trail, Pen *pen, const Sim *sim, double seconds);
// The same for the chosen ball alone.
void trail_draw_own(const Trail *trail, Pen *pen, const Sim *sim, double seconds);
// A length of trail that suits a level: about the time its first ball takes to cross it twice.
double trail_seconds(const World *world);
void trail_free(Trail *trail);
