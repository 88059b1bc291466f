// The picture of a bounce. The contact is at the origin, directions are those of the level, and
// the longest velocity has length 1.
#pragma once

#include "draw/teach/reflection.h"

static const Vec CONTACT = {0, 0};
// How far the picture reaches behind a wall, and the sizes of sketched things.
static const double BEHIND = 0.4, CORNER_REACH = 1.3, DISC_RADIUS = 0.3;

// The places of the arrows' tips.
typedef struct {
    const Bounce *bounce;
    const Reflection *reflection;
    Stage stage;
    Vec n, side;  // unit vectors; `side` runs along the wall towards where the ball came from
    Vec lane;     // how far v' is moved aside, and d the other way, when all lie on one line
    Vec base;     // where the arrows start: the contact, or a little way out of a corner
    double reach; // of the wall, to each side
    Scale scale;
    Vec normal, origin, flipped, projection, stretched, turned, outgoing, steered;
} Sketch;

// What the ball hits, with the points that the first stages name.
void sketch_surface(Pen *pen, const Sketch *s);
// Labels an arrow or a point. It carries its value, unless that is NULL.
void sketch_name(Pen *pen, Vec at, Vec toward, Ink ink, const char *symbol, const Vec *value);
