// The lamps set into a pinball table, which name its shots and show which to aim at.
#pragma once

#include "draw/pen.h"
#include "game/pinball/pinball.h"

void inserts_draw(Pen *pen, const PinballGame *game);
// The colour of a shot, on the table and on the backglass.
Ink inserts_ink(ZoneRole role);
