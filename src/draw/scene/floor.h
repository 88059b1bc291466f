// The areas that a level's walls cut the plane into, for filling: the floor that balls can reach,
// the solid parts that they cannot, and the outside.
#pragma once

#include "level/level.h"
#include "mesh/mesh.h"

typedef ARRAY(Outline) Loops; // closed outlines, to fill together by the even-odd rule

typedef struct {
    bool endless;   // balls can get out, so the floor has no edge
    bool intricate; // it has fine detail, like a coastline, which heavy lines would hide
    Loops edge;     // round the floor and all that stands on it
    Loops solids;
    bool *rooms; // for each wall, whether it goes round a ball
} Floor;

// `mesh` is the engine's for this level, or NULL.
Floor floor_find(const Level *level, const Mesh *mesh);
// Brings only `rooms` up to date, which needs no triangulation.
void floor_find_rooms(Floor *floor, const Level *level);
void floor_free(Floor *floor);
