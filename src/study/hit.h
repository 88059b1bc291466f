// "Where does it hit?": when a ball's centre meets the line of each edge of its triangle.
#pragma once

#include "level/world.h"

typedef enum {
    MEET_AHEAD,      // at `time`, heading out
    MEET_BEHIND,     // `time` is negative
    MEET_LEAVING,    // it is on the line, heading in
    MEET_PARALLEL,   // n . v = 0
    MEET_COINCIDENT, // and it is on the line
    MEET_NEVER,      // gravity keeps it away
} Meeting;

typedef struct {
    Vec from, to;              // P is `from`
    Vec normal;                // n: of length 1, into the triangle
    double gap, closing, pull; // n . (P - S), n . v and n . g
    double time;
    Meeting meeting;
    int wall; // NO_INDEX if the edge is open
} EdgeTest;

typedef struct {
    uint32_t triangle;
    Vec position, velocity, gravity;
    EdgeTest edges[3];
    int first; // the edge met soonest, or NO_INDEX
    int tied;  // another met at the same time, or NO_INDEX
} Hit;

// For a centre in a triangle of the mesh.
Hit hit_test(const Sim *sim, uint32_t triangle, Vec position, Vec velocity, Vec gravity);
Vec hit_position_at(const Hit *hit, double time);
// Goes through the first edge into the next triangle. False, changing nothing, at a wall, a vertex
// or the frame.
bool hit_cross(const Sim *sim, Hit *hit);
