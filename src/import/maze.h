// A maze typed as text: blocks such as #, or lines such as +--+ and those for drawing boxes.
#pragma once

#include "import/sketch.h"

// Whether it has more walls than characters that mean nothing in a maze.
bool maze_is_maze(const char *text);
void maze_sketch(Sketch *sketch, const char *text);
