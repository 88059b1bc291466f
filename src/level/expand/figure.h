// An outline as its author described it, before it is worked out into points and arcs.
#pragma once

#include "level/expand/motion.h"
#include "level/path/path_data.h"

typedef enum { FIGURE_POLYLINE, FIGURE_CURVE, FIGURE_PATH } FigureKind;

typedef struct {
    FigureKind kind;
    bool closed;

    Points points; // of a polyline, whose corners have the radius `round`
    double round;

    Vec center, radii;        // of a curve, which runs counter-clockwise
    double tilt, from, sweep; // in degrees
    int segments;             // 0 if not given

    PathData path; // one subpath, with no close
} Figure;

typedef ARRAY(Figure) Figures;

Figure figure_copy(const Figure *figure);
void figure_free(Figure *figure);
void figures_free(Figures *figures);

// One figure for each subpath that has a length. With `closed`, they all are.
Figures figures_of_path(const PathData *path, bool closed);

// With `sided`, a mirror image is drawn the other way, so that its left side is the image of the
// original's left side. A curve always is.
void figure_move(Figure *figure, const Motion *motion, bool sided);
// Rounded corners count as sharp.
Box figure_bounds(const Figure *figure);
// Its outline has no fewer segments, unless it repeats points.
double figure_segments(const Figure *figure);

// Uses the figure up.
Outline figure_outline(Figure *figure, double level_size);
