// Plays a game without a screen, records what is done, and checks by plain geometry, apart from
// the engine, that no ball ever gets into a wall or mover.
#pragma once

#include "check/load.h"
#include "game/referee.h"

typedef struct {
    double time;
    Action action;
} Deed;

typedef struct {
    const Rules *rules;
    void *game;
    void *start; // a copy of the game as it began
    ARRAY(Deed) deeds;
} Match;

// A bundled level, or JSON text. Fails the test unless it loads.
Loaded *match_load(const char *level);
// Owns the game.
Match match_begin(const Rules *rules, void *game);
void match_end(Match *match);

bool match_act(Match *match, Action action);
// Runs on in steps too short for a ball to get through anything unseen, checking after each.
void match_run(Match *match, double seconds);
// A new game on which the same deeds were done, in frames of a given length, up to the same time.
void *match_replay(const Match *match, double frame);
// Fails unless replays at several frame rates end with the same bits in every ball, and the same
// result.
void match_check_replays(const Match *match, double (*result)(const void *game));

// How many games a bot is to play: $CAROM_BOT_GAMES, or a quick share.
int match_bot_games(int quick);
