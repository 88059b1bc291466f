// Changes to a JSON tree that can be undone without limit. A change moves one value into or out
// of the tree and copies nothing, so a step costs only what it touched.
#pragma once

#include "base/array.h"
#include "level/json.h"

typedef struct {
    cJSON *parent, *node;
    cJSON *next;  // the sibling that follows it when it is in the tree
    bool in_tree; // if not, this change is holding it
    bool added;   // it was new with this change
} Change;

// A zeroed history is empty.
typedef struct {
    ARRAY(Change) done, pending; // `pending` is the step being made
    ARRAY(size_t) ends;          // for each step, where it ends in `done`
    size_t steps;                // those that are applied; the rest can be redone
} History;

// These add to the pending step, and take over new values. `next` is NULL for the end.
void history_insert(History *history, cJSON *parent, cJSON *next, cJSON *value);
void history_remove(History *history, cJSON *parent, cJSON *node);
// Keeps the place and the key of `old`.
void history_replace(History *history, cJSON *parent, cJSON *old, cJSON *value);
// Replaces a key's value or adds it at the end. NULL removes it.
void history_set(History *history, cJSON *object, const char *key, cJSON *value);

// Ends the pending step, and forgets what could be redone. False if the step was empty.
bool history_commit(History *history);
// Makes one step of the last two.
void history_join(History *history);
void history_roll_back(History *history);
// False if there is nothing to take back or do again.
bool history_undo(History *history);
bool history_redo(History *history);
void history_free(History *history);
