// What the parts of the puzzle screen share.
#pragma once

#include "game/puzzle/search.h"
#include "ui/games/game.h"

typedef enum { GRAB_NONE, GRAB_MIDDLE, GRAB_END } Grab;

typedef struct {
    GameScreen base; // its record is of the quickest ways
    Record medal;    // for the launches up to the first solution
    double made_at;  // of the level that all this is about
    Setup setup;
    int chosen; // wall
    bool launched;
    int launches;
    bool improving; // it was solved before, and this is a try for a quicker way
    Attempt coming; // what a launch would do; the guide gives away its start
    Attempt miss;   // the last, if it has a game
    Blame blame;
    bool reviewing; // no wall has changed since that miss

    Solution solution; // once a hint was asked for
    int hints;

    Grab grab;
    Vec grab_offset; // from the pointer to the wall's middle
} PuzzleScreen;

// Seconds for which the end of a launch is shown.
#define PUZZLE_LINGER_SECONDS 0.7

// Whether the puzzle is solved, and that has been shown.
static inline bool puzzle_screen_is_won(const void *self) {
    return ((const PuzzleScreen *)self)->base.record.settled;
}

// How long the coming launch takes, as the top five shows it.
static inline double puzzle_screen_seconds(const PuzzleScreen *self) {
    return text_round(referee_time(&self->coming.game->referee), 2);
}

// For PlayOps.
void puzzle_draw(Play *play, Pen *pen);
void puzzle_draw_overlay(Play *play, Canvas *canvas, Rect field);
