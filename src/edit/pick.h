// What lies at a point of the map, or in a box.
#pragma once

#include "edit/handle.h"

// The nearest handle within reach; else such an outline or ball; else the zone that the point is
// in; else the level. On a tie, the object `favored` wins, and only its guides count.
Selection pick(const Draft *draft, Vec point, double reach, Selection favored);
// The same for handles only.
Selection pick_handle(const Draft *draft, Vec point, double reach, Selection favored);
// The objects that lie wholly in a box, or have a copy that does. Free them with array_free.
Selections pick_box(const Draft *draft, Box box);
