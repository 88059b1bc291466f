// The list from which a player chooses whom to play against.
#pragma once

#include "draw/canvas.h"

// The first three are the computer. A game that cannot be played alone offers only four.
enum { RIVAL_EASY, RIVAL_FAIR, RIVAL_HARD, RIVAL_FRIEND, RIVAL_NOBODY, RIVALS };

// "easy", "fair" or "hard".
const char *rivals_skill_name(int rival);
void rivals_draw(Canvas *canvas, Rect field, int count, int chosen);
// The one that is listed in a cell, or -1.
int rivals_at(Rect field, int count, int column, int row);
