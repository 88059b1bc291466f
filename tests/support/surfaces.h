// What is near a place, by trying every wall and mover. This shares no geometry with the engine.
#pragma once

#include "level/world.h"

typedef struct {
    Vec point, normal; // the normal faces the place
    double gap;
    Material material; // with what it takes from the level filled in
    int wall, mover;
    bool is_tip;
} Near;

typedef struct {
    Near items[64];
    int count;
} Nears;

// All that a disc would touch if it were `range` larger. Of a wall's pieces, each counts once.
void surfaces_near(const Sim *sim, Vec center, double radius, double range, Nears *found);
// Where a point of the plane would be if it had gone with a mover from one place to another.
Vec carried_by(const MoverDef *mover, Vec point, double from, double to);
// The gravity and friction at a point, by the outlines of the zones.
Physics physics_at(const Sim *sim, Vec point);
// How far a point is from the nearest of those outlines.
double seam_distance(const Sim *sim, Vec point);
