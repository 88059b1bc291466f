// The areas that a level's walls cut the plane into, for filling: the floor that balls can reach,
// the solid parts that they cannot, and the outside.
#pragma once

#include "draw/pen.h"
#include "level/level.h"

typedef ARRAY(Outline) Loops; // closed outlines, to fill together by the even-odd rule

struct Floor {
    bool endless; // balls can get out, so the floor has no edge
    Loops edge;   // round the floor and all that stands on it
    Loops solids;
    bool *rooms;     // for each wall, whether it goes round a ball
    uint64_t digest; // of the level that it is for
};

// The floor of a level, found anew only if `*kept`, which may be NULL, is that of another.
const Floor *floor_of(const Level *level, Floor **kept);
void floor_free(Floor *floor);
