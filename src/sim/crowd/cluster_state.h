// What the clusters keep from one tick to the next.
#pragma once

#include <stdint.h>

#include "base/array.h"
#include "geom/vec.h"

enum { REMEMBERED_HOLDS = 2 };

// A ball of a cluster that is awake.
typedef struct {
    int ball;
    uint32_t first_row, row_count; // against walls and movers, in this tick
    bool moved;                    // since it last slept, enough to report its next rest
    bool by_pinned;                // a disc that cannot move may be near
    Vec position;
    double radius, grain;
    double weight;           // gravity and friction together
    Vec anchor;              // where it was when its links were made
    double clearance;        // from there to the walls, at least
    double clock;            // gravity has acted on it up to this time
    double calm, calm_speed; // how long it has been slow, and its island's least speed since
    struct {
        Vec normal;
        double push, rub;
    } holds[REMEMBERED_HOLDS]; // the forces from walls and movers in the last tick
} Member;

// What a tick knows of a row that is against a wall or mover.
typedef struct {
    int wall, mover;
    double speed; // of the surface
    double lift;  // more speed off it, for the leg alone
} Hold;

// Two discs of a cluster that are near each other, and the force between them in the last tick.
typedef struct {
    int a, b; // a is less, and the links of one a lie together
    double push, rub;
} Link;

typedef ARRAY(Link) Links;

// A link between two that are awake.
typedef struct {
    uint32_t link, a, b; // a and b are members
} Bond;

typedef struct {
    ARRAY(Member) members; // some may have left since the last tick
    Links links;           // of sleepers too, so that a heap wakes with its load in place
    ARRAY(Bond) bonds; // neighbours in this order seldom share a disc, so they solve side by side
    ARRAY(int) watchers;
    double tick; // the time of the next; INFINITY when all sleep
    bool stale;  // the links must be made anew
} Clusters;
