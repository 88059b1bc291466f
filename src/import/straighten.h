// For a drawing with more curves than a level can hold: a true Bézier takes dozens of a level's
// segments, and a few chords come close to it.
#pragma once

#include "import/sketch.h"

// A quick test. If it says no, the level may still turn out to be past the limit.
bool straighten_is_needed(const Sketch *sketch);
// Makes polylines of the paths that have Béziers, with a warning. False if there are none.
bool straighten_beziers(Sketch *sketch);
