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

enum { SCAN_ROOM = 9 };

// Goes through the discs in a block of cells. It takes several cells' lists at once, because
// whether a cell is empty is a branch that no processor can guess.
typedef struct {
    Cells cells;
    int column, row;
    int count, waiting[SCAN_ROOM + 2];
} Scan;

static ALWAYS_INLINE void scan_push(Scan *scan, int ball) {
    scan->waiting[scan->count] = ball;
    scan->count += ball != NO_INDEX;
}

static ALWAYS_INLINE void scan_fill(const Grid *grid, Scan *scan) {
    for (int taken = 0; taken < SCAN_ROOM && scan->row <= scan->cells.top; taken++) {
        scan_push(scan, grid->cells.items[scan->row * grid->columns + scan->column]);
        bool wraps = scan->column == scan->cells.right;
        scan->column = wraps ? scan->cells.left : scan->column + 1;
        scan->row += wraps;
    }
}

static ALWAYS_INLINE Scan scan_start(const Grid *grid, Cells cells) {
    Scan scan = {.cells = cells,
                 .column = cells.left,
                 .row = cells.left > cells.right ? cells.top + 1 : cells.bottom};
    scan_push(&scan, cells.giants ? grid->cells.items[grid->cells.count - 1] : NO_INDEX);
    scan_fill(grid, &scan);
    return scan;
}

static ALWAYS_INLINE Body *scan_next(const Sim *sim, Scan *scan) {
    while (!scan->count) {
        if (scan->row > scan->cells.top)
            return NULL;
        scan_fill(&sim->grid, scan);
    }
    Body *body = &sim->bodies.items[scan->waiting[--scan->count]];
    scan_push(scan, body->agenda.slot.next);
    return body;
}
