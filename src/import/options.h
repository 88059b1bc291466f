#pragma once

#include "level/field.h"

typedef struct {
    const char *layer;  // only the layers and groups with this name; NULL for all
    bool border;        // adds a wall round everything
    Texts solid;        // of a Tiled map: the layers, groups and classes whose tiles block
    bool project;       // of GeoJSON: turns degrees into metres on a map
    const char *path;   // of the source, beside which its tilesets lie; NULL to read no other file
    const char *output; // the file that the level will replace, which must be none of those
} ImportOptions;
