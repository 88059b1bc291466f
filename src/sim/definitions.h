// What a world is made of, as plain data. The engine knows no file format, role or score.
// The points of outlines and shapes are borrowed, and must outlive the world.
#pragma once

#include <stdint.h>

#include "geom/outline.h"

enum { NO_INDEX = -1, MAX_BALLS = 100000, SHAPE_MAX_POINTS = 64 };

// What balls move under, outside zones. Restitution and grip hold between discs, and for walls
// and movers that have none of their own.
typedef struct {
    Vec gravity;
    double friction; // a constant deceleration against the velocity
    double restitution, grip;
} Physics;

// What the surface of a wall or mover does to a ball.
typedef struct {
    double restitution, grip;
    bool own_restitution, own_grip; // if not, those of the Physics hold
    double kick;                    // speed added along the normal at each hit
} Material;

typedef struct {
    Outline outline;
    Material material;
    bool stop;       // a ball that touches it stops there
    bool switchable; // it may be opened; where it overlaps another wall, that one stays
    bool one_way;    // only its left side stops a ball
} WallDef;

// An area with its own ground. Its outline is closed; where zones overlap, the last wins.
typedef struct {
    Outline outline;
    Vec gravity;
    double friction;
    bool own_gravity, own_friction; // if not, those of the Physics hold
    double index;                   // of refraction; above 0
} ZoneDef;

typedef enum {
    DRIVE_GAME,    // still, until a game drives it
    DRIVE_SHUTTLE, // to and fro between 0 and `travel`
    DRIVE_SPIN,    // round and round
} Drive;

// A flipper, paddle or moving obstacle. Its place is one number, which starts at 0: the degrees
// turned about `pivot`, or else the distance slid along `axis`.
typedef struct {
    Outline outline; // where it stands at place 0
    Material material;
    double padding; // it reaches this far to each side of its outline
    bool turns;
    Vec pivot, axis; // the axis has length 1
    double travel;   // the far end of its range, of either sign; a spin takes only the sign
    double speed;    // degrees or lengths a second
    Drive drive;
} MoverDef;

typedef struct {
    Vec position, velocity;
    double radius;
    Points shape;    // convex, counter-clockwise, no three in a line; empty for a point or disc
    double mass;     // above 0
    double spin;     // degrees a second, counter-clockwise
    double inertia;  // the moment of inertia as a share of m r^2; above 0
    double distance; // it stops after a path this long; INFINITY when unlimited
    uint32_t copies; // at least 1; with more, they pass through all other balls
    double spread;   // the degrees over which the copies fan out
} BallDef;

typedef enum {
    BALL_FLYING,
    BALL_SLIDING,
    BALL_RESTING,
    BALL_EXITED, // it coasts on outside the frame
    BALL_REMOVED,
} BallState;

typedef struct {
    Physics physics;
    ARRAY(WallDef) walls;
    ARRAY(ZoneDef) zones;
    ARRAY(MoverDef) movers;
    ARRAY(BallDef) balls;
    const void *source; // whatever it was made from, for the caller to find again
} WorldDef;
