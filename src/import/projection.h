// From longitude and latitude to a flat map that keeps shapes.
#pragma once

#include "import/sketch.h"

// Turns a sketch of straight lines from degrees into metres, with north up at its middle.
void projection_apply(Sketch *sketch);
// For degrees that stay as they are: a warning if that stretches them noticeably.
void projection_suggest(Sketch *sketch);
