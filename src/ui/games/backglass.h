// The panel beside a pinball table.
#pragma once

#include "game/pinball/pinball.h"
#include "ui/panel.h"

// The score, and the lamps for balls, lanes and banks.
void backglass_lamps(Panel *panel, const PinballGame *game, double best);
// What the table's parts pay just now, each in its own colour.
void backglass_prizes(Panel *panel, const PinballGame *game);
// The mission and how far it has got, on a table that has missions.
void backglass_mission(Panel *panel, const PinballGame *game);
