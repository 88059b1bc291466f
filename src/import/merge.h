// Joins polygons that lie side by side into one outline.
#pragma once

#include "import/contour.h"

// Replaces polygons by the outlines of what they cover together. All have their area on the left,
// and coordinates of at most 1e12. Sides cancel where they coincide to a millionth; polygons that
// overlap are left crossing.
void merge_rings(Contours *rings);
