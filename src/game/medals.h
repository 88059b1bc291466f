// What a score must be for a medal.
#pragma once

#include "game/scores.h"
#include "level/level.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDALS } Medal;

// For each medal, the worst score that earns it; NAN if none does.
typedef struct {
    double marks[MEDALS];
} Medals;

// For one hole or a round. Gold is a stroke under par for every three holes.
Medals medals_for_golf(int par, int holes);
// In proportion to what the table's parts score, so that it suits any table.
Medals medals_for_pinball(const Level *level);
// For the launches that a puzzle took. Any solution earns bronze.
Medals medals_for_puzzle(int par);
// For the shots that clear a pool table of so many balls.
Medals medals_for_pool(int balls);
// One medal, for any score from `mark` on.
Medals medals_only(Medal medal, double mark);

Medal medal_won(const Medals *medals, double score, Ranking ranking);
// "gold"; "" for none.
const char *medal_name(Medal medal);
