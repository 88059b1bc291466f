#include "check/flat.h"

#include "geom/curve.h"

// Degrees. Arcs are cut at multiples of this and of its halves, so that two arcs of one ellipse get
// the same chords.
static const double WIDEST_CHORD = 360.0 / 128, NARROWEST_CHORD = 1e-9;
// Beside a point, a chord bulges by less than their distance over this, so that a gap's width holds
// to three digits.
static const double POINT_ROOM = 4000;
// Past these, the rest of the curves keep their widest chords.
enum { MOST_CUTS = 500000, MOST_PAIRS = 200000000 };

typedef ARRAY(double) Angles;

// An arc or a straight segment of an outline; or a point, which is a ball or a loose end.
typedef struct Piece {
    Vec from, to;
    const Arc *arc;         // or NULL
    const Outline *outline; // NULL for a point
    Box box;
    Angles cuts;
} Piece;

// The part of a piece between two angles.
typedef struct {
    Piece *piece;
    double low, high;
    Vec ends[2];
    double bulge; // how far the curve is from the chord, at most
} Span;

typedef struct {
    ARRAY(Piece) pieces; // of walls and then zones, in order; then the points
    double least_bulge;
    size_t cuts, pairs;
} Cutter;

double flat_resolution(const World *world) {
    Box box = world_bounds(world);
    double largest = greater(greater(-box.low.x, box.high.x), greater(-box.low.y, box.high.y));
    return greater(2e-10 * box_diagonal(box), 1e-14 * largest);
}

// ---- Spans ----

static Vec point_at(const Piece *piece, double angle) {
    const Arc *arc = piece->arc;
    return vec_add(piece->from, ellipse_chord(&arc->ellipse, arc->from, angle - arc->from));
}

static Span span_of(Piece *piece, double low, double high) {
    Vec radii = piece->arc->ellipse.radii;
    double sine = sin(radians(high - low) / 4);
    return (Span){piece,
                  low,
                  high,
                  {point_at(piece, low), point_at(piece, high)},
                  2 * sine * sine * greater(radii.x, radii.y)};
}

static Span whole(Piece *piece) {
    const Arc *arc = piece->arc;
    if (!arc)
        return (Span){piece, .ends = {piece->from, piece->to}};
    return span_of(piece, arc->from + lesser(arc->sweep, 0), arc->from + greater(arc->sweep, 0));
}

static bool straddles(const Vec *line, const Vec *ends) {
    Vec along = vec_sub(line[1], line[0]);
    return (vec_cross(along, vec_sub(ends[0], line[0])) > 0) !=
           (vec_cross(along, vec_sub(ends[1], line[0])) > 0);
}

static double distance_between(const Vec *a, const Vec *b) {
    double least = straddles(a, b) && straddles(b, a) ? 0 : INFINITY;
    for (int end = 0; end < 2; end++) {
        least = lesser(least, vec_distance(a[end], vec_nearest_on_segment(a[end], b[0], b[1])));
        least = lesser(least, vec_distance(b[end], vec_nearest_on_segment(b[end], a[0], a[1])));
    }
    return least;
}

// The roundest angle inside a span, or NAN if it is too narrow.
static double cut_of(const Span *span) {
    for (int halvings = 0; span->high - span->low > 4 * NARROWEST_CHORD; halvings++) {
        double step = ldexp(360, -halvings);
        double cut = step * ceil((span->low + NARROWEST_CHORD) / step);
        if (cut < span->high - NARROWEST_CHORD)
            return cut;
    }
    return NAN;
}

// Cuts two spans until their chords are as clearly apart as they are, or as good as exact.
static void separate(Cutter *cutter, Span a, Span b, double room) {
    Span wider = a.bulge > b.bulge ? a : b, other = a.bulge > b.bulge ? b : a;
    if (wider.bulge <= cutter->least_bulge || cutter->cuts > MOST_CUTS ||
        distance_between(a.ends, b.ends) > room * (a.bulge + b.bulge))
        return;
    double cut = cut_of(&wider);
    if (isnan(cut))
        return;
    if (wider.high - wider.low <= WIDEST_CHORD) {
        array_push(&wider.piece->cuts, cut);
        cutter->cuts++;
    }
    separate(cutter, span_of(wider.piece, wider.low, cut), other, room);
    separate(cutter, span_of(wider.piece, cut, wider.high), other, room);
}

