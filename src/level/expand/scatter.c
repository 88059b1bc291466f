// Places are drawn at random until enough are free. That jams when discs cover about half of the
// ground, so a denser crowd takes its places from a hexagonal lattice instead.
#include "level/expand/scatter.h"

#include "base/random.h"

enum {
    PROBES = 1000,        // to find the innermost room that the box reaches into
    JAMMED = 2000,        // taken places in a row
    MOST_SITES = 1000000, // of the lattice
};

#define ROOM_TO_SPARE (1 + 1e-9) // so that rounding cannot make neighbours overlap

typedef struct {
    Vec center;
    double radius;
    uint32_t next; // in its cell, from 1; 0 ends the chain
} Disc;

// The discs near the box, each listed in every cell where it would be in the way.
typedef struct {
    Box box;
    double cell;
    size_t columns, rows;
    uint32_t *firsts;
    ARRAY(Disc) discs;
} Crowd;

typedef struct {
    const Level *level;
    Clearance *clearance;
    size_t count;
    ARRAY(Motion) copies;
    Box box, centers; // the second keeps the whole ball inside the first
    double reach;     // of the ball from its centre
    double radius;    // 0 unless it collides with discs
    int depth;
    Crowd crowd;
    Points places;
    Random random;
} Search;

// ---- Other discs ----

static size_t cell_along(double offset, double cell, size_t count) {
    return (size_t)clamp(floor(offset / cell), 0, (double)count - 1);
}

static size_t cell_of(const Crowd *crowd, Vec point) {
    return cell_along(point.y - crowd->box.low.y, crowd->cell, crowd->rows) * crowd->columns +
           cell_along(point.x - crowd->box.low.x, crowd->cell, crowd->columns);
}

// `radius` is that of the two discs together.
static void crowd_add(Crowd *crowd, Vec center, double radius) {
    if (!box_contains(box_grow(crowd->box, radius), center))
        return;
    size_t low = cell_of(crowd, vec_sub(center, vec(radius, radius)));
    size_t high = cell_of(crowd, vec_add(center, vec(radius, radius)));
    for (size_t row = low / crowd->columns; row <= high / crowd->columns; row++)
        for (size_t column = low % crowd->columns; column <= high % crowd->columns; column++) {
            uint32_t *first = &crowd->firsts[row * crowd->columns + column];
            array_push(&crowd->discs, (Disc){center, radius, *first});
            *first = (uint32_t)crowd->discs.count;
        }
}

// Takes back all that was added since the crowd had so many discs. They were all of one radius.
static void crowd_undo(Crowd *crowd, size_t count) {
    while (crowd->discs.count > count) {
        Disc disc = array_pop(&crowd->discs);
        size_t low = cell_of(crowd, vec_sub(disc.center, vec(disc.radius, disc.radius)));
        size_t high = cell_of(crowd, vec_add(disc.center, vec(disc.radius, disc.radius)));
        for (size_t row = low / crowd->columns; row <= high / crowd->columns; row++)
            for (size_t column = low % crowd->columns; column <= high % crowd->columns; column++)
                if (crowd->firsts[row * crowd->columns + column] == crowd->discs.count + 1)
                    crowd->firsts[row * crowd->columns + column] = disc.next;
    }
}

static bool crowd_has_room(const Crowd *crowd, Vec center) {
    for (uint32_t at = crowd->firsts[cell_of(crowd, center)]; at;) {
        const Disc *disc = &crowd->discs.items[at - 1];
        if (vec_distance(disc->center, center) < disc->radius)
            return false;
        at = disc->next;
    }
    return true;
}

static void start_crowd(Search *search) {
    Crowd *crowd = &search->crowd;
    Box own = search->centers, box = box_empty();
    Vec corners[] = {own.low, own.high, {own.low.x, own.high.y}, {own.high.x, own.low.y}};
    for (size_t i = 0; i < search->copies.count; i++)
        for (size_t k = 0; k < COUNT_OF(corners); k++)
            box = box_include(box, motion_point(&search->copies.items[i], corners[k]));
    Vec size = box_size(box);
    double cells = (double)search->level->balls.count;
    double cell = greater(sqrt(size.x * size.y / cells), (size.x + size.y) / cells);
    *crowd = (Crowd){box, .cell = greater(greater(cell, 4 * search->radius), 1e-300)};
    crowd->columns = (size_t)(size.x / crowd->cell) + 1;
    crowd->rows = (size_t)(size.y / crowd->cell) + 1;
    crowd->firsts = memory_new(crowd->columns * crowd->rows, sizeof *crowd->firsts);
    for (size_t i = 0; i < search->level->balls.count; i++) {
        const Ball *other = &search->level->balls.items[i];
        if (other->radius > 0) // one that has no place yet is in no box
            crowd_add(crowd, other->position, (other->radius + search->reach) * ROOM_TO_SPARE);
    }
}

// ---- Places ----

static Vec copy_of(const Search *search, size_t copy, Vec place) {
    return copy ? motion_point(&search->copies.items[copy], place) : place;
}

