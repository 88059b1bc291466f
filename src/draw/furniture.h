// What a game adds to the picture of its level, in play, in the menu, in the editor and in SVG.
#pragma once

#include "draw/pen.h"
#include "level/level.h"

// Cups, tees, nets and the like. Nothing, for a sandbox.
void furniture_draw(Pen *pen, const Level *level);
// The fill of a zone, by its role; INK_NONE for only a dotted outline.
Ink furniture_zone_ink(const Level *level, size_t zone);
// The ink of a wall that has no colour of its own, by its role.
Ink furniture_wall_ink(const Level *level, size_t wall);
