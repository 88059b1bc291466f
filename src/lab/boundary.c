#include "lab/boundary.h"

// An ellipse is cut into pieces of so many degrees, along which length goes with the angle.
static const double ELLIPSE_STEP = 3;

// A segment, or a part of an arc.
typedef struct {
    int wall;
    Vec key;        // how an event names it: a segment's first point, or an arc's centre
    Vec end;        // of a segment
    const Arc *arc; // or NULL
    double from, sweep;
    double start, length;
} Stretch;

struct Boundary {
    ARRAY(Stretch) stretches; // in order of place
    Stretch *by_key;          // the same, for finding
    ARRAY(double) starts;
    ARRAY(Arc *) arcs; // copies of each wall's
    double length;
};

static void add(Boundary *boundary, Stretch stretch) {
    stretch.start = boundary->length;
    boundary->length += stretch.length;
    if (stretch.length > 0)
        array_push(&boundary->stretches, stretch);
}

// How far and which way an ellipse's point moves for a radian.
static Vec pace(const Ellipse *ellipse, Vec unit) {
    return vec_turn(vec(-ellipse->radii.x * unit.y, ellipse->radii.y * unit.x), ellipse->axis);
}

static void add_arc(Boundary *boundary, int wall, const Arc *arc) {
    int parts = ellipse_is_circle(&arc->ellipse) ? 1 : (int)ceil(fabs(arc->sweep) / ELLIPSE_STEP);
    for (int part = 0; part < parts; part++) {
        double sweep = arc->sweep / parts, from = arc->from + part * sweep;
        double speed = vec_length(pace(&arc->ellipse, vec_from_degrees(from + sweep / 2)));
        add(boundary, (Stretch){wall, arc->ellipse.center, .arc = arc, .from = from, .sweep = sweep,
                                .length = speed * radians(fabs(sweep))});
    }
}

static int compare_keys(const void *first, const void *second) {
    const Stretch *a = first, *b = second;
    if (a->wall != b->wall)
        return a->wall - b->wall;
    return a->key.x != b->key.x ? (a->key.x > b->key.x) - (a->key.x < b->key.x)
                                : (a->key.y > b->key.y) - (a->key.y < b->key.y);
}

Boundary *boundary_new(const World *world) {
    const WorldDef *def = world_def(world);
    Boundary *boundary = memory_new(1, sizeof *boundary);
    for (int wall = 0; wall < (int)def->walls.count; wall++) {
        const Outline *outline = &def->walls.items[wall].outline;
        array_push(&boundary->starts, boundary->length);
        Arc *arcs = memory_copy(outline->arcs.items, outline->arcs.count, sizeof *arcs);
        array_push(&boundary->arcs, arcs);
        for (size_t i = 0, arc = 0; i < outline_segments(outline);) {
            if (arc < outline->arcs.count && outline->arcs.items[arc].first == i) {
                add_arc(boundary, wall, &arcs[arc]);
                i += outline->arcs.items[arc++].count;
            } else {
                Vec from = outline->points.items[i], to = outline_end(outline, i++);
                add(boundary, (Stretch){wall, from, to, .length = vec_distance(from, to)});
            }
        }
    }
    array_push(&boundary->starts, boundary->length);
    size_t count = boundary->stretches.count;
    boundary->by_key = memory_copy(boundary->stretches.items, count, sizeof(Stretch));
    qsort(boundary->by_key, count, sizeof(Stretch), compare_keys);
    return boundary;
}

void boundary_free(Boundary *boundary) {
    array_free(&boundary->stretches);
    array_free(&boundary->starts);
    for (size_t i = 0; i < boundary->arcs.count; i++)
        free(boundary->arcs.items[i]);
    array_free(&boundary->arcs);
    free(boundary->by_key);
    free(boundary);
}

double boundary_start(const Boundary *boundary, int wall) {
    return boundary->starts.items[wall];
}

static WallSpot spot_on(const Stretch *stretch, double share) {
    WallSpot spot = {stretch->start + share * stretch->length, .wall = stretch->wall};
    if (stretch->arc) {
        Vec unit = vec_from_degrees(stretch->from + share * stretch->sweep);
        spot.point = ellipse_point(&stretch->arc->ellipse, unit);
        spot.tangent = vec_unit(vec_scale(pace(&stretch->arc->ellipse, unit), stretch->sweep));
    } else {
        spot.point = vec_lerp(stretch->key, stretch->end, share);
        spot.tangent = vec_unit(vec_sub(stretch->end, stretch->key));
    }
    return spot;
}

// The first stretch that does not come before `wanted`.
static size_t find(const Boundary *boundary, const Stretch *wanted) {
    size_t low = 0, high = boundary->stretches.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (compare_keys(&boundary->by_key[middle], wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// The spot nearest to a point, on the stretches with keys from `first` to `last`. Its wall is
// NO_INDEX if there are none.
static WallSpot nearest(const Boundary *boundary, Stretch first, Stretch last, Vec point) {
    const Stretch *best = NULL, *end = boundary->by_key + boundary->stretches.count;
    const Arc *arc = NULL;
    double least = INFINITY, best_share = 0, angle = 0, off = 0;
    for (const Stretch *it = boundary->by_key + find(boundary, &first);
         it < end && compare_keys(it, &last) <= 0; it++) {
        double share, gap;
        if (it->arc) {
            if (it->arc != arc) {
                arc = it->arc;
                Vec unit = ellipse_unit(&arc->ellipse, point);
                angle = vec_degrees(unit);
                off = fabs(vec_length(unit) - 1) * arc->ellipse.radii.x;
            }
            double turn = angle - it->from - it->sweep / 2;
            share = 0.5 + (turn - 360 * rint(turn / 360)) / it->sweep;
            gap = off + greater(fabs(share - 0.5) - 0.5, 0) * it->length;
        } else {
            Vec foot = vec_nearest_on_segment(point, it->key, it->end);
            share = vec_distance(it->key, foot) / it->length;
            gap = vec_distance(point, foot);
        }
        if (gap < least) {
            least = gap;
            best = it;
            best_share = share;
        }
    }
    return best ? spot_on(best, clamp(best_share, 0, 1)) : (WallSpot){.wall = NO_INDEX};
}

WallSpot boundary_touched(const Boundary *boundary, const Event *event) {
    bool reflects = event_reflects(event);
    if (reflects) {
        Stretch key = {event->wall,
                       .key = event->curve.radii.x > 0 ? event->curve.center : event->wall_from};
        WallSpot spot = nearest(boundary, key, key, event->contact);
        if (spot.wall != NO_INDEX)
            return spot;
    }
    return nearest(boundary, (Stretch){event->wall, .key = {-INFINITY, 0}},
                   (Stretch){event->wall, .key = {INFINITY, 0}},
                   reflects ? event->contact : event->position);
}

WallSpot boundary_at(const Boundary *boundary, double place) {
    const Stretch *it = boundary->stretches.items, *last = it + boundary->stretches.count - 1;
    while (it < last && it->start + it->length < place)
        it++;
    return spot_on(it, clamp((place - it->start) / it->length, 0, 1));
}