static bool take_if_free(Search *search, Vec place) {
    size_t before = search->crowd.discs.count;
    for (size_t i = 0; i < search->copies.count; i++) {
        Vec at = copy_of(search, i, place);
        if (!crowd_has_room(&search->crowd, at) ||
            !clearance_fits(search->clearance, at, search->reach * ROOM_TO_SPARE) ||
            (i == 0 && clearance_depth(search->clearance, at, search->box) != search->depth)) {
            crowd_undo(&search->crowd, before);
            return false;
        }
        if (search->radius > 0)
            crowd_add(&search->crowd, at, 2 * search->radius * ROOM_TO_SPARE);
    }
    array_push(&search->places, place);
    return true;
}

static Vec random_place(Search *search) {
    double x = random_between(&search->random, search->centers.low.x, search->centers.high.x);
    return vec(x, random_between(&search->random, search->centers.low.y, search->centers.high.y));
}

static void place_at_random(Search *search) {
    for (int failures = 0; search->places.count < search->count && failures < JAMMED;)
        failures = take_if_free(search, random_place(search)) ? 0 : failures + 1;
}

static Points lattice_sites(const Search *search) {
    double step = 2 * search->radius * ROOM_TO_SPARE * ROOM_TO_SPARE, rise = step * sqrt(3) / 2;
    Box box = search->centers;
    Vec size = box_size(box);
    double columns = floor(size.x / step) + 1, rows = floor(size.y / rise) + 1;
    Points sites = {0};
    for (int row = 0; columns * rows <= MOST_SITES && row < rows; row++)
        for (int column = 0; column < columns; column++) {
            Vec site = vec_add(box.low, vec((column + row % 2 / 2.0) * step, row * rise));
            if (site.x <= box.high.x)
                array_push(&sites, site);
        }
    return sites;
}

static void place_on_lattice(Search *search) {
    Points sites = lattice_sites(search);
    while (sites.count && search->places.count < search->count) {
        Vec *site = &sites.items[random_below(&search->random, (uint32_t)sites.count)];
        take_if_free(search, *site);
        *site = array_pop(&sites);
    }
    array_free(&sites);
}

// Returns the most that were placed in either way.
static size_t find_places(Search *search) {
    for (int i = 0; i < PROBES; i++) {
        int depth = clearance_depth(search->clearance, random_place(search), search->box);
        search->depth = depth > search->depth ? depth : search->depth;
    }
    size_t others = search->crowd.discs.count;
    place_at_random(search);
    size_t loose = search->places.count;
    if (loose == search->count || search->radius == 0)
        return loose;
    crowd_undo(&search->crowd, others);
    search->places.count = 0;
    place_on_lattice(search);
    return loose > search->places.count ? loose : search->places.count;
}

typedef struct {
    double order;
    Vec place;
} Ranked;

static int by_order(const void *a, const void *b) {
    double first = ((const Ranked *)a)->order, second = ((const Ranked *)b)->order;
    return (first > second) - (first < second);
}

// To and fro in rows: the engine finds each ball's triangle by walking from the ball before.
static void sort_places(Points *places, Box box) {
    Ranked *ranked = memory_new(places->count, sizeof *ranked);
    double side = greater(box_diagonal(box), 1e-300);
    for (size_t i = 0; i < places->count; i++) {
        Vec share = vec_scale(vec_sub(places->items[i], box.low), 1 / side);
        double row = floor(share.y * sqrt((double)places->count));
        ranked[i] = (Ranked){3 * row + (fmod(row, 2) == 0 ? share.x : -share.x), places->items[i]};
    }
    qsort(ranked, places->count, sizeof *ranked, by_order);
    for (size_t i = 0; i < places->count; i++)
        places->items[i] = ranked[i].place;
    free(ranked);
}

static Search start_search(const Scatter *scatter, const Repeat *repeat, const Ball *ball) {
    Search search = {.count = (size_t)scatter->count,
                     .box = box_include(box_include(box_empty(), scatter->from), scatter->to),
                     .reach = ball_reach(ball),
                     .radius = ball->radius,
                     .random = {(uint64_t)scatter->seed | scatter->stream << 32}};
    Vec half = vec_scale(box_size(search.box), 0.5), middle = box_center(search.box);
    double margin = search.reach * ROOM_TO_SPARE * ROOM_TO_SPARE;
    half = vec(greater(half.x - margin, 0), greater(half.y - margin, 0));
    search.centers = (Box){vec_sub(middle, half), vec_add(middle, half)};
    for (size_t i = 0, copies = (size_t)repeat_count(repeat); i < copies; i++)
        array_push(&search.copies, repeat_motion(repeat, i));
    return search;
}

int scatter_balls(const Level *level, Clearance *clearance, const Scatter *scatter,
                  const Repeat *repeat, Ball *balls, double speed) {
    Search search = start_search(scatter, repeat, balls);
    search.level = level;
    search.clearance = clearance;
    start_crowd(&search);
    size_t found = find_places(&search);
    sort_places(&search.places, search.centers);
    for (size_t i = 0; found == search.count && i < found; i++) {
        Vec heading = vec_from_degrees(random_between(&search.random, 0, 360));
        for (size_t copy = 0; copy < search.copies.count; copy++) {
            Ball *ball = &balls[copy * found + i];
            ball->position = copy_of(&search, copy, search.places.items[i]);
            if (speed > 0)
                ball->velocity =
                    motion_vector(&search.copies.items[copy], vec_scale(heading, speed));
        }
    }
    array_free(&search.copies);
    array_free(&search.places);
    array_free(&search.crowd.discs);
    free(search.crowd.firsts);
    return (int)found;
}
