// The best score of the level in play.
#pragma once

#include "check/load.h"
#include "game/scores.h"
#include "ui/app.h"

// What a score is kept for.
typedef struct {
    const char *name;
    Ranking ranking;
} Contest;

extern const Contest contest_hole, contest_round, contest_pinball;
// The margin of a win over the computer, by PongPlayer.
extern const Contest contests_pong[];
extern const char *const pong_player_names[];

typedef struct {
    const Contest *contest;
    char *key; // NULL for a level that keeps no scores, such as one that the editor is trying
    bool has_best;
    double best;
    bool settled;        // the game in play has been judged
    const char *verdict; // on it, for the player; may be empty
} Record;

// Looks up the level's best. The record must be zeroed, or have been opened before.
void record_open(Record *record, const Contest *contest, const Loaded *loaded);
// Judges a finished game, and keeps its score if it `counts` and is the best.
void record_settle(Record *record, App *app, double score, bool counts);
void record_free(Record *record);
// "best 3", to free(), or NULL; see menu_note.
char *record_menu_note(const Contest *contest, const char *name, const char *path);
