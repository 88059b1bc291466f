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
} EdgeMeeting;

typedef struct {
    Vec from, to;              // P is `from`
    Vec normal;                // n: of length 1, into the triangle
    double gap, closing, pull; // n . (P - S), n . v and n . g
    double time;
    EdgeMeeting meeting;
    int wall; // NO_INDEX if the edge is open
} EdgeTest;

typedef struct {
    uint32_t triangle;
    Vec position, velocity, gravity;
    EdgeTest edges[3];
    int first; // the edge met soonest, or NO_INDEX
    int tied;  // another met at the same time, or NO_INDEX
    // When the engine has the centre meet a wall, or INFINITY. It is asked only in a level with
    // curves or one-way walls, where the edges alone do not say.
    double wall_time;
    bool wall_is_curve;
} Hit;

// For a centre in a triangle of the mesh.
Hit hit_test(const Sim *sim, uint32_t triangle, Vec position, Vec velocity, Vec gravity);
Vec hit_position_at(const Hit *hit, double time);
// Whether the centre meets a curved wall inside this triangle, before any edge.
static inline bool hit_is_on_curve(const Hit *hit) {
    return hit->wall_is_curve &&
           (hit->first == NO_INDEX || hit->wall_time <= hit->edges[hit->first].time);
}

// When it meets that curve, or else the first edge; INFINITY if it meets nothing.
static inline double hit_time(const Hit *hit) {
    return hit_is_on_curve(hit)     ? hit->wall_time
           : hit->first == NO_INDEX ? INFINITY
                                    : hit->edges[hit->first].time;
}

// Goes through the first edge into the next triangle. False, changing nothing, at a wall, a curve,
// a vertex or the frame.
bool hit_cross(const Sim *sim, Hit *hit);