// ---- Pairs ----

static bool is_point(const Piece *piece) {
    return !piece->arc && vec_equal(piece->from, piece->to);
}

static bool is_same_curve(const Arc *a, const Arc *b) {
    return a && b && vec_equal(a->ellipse.center, b->ellipse.center) &&
           vec_equal(a->ellipse.radii, b->ellipse.radii) &&
           (ellipse_is_circle(&a->ellipse) || vec_equal(a->ellipse.axis, b->ellipse.axis));
}

static void meet(Cutter *cutter, Piece *a, Piece *b) {
    // Chords keep the ends of their arcs, so what shares one needs no cuts to stay joined.
    bool joined = (a->outline == b->outline || is_point(a) || is_point(b)) &&
                  (vec_equal(a->to, b->from) || vec_equal(b->to, a->from));
    if (box_overlaps(a->box, b->box) && !joined && !is_same_curve(a->arc, b->arc))
        separate(cutter, whole(a), whole(b), is_point(a) || is_point(b) ? POINT_ROOM : 1);
}

static int leftmost_first(const void *a, const void *b) {
    const Piece *first = *(Piece *const *)a, *second = *(Piece *const *)b;
    double ahead = first->box.low.x - second->box.low.x;
    return ahead != 0 ? (ahead > 0) - (ahead < 0) : (first > second) - (first < second);
}

// A sweep from left to right, over the pairs that include an arc.
static void meet_all(Cutter *cutter) {
    typedef Piece *Pointer;
    ARRAY(Pointer) all = {0}, arcs = {0};
    for (size_t i = 0; i < cutter->pieces.count; i++)
        array_push(&all, &cutter->pieces.items[i]);
    if (all.count)
        qsort(all.items, all.count, sizeof(Pointer), leftmost_first);
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i]->arc)
            array_push(&arcs, all.items[i]);
    for (size_t i = 0, next_arc = 0; i < all.count && cutter->pairs < MOST_PAIRS; i++) {
        Piece *piece = all.items[i], **others = piece->arc ? all.items : arcs.items;
        size_t count = piece->arc ? all.count : arcs.count;
        next_arc += piece->arc != NULL;
        for (size_t k = piece->arc ? i + 1 : next_arc;
             k < count && others[k]->box.low.x <= piece->box.high.x; k++, cutter->pairs++)
            meet(cutter, piece, others[k]);
    }
    array_free(&all);
    array_free(&arcs);
}

// ---- From outlines to pieces, and back ----

static void add_point(Cutter *cutter, Vec point) {
    array_push(&cutter->pieces, (Piece){point, point, .box = {point, point}});
}

static void add_pieces(Cutter *cutter, const Outline *outline) {
    for (size_t i = 0, next = 0; i < outline_segments(outline); i++) {
        Piece piece = {outline->points.items[i], .outline = outline};
        size_t first = i;
        if (next < outline->arcs.count && outline->arcs.items[next].first == i) {
            piece.arc = &outline->arcs.items[next++];
            i += piece.arc->count - 1;
        }
        piece.to = outline_end(outline, i);
        piece.box = box_include(
            box_include_all(box_empty(), outline->points.items + first, i + 1 - first), piece.to);
        if (piece.arc) // for its bulge, and for the points that are near enough to leak past it
            piece.box = box_grow(piece.box, box_diagonal(piece.box) / 16);
        array_push(&cutter->pieces, piece);
    }
}

