// carom's work done by other libraries, for `make bench`. Each driver prints one JSON object.
#pragma once

#include "level/level.h"

// The walls and the first ball of a level, moved to the origin and scaled to a diagonal of
// ROOM_DIAGONAL, where single precision is at its best. Curves are left as their chords.
typedef struct {
    Points ends;          // two for each segment
    Vec start, direction; // the direction has length 1
    double radius;
} Room;

enum { ROOM_DIAGONAL = 100 };

Room room_of(const Level *level);

double cpu_seconds(void);
// An escape is a ball that rounding let through a wall. It starts again.
void print_bounces(long bounces, double seconds, long escapes);

// A point that bounces by one ray at a time, and 16 that bounce by one packet of rays.
void embree_rays(const Level *level, double bounces);
void embree_packets(const Level *level, double bounces);
// A disc that bounces by one swept query at a time.
void chipmunk_disc(const Level *level, double bounces);
// All of the level's discs, in the box round its walls, for so many simulated seconds.
void chipmunk_heap(const Level *level, double seconds);
