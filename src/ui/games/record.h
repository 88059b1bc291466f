// The best scores and the medals of the level in play.
#pragma once

#include "check/load.h"
#include "game/medals.h"
#include "ui/app.h"

// What a score is kept for.
typedef struct {
    const char *name;
    Ranking ranking;
    const char *unit; // "points"
    int decimals;
    bool distinct; // a score that is in the top five is not entered again
} Contest;

enum { RECORD_MAX_ENTRIES = 4 };

typedef struct {
    const Contest *contest;
    char *key; // NULL for a level that keeps no scores, such as one that the editor is trying
    bool has_best;
    double best;
    Medals medals; // there are none, unless the game sets them
    bool unranked; // the game may set this, to keep only a best and no top five

    bool settled;     // the game in play has been judged
    char verdict[64]; // on it, for the player; may be empty
    Medal medal;
    Top top;
    Standing entries[RECORD_MAX_ENTRIES]; // its players' places in that
    int entry_count, signing;
    App *app;
} Record;

// Looks up the level's best. The record must be zeroed, or have been opened before.
void record_open(Record *record, const Contest *contest, const Loaded *loaded);
// The same for a contest that belongs to no one level.
void record_open_named(Record *record, const Contest *contest, const char *name);
// Judges a finished game, and keeps its score and medal if it `counts`.
void record_settle(Record *record, App *app, double score, bool counts);
// The same for the scores of several players.
void record_settle_all(Record *record, App *app, const double *scores, int players, bool counts);
// Whether the game's scores are in the top five. They stand there under the initials that were
// last given, until record_sign asks for others.
bool record_can_sign(const Record *record);
void record_sign(Record *record);
void record_free(Record *record);
// The best that a level has won.
Medal record_medal(const Contest *contest, const char *name, const char *path);
// "best 3, gold", to free(), or NULL; see menu_note.
char *record_menu_note(const Contest *contest, const char *name, const char *path);
