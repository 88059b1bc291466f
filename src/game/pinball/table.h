// The state of a game of pinball, and the scoring that all parts of a table share.
#pragma once

#include "game/referee.h"
#include "game/side.h"

enum { PINBALL_MAX_BALLS = 3, PINBALL_MAX_MULTIPLIER = 5, PINBALL_TILT = 3 };

typedef struct {
    double hit_at;
    double close_at; // when a dropped target is to stand again, or INFINITY
} WallState;

// What tells a stuck ball from one in play, and a shot from a lucky bounce.
typedef struct {
    Vec anchor; // it has stayed near here
    double anchored_at;
    double flipped_at; // when it was last launched or on a flipper
    int shakes, kicks; // since then
    Vec seen;          // where it was at the last look
    double shot_at;    // when it last made or began a shot
    int shot_zone;
    double orbit_until; // it has entered the orbit, and must be round by then
} BallWatch;

typedef struct {
    Referee referee;
    double score;
    int ball; // which of the player's balls this is, from 1
    bool over;

    int loaded;         // balls waiting at the plunger; they join the simulation when launched
    double launched_at; // the last of them
    double saved_until; // a ball that drains before then is given back
    bool fresh;         // this ball is yet to be launched

    double drop_at[SIDES]; // when the flippers of a side go down; INFINITY while held
    bool raised[SIDES];
    double shaken; // rises by one with a nudge, and dies away
    bool tilted;

    int multiplier;
    int banks; // knocked down, or balls locked, since the last multiball
    WallState *walls;
    bool *lit; // for each zone

    bool lock_lit, jackpot_lit;
    int combo; // shots in a row
    double combo_until, spun_at;
    int missions, progress; // how many are done, and how much of the next
    int made[ZONE_ROLES];   // shots with this ball
    double score_before;    // this ball

    BallWatch watches[PINBALL_MAX_BALLS];
    int shakes, rescues; // how often a stuck ball was shaken, or taken back to the plunger
} PinballGame;

// The table's first zone of a role, or NULL.
const Zone *table_find(const Level *level, ZoneRole role);
// Scores points with all their multipliers, shows them at a place, and returns them.
double table_award(PinballGame *game, Vec at, double points);
// Counts a bank or a locked ball towards multiball. Returns whether that starts it.
bool table_near_multiball(PinballGame *game);
// Lights the jackpot, if the table has one.
void table_light_jackpot(PinballGame *game);
// The velocity that the plunger gives at full pull.
Vec pinball_launch(const PinballGame *game);
// On the table or at the plunger.
int pinball_balls_in_play(const PinballGame *game);

static inline bool pinball_is_on_table(const PinballGame *game, int ball) {
    return sim_ball(game->referee.sim, ball).state != BALL_REMOVED;
}

// Whether the plunger waits for the player. In multiball it works by itself.
static inline bool pinball_awaits_launch(const PinballGame *game) {
    return game->loaded == 1 && pinball_balls_in_play(game) == 1;
}

static inline bool zone_role_is_shot(ZoneRole role) {
    return role >= ZONE_ORBIT && role <= ZONE_JACKPOT;
}
