// A draft's file: opening, saving, following changes on disk, and recovery after a hang-up.
#pragma once

#include "base/watch.h"
#include "edit/draft.h"

typedef struct {
    Draft draft;
    char *path;    // NULL for a copy of a bundled level, until it is saved
    char *on_disk; // the file's text when it was last read or written; NULL if there was none
    Watch watch;
    char *problem;    // why the file, as it now is on disk, is not what the draft shows; or NULL
    bool owns_rescue; // the draft came from a recovery file
} Store;

// Opens a file, a copy of a bundled level, or else a template to be saved under that name.
// False, with nothing to free, after printing the errors of a file that cannot be edited.
bool store_open(Store *store, const char *operand);
// The same for text already read, which must be a good level. `path` may be NULL.
void store_open_text(Store *store, const char *path, const char *name, const char *text);
void store_free(Store *store);

// Whether saving to `path` would replace something that the draft did not come from.
bool store_would_overwrite(const Store *store, const char *path);
// Saves, and makes `path` the draft's file. On failure the cause is in errno, and nothing changes.
bool store_save(Store *store, const char *path);

typedef enum { STORE_SAME, STORE_LOADED, STORE_PROBLEM } StoreNews;

// Loads the file, as a step that can be undone.
StoreNews store_reload(Store *store);
// Reloads if the file was saved by another program, unless that would replace unsaved work.
StoreNews store_poll(Store *store);

// The line of the saved file where a path such as "walls[2]" stands.
int store_line_of(const Store *store, const char *path);

// Writes unsaved work to a recovery file.
void store_rescue(const Store *store);
bool store_has_rescue(const Store *store);
// Loads the recovery file, as a step that can be undone. The file stays until the next save.
bool store_recover(Store *store);
void store_discard_rescue(Store *store);
