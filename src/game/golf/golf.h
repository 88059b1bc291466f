// The rules of one hole of minigolf.
#pragma once

#include "game/referee.h"

enum {
    GOLF_TURN = 3600,  // an aim is in tenths of a degree
    GOLF_POWER = 100,  // and a power in hundredths of the hole's reach
    GOLF_OVER_PAR = 5, // so many strokes over par end the hole
};

typedef struct {
    int aim, power;
    double wait; // seconds before the ball is struck, to let an obstacle pass
} Putt;

typedef enum {
    GOLF_AIMING,
    GOLF_WAITING, // to strike
    GOLF_ROLLING,
    GOLF_FETCHING, // the ball is on its way back to where it was last struck
    GOLF_HOLED,
    GOLF_PICKED_UP,
} GolfPhase;

typedef struct {
    Referee referee;
    GolfPhase phase;
    double since; // when the phase began
    int strokes;  // with penalties
    Putt putt;    // the last
    bool struck;  // since the ball was last put down
    Vec lie;      // where a lost ball is put back: where it was played from, if it will stay there
    Vec sunk;     // where the ball dropped into the cup or the water
    double reach, cup_speed;
} GolfGame;

extern const Rules golf_rules;

// The world's level must be a golf hole. Free the game with golf_rules.free.
GolfGame *golf_new(const World *world);
// For a new game: goes on from so many strokes, with the ball as near to a lie as it will stay.
void golf_resume(GolfGame *game, int strokes, Vec lie);
// The game's only action. It is refused except while aiming.
Action golf_action(Putt putt);

static inline bool golf_is_over(const GolfGame *game) {
    return game->phase >= GOLF_HOLED;
}

static inline int golf_stroke_limit(const GolfGame *game) {
    return game->referee.level->golf.par + GOLF_OVER_PAR;
}

static inline double golf_degrees(int aim) {
    return aim * 360.0 / GOLF_TURN;
}

// "Birdie", "Par" and so on.
const char *golf_score_name(int strokes, int par);
// The nearest aim to a direction.
int golf_aim_along(Vec direction);
// The middle of the cup that is nearest to a point.
Vec golf_cup(const Level *level, Vec point);

// A copy of the game, with the putt played until the player is needed again, or it has taken far
// too many events. Adds their number to `*work`.
GolfGame *golf_try(const GolfGame *game, Putt putt, long *work);
// The same for the putt that is under way, if any.
GolfGame *golf_outcome(const GolfGame *game);
// Appends the path that the putt would take, for at most `length`, and at most `rebound` past its
// first bounce. Returns whether that is all of it, and the ball then lies still.
bool golf_preview(const GolfGame *game, Putt putt, double length, double rebound, Points *path);
