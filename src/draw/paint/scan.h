// Marks on a grid with two columns and a few rows to a cell, for the two painters of cells.
#pragma once

#include "draw/picture.h"

typedef struct Scan Scan;

// The first member of a painter's own struct.
struct Scan {
    int width, height;
    double squeeze; // rows of the grid to a dot of the picture
    // Paints the dots of a row from `left` up to `right`, all on the grid.
    void (*span)(Scan *scan, int y, int left, int right, Ink ink);
};

Scan scan_start(const Picture *picture, int rows_to_a_cell,
                void (*span)(Scan *, int, int, int, Ink));

static inline Vec scan_point(const Scan *scan, Vec dots) {
    return vec(dots.x, dots.y * scan->squeeze);
}

static inline bool scan_holds(const Scan *scan, Vec point) {
    return point.x >= 0 && point.x < scan->width && point.y >= 0 && point.y < scan->height;
}

// Calls `line` for each piece of a mark's path, with its ends on the grid.
void scan_path(Scan *scan, const Mark *mark, const Node *nodes,
               void (*line)(Scan *scan, Vec from, Vec to, const Mark *mark));
// These paint the dots whose middles are inside. Their places are the picture's.
void scan_area(Scan *scan, const Node *nodes, size_t count, Ink ink);
void scan_disc(Scan *scan, Vec center, double radius, Ink ink);
