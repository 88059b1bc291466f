#include "edit/snap.h"

#include "edit/grid.h"
#include "geom/chord.h"

#define ON 1e-9 // as a share of a size: a point this near to something lies on it

typedef struct {
    const Vec *given; // the points set so far
    Vec near;
    double distance; // of the best so far
    Vec best;
} Search;

static void consider(Search *search, Vec place) {
    if (vec_distance(place, search->near) < search->distance) {
        search->distance = vec_distance(place, search->near);
        search->best = place;
    }
}

static bool search_all(const Level *level, Search search, void look(Search *, const Outline *),
                       Vec *place) {
    double reach = search.distance;
    const size_t counts[] = {
        [GROUP_WALLS] = level->walls.count, level->zones.count, level->movers.count};
    for (Group group = GROUP_WALLS; group < GROUP_BALLS; group++)
        for (int i = 0; i < (int)counts[group]; i++)
            look(&search, group_outline(level, group, i));
    if (search.distance < reach)
        *place = grid_neat_point(search.best, reach);
    return search.distance < reach;
}

// The direction of an arc at a point, or zero if the point is not on it.
static Vec arc_tangent_at(const Arc *arc, Vec point) {
    Vec unit = ellipse_unit(&arc->ellipse, point);
    bool on = fabs(vec_length(unit) - 1) < ON && arc_covers(arc, unit);
    return on ? vec_perp(ellipse_normal(&arc->ellipse, unit)) : vec(0, 0);
}

// Stretching keeps tangents, so those of an ellipse are found on its unit circle.
static void look_for_tangents(Search *search, const Outline *outline) {
    Vec from = search->given[0];
    for (size_t i = 0; i < outline->arcs.count; i++) {
        const Arc *arc = &outline->arcs.items[i];
        Vec along = arc_tangent_at(arc, from), unit = ellipse_unit(&arc->ellipse, from);
        double square = vec_square(unit);
        if (!vec_is_zero(along))
            consider(search, vec_along(from, along, vec_dot(vec_sub(search->near, from), along)));
        for (int side = -1; side <= 1 && square > 1 + 2 * ON; side += 2) {
            Vec touch =
                vec_scale(vec_along(unit, vec_perp(unit), side * sqrt(square - 1)), 1 / square);
            if (arc_covers(arc, touch))
                consider(search, ellipse_point(&arc->ellipse, touch));
        }
    }
}

bool snap_line_end(const Level *level, Vec from, Vec near, double reach, Vec *place) {
    return search_all(level, (Search){&from, near, .distance = reach}, look_for_tangents, place);
}

// The circle through both ends that runs in a direction at the first.
static void consider_circle(Search *search, Vec end, Vec other, Vec along) {
    Vec chord = vec_sub(other, end), normal = vec_perp(along);
    if (fabs(vec_dot(chord, normal)) <= ON * vec_length(chord))
        return;
    double radius = vec_square(chord) / (2 * vec_dot(chord, normal));
    Vec center = vec_along(end, normal, radius);
    consider(search, vec_along(center, vec_unit(vec_sub(search->near, center)), fabs(radius)));
}

static void look_for_bends(Search *search, const Outline *outline) {
    for (int k = 0; k < 2; k++) {
        Vec end = search->given[k], other = search->given[1 - k];
        const Arc *arc = outline->arcs.items;
        for (size_t i = 0, arcs = outline->arcs.count; i < outline_segments(outline); i++) {
            Vec a = outline->points.items[i], b = outline_end(outline, i);
            if (arcs && arc->first == i) {
                consider_circle(search, end, other, arc_tangent_at(arc, end));
                i += arc++->count - 1;
                arcs--;
            } else if (vec_distance(vec_nearest_on_segment(end, a, b), end) <=
                       ON * vec_distance(a, b)) {
                consider_circle(search, end, other, vec_unit(vec_sub(b, a)));
            }
        }
    }
}

bool snap_arc_bend(const Level *level, const Vec ends[2], Vec near, double reach, Vec *place) {
    return search_all(level, (Search){ends, near, .distance = reach}, look_for_bends, place);
}
