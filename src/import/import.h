// Turns a Tiled JSON map or GeoJSON into a level.
#pragma once

#include "level/document.h"

typedef struct {
    const char *layer; // of a Tiled map: only the layers and groups with this name; NULL for all
    bool border;       // adds a wall round everything
} ImportOptions;

// The level's text, to free(), or NULL. Errors, and warnings about what was left out, are added
// to `findings` and placed.
char *import_level(Document *source, ImportOptions options, Findings *findings);
