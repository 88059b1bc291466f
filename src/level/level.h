// A level as plain data, with every default filled in and every curve cut into points.
#pragma once

#include <stdint.h>

#include "base/array.h"
#include "geom/vec.h"

typedef ARRAY(Vec) Points;

typedef struct {
    Points points; // a closed outline does not repeat its first point
    bool closed;
    bool curved; // the points lie on the ellipse below, counter-clockwise
    Vec center, radii;
} Outline;

typedef struct {
    Outline outline;
    double restitution, kick;
    bool stop;
    bool switchable; // a game may open it; where it overlaps another wall, that one stays
    const char *name;
} Wall;

// An area with its own ground. Its outline is always closed; where zones overlap, the last wins.
typedef struct {
    Outline outline;
    Vec gravity;
    double friction;
    const char *name;
} Zone;

typedef enum {
    DRIVE_GAME,    // still, until a game drives it
    DRIVE_SHUTTLE, // to and fro between 0 and `travel`
    DRIVE_SPIN,    // round and round
} Drive;

// A flipper, paddle or moving obstacle. Its place is one number, which starts at 0: the degrees
// turned about `pivot`, or else the distance slid along `axis`.
typedef struct {
    Outline outline; // where it stands at place 0
    double padding;  // it reaches this far to each side of its outline
    bool turns;
    Vec pivot, axis; // the axis has length 1
    double travel;   // the far end of its range, of either sign; a spin takes only the sign
    double speed;    // degrees or lengths a second
    Drive drive;
    double restitution, kick;
    const char *name;
} Mover;

typedef struct {
    Vec position, velocity;
    double radius;
    Points shape;    // convex, counter-clockwise, no three in a line; empty for a point or disc
    double mass;     // above 0
    double distance; // INFINITY when unlimited
    uint32_t copies; // at least 1
    double spread;
} Ball;

typedef struct {
    const char *name, *description;
    Vec gravity;
    double friction, restitution;
    ARRAY(Wall) walls;
    ARRAY(Zone) zones;
    ARRAY(Mover) movers;
    ARRAY(Ball) balls;
} Level;

static inline size_t outline_segments(const Outline *outline) {
    return outline->points.count - (outline->closed || !outline->points.count ? 0 : 1);
}

// Segment i runs from point i to this point.
static inline Vec outline_end(const Outline *outline, size_t segment) {
    return outline->points.items[segment + 1 < outline->points.count ? segment + 1 : 0];
}
