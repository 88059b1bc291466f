// Where the ball of an imported level starts.
#pragma once

#include "import/sketch.h"

// A ball for a sketch whose contours are flattened, or NULL after an error.
cJSON *start_new_ball(const Sketch *sketch);
// Sends a ball off so that it crosses a space of this area in a few seconds.
void start_launch(cJSON *ball, double area);
