// The one call into C++.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// Triangulates the points (x, y, x, y...) with the segments (pairs of their indices) as
// constraints. Returns the seconds that it took.
double cgal_triangulate(const double *coordinates, size_t point_count, const size_t *ends,
                        size_t segment_count);

#ifdef __cplusplus
}
#endif
