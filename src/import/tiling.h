// Tilings of the plane by parallelograms or hexagons, and the outlines of regions of their cells.
#pragma once

#include "import/contour.h"

typedef struct {
    int sides;        // 4, or 6 if every other row or column is shifted
    Vec corners[6];   // of cell (0, 0), were it not shifted; side i leads from corner i to the next
    Vec across, down; // from a cell to the next in its row, and in its column
    bool shifts_columns; // and not rows
    bool shifts_even;    // and not odd ones
} Tiling;

Tiling tiling_of_parallelograms(Vec origin, Vec across, Vec down);
// Hexagons that fill `size`. `side` is the length of the two sides that lie across the shift; 0
// gives diamonds.
Tiling tiling_of_hexagons(Vec size, double side, bool shifts_columns, bool shifts_even);

Vec tiling_corner(const Tiling *tiling, int column, int row, int corner);
Box tiling_cell_bounds(const Tiling *tiling, int column, int row);

// A block of cells, row by row. Each holds its material, or 0 if it is empty.
typedef struct {
    int column, row, width, height;
    uint16_t *cells;
} Patch;

// Adds the outline of each region of one material to `rings[material]`, with the region on its left
// and no corner in a straight side. Returns false once it has made more than `*allowance` corners.
bool tiling_trace(const Tiling *tiling, const Patch *patch, Contours *rings, size_t *allowance);
