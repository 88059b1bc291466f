// The rules of a bounce puzzle: one launch, with the player's walls where they were put.
// Any ball collects a star. Once all are collected, the level's last ball must enter a goal.
#pragma once

#include "game/referee.h"

// Where one of the player's walls is, in whole steps from where it starts.
typedef struct {
    int right, up, turns;
} Pose;

typedef struct {
    Pose poses[PUZZLE_MAX_WALLS];
    unsigned left_out; // a bit for each wall that is not there at all
} Setup;

typedef enum {
    PUZZLE_RUNNING,
    PUZZLE_SOLVED,
    PUZZLE_BLOCKED, // a wall lies on a ball, so there is no launch
    PUZZLE_STOPPED,
    PUZZLE_LOST,
    PUZZLE_LATE,
} Outcome;

typedef struct PuzzleWorld PuzzleWorld;

typedef struct {
    Referee referee;     // its level has the player's walls after its own
    PuzzleWorld *placed; // that level and its world, which copies of the game share
    Outcome outcome;
    Vec end; // where the last ball was then
    int star_count, collected;
    int stars[PUZZLE_MAX_STARS]; // their zones, in the order of collection
    double collected_at[PUZZLE_MAX_STARS];
} PuzzleGame;

// It takes no actions.
extern const Rules puzzle_rules;

// The level must be a puzzle, and outlive the game. Free the game with puzzle_rules.free.
PuzzleGame *puzzle_new(const Level *level, const Setup *setup);
// When a star was collected, or INFINITY.
double puzzle_collected_at(const PuzzleGame *game, int zone);
// Which of the player's walls an event is a bounce off, or NO_INDEX.
int puzzle_wall_hit(const PuzzleGame *game, const Event *event);

static inline int puzzle_runner(const Level *level) {
    return (int)level->balls.count - 1;
}

static inline int puzzle_par(const Level *level) {
    return level->puzzle.par ? level->puzzle.par : (int)level->puzzle.walls.count;
}

// ---- Poses ----

typedef struct {
    Vec middle, ends[2];
    double angle; // from 0 up to 180
} Placement;

Placement puzzle_place(const Level *level, int wall, Pose pose);
// The nearest pose that the wall may take with its middle at a point, or lying at an angle.
Pose puzzle_move_to(const Level *level, int wall, Pose pose, Vec point);
Pose puzzle_turn_to(const Level *level, int wall, Pose pose, double angle);
// How many steps make half a turn, after which a wall looks the same.
int puzzle_turns(const Level *level);

static inline bool pose_equal(Pose a, Pose b) {
    return a.right == b.right && a.up == b.up && a.turns == b.turns;
}
