// The state of an arcade game.
#pragma once

#include "game/arcade/pieces.h"
#include "game/paddle.h"
#include "game/referee.h"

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

static inline bool arcade_is_over(const ArcadeGame *game) {
    return game->phase >= ARCADE_WON;
}
