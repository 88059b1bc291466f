// Unfolding: at each bounce the room is mirrored instead of the ball, which then flies straight on.
#pragma once

#include "level/world.h"

enum { UNFOLD_MAX_BOUNCES = 6 };

// Takes the real room to one of its images: origin + x across + y up.
typedef struct {
    Vec origin, across, up;
} Mirror;

static const Mirror MIRROR_NONE = {.across = {1, 0}, .up = {0, 1}};

Vec mirror_point(const Mirror *mirror, Vec point);
// The image that the ball flies on in after one more bounce.
Mirror mirror_after(const Mirror *mirror, const Event *bounce);

// Leg i runs from points[i] to points[i + 1] in the real room, and is seen in mirrors[i].
typedef struct {
    int bounces; // there is one leg more
    Vec points[UNFOLD_MAX_BOUNCES + 2];
    Mirror mirrors[UNFOLD_MAX_BOUNCES + 1];
    Points curves[UNFOLD_MAX_BOUNCES + 1]; // each leg as flown
    bool straight; // false if gravity, a kick or lost speed bends the unfolded path
} Unfolding;

// A ball's next bounces, with its velocity first turned by `swing` degrees.
Unfolding unfold(const Sim *sim, int ball, double swing);
void unfold_free(Unfolding *unfolding);
