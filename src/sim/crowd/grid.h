// Square cells half as wide again as a disc, so that a disc can only meet those in the nine round
// it, even if it has strayed from its cell between two ticks. The cells on the border reach out
// without end. A few giants, which would make the cells too large for the others, share one more
// cell that neighbours them all.
#pragma once

#include "sim/state.h"

// A block of cells, its ends included.
typedef struct {
    int left, right, bottom, top;
    bool giants; // with their cell too
} Cells;

// Sizes the grid for the discs that there are now, and puts them in it.
void grid_rebuild(Sim *sim);
// Works out when the disc's piece leaves its cell.
void grid_plan(const Sim *sim, Body *body);
// Moves the disc to its next cell, and returns the cells that have become its neighbours.
Cells grid_move(Sim *sim, Body *body);
// Puts a member of a cluster in the cell where it is. True if that is another.
bool grid_follow(Sim *sim, Body *body);
// The cells up to `range` away from a disc's.
Cells grid_around(const Grid *grid, const Body *body, int range);

// Goes through the discs in a block of cells.
typedef struct {
    Cells cells;
    int column, row, next;
} Scan;

static inline Scan scan_start(const Grid *grid, Cells cells) {
    return (Scan){cells, cells.left - 1, cells.left > cells.right ? cells.top + 1 : cells.bottom,
                  cells.giants ? grid->cells.items[grid->cells.count - 1] : NO_INDEX};
}

static inline Body *scan_next(const Sim *sim, Scan *scan) {
    while (scan->next == NO_INDEX) {
        if (++scan->column > scan->cells.right) {
            scan->column = scan->cells.left;
            scan->row++;
        }
        if (scan->row > scan->cells.top)
            return NULL;
        scan->next = sim->grid.cells.items[scan->row * sim->grid.columns + scan->column];
    }
    Body *body = &sim->bodies.items[scan->next];
    scan->next = body->agenda.slot.next;
    return body;
}
