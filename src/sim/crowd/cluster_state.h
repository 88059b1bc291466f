// What the clusters keep from one tick to the next.
#pragma once

#include <stdint.h>

#include "base/array.h"
#include "geom/vec.h"

enum { REMEMBERED_HOLDS = 2 };

// The forces on a member in the last tick, but for those of its links.
typedef struct {
    double load; // the greatest from a disc, for each unit of the smaller radius
    struct {
        Vec normal;
        double push, rub;
    } holds[REMEMBERED_HOLDS];
} Bearing;

// A ball of a cluster that is awake.
typedef struct {
    Vec position, velocity; // at the last tick
    double radius, contact_length;
    double compliance; // its part in that of a contact, in this tick
    Bearing bearing;

    int ball;
    uint32_t first_hold, hold_count; // in this tick
    bool moved;                      // since it last slept, enough to report its next rest
    bool disturbed;                  // it has joined or been hit since the last tick
    bool near_pinned;                // a disc that cannot move may be near
    bool in_heap;                    // as its body is
    bool unlinked;                   // its links must be made anew
    bool unhindered;                 // its leg stays clear of all walls and movers

    Vec linked_at;    // where it was when its links were made
    double margin;    // it has links to the discs that were within about this distance then
    double clearance; // from there to the walls and movers, at least

    double rim;
    double mass, inertia;
    Vec gravity;
    double friction, weight; // the weight is gravity and friction together, for each unit of mass
    double longest_tick;     // for its weight
    double clock;            // the forces have acted on it up to this time
    double calm, calm_speed; // how long it has been slow, and its island's least speed since
} Member;

// Two discs of a cluster that are near each other, and the force between them in the last tick.
typedef struct {
    uint32_t a, b; // members; balls while they sleep
    double push, rub;
} Link;

typedef ARRAY(Link) Links;

typedef struct {
    ARRAY(Member) members; // some may have left since the last tick
    Links links;
    // So that a heap wakes with its forces in place.
    Links asleep;
    ARRAY(Bearing) bearings; // by ball, up to the last that has slept
    ARRAY(int) watchers;
    double tick;     // the time of the next; INFINITY when all sleep
    double duration; // of the last
    bool stale;      // all links must be made anew
    bool woken;      // since the last tick
} Clusters;
