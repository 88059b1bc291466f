#include "support/arcs.h"

enum { SAMPLES = 48 };

Arcs wall_arcs(const Level *level) {
    Arcs arcs = {0};
    for (size_t wall = 0; wall < level->walls.count; wall++)
        for (size_t i = 0; i < level->walls.items[wall].outline.arcs.count; i++)
            array_push(&arcs, level->walls.items[wall].outline.arcs.items[i]);
    return arcs;
}

double arc_equation(const Arc *arc, Vec point) {
    return vec_square(ellipse_unit(&arc->ellipse, point)) - 1;
}

Vec arc_gradient(const Arc *arc, Vec point) {
    Vec unit = ellipse_unit(&arc->ellipse, point), radii = arc->ellipse.radii;
    return vec_turn(vec_unit(vec(unit.x / radii.x, unit.y / radii.y)), arc->ellipse.axis);
}

bool arc_holds(const Arc *arc, Vec point, double margin) {
    double turned =
        (vec_degrees(ellipse_unit(&arc->ellipse, point)) - arc->from) * copysign(1, arc->sweep);
    return fabs(arc->sweep) >= 360 || (turned - 360 * floor(turned / 360) <= fabs(arc->sweep) &&
                                       vec_distance(point, arc_point(arc, 0)) >= margin &&
                                       vec_distance(point, arc_point(arc, 1)) >= margin);
}

bool arc_meets_line(const Arc *arc, Vec a, Vec b, double shares[2]) {
    Vec from = ellipse_unit(&arc->ellipse, a),
        along = vec_sub(ellipse_unit(&arc->ellipse, b), from);
    double square = vec_square(along), miss = vec_cross(from, along), depth = square - miss * miss;
    for (int i = 0; i < 2; i++)
        shares[i] = (-vec_dot(from, along) + (i ? 1 : -1) * sqrt(depth)) / square;
    return depth > 0;
}

// By halving, on which way along the arc the point lies.
static double nearest_between(const Arc *arc, Vec point, double low, double high) {
    for (int step = 0; step < 56; step++) {
        double middle = (low + high) / 2;
        Vec place = arc_point(arc, middle);
        *(vec_cross(arc_gradient(arc, place), vec_sub(point, place)) * arc->sweep > 0 ? &low
                                                                                      : &high) =
            middle;
    }
    return vec_distance(point, arc_point(arc, low));
}

static double arc_distance(const Arc *arc, Vec point, double range) {
    Vec radii = arc->ellipse.radii;
    double least = fabs(sqrt(arc_equation(arc, point) + 1) - 1) * lesser(radii.x, radii.y);
    if (least > range || (radii.x == radii.y && arc_holds(arc, point, 0)))
        return least;
    double nearest =
        lesser(vec_distance(point, arc_point(arc, 0)), vec_distance(point, arc_point(arc, 1)));
    if (radii.x == radii.y)
        return nearest;
    // A flat ellipse's two sides are all but equally near, so each dip between samples is tried.
    double before = INFINITY, here = vec_distance(point, arc_point(arc, 0));
    for (int i = 0; i <= SAMPLES; i++) {
        double after =
            i < SAMPLES ? vec_distance(point, arc_point(arc, (i + 1.0) / SAMPLES)) : INFINITY;
        for (int side = -1; side <= 0 && here <= lesser(before, after) + range; side++)
            nearest = lesser(nearest, nearest_between(arc, point, greater(0, i + side) / SAMPLES,
                                                      lesser(SAMPLES, i + side + 1) / SAMPLES));
        before = here;
        here = after;
    }
    return nearest;
}

double arcs_distance(const Arcs *arcs, Vec point, double range) {
    double nearest = INFINITY;
    for (size_t i = 0; i < arcs->count; i++)
        nearest = lesser(nearest, arc_distance(&arcs->items[i], point, range));
    return nearest;
}
