// Drawing and reshaping a `path`.
//
// A node is where a step ends, and is named by that step's index. In the paths that these take, a
// closed part comes back to its start by a step of its own, so that its close draws nothing.
#pragma once

#include "level/json.h"
#include "level/path/path_data.h"

// The `path` of an entry, or its `points` as one. With `closed`, each part is. Free it with
// array_free.
PathData curve_read(const cJSON *object, bool closed);
// As a JSON string, without the noise of arithmetic in its numbers. It frees the path.
cJSON *curve_write(PathData *path);

// A curve with no kink through two or more points.
PathData curve_through(const Vec *points, size_t count, bool closed);

// False for a close, and for the step that only comes back to the start.
bool curve_is_node(const PathData *path, size_t step);
// Its control points go with it.
void curve_move_node(PathData *path, size_t node, Vec to);
// Where the curve was smooth, the control point across the node swings round to keep it so.
void curve_move_control(PathData *path, size_t step, int control, Vec to);
// Makes an arc pass through a point.
void curve_bend_arc(PathData *path, size_t step, Vec through);

// Cuts the path where it is nearest to a point, without changing its shape. Returns the new node.
size_t curve_split_near(PathData *path, Vec point);
// The same halfway to the next node. At either end of an open part, it adds a step instead.
size_t curve_split_after(PathData *path, size_t node);
// Returns false, and changes nothing, if its part cannot spare the node.
bool curve_remove_node(PathData *path, size_t node);

// Whether two straight steps meet there at an angle.
bool curve_is_corner(const PathData *path, size_t node);
// Puts a tangent arc in place of a corner. Its radius is less if the sides are too short.
void curve_round_corner(PathData *path, size_t node, double radius);
