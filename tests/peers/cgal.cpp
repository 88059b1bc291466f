#include "peers/cgal.h"

#include <CGAL/Constrained_Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <vector>

#include "base/clock.h"

double cgal_triangulate(const double *coordinates, size_t point_count, const size_t *ends,
                        size_t segment_count) {
    std::vector<CGAL::Epick::Point_2> points;
    for (size_t i = 0; i < point_count; i++)
        points.emplace_back(coordinates[2 * i], coordinates[2 * i + 1]);
    std::vector<std::pair<size_t, size_t>> segments;
    for (size_t i = 0; i < segment_count; i++)
        segments.emplace_back(ends[2 * i], ends[2 * i + 1]);

    // With this tag walls may cross, as carom's may. Given all points at once, CGAL sorts them
    // along a space-filling curve, which is its quickest way.
    CGAL::Constrained_Delaunay_triangulation_2<CGAL::Epick, CGAL::Default,
                                               CGAL::Exact_predicates_tag>
        triangulation;
    double start = clock_seconds();
    triangulation.insert_constraints(points.begin(), points.end(), segments.begin(),
                                     segments.end());
    return clock_seconds() - start;
}
