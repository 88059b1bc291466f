#include "level/expand/tracing.h"

#include "mesh/mesh.h"

enum { CHORDS_PER_TURN = 128 };

#define STRAIGHT 1e-9    // radians: a corner that turns less is none
#define NEGLIGIBLE 1e-12 // as a share of a length

uint32_t tracing_chords(double sweep) {
    return (uint32_t)greater(1, ceil(CHORDS_PER_TURN * fabs(sweep) / 360 - 1e-9));
}

void tracing_line(Outline *outline, Vec to) {
    Points *points = &outline->points;
    if (!points->count || !vec_equal(points->items[points->count - 1], to))
        array_push(points, to);
}

void tracing_arc(Outline *outline, Arc arc, Vec to) {
    if (arc.sweep == 0) {
        tracing_line(outline, to);
        return;
    }
    arc.first = (uint32_t)outline->points.count - 1;
    arc.count = arc.count ? arc.count : tracing_chords(arc.sweep);
    array_reserve(&outline->points, outline->points.count + arc.count);
    for (uint32_t i = 1; i < arc.count; i++) {
        Vec unit = vec_from_degrees(arc.from + arc.sweep * i / arc.count);
        array_push(&outline->points, ellipse_point(&arc.ellipse, unit));
    }
    array_push(&outline->points, to);
    array_push(&outline->arcs, arc);
}

void tracing_end(Outline *outline) {
    Points *points = &outline->points;
    Vec first = points->items[0];
    double gap = vec_distance(first, points->items[points->count - 1]);
    if (points->count == 1) // it has no length, but every outline has a segment
        array_push(points, first);
    else if (outline->closed && points->count > 2 &&
             gap <= NEGLIGIBLE * box_diagonal(outline_bounds(outline)))
        points->count--;
}

bool tracing_is_full(const Outline *outline) {
    return outline->points.count > MESH_MAX_SEGMENTS + 1;
}

// ---- Rounded corners ----

typedef struct {
    Vec at;
    double turn;  // in radians, to the left
    double reach; // along each of its sides, to where the arc ends
    double share; // of that reach, for which both sides have room
} Corner;

typedef ARRAY(Corner) Corners;

static double turn_at(Vec before, Vec at, Vec after) {
    Vec in = vec_sub(at, before), out = vec_sub(after, at);
    return vec_is_zero(in) || vec_is_zero(out) ? 0 : atan2(vec_cross(in, out), vec_dot(in, out));
}

// Repeated points and those along a side would shorten the sides, so they are left out.
static Corners find_corners(const Points *points, bool closed) {
    Corners corners = {0};
    array_push(&corners, (Corner){.at = points->items[0]});
    for (size_t i = 1; i < points->count; i++) {
        bool is_end = i + 1 == points->count && !closed;
        Vec after = points->items[(i + 1) % points->count];
        double turn = turn_at(corners.items[corners.count - 1].at, points->items[i], after);
        if (is_end || fabs(turn) > STRAIGHT)
            array_push(&corners, (Corner){points->items[i], .turn = is_end ? 0 : turn});
    }
    if (closed && corners.count > 2) {
        Corner *first = corners.items;
        first->turn = turn_at(first[corners.count - 1].at, first->at, first[1].at);
        if (fabs(first->turn) <= STRAIGHT)
            *first = array_pop(&corners);
    }
    return corners;
}

static Corner *corner_at(const Corners *corners, size_t index) {
    return &corners->items[index % corners->count];
}

static double side_after(const Corners *corners, size_t index) {
    return vec_distance(corner_at(corners, index)->at, corner_at(corners, index + 1)->at);
}

// Where the line turns right back, no arc is tangent to both sides.
static void find_reaches(Corners *corners, double radius) {
    for (size_t i = 0; i < corners->count; i++) {
        Corner *corner = &corners->items[i];
        double room = lesser(side_after(corners, i), side_after(corners, i + corners->count - 1));
        bool reverses = fabs(corner->turn) > M_PI - STRAIGHT;
        corner->reach = reverses ? 0 : lesser(radius * tan(fabs(corner->turn) / 2), room);
        corner->share = 1;
    }
    for (size_t i = 0; i < corners->count; i++) {
        Corner *one = corner_at(corners, i), *next = corner_at(corners, i + 1);
        double share = side_after(corners, i) / (one->reach + next->reach);
        one->share = lesser(share, one->share);
        next->share = lesser(share, next->share);
    }
}

static void trace_corner(Outline *outline, const Corner *corner, Vec before, Vec after) {
    double reach = corner->reach * corner->share;
    if (reach == 0) {
        tracing_line(outline, corner->at);
        return;
    }
    Vec in = vec_unit(vec_sub(corner->at, before)), start = vec_along(corner->at, in, -reach);
    Vec out = vec_unit(vec_sub(after, corner->at));
    const Points *points = &outline->points;
    if (!points->count || vec_distance(points->items[points->count - 1], start) >
                              NEGLIGIBLE * vec_distance(corner->at, before))
        tracing_line(outline, start);
    // The reach over the tangent of half the turn, in a form that is exact at right angles.
    double radius = reach * vec_length(vec_add(in, out)) / vec_distance(in, out);
    Vec inward = corner->turn > 0 ? vec_perp(in) : vec_neg(vec_perp(in));
    Arc arc = {{vec_along(start, inward, radius), {radius, radius}, {1, 0}},
               .from = vec_degrees(vec_neg(inward)),
               .sweep = degrees(corner->turn)};
    tracing_arc(outline, arc, vec_along(corner->at, out, reach));
}

void tracing_rounded(Outline *outline, const Points *points, double radius) {
    Corners corners = find_corners(points, outline->closed);
    find_reaches(&corners, radius);
    for (size_t i = 0; i < corners.count && !tracing_is_full(outline); i++)
        trace_corner(outline, &corners.items[i], corner_at(&corners, i + corners.count - 1)->at,
                     corner_at(&corners, i + 1)->at);
    array_free(&corners);
    tracing_end(outline);
}
