// Scores, kept by key in scores.json under XDG_STATE_HOME:
//     {"format": 1, "best": {"round golf-1": 27},
//      "top": {"round golf-1": [{"score": 27, "initials": "AB", "date": "2027-01-04"}]}}
// Only "best" is required, and other sections are kept as they are.
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum { LOWER_WINS, HIGHER_WINS } Ranking;

// The key, to free(), of a level's score in one contest, such as "golf". `path` is NULL for a
// bundled level. Every path to one file gives the same key.
char *scores_key(const char *contest, const char *name, const char *path);

// False if there is none, or the file cannot be read. It never writes.
bool scores_best(const char *key, double *best);
// The same, from the parts of the key.
bool scores_level_best(const char *contest, const char *name, const char *path, double *best);

// Keeps the score if it beats the best so far, and returns whether it does. Any number of programs
// may do so at once. `*notice`, to free(), is NULL unless the player should hear that the score
// was not saved, or that a damaged file was set aside.
bool scores_record(const char *key, double score, Ranking ranking, char **notice);

// ---- The top five ----

enum { TOP_PLACES = 5, INITIALS = 3 };

typedef struct {
    double score;
    char initials[4 * INITIALS + 1]; // safe to show; may be empty, as may the date
    char date[11];
} Standing;

typedef struct {
    Standing places[TOP_PLACES]; // the best first; of equals, the earlier
    int count;
} Top;

// Today's, with the first letters of a text as its initials.
Standing scores_standing(double score, const char *initials);
// A best score that was set with no standing, as by an earlier carom, is among them.
Top scores_top(const char *key, Ranking ranking);
// As scores_record, but keeps the score if it is among the top. Returns its place from 0, or -1.
int scores_enter(const char *key, Standing standing, Ranking ranking, char **notice);
// The last place that holds just this, or -1.
int scores_place_of(const Top *top, const Standing *standing);
// Changes the initials of a standing, if it is still there.
void scores_sign(const char *key, Ranking ranking, Standing *standing, const char *initials,
                 char **notice);

// ---- Other sections ----

// A value, to cJSON_Delete; or NULL.
cJSON *scores_fetch(const char *section, const char *key);
// Takes over the value; NULL removes it.
void scores_store(const char *section, const char *key, cJSON *value, char **notice);

typedef enum { SCORES_GOOD, SCORES_DAMAGED, SCORES_NEWER, SCORES_UNREADABLE } ScoresState;

// Reads the file's bytes. `*tree`, to cJSON_Delete, is NULL unless they are good.
ScoresState scores_parse(const char *text, size_t size, cJSON **tree);
