// Cells and collision shapes, gathered by material and merged into outlines.
#pragma once

#include "import/tiling.h"
#include "import/traits.h"

typedef struct {
    Patch patch;
    Vec offset; // of its layer
    bool zones; // ground and walls may share a cell, so they are kept apart
    size_t order;
} Sheet;

typedef struct {
    Feature feature;
    char *keys;     // as text, without the name: what tells materials apart
    Contours loose; // curves and open lines, which merge with nothing
} Material;

typedef struct {
    Sketch *sketch;
    ARRAY(Material) materials; // the first is none
    ARRAY(Contours) rings;     // for each material
    ARRAY(Sheet) sheets;
    size_t corners; // of all rings and loose contours
    bool pieced;    // the rings come from more than one sheet, or from shapes
} Terrain;

Terrain terrain_new(Sketch *sketch);
// The material with these traits; 0 after an error.
uint16_t terrain_material(Terrain *terrain, const Traits *traits);
// These take over the sheet's cells, or the contour. Where sheets coincide, the later cell wins.
void terrain_add_sheet(Terrain *terrain, Sheet sheet);
void terrain_add_shape(Terrain *terrain, uint16_t material, Contour contour);
// Adds a feature for each material to the sketch, and frees the terrain.
void terrain_finish(Terrain *terrain, const Tiling *tiling, Affine to_level);
