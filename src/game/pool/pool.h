// The rules of nine-ball. Ball 0 is the cue ball, and the level's last ball is the nine.
#pragma once

#include "game/referee.h"

enum { POOL_CUE = 0, POOL_POWER = 100, POOL_SIDE = 2 };

typedef struct {
    double aim; // degrees
    int power;  // the speed, from 1 to POOL_POWER
    int side;   // how far to the right of its middle the ball is struck, up to POOL_SIDE each way
} Shot;

typedef enum {
    POOL_START, // `index` is how many play, and `value` the one who breaks
    POOL_PLACE, // the cue ball at `point`, while it is in hand
    POOL_SHOOT, // see pool_action
} PoolAction;

typedef enum { POOL_CHOOSING, POOL_AIMING, POOL_ROLLING, POOL_OVER } PoolPhase;
typedef enum { FOUL_NONE, FOUL_SCRATCH, FOUL_NO_HIT, FOUL_WRONG_BALL, FOUL_NO_CUSHION } Foul;

// What a shot has done.
typedef struct {
    int target, first_hit; // the latter is NO_INDEX until there is one
    bool cushion;          // a ball has touched one since that hit
    unsigned pocketed;     // a bit for each ball
    Foul foul;             // once all is still
} ShotReport;

typedef struct {
    Referee referee;
    PoolPhase phase;
    double since; // when the phase began
    int players;
    int player;   // at the table; at the end, the winner
    int shots[2]; // alone, a foul counts as one more
    bool in_hand;
    ShotReport report; // of the last shot
    double full_speed;
    Vec sunk[POOL_MAX_BALLS]; // where each ball dropped, and when
    double sunk_at[POOL_MAX_BALLS];
} PoolGame;

extern const Rules pool_rules;

// The world's level must be a pool table. The seed makes each rack differ by a hair. Free the game
// with pool_rules.free.
PoolGame *pool_new(const World *world, uint64_t seed);
Action pool_action(Shot shot);
// A copy of the game, with the shot played out.
PoolGame *pool_try(const PoolGame *game, Shot shot);

bool pool_is_on_table(const PoolGame *game, int ball);
// The lowest ball on the table, which must be hit first.
int pool_target(const PoolGame *game);

static inline int pool_nine(const PoolGame *game) {
    return (int)game->referee.level->balls.count - 1;
}

static inline bool pool_is_break(const PoolGame *game) {
    return game->shots[0] + game->shots[1] == 0;
}

static inline Vec pool_ball(const PoolGame *game, int ball) {
    return sim_ball_position(game->referee.sim, ball);
}

// The cue ball's way to the first ball that it hits, by one cushion at most.
typedef struct {
    Vec path[3];
    int count;
    int ball;                // that it hits at the end of the path, or NO_INDEX
    Vec cue_away, ball_away; // their velocities then
} Sighting;

Sighting pool_sight(const PoolGame *game, Shot shot);
