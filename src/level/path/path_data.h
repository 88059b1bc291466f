// SVG path data, such as "M 0 0 H 4 a 1 1 0 0 1 0 2 Z", as a list of absolute steps.
#pragma once

#include "base/array.h"
#include "geom/affine.h"
#include "geom/outline.h"

typedef enum { PATH_MOVE, PATH_LINE, PATH_ARC, PATH_QUADRATIC, PATH_CUBIC, PATH_CLOSE } PathVerb;

// A step starts where the one before it ends.
typedef struct {
    PathVerb verb;
    Vec to; // for a close, where its subpath began
    union {
        Vec controls[2]; // of a cubic; a quadratic has only the first
        struct {
            Vec radii;   // above 0; they grow in proportion if they cannot span the arc's ends
            double tilt; // of the first radius, in degrees
            bool large;  // more than half a turn
            bool sweep;  // from +x towards +y: counter-clockwise in a level
        };
    };
} PathStep;

static inline bool path_step_is_bezier(const PathStep *step) {
    return step->verb == PATH_QUADRATIC || step->verb == PATH_CUBIC;
}

// Every subpath starts with a move, also after a close. Free it with array_free.
typedef ARRAY(PathStep) PathData;

enum { PATH_MAX_STEPS = 4000000 };

typedef struct {
    size_t column; // of the bad command, from 1
    char message[160];
} PathError;

// Adds the steps of the text to `path`. After an error it holds those before the bad command,
// which is what SVG draws. Text that is all blank has no steps, and is no error.
bool path_data_parse(const char *text, PathData *path, PathError *error);
// With absolute commands, and numbers that read back the same; to free().
char *path_data_text(const PathData *path);

// Arcs stay arcs, and circular ones stay circular unless the map stretches or shears them.
void path_data_transform(PathData *path, Affine map);
// Rounds every number for a tidy text. Half an ellipse stays exactly half.
void path_data_round(PathData *path, int decimals);
bool path_data_has_beziers(const PathData *path);
// Of the line itself, not of its control points.
Box path_data_bounds(const PathData *path);

// These take a step and the point where it starts. `share` runs from 0 to 1 along it.
Arc path_step_arc(Vec from, const PathStep *step);
Vec path_step_point(Vec from, const PathStep *step, double share);
// The unit vector along it, or zero if the whole step is one point.
Vec path_step_tangent(Vec from, const PathStep *step, double share);
// The four points of the cubic that is the same curve as a quadratic or cubic step.
void path_step_cubic(Vec from, const PathStep *step, Vec points[4]);
