#include "import/straighten.h"

#include "level/expand/tracing.h"
#include "mesh/mesh.h"

#define FINE_CURVE 2e-5 // how near the chords keep, as a share of the drawing's diagonal

// No more than the degrees that its Béziers turn through, to left and right together.
static double least_turning(const Contour *contour) {
    double turning = 0;
    for (const PathStep *step = contour->path.items; step < array_end(&contour->path); step++) {
        if (!path_step_is_bezier(step))
            continue;
        Vec p[4];
        path_step_cubic(step[-1].to, step, p);
        // The tangent at its middle.
        Vec middle = vec_sub(vec_add(p[2], p[3]), vec_add(p[0], p[1]));
        turning += vec_angle_between(vec_sub(p[1], p[0]), middle) +
                   vec_angle_between(middle, vec_sub(p[3], p[2]));
    }
    return degrees(turning);
}

bool straighten_is_needed(const Sketch *sketch) {
    double turning = 0;
    for (size_t i = 0; i < sketch->contours.count; i++)
        turning += least_turning(&sketch->contours.items[i]);
    return turning / 360 * tracing_chords(360) > MESH_MAX_SEGMENTS;
}

bool straighten_beziers(Sketch *sketch) {
    double tolerance = FINE_CURVE * box_diagonal(sketch->bounds);
    size_t count = 0;
    for (Contour *it = sketch->contours.items; it < array_end(&sketch->contours); it++) {
        if (path_data_has_beziers(&it->path)) {
            contour_straighten(it, tolerance);
            contour_round(it, (int)clamp(2 - floor(log10(tolerance)), 0, 22));
            count++;
        }
    }
    if (count)
        findings_add(sketch->findings, SEVERITY_WARNING,
                     "there are more curves than a level can hold, so %s paths became straight "
                     "pieces, within %.2g of them; to keep true curves, import one --layer",
                     text_count(count).text, tolerance);
    return count > 0;
}
