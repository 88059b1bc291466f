// A level as it stands after drawing and erasing, with its world. Once it has a world it never
// changes, so the checkpoints of a run can share it.
#pragma once

#include "level/world.h"

// The origin of what was not in the level's file.
#define STAGE_NEW ((Origin){.entry = NO_INDEX, .copies = 1})

typedef struct {
    Level level; // owns its walls and movers with their outlines, and borrows all else
    World *world;
    ARRAY(int) movers; // the number of each in the level that this was copied from, or NO_INDEX
    int users;
} Stage;

// A copy to change, with one user and no world yet.
Stage *stage_copy(const Level *level);
// Frees it when its last user has gone. NULL is ignored.
void stage_release(Stage *stage);

void stage_add_line(Stage *stage, Vec from, Vec to);
// Draws on from the end of the last wall if that is at `from`, and otherwise starts another.
void stage_extend_line(Stage *stage, Vec from, Vec to);
void stage_add_bumper(Stage *stage, Vec center, double radius, double kick);
// A cross that turns at `speed` degrees a second, counter-clockwise.
void stage_add_spinner(Stage *stage, Vec center, double radius, double speed);

// Whether a circle touches any wall or mover, as they stand in the simulation.
bool stage_is_touched(const Sim *sim, Vec center, double radius);
// Cuts that circle out of straight walls. Curved walls and movers that it touches go whole.
// The stage must be a fresh copy of the simulation's level.
void stage_erase(Stage *stage, const Sim *sim, Vec center, double radius);
// Whether a point is inside a round wall that kicks.
bool stage_is_in_bumper(const Level *level, Vec point);
