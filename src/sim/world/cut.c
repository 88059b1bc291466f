#include "sim/world/cut.h"

#include "sim/definitions.h"

// The degrees of an arc that one chord covers, unless the arc says otherwise.
static const double CHORD_SWEEP = 30;
// A Bézier is many short arcs, and up to this many share a chord.
enum { ARCS_A_CHORD = 8 };
// Arcs that meet at less than this, in radians, leave no gap for a disc as wide as the level.
static const double SMOOTH_BEND = 1e-10;
// How much a curve's radius may vary. Searches bound it by circles, and close bounds are quick.
static const double EVEN_BEND = 1.5;

typedef struct {
    Cutting *cutting;
    const Tolerances *tolerances;
    int wall;
    bool stubs;
    uint32_t cover;
    const Arc *arc;
    Vec start;           // of the arc
    bool smooth[2];      // at its start and end, it runs smoothly into another arc
    double chord_sweep;  // the degrees that the last chord covers
    uint32_t chord_arcs; // and how many arcs
} Cutter;

// Adds a segment from the last point to the one that will come next.
static void add_segment(Cutter *cutter, Vec along, SegmentKind kind, uint32_t index) {
    Cutting *cutting = cutter->cutting;
    uint32_t next = (uint32_t)cutting->points.count;
    array_push(&cutting->spans, (MeshSegment){next - 1, next});
    array_push(&cutting->segments, (WallSegment){.normal = vec_unit(vec_perp(along)),
                                                 .index = index,
                                                 .wall = cutter->wall,
                                                 .kind = kind});
}

// The point so many degrees on from the arc's start.
static Vec point_at(const Cutter *cutter, double turned) {
    return vec_add(cutter->start, ellipse_chord(&cutter->arc->ellipse, cutter->arc->from, turned));
}

static void add_even_curves(Cutter *cutter, double from, double to) {
    const Arc *arc = cutter->arc;
    Curve curve = curve_new(&arc->ellipse, point_at(cutter, from - arc->from), from, to - from);
    if (curve.most_radius > EVEN_BEND * curve.least_radius &&
        curve.reach > cutter->tolerances->touch) {
        add_even_curves(cutter, from, (from + to) / 2);
        add_even_curves(cutter, (from + to) / 2, to);
    } else {
        array_push(&cutter->cutting->curves, (OutlineCurve){curve, cutter->wall, arc->sweep < 0});
    }
}

static void add_curves(Cutter *cutter, double from, double to) {
    if (ellipse_is_circle(&cutter->arc->ellipse)) {
        int count = (int)ceil((to - from) / 90);
        for (int i = 0; i < count; i++)
            add_even_curves(cutter, from + (to - from) * i / count,
                            from + (to - from) * (i + 1) / count);
        return;
    }
    while (from < to) {
        double end = lesser(to, 90 * (floor(from / 90) + 1));
        add_even_curves(cutter, from, end);
        from = end;
    }
}

// The degrees that a stub takes of an arc at its start, or if `end` is 1, at its end.
static double stub_sweep(const Cutter *cutter, const Arc *arc, int end) {
    if (!cutter->stubs || fabs(arc->sweep) >= 360)
        return 0;
    const Ellipse *ellipse = &arc->ellipse;
    double angle = arc->from + end * arc->sweep;
    Vec unit = vec_from_degrees(angle);
    double length = greater(sqrt(cutter->tolerances->skin * ellipse_radius(ellipse, unit)) / 2,
                            4 * cutter->tolerances->touch);
    return degrees(length / hypot(unit.y * ellipse->radii.x, unit.x * ellipse->radii.y));
}

static Vec heading_at(const Arc *arc, double turned) {
    Vec normal = ellipse_normal(&arc->ellipse, vec_from_degrees(arc->from + turned));
    return vec_scale(vec_perp(normal), copysign(1, arc->sweep));
}

// Whether an arc is too short or flat to tell from a line.
static bool is_straight(const Cutter *cutter, const Arc *arc) {
    return fabs(arc->sweep) <= 2 * (stub_sweep(cutter, arc, 0) + stub_sweep(cutter, arc, 1));
}

// Whether a wall's arc meets the next as exactly as the curves of one arc meet each other.
static bool runs_into_next(const Cutter *cutter, const Outline *outline) {
    const Arc *arc = cutter->arc, *next = arc + 1;
    if (cutter->wall == NO_INDEX || next == array_end(&outline->arcs) ||
        next->first != arc->first + arc->count || is_straight(cutter, next) ||
        greater(fabs(arc->sweep), fabs(next->sweep)) >= 360)
        return false;
    return vec_distance(point_at(cutter, arc->sweep), outline->points.items[next->first]) <=
               cutter->tolerances->skin / 8 &&
           vec_distance(heading_at(arc, arc->sweep), heading_at(next, 0)) <= SMOOTH_BEND;
}

