// Best scores, kept by key in scores.json under XDG_STATE_HOME:
//     {"format": 1, "best": {"golf golf-1": 2}}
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

typedef enum { SCORES_GOOD, SCORES_DAMAGED, SCORES_NEWER, SCORES_UNREADABLE } ScoresState;

// Reads the file's bytes. `*tree`, to cJSON_Delete, is NULL unless they are good.
ScoresState scores_parse(const char *text, size_t size, cJSON **tree);
