// Faults that show only once a level is meshed. Each finding has a path and a spot on the map.
#pragma once

#include "base/reporter.h"
#include "level/finding.h"
#include "level/world.h"

// world_from_level, with an error if it fails.
World *inspect_mesh(const Level *level, Findings *findings);
// Errors for balls that start inside something.
void inspect_starts(const World *world, Findings *findings);
// A warning if no ball will ever meet a wall.
void inspect_strays(const World *world, Findings *findings);
// Warnings for rings of walls that nearly close.
void inspect_leaks(const World *world, Findings *findings, Reporter reporter);
// Those, or without any, a warning for a room with a whole side missing: it may lack `closed`.
void inspect_ways_out(const World *world, Findings *findings, Reporter reporter);
// Warnings for cups, lanes and targets that no ball can get to.
void inspect_goals(const World *world, Findings *findings);
// Warnings for a lesson's steps that name a bounce or a quantity which the level lacks.
void inspect_lesson(const World *world, Findings *findings);