// Lets the last chord run on past this arc, if it has room for that.
static bool share_chord(Cutter *cutter, double sweep, Vec end) {
    Cutting *cutting = cutter->cutting;
    if (!cutter->smooth[0] || cutter->cover || cutter->chord_arcs == ARCS_A_CHORD ||
        cutter->chord_sweep + fabs(sweep) > CHORD_SWEEP)
        return false;
    cutter->chord_sweep += fabs(sweep);
    cutter->chord_arcs++;
    cutting->points.count--;
    array_end(&cutting->segments)[-1].normal =
        vec_unit(vec_perp(vec_sub(end, array_end(&cutting->points)[-1])));
    return true;
}

// From so many degrees after the arc's start, and with no point at their end.
static void add_chords(Cutter *cutter, double from, double sweep, uint32_t curve) {
    const Arc *arc = cutter->arc;
    if (share_chord(cutter, sweep, point_at(cutter, from + sweep)))
        return;
    uint32_t chords =
        cutter->cover ? cutter->cover : (uint32_t)ceil(fabs(arc->sweep) / CHORD_SWEEP);
    double step = sweep / chords;
    for (uint32_t i = 0; i < chords; i++) {
        if (i > 0)
            array_push(&cutter->cutting->points, point_at(cutter, from + step * i));
        add_segment(cutter, ellipse_chord(&arc->ellipse, arc->from + from + step * i, step),
                    SEGMENT_CHORD, curve);
    }
    cutter->chord_sweep = fabs(step);
    cutter->chord_arcs = 1;
}

static void add_arc(Cutter *cutter) {
    const Arc *arc = cutter->arc;
    double head = cutter->smooth[0] ? 0 : copysign(stub_sweep(cutter, arc, 0), arc->sweep),
           tail = cutter->smooth[1] ? 0 : copysign(stub_sweep(cutter, arc, 1), arc->sweep);
    uint32_t curve = (uint32_t)cutter->cutting->curves.count;
    double first = arc->from + head / 2, last = arc->from + arc->sweep - tail / 2;
    add_curves(cutter, lesser(first, last), greater(first, last));
    if (head != 0) {
        add_segment(cutter, heading_at(arc, 0), SEGMENT_STUB, curve);
        array_push(&cutter->cutting->points, point_at(cutter, head));
    }
    add_chords(cutter, head, arc->sweep - head - tail, curve);
    if (tail != 0) {
        array_push(&cutter->cutting->points, point_at(cutter, arc->sweep - tail));
        add_segment(cutter, heading_at(arc, arc->sweep), SEGMENT_STUB, curve);
    }
}

void cutting_add(Cutting *cutting, const Outline *outline, int wall, bool stubs,
                 const Tolerances *tolerances) {
    Cutter cutter = {.cutting = cutting,
                     .tolerances = tolerances,
                     .wall = wall,
                     .stubs = stubs,
                     .cover = outline->cover};
    uint32_t first = (uint32_t)cutting->points.count, count = (uint32_t)outline_segments(outline);
    for (uint32_t i = 0, arc = 0, taken; i < count; i += taken) {
        bool curved = arc < outline->arcs.count && outline->arcs.items[arc].first == i;
        cutter.arc = curved ? &outline->arcs.items[arc++] : NULL;
        cutter.start = outline->points.items[i];
        taken = curved ? cutter.arc->count : 1;
        curved = curved && !is_straight(&cutter, cutter.arc);
        cutter.smooth[0] = cutter.smooth[1];
        cutter.smooth[1] = curved && runs_into_next(&cutter, outline);
        array_push(&cutting->points, cutter.start);
        if (curved)
            add_arc(&cutter);
        else
            add_segment(&cutter, vec_sub(outline_end(outline, i + taken - 1), cutter.start),
                        SEGMENT_STRAIGHT, i);
    }
    if (count && outline->closed)
        cutting->spans.items[cutting->spans.count - 1].to = first;
    else if (count)
        array_push(&cutting->points, outline->points.items[count]);
}

static bool is_left_of(Vec from, Vec to, Vec point) {
    return vec_cross(vec_sub(to, from), vec_sub(point, from)) > 0;
}

static bool crosses_ray_to_right(Vec from, Vec to, Vec point) {
    return (from.y > point.y) != (to.y > point.y) && is_left_of(from, to, point) == (to.y > from.y);
}

// By the even-odd rule, with each curve as its chord and the lens between the two.
bool cutting_encloses(const Cutting *parts, Vec point, Vec probe) {
    bool inside = false;
    for (size_t i = 0; i < parts->segments.count; i++) {
        MeshSegment span = parts->spans.items[i];
        inside ^= parts->segments.items[i].kind != SEGMENT_CHORD &&
                  crosses_ray_to_right(parts->points.items[span.from], parts->points.items[span.to],
                                       probe);
    }
    for (size_t i = 0; i < parts->curves.count; i++) {
        const Curve *curve = &parts->curves.items[i].curve;
        inside ^= crosses_ray_to_right(curve->ends[0], curve->ends[1], probe);
        inside ^=
            !is_left_of(curve->ends[0], curve->ends[1], probe) && curve_level(curve, point) < 0;
    }
    return inside;
}

void cutting_free(Cutting *cutting) {
    array_free(&cutting->points);
    array_free(&cutting->spans);
    array_free(&cutting->segments);
    array_free(&cutting->curves);
}