static int ascending(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static void add_cuts(Points *points, Piece *piece) {
    Span span = whole(piece);
    Angles *cuts = &piece->cuts;
    double first = ceil((span.low + NARROWEST_CHORD) / WIDEST_CHORD);
    for (int i = 0; (first + i) * WIDEST_CHORD < span.high - NARROWEST_CHORD; i++)
        array_push(cuts, (first + i) * WIDEST_CHORD);
    if (cuts->count)
        qsort(cuts->items, cuts->count, sizeof(double), ascending);
    for (size_t i = 0; i < cuts->count; i++) {
        size_t k = piece->arc->sweep > 0 ? i : cuts->count - 1 - i;
        if (k == 0 || cuts->items[k] != cuts->items[k - 1])
            array_push(points, point_at(piece, cuts->items[k]));
    }
    array_free(cuts);
}

// Takes the outline's pieces, which start at `*next`.
static Outline flatten(Cutter *cutter, const Outline *outline, size_t *next) {
    Outline flat = {.closed = outline->closed};
    for (; *next < cutter->pieces.count && cutter->pieces.items[*next].outline == outline;
         ++*next) {
        Piece *piece = &cutter->pieces.items[*next];
        array_push(&flat.points, piece->from);
        if (piece->arc)
            add_cuts(&flat.points, piece);
    }
    if (!outline->closed)
        array_push(&flat.points, outline->points.items[outline->points.count - 1]);
    return flat;
}

static size_t outline_count(const Level *level) {
    return level->walls.count + level->zones.count;
}

static Outline *outline_at(const Level *level, size_t index) {
    return index < level->walls.count ? &level->walls.items[index].outline
                                      : &level->zones.items[index - level->walls.count].outline;
}

// As in the engine, a ball that starts on a wall is on the side that it is heading for, or else on
// top, or else on the inner side.
static void step_off_walls(Level *level, const World *world) {
    for (size_t i = 0; i < level->balls.count; i++) {
        Ball *ball = &level->balls.items[i];
        Vec inward = vec_unit(vec_sub(box_center(world_bounds(world)), ball->position));
        Vec side = vec_along(vec_unit(ball->velocity), vec_unit(level->gravity), -0.3);
        ball->position = vec_along(ball->position, vec_unit(vec_along(side, inward, 0.1)),
                                   10 * flat_resolution(world));
    }
}

static void flatten_all(Level *flat, const Level *level, double resolution) {
    Cutter cutter = {.least_bulge = resolution / 10};
    for (size_t i = 0; i < outline_count(level); i++)
        add_pieces(&cutter, outline_at(level, i));
    for (size_t i = 0; i < flat->balls.count; i++)
        add_point(&cutter, flat->balls.items[i].position);
    for (size_t i = 0; i < level->walls.count; i++) {
        const Outline *outline = outline_at(level, i);
        if (!outline->closed) {
            add_point(&cutter, outline->points.items[0]);
            add_point(&cutter, outline->points.items[outline->points.count - 1]);
        }
    }
    meet_all(&cutter);
    for (size_t i = 0, next = 0; i < outline_count(level); i++)
        *outline_at(flat, i) = flatten(&cutter, outline_at(level, i), &next);
    array_free(&cutter.pieces);
}

Flat *flat_new(const World *world) {
    const Level *level = world_level(world);
    Flat *flat = memory_new(1, sizeof *flat);
    flat->world = world;
    bool curved = false;
    for (size_t i = 0; i < outline_count(level); i++)
        curved |= outline_at(level, i)->arcs.count > 0;
    if (!curved)
        return flat;
    flat->level = *level;
    array_unshare(&flat->level.walls);
    array_unshare(&flat->level.zones);
    array_unshare(&flat->level.balls);
    step_off_walls(&flat->level, world);
    flatten_all(&flat->level, level, flat_resolution(world));
    flat->own = world_from_level(&flat->level);
    flat->world = flat->own ? flat->own : world; // too many segments: the rough chords must do
    return flat;
}

void flat_free(Flat *flat) {
    world_free(flat->own);
    for (size_t i = 0; i < outline_count(&flat->level); i++)
        outline_free(outline_at(&flat->level, i));
    array_free(&flat->level.walls);
    array_free(&flat->level.zones);
    array_free(&flat->level.balls);
    free(flat);
}
