// The discs by their cells of a lattice. A cell is at least half as wide again as a disc, so that a
// disc can only meet those in the nine round it, even if it has strayed from its cell between two
// ticks. A few giants, which would make the cells too large for the others, share one more cell
// that neighbours them all.
#pragma once

#include "sim/state.h"

// A block of cells, its ends included.
typedef struct {
    int left, right, bottom, top;
    bool giants; // with their cell too
} Cells;

// Sizes the grid for the discs that there are now, and puts them in it.
void grid_rebuild(Sim *sim);
// Whether the discs have spread or gathered so much that it must be rebuilt. It looks only now and
// then.
bool grid_is_outgrown(Sim *sim);
// Works out when the disc's leg leaves its cell.
void grid_plan(const Sim *sim, Body *body);
// Moves the disc to its next cell, and returns the cells that have become its neighbours.
Cells grid_move(Sim *sim, Body *body);
// Puts a member of a cluster in the cell where it is. True if that is another.
bool grid_follow(Sim *sim, Body *body);

static inline bool grid_is_giant(const Grid *grid, const Body *body) {
    return body->agenda.slot.cell > (int)grid->lattice.mask;
}

// The cells of all that a disc may meet.
static inline Cells grid_around(const Grid *grid, const Body *body) {
    const Slot *slot = &body->agenda.slot;
    if (grid_is_giant(grid, body))
        return (Cells){0, (int)grid->lattice.mask, 0, 0, true};
    return (Cells){slot->column - 1, slot->column + 1, slot->row - 1, slot->row + 1, true};
}

// Some balls' numbers. The list lasts until the next is asked for.
typedef struct {
    int *items;
    size_t count;
} Found;

// Leaves it with these discs alone, until it is rebuilt.
void grid_keep_only(Sim *sim, Found discs);
// The discs in a block of cells.
Found grid_find(const Sim *sim, Cells cells);
// The other discs whose centres are now within their radius and `reach` of a disc's. That disc may
// be in no cell.
Found grid_find_near(const Sim *sim, const Body *body, double reach);
