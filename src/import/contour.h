// One connected line of a drawing, in the form that a level will give it.
#pragma once

#include <cJSON.h>

#include "level/path/path_data.h"

typedef enum { CONTOUR_POINTS, CONTOUR_ELLIPSE, CONTOUR_PATH } ContourForm;

typedef struct {
    ContourForm form;
    bool closed;
    Points points; // of a curve, only once it is flattened
    Ellipse ellipse;
    PathData path; // one subpath
    cJSON *nodes;  // of its points, once it is written
} Contour;

typedef ARRAY(Contour) Contours;

// It takes over the points.
Contour contour_of_points(Points points, bool closed);
// One whose radius is 0 is a straight line.
Contour contour_of_ellipse(Vec center, Vec radii);
// The corners are quarters of an ellipse with these radii, which may be 0.
Contour contour_of_box(Box box, Vec radii);
// Adds a contour for each subpath. Those that end where they began are closed; with `close`, all.
void contours_add_path(Contours *contours, const PathData *path, bool close);

Contour contour_copy(const Contour *contour);
void contour_transform(Contour *contour, Affine map);
void contour_round(Contour *contour, int decimals);
// Gives a curve `points`, whose chords stray from it by about `tolerance` at most.
void contour_flatten(Contour *contour, double tolerance);

// Makes it a polyline of those chords.
void contour_straighten(Contour *contour, double tolerance);

// Whether all its numbers are within a limit, and so not NaN.
bool contour_fits(const Contour *contour, double limit);
Box contour_bounds(const Contour *contour);
// Its straight sides and curves.
size_t contour_segments(const Contour *contour);
// Adds the keys of an outline to a wall or zone, which the contour must outlive.
void contour_write(Contour *contour, cJSON *object);

void contour_free(Contour *contour);
void contours_free(Contours *contours);

// Above 0 if the polygon runs from +x towards +y.
double ring_area(const Points *ring);
