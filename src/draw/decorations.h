// What the roles of a level's objects add to its picture, wherever that is drawn.
#pragma once

#include "draw/pen.h"
#include "level/level.h"

// Flags, bumpers' caps, the lamps of lanes, nets and the like.
void decorations_draw(Pen *pen, const Level *level);
// The lamp of a pinball lane, in any ink.
void decorations_lamp(Pen *pen, const Zone *lane, Ink ink);
// A puzzle's star, and its goal, which is lit once it is open.
void decorations_star(Pen *pen, const Zone *star);
void decorations_goal(Pen *pen, const Zone *goal, bool open);

// The inks of a level's parts, by its kind and by their roles and colours.
Ink decorations_floor_ink(const Level *level);
Ink decorations_solid_ink(const Level *level, Ink role); // for INK_SOLID and INK_RIM
Ink decorations_zone_ink(const Zone *zone);              // INK_NONE if it is not filled
Ink decorations_wall_ink(const Level *level, const Wall *wall);
Ink decorations_loose_ink(const LooseWall *wall);
Ink decorations_ball_ink(const Level *level);
