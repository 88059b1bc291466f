// Round numbers: what an author would have typed, in place of what arithmetic gives.
#pragma once

#include "geom/vec.h"

// The least of 1, 2, 5, 10, 20 and so on, up or down, that is at least `length`.
double grid_step_for(double length);
// The step that is `notches` further along that series.
double grid_step_moved(double step, int notches);
Vec grid_snap(Vec point, double step);

// Without the error that rounding left in sums of numbers of this size.
double grid_neat(double number, double size);
Vec grid_neat_point(Vec point, double size);
Vec grid_neat_sum(Vec point, Vec shift);
// To three significant digits.
double grid_rough(double number);
