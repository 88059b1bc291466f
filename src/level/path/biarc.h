// Bézier curves as chains of circular arcs, each tangent to the next.
#pragma once

#include "geom/outline.h"

// From the end of the link before it. A straight one has an arc of no sweep.
typedef struct {
    Arc arc;
    Vec to;
} Link;

typedef ARRAY(Link) Links;

// Adds links that follow a cubic to 1e-7 of `size`, which is that of the whole level. They leave
// and arrive as the cubic does, and have a corner only where it has a cusp.
void biarc_follow(const Vec cubic[4], double size, Links *links);
