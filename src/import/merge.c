// Along each straight line, the sides that run one way are counted against those that run the
// other. What is left over is chained into rings. Coordinates are whole millionths, so that
// "on one line" is exact.
#include "import/merge.h"

#include "base/random.h"

#define UNITS 1e6

enum { MOST_RECENT = 1 << 16, BUCKETS = 1024 };

typedef struct {
    int64_t x, y;
} Spot;

// Where a side begins or ends.
typedef struct {
    Spot direction, base; // name its line
    Spot at;
    int change; // in the count of sides that run along `direction`
} Event;

typedef struct {
    Spot from, to;
    bool used;
} Edge;

typedef ARRAY(Event) Events;
typedef ARRAY(Edge) Edges;

static Spot spot_of(Vec point) {
    return (Spot){llround(point.x * UNITS), llround(point.y * UNITS)};
}

static Vec point_of(Spot spot) {
    return vec((double)spot.x / UNITS, (double)spot.y / UNITS);
}

static int compare_spots(Spot a, Spot b) {
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b ? common_divisor(b, a % b) : llabs(a);
}

static int64_t floor_divide(int64_t a, int64_t b) {
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

// Most events cancel against one of a neighbouring tile, which came a little earlier. A table of
// recent ones finds those, so that they need no sorting.
typedef struct {
    Events events;
    Event *recent; // a slot whose `change` is 0 is free
    size_t slots;  // a power of two
} Tally;

static void keep(Events *events, Event event) {
    Spot direction = event.direction;
    bool steep = llabs(direction.y) > llabs(direction.x); // the longer axis cannot overflow
    int64_t stride = steep ? direction.y : direction.x;
    if (!event.change || !stride)
        return;
    int64_t steps = floor_divide(steep ? event.at.y : event.at.x, stride);
    event.base = (Spot){event.at.x - steps * direction.x, event.at.y - steps * direction.y};
    array_push(events, event);
}

static void add_event(Tally *tally, Spot direction, Spot at, int change) {
    Random hash = {(uint64_t)at.x * 1000003 + (uint64_t)at.y * 31 + (uint64_t)direction.y};
    Event *slot = &tally->recent[random_bits(&hash) & (tally->slots - 1)];
    if (compare_spots(slot->at, at) != 0 || compare_spots(slot->direction, direction) != 0) {
        keep(&tally->events, *slot);
        *slot = (Event){direction, .at = at};
    }
    slot->change += change;
}

static void add_side(Tally *tally, Spot from, Spot to) {
    int64_t divisor = compare_spots(to, from) * common_divisor(to.x - from.x, to.y - from.y);
    if (!divisor)
        return;
    Spot direction = {(to.x - from.x) / divisor, (to.y - from.y) / divisor};
    add_event(tally, direction, from, 1);
    add_event(tally, direction, to, -1);
}

static Events events_of(const Contours *rings) {
    Tally tally = {.slots = 1};
    while (tally.slots < MOST_RECENT && tally.slots < 8 * rings->count)
        tally.slots *= 2;
    tally.recent = memory_new(tally.slots, sizeof(Event));
    for (size_t i = 0; i < rings->count; i++) {
        const Points *ring = &rings->items[i].points;
        for (size_t k = 0, before = ring->count - 1; k < ring->count; before = k++)
            add_side(&tally, spot_of(ring->items[before]), spot_of(ring->items[k]));
    }
    for (size_t i = 0; i < tally.slots; i++)
        keep(&tally.events, tally.recent[i]);
    free(tally.recent);
    return tally.events;
}

static int along_lines(const void *a, const void *b) {
    const Event *first = a, *second = b;
    int order = compare_spots(first->direction, second->direction);
    order = order ? order : compare_spots(first->base, second->base);
    return order ? order : compare_spots(first->at, second->at);
}

static size_t bucket_of(const Event *event) {
    Random hash = {(uint64_t)event->base.x * 1000003 + (uint64_t)event->base.y};
    return random_bits(&hash) % BUCKETS;
}

// Brings each line's events together, in order along it. They are first dealt into buckets by their
// line, so that each sort fits in the cache.
static void sort_along_lines(Events *events) {
    size_t ends[BUCKETS + 1] = {0};
    for (size_t i = 0; i < events->count; i++)
        ends[bucket_of(&events->items[i]) + 1]++;
    for (size_t i = 0; i < BUCKETS; i++)
        ends[i + 1] += ends[i];
    Event *dealt = memory_resize(NULL, events->count, sizeof *dealt);
    for (size_t i = 0; i < events->count; i++)
        dealt[ends[bucket_of(&events->items[i])]++] = events->items[i];
    for (size_t i = 0, start = 0; i < BUCKETS; start = ends[i++])
        qsort(dealt + start, ends[i] - start, sizeof *dealt, along_lines);
    free(events->items);
    *events = (Events){dealt, events->count, events->count};
}

static Edges uncancelled(const Events *events) {
    Edges edges = {0};
    Spot since = {0, 0};
    int count = 0;
    for (size_t i = 0; i < events->count;) {
        const Event *event = &events->items[i];
        int change = 0;
        for (; i < events->count && along_lines(event, &events->items[i]) == 0; i++)
            change += events->items[i].change;
        if (!change)
            continue;
        for (int k = 0; k < abs(count); k++)
            array_push(&edges, count > 0 ? (Edge){since, event->at, false}
                                         : (Edge){event->at, since, false});
        since = event->at;
        count += change;
    }
    return edges;
}

static int by_start(const void *a, const void *b) {
    const Edge *first = a, *second = b;
    int order = compare_spots(first->from, second->from);
    return order ? order : compare_spots(first->to, second->to);
}

static Vec direction_of(const Edge *edge) {
    return vec_sub(point_of(edge->to), point_of(edge->from));
}

// The sharpest turn to the left keeps apart areas that only touch at a corner.
static Edge *next_edge(const Edges *edges, const Edge *last) {
    size_t low = 0, high = edges->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (compare_spots(edges->items[middle].from, last->to) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    Edge *best = NULL;
    double sharpest = -INFINITY;
    for (; low < edges->count && compare_spots(edges->items[low].from, last->to) == 0; low++) {
        Edge *edge = &edges->items[low];
        Vec in = direction_of(last), out = direction_of(edge);
        double turn = edge->used ? -INFINITY : atan2(vec_cross(in, out), vec_dot(in, out));
        if (turn > sharpest) {
            sharpest = turn;
            best = edge;
        }
    }
    return best;
}

static Points chain(const Edges *edges, Edge *edge) {
    Points ring = {0};
    for (Spot start = edge->from; edge;) {
        edge->used = true;
        array_push(&ring, point_of(edge->from));
        edge = compare_spots(edge->to, start) == 0 ? NULL : next_edge(edges, edge);
    }
    return ring;
}

void merge_rings(Contours *rings) {
    Events events = events_of(rings);
    contours_free(rings);
    sort_along_lines(&events);
    Edges edges = uncancelled(&events);
    array_free(&events);
    if (edges.count)
        qsort(edges.items, edges.count, sizeof(Edge), by_start);
    for (size_t i = 0; i < edges.count; i++)
        if (!edges.items[i].used)
            array_push(rings, contour_of_points(chain(&edges, &edges.items[i]), true));
    array_free(&edges);
}
