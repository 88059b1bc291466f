// The shots worth aiming at: the orbit, spinner, lock and jackpot, and combos of them.
#pragma once

#include "game/pinball/table.h"

// A combo goes on for so long after each shot, and multiplies the next by up to so much.
enum { COMBO_SECONDS = 8, COMBO_MOST = 5 };
enum { JACKPOT_TIMES = 20 }; // its zone's score, when it is lit

// The ball of the event has entered a zone that is a shot.
void shots_enter(PinballGame *game, const Event *event);
// Whether the player has a reason to go for such a zone now.
bool shots_is_lit(const PinballGame *game, ZoneRole role);
// What the next shot would be multiplied by.
int shots_next_combo(const PinballGame *game);
// At the end of a ball: pays for its shots again, shows that count, and puts the lights out.
void shots_count_bonus(PinballGame *game);
