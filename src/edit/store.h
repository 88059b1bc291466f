// A draft's file: opening, saving, following changes on disk, and keeping unsaved work safe.
#pragma once

#include "base/watch.h"
#include "edit/draft.h"
#include "edit/recovery.h"

typedef struct {
    Draft draft;
    char *path;    // NULL for a copy of a bundled level, until it is saved
    char *on_disk; // the file's text when it was last read or written; NULL if there was none
    Watch watch;
    char *problem; // why the file, as it now is on disk, is not what the draft shows; or NULL
    uint64_t base; // the fingerprint of the text that the draft came from: see Recovery

    Recovery own, offered; // this draft's unsaved work, and some from an earlier run
    size_t rescued;        // the draft's revision in `own`
    int rescue_error;      // an errno value while unsaved work cannot be kept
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

// Brings the recovery file up to date, or sets `rescue_error`. Saving removes the file.
void store_rescue(Store *store);
// Looks for unsaved work from an earlier run, and holds it as `offered`.
bool store_find_rescue(Store *store);
// Loads that work, as a step that can be undone. If the file has changed since the work began, or
// the work cannot be read, `problem` says so.
bool store_recover(Store *store);
