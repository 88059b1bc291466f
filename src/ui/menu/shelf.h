// The levels that the menu offers: a shelf for each kind of bundled level, and one for the user's.
#pragma once

#include "check/load.h"
#include "ui/app.h"

typedef struct {
    char *name, *title;
    char *path;             // NULL for a bundled level
    const Bundled *bundled; // NULL for a file
    LevelKind kind;
    size_t size;                       // in bytes
    const char *about;                 // in place of the level's description, or NULL
    char *(*sample)(const char *name); // makes the level to preview, to free(); or NULL for its own
    Screen *(*open)(const char *name); // in place of playing its level; or NULL
    char *note;                        // a best score or a lesson's progress, or NULL
} ShelfItem;

typedef ARRAY(ShelfItem) Shelf;

void shelf_add_bundled(Shelf *shelf, LevelKind kind);
// Adds the user's own levels and courses, and then the files of the current folder: all that look
// like levels, broken or not.
void shelf_add_files(Shelf *shelf);
void shelf_free(Shelf *shelf);
Loaded *shelf_load(const ShelfItem *item);
// The level that stands for it in the preview.
Loaded *shelf_load_sample(const ShelfItem *item);
