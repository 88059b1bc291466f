// Which part of the world a picture shows.
//
// A picture is measured in square dots from its top left corner, y down. A character cell is 2
// dots wide. It is 4 high on paper, and about that in a terminal.
#pragma once

#include "geom/box.h"

enum { CELL_WIDTH = 2, CELL_HEIGHT = 4 };

// A rectangle of character cells.
typedef struct {
    int column, row, columns, rows;
} Rect;

// A zeroed view is unfitted.
typedef struct {
    Rect area;      // where it lies on the screen
    Vec center;     // the point of the world in its middle
    double scale;   // dots to a unit of length
    bool moved;     // zoomed or panned since it was fitted
    double stretch; // the dots by which a cell is higher than CELL_HEIGHT
} View;

// Shows all of `bounds`, as large as the area allows.
void view_fit(View *view, Rect area, Box bounds);
// For every frame: fits, unless the view was moved, in which case it only takes the area.
void view_place(View *view, Rect area, Box bounds);
// Takes the shape of a terminal's cells. All that was in sight stays so.
void view_stretch(View *view, double stretch);
// Magnifies by `factor`, keeping the world's point `about` where it is.
void view_zoom(View *view, double factor, Vec about);
// Looks further right and down by a number of cells.
void view_pan(View *view, double columns, double rows);
// The part of the world in sight.
Box view_bounds(const View *view);

static inline double view_row_height(const View *view) {
    return CELL_HEIGHT + view->stretch;
}

// The picture's width and height in dots.
static inline Vec view_size(const View *view) {
    return vec(view->area.columns * CELL_WIDTH, view->area.rows * view_row_height(view));
}

static inline Vec view_to_dots(const View *view, Vec point) {
    Vec size = view_size(view);
    return vec(size.x / 2 + (point.x - view->center.x) * view->scale,
               size.y / 2 - (point.y - view->center.y) * view->scale);
}

static inline bool view_has_dot(const View *view, Vec dots) {
    Vec size = view_size(view);
    return dots.x >= 0 && dots.x < size.x && dots.y >= 0 && dots.y < size.y;
}

Vec view_from_dots(const View *view, Vec dots);
// The point of the world in the middle of a cell of the screen.
Vec view_from_cell(const View *view, int column, int row);

static inline bool rect_contains(Rect rect, int column, int row) {
    return column >= rect.column && column < rect.column + rect.columns && row >= rect.row &&
           row < rect.row + rect.rows;
}

static inline Rect rect_inset(Rect rect, int columns, int rows) {
    return (Rect){rect.column + columns, rect.row + rows, rect.columns - 2 * columns,
                  rect.rows - 2 * rows};
}

// Row `row` of the rectangle, or an empty rectangle if it has no such row.
static inline Rect rect_row(Rect rect, int row) {
    bool inside = row >= 0 && row < rect.rows;
    return (Rect){rect.column, rect.row + row, inside ? rect.columns : 0, inside ? 1 : 0};
}
