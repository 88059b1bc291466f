// A round: one to four players, each of whom plays out a hole before the next does.
#pragma once

#include <cJSON.h>

#include "game/golf/course.h"
#include "game/golf/golf.h"

enum { ROUND_MAX_PLAYERS = 4 };

typedef struct {
    Course course;
    int players;
    int hole, player;                                 // whose turn it is, or was last
    int strokes[COURSE_MAX_HOLES][ROUND_MAX_PLAYERS]; // 0 until it is finished
    bool counts;                                      // no hole was helped or taken again
} Round;

// Clears the card and goes to the first tee.
void round_begin(Round *round);
bool round_is_at_start(const Round *round);
bool round_is_at_end(const Round *round);
// To the next player, or the next hole.
void round_advance(Round *round);

typedef struct {
    int holes, strokes, par;
} Tally;

// Over the holes that a player has finished.
Tally round_tally(const Round *round, int player);
// The one with the fewest strokes, or NO_INDEX for a tie.
int round_leader(const Round *round);

// How a turn stands.
typedef struct {
    int strokes;
    Vec lie;
} Progress;

// For the score file, to cJSON_Delete.
cJSON *round_save(const Round *round, Progress progress);
// Takes a saved round, and goes to its first turn that is not finished. False, with nothing
// changed, unless it is an unfinished round of a course with these pars.
bool round_restore(Round *round, const cJSON *saved, Progress *progress);
