// The picture of a bounce's velocities. Their arrows start at the origin, directions are those of
// the level, and the longest has length 1. Walls and discs are only sketched.
#pragma once

#include "draw/teach/reflection.h"

static const Vec ORIGIN = {0, 0};
// How far the picture reaches behind a wall, and along a corner's walls.
static const double BEHIND = 0.4, CORNER_REACH = 1.3;

typedef struct {
    const Bounce *bounce;
    const Reflection *reflection;
    Stage stage;
    Vec n, side; // unit vectors; `side` runs along the wall towards where the ball came from
    Vec lane;    // how far v' is moved aside, and d the other way, when all lie on one line
    Vec contact; // behind the origin, where that is a disc's centre or a little way out of a corner
    double radius, other_radius; // of the ball, and of the round thing that it hits; or 0
    Vec other;                   // the centre of that
    double reach;                // of the wall, to each side
    Scale scale;
    // The arrows' tips; `behind` is the tail of v.
    Vec normal, behind, flipped, projection, stretched, turned, pushed, rubbed, steered;
} Sketch;

Sketch sketch_of(const Bounce *bounce, Stage stage, bool to_scale);
// What the ball hits.
void sketch_surface(Pen *pen, const Sketch *s);
// The arrows of the stage.
void sketch_arrows(Pen *pen, const Sketch *s);

// Labels an arrow or a point. It carries its value, unless that is NULL.
void sketch_name(Pen *pen, Vec at, Vec toward, Ink ink, const char *symbol, const Vec *value);
// In cells a solid wall is blocks, which would hide the arrows that touch it.
static inline Stroke sketch_wall_stroke(const Pen *pen) {
    return pen->cells ? STROKE_THIN : STROKE_SOLID;
}

// A wall, shaded as far as `depth` reaches.
void sketch_wall(Pen *pen, Vec from, Vec to, Vec depth);
// The walls that leave a corner or a tip, with the solid side away from the ball.
void sketch_fan(Pen *pen, const Bounce *bounce, Vec point, double reach, double depth);
// Between two unit vectors.
void sketch_right_angle(Pen *pen, Vec corner, Vec one, Vec other);
