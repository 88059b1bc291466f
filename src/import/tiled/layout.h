// Where Tiled shows a map's cells and objects: on its screen, in pixels, with y down.
#pragma once

#include "import/sketch.h"
#include "import/tiling.h"

typedef struct {
    Vec tile; // its size
    Tiling tiling;
    Affine objects; // from the coordinates of objects to the screen
    Box bounds;     // of the cells of a map of fixed size; else empty
    Affine to_level;
    bool orthogonal, isometric, hexagonal;
} Layout;

Layout layout_read(Sketch *sketch, const cJSON *map);
// From the coordinates of objects to the screen, in an isometric map of so many rows.
Affine layout_isometric(Vec tile, double rows);
