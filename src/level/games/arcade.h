// The `rules` section: a game that its author defines by what happens when.
#pragma once

#include "geom/vec.h"
#include "level/kind.h"

#define ARCADE_ROLES(WALL, ZONE, MOVER) MOVER(PADDLE, "paddle")

enum { ARCADE_MAX_RULES = 200 };

typedef enum { WHEN_HIT, WHEN_ENTER, WHEN_REST, WHEN_LOST, WHEN_TIME, WHEN_GONE } When;
typedef enum { END_NONE, END_WIN, END_LOSE } Ending;

// Its texts other than `say` stand for objects: see name_matches.
typedef struct {
    // When it fires.
    When when;
    const char *what, *ball, *without;
    int times; // 0 for every time
    double chance, after, every;
    bool once;

    // What it does.
    int score, balls, spawn;
    const char *remove, *open, *close, *start, *say;
    Vec at, move, velocity;
    bool has_at, has_move, has_velocity;
    Ending end;
} ArcadeRule;

typedef struct {
    bool given;
    int balls, bonus;
    double speed; // 0 if not given
    double aim, range;
} ArcadePlayer;

typedef struct {
    ArcadePlayer player;
    ARRAY(ArcadeRule) list;
    const char *next;
} Arcade;

// Whether the words of a rule are among those of an object's name, in any letter case: "brick"
// and "gold brick" both stand for a "hard gold brick". Either may be NULL, and then it is false.
bool name_matches(const char *words, const char *name);
// An action may name what was hit or entered as "it", and the ball that did so as "ball".
bool names_it(const char *words);
bool names_the_ball(const char *words);
