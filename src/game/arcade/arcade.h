// A game that follows the rules in its level, with a paddle or a launcher for the player.
#pragma once

#include "game/arcade/pieces.h"
#include "game/pong/paddle.h"
#include "game/referee.h"

// The kinds of Action. A direction in `value` is 1 for right or up, and -1 for left or down.
typedef enum {
    ARCADE_LAUNCH,
    ARCADE_AIM,    // the launcher, to `value` degrees
    ARCADE_MOVE,   // the paddle: see paddle_move
    ARCADE_TAP,    // see paddle_tap
    ARCADE_FOLLOW, // the paddle goes level with `point`, or the launcher aims at it
} ArcadeAction;

typedef enum {
    ARCADE_READY, // to launch
    ARCADE_PLAYING,
    ARCADE_WON,
    ARCADE_LOST,
    ARCADE_BROKEN, // its rules set each other off without end
} ArcadePhase;

// A rule that has been set off, and when it is to act or did.
typedef struct {
    double time;
    int rule;
    bool is_timer; // at that time it is only set off
    PieceId subject;
    int ball;               // or NO_INDEX
    uint32_t serial;        // of that ball, whose number another may have by then
    Vec position, velocity; // the ball's, when it was set off
    double score;           // once it has acted
} Firing;

enum { ARCADE_MAX_BALLS = 1000 };

typedef struct {
    Referee referee;
    ArcadePhase phase;
    double score;
    Pieces pieces;

    ARRAY(Firing) pending; // the soonest last
    bool spent[ARCADE_MAX_RULES];
    const char *message; // of the last rule that had one
    double said_at;
    int last_rule;
    double work, work_since; // what the rules have done in a short while, and when that began
    void (*listener)(void *context, const Firing *firing); // may be NULL
    void *context;

    int balls_left; // to launch
    bool has_paddle;
    Paddle paddle;
    double aim, pace;
    double progress_at; // the last launch, return or score
    double empty_since; // INFINITY while a ball of the player's is in play
    double beat_at;
} ArcadeGame;

extern const Rules arcade_rules;

// The world's level must have rules. Free the game with arcade_rules.free.
ArcadeGame *arcade_new(const World *world, uint64_t seed);

static inline bool arcade_is_over(const ArcadeGame *game) {
    return game->phase >= ARCADE_WON;
}

// Whether anything more can happen if the player does nothing.
bool arcade_is_live(const ArcadeGame *game);
// The ball as it would be launched now.
BallDef arcade_next_ball(const ArcadeGame *game);
