// Square cells over the level, folded into a table whose size follows the number of discs. So empty
// space costs nothing, and far cells may share an entry. Those on the border reach out without end.
#pragma once

#include <stdint.h>

#include "geom/box.h"

typedef struct {
    Vec origin;
    double cell_size;
    int columns, rows;
    uint32_t mask;   // the table's size, less one
    uint32_t stride; // from a cell's entry to that of the one above
} Lattice;

// What a lattice is made to suit.
typedef struct {
    const Vec *points;
    size_t count;
    double least_size; // of a cell
    double neighbours; // how many others a point should have in the nine cells round it
} LatticeGoal;

Lattice lattice_fit(Box bounds, LatticeGoal goal);

static inline int lattice_column(const Lattice *lattice, Vec point) {
    return (int)clamp((point.x - lattice->origin.x) / lattice->cell_size, 0, lattice->columns - 1);
}

static inline int lattice_row(const Lattice *lattice, Vec point) {
    return (int)clamp((point.y - lattice->origin.y) / lattice->cell_size, 0, lattice->rows - 1);
}

// The column and row may be just outside.
static inline uint32_t lattice_entry(const Lattice *lattice, int column, int row) {
    return ((uint32_t)row * lattice->stride + (uint32_t)column) & lattice->mask;
}
