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

// Whether the distance to a point falls as the arc goes on from this place of its unit circle.
static bool is_nearing(const Arc *arc, Vec point, Vec unit) {
    const Ellipse *it = &arc->ellipse;
    Vec onward = vec_sub(ellipse_point(it, vec_perp(unit)), it->center);
    return vec_dot(onward, vec_sub(point, ellipse_point(it, unit))) * arc->sweep > 0;
}

static Vec foot_between(const Arc *arc, Vec point, Vec early, Vec late) {
    for (int step = 0; step < 44; step++) {
        Vec middle = vec_unit(vec_add(early, late));
        *(is_nearing(arc, point, middle) ? &early : &late) = middle;
    }
    return ellipse_point(&arc->ellipse, early);
}

int arc_feet(const Arc *arc, Vec point, Vec feet[MAX_FEET]) {
    int count = 0;
    Vec unit = vec_from_degrees(arc->from);
    bool nearing = is_nearing(arc, point, unit), whole = fabs(arc->sweep) >= 360;
    for (; count < 2 && !whole; count++)
        feet[count] = arc_point(arc, count);
    if (ellipse_is_circle(&arc->ellipse)) {
        feet[count] = ellipse_point(&arc->ellipse, vec_unit(ellipse_unit(&arc->ellipse, point)));
        return count + arc_holds(arc, point, 0);
    }
    Vec turn = vec_from_degrees(arc->sweep / SAMPLES), first = unit;
    for (int i = 1; i <= SAMPLES && count < MAX_FEET; i++) {
        Vec next = whole && i == SAMPLES ? first : vec_turn(unit, turn);
        bool goes_on = is_nearing(arc, point, next);
        if (nearing && !goes_on)
            feet[count++] = foot_between(arc, point, unit, next);
        unit = next;
        nearing = goes_on;
    }
    return count;
}

static double arc_distance(const Arc *arc, Vec point, double range) {
    Vec radii = arc->ellipse.radii;
    double least = fabs(sqrt(arc_equation(arc, point) + 1) - 1) * lesser(radii.x, radii.y);
    if (least > range || (radii.x == radii.y && arc_holds(arc, point, 0)))
        return least;
    // All but on it, the equation's slope says how far.
    Vec unit = ellipse_unit(&arc->ellipse, point);
    double off = fabs(arc_equation(arc, point)) / (2 * hypot(unit.x / radii.x, unit.y / radii.y));
    if (least < 1e-6 * lesser(radii.x, radii.y) && arc_holds(arc, point, 0))
        return off;
    double nearest =
        lesser(vec_distance(point, arc_point(arc, 0)), vec_distance(point, arc_point(arc, 1)));
    Vec feet[MAX_FEET];
    for (int i = arc_feet(arc, point, feet); i-- > 0;)
        nearest = lesser(nearest, vec_distance(point, feet[i]));
    return nearest;
}

double arcs_distance(const Arcs *arcs, Vec point, double range) {
    double nearest = INFINITY;
    for (size_t i = 0; i < arcs->count; i++)
        nearest = lesser(nearest, arc_distance(&arcs->items[i], point, range));
    return nearest;
}
