#include "game/workshop/snapshot.h"

#include <string.h>

#include "base/text.h"
#include "level/writer.h"

static void set_number(cJSON *object, const char *key, double value, double absent) {
    json_set(object, key, value == absent ? NULL : cJSON_CreateNumber(value));
}

static void set_vector(cJSON *object, const char *key, Vec vector) {
    json_set(object, key, vec_is_zero(vector) ? NULL : json_from_point(vector));
}

static void set_tint(cJSON *object, const char *key, Tint tint) {
    if (tint != TINT_DEFAULT)
        json_set(object, key, cJSON_CreateString(tint_names[tint]));
}

// A copy of an entry of the file, or an empty one, without the keys that say where it is.
static cJSON *unplaced(const cJSON *entry) {
    static const char *const keys[] = {"points",   "path",   "center", "radius",  "from",
                                       "to",       "sides",  "round",  "rotate",  "repeat",
                                       "segments", "closed", "shape",  "scatter", "angle"};
    cJSON *object = entry ? cJSON_Duplicate(entry, true) : cJSON_CreateObject();
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        json_set(object, keys[i], NULL);
    return object;
}

static cJSON *point_list(const Points *points) {
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < points->count; i++)
        cJSON_AddItemToArray(list, json_from_point(points->items[i]));
    return list;
}

// ---- Outlines ----

static void add_point(Text *path, const char *before, Vec point) {
    text_add(path, "%s%s %s", before, text_number(point.x).text, text_number(point.y).text);
}

// In quarters, since the ends of half an ellipse say little about its centre.
static void add_arc(Text *path, const Arc *arc, Vec end) {
    int parts = (int)ceil(fabs(arc->sweep) / 90);
    for (int part = 1; part <= parts; part++) {
        add_point(path, " A ", arc->ellipse.radii);
        text_add(path, " %s 0 %d", text_number(vec_degrees(arc->ellipse.axis)).text,
                 arc->sweep > 0);
        add_point(path, " ", part == parts ? end : arc_point(arc, (double)part / parts));
    }
}

static cJSON *path_of(const Outline *outline) {
    Text path = {0};
    add_point(&path, "M ", outline->points.items[0]);
    for (size_t i = 0, next = 0; i < outline_segments(outline); i++) {
        if (next < outline->arcs.count && outline->arcs.items[next].first == i) {
            const Arc *arc = &outline->arcs.items[next++];
            i += arc->count - 1;
            add_arc(&path, arc, outline_end(outline, i));
        } else {
            add_point(&path, " L ", outline_end(outline, i));
        }
    }
    text_add(&path, "%s", outline->closed ? " Z" : "");
    cJSON *text = cJSON_CreateString(path.items);
    array_free(&path);
    return text;
}

static void write_outline(cJSON *object, const Outline *outline) {
    const Arc *arc = outline->arcs.items;
    if (!outline->arcs.count) {
        json_set(object, "points", point_list(&outline->points));
        json_set(object, "closed", cJSON_CreateBool(outline->closed));
    } else if (outline->closed && arc->sweep == 360 && arc->count == outline->points.count &&
               ellipse_is_circle(&arc->ellipse)) {
        json_set(object, "center", json_from_point(arc->ellipse.center));
        set_number(object, "radius", arc->ellipse.radii.x, 0);
    } else {
        json_set(object, "path", path_of(outline));
    }
}

// ---- Walls and movers ----

static cJSON *write_wall(const Level *level, int index, const cJSON *entry) {
    const Wall *wall = &level->walls.items[index];
    cJSON *object = unplaced(entry);
    write_outline(object, &wall->outline);
    if (wall->fill == TINT_DEFAULT)
        json_set(object, "fill", NULL);
    if (entry)
        return object;
    if (wall->own_restitution)
        set_number(object, "restitution", wall->restitution, NAN);
    set_number(object, "kick", wall->kick, 0);
    set_tint(object, "color", wall->color);
    set_tint(object, "fill", wall->fill);
    return object;
}

static cJSON *write_mover(const Level *level, int index, const cJSON *entry) {
    const Mover *mover = &level->movers.items[index];
    cJSON *object = unplaced(entry);
    write_outline(object, &mover->outline);
    json_set(object, mover->turns ? "pivot" : "axis",
             json_from_point(mover->turns ? mover->pivot : mover->axis));
    set_number(object, "travel", mover->travel, 0);
    if (entry)
        return object;
    json_set(object, "drive", cJSON_CreateString("spin"));
    set_number(object, "speed", mover->speed, 0);
    set_number(object, "padding", mover->padding, 0);
    set_tint(object, "color", mover->color);
    return object;
}

typedef struct {
    const char *key;
    size_t count, original_count;
    cJSON *(*write)(const Level *level, int index, const cJSON *entry);
    const Outline *(*outline)(const Level *level, int index);
} Part;

static const Outline *wall_outline(const Level *level, int index) {
    return &level->walls.items[index].outline;
}

static const Outline *mover_outline(const Level *level, int index) {
    return &level->movers.items[index].outline;
}

static bool is_same(const Outline *a, const Outline *b) {
    bool same = a->closed == b->closed && a->points.count == b->points.count;
    for (size_t i = 0; same && i < a->points.count; i++)
        same = vec_equal(a->points.items[i], b->points.items[i]);
    return same;
}

// Where the run of objects from `first` that came from one entry ends.
static int end_of_entry(const Level *level, const char *key, size_t count, int first, int entry) {
    while (first < (int)count && level_origin(level, key, first).entry == entry)
        first++;
    return first;
}

// An entry is written out object by object only if the eraser has changed it.
static void write_part(cJSON *root, const Level *level, const Level *original, Part part) {
    cJSON *list = cJSON_CreateArray();
    const cJSON *entry, *entries = json_get(root, part.key);
    int at = 0, was_at = 0, number = 0;
    cJSON_ArrayForEach (entry, entries) {
        int end = end_of_entry(level, part.key, part.count, at, number);
        int was_end = end_of_entry(original, part.key, part.original_count, was_at, number++);
        bool whole = end - at == was_end - was_at;
        for (int i = 0; whole && at + i < end; i++)
            whole = is_same(part.outline(level, at + i), part.outline(original, was_at + i));
        if (whole)
            cJSON_AddItemToArray(list, cJSON_Duplicate(entry, true));
        for (; !whole && at < end; at++)
            cJSON_AddItemToArray(list, part.write(level, at, entry));
        at = end;
        was_at = was_end;
    }
    for (; at < (int)part.count; at++)
        cJSON_AddItemToArray(list, part.write(level, at, NULL));
    if (entries || list->child)
        json_set(root, part.key, list);
    else
        cJSON_Delete(list);
}

// ---- Balls ----

// The ball of the original level that this one is, or NULL.
static const Ball *source_of(const Workshop *shop, int index) {
    int source = index < (int)shop->sources.count ? shop->sources.items[index] : NO_INDEX;
    return source == NO_INDEX ? NULL : &shop->original->balls.items[source];
}

typedef struct {
    Vec position;
    double radius;
    int index;
} Disc;

static int by_left_edge(const void *a, const void *b) {
    const Disc *one = a, *other = b;
    double first = one->position.x - one->radius, second = other->position.x - other->radius;
    return (first > second) - (first < second);
}

// Discs in a heap press a little into each other, which a level may not start with. Returns, to
// free(), the share of each ball's radius at which it only touches its neighbours.
static double *free_shares(const Workshop *shop, const Sim *sim) {
    double *shares = memory_new((size_t)sim_ball_count(sim), sizeof *shares);
    ARRAY(Disc) discs = {0};
    for (int i = 0; i < sim_ball_count(sim); i++) {
        shares[i] = 1;
        if (sandbox_in_play(sim, i) && sim_overlapped_ball(sim, i) != NO_INDEX &&
            !(source_of(shop, i) && source_of(shop, i)->copies > 1))
            array_push(&discs, (Disc){sim_ball_position(sim, i), sim_ball(sim, i).radius, i});
    }
    if (discs.count)
        qsort(discs.items, discs.count, sizeof *discs.items, by_left_edge);
    for (const Disc *it = discs.items; it < array_end(&discs); it++)
        for (const Disc *other = it + 1;
             other < array_end(&discs) &&
             other->position.x - other->radius < it->position.x + it->radius;
             other++) {
            double share =
                vec_distance(it->position, other->position) / (it->radius + other->radius);
            shares[it->index] = lesser(shares[it->index], share);
            shares[other->index] = lesser(shares[other->index], share);
        }
    array_free(&discs);
    return shares;
}

static cJSON *write_ball(const Sim *sim, int index, double share, const cJSON *entry) {
    BallView ball = sim_ball(sim, index);
    cJSON *object = unplaced(entry);
    json_set(object, "speed", NULL);
    json_set(object, "position", json_from_point(ball.position));
    set_vector(object, "velocity", ball.distance_left > 0 ? ball.velocity : vec(0, 0));
    set_number(object, "radius", share * ball.radius, 0);
    set_number(object, "spin", ball.spin, 0);
    set_number(object, "mass", ball.mass, 1);
    set_number(object, "inertia", ball.radius > 0 ? ball.inertia : 0.5, 0.5);
    set_number(object, "distance", ball.distance_left > 0 ? ball.distance_left : INFINITY,
               INFINITY);
    if (ball.shape)
        json_set(object, "shape", point_list(ball.shape));
    return object;
}

// Copies that are discs pass through other balls only as long as they are written as copies, so
// they start again as one fan.
static cJSON *write_balls(const Workshop *shop, const Sim *sim, const cJSON *entries) {
    cJSON *list = cJSON_CreateArray();
    const cJSON *entry = entries ? entries->child : NULL;
    const Ball *fan = NULL;
    double *shares = free_shares(shop, sim);
    for (int i = 0, number = 0; i < sim_ball_count(sim); i++) {
        BallView view = sim_ball(sim, i);
        const Ball *ball = source_of(shop, i);
        if (view.state == BALL_REMOVED || view.state == BALL_EXITED || (ball && ball == fan))
            continue;
        for (; ball && entry && number < ball->origin.entry; number++)
            entry = entry->next;
        cJSON *object = write_ball(sim, i, shares[i], ball ? entry : NULL);
        if (ball && ball->copies > 1 && view.radius > 0) {
            fan = ball;
        } else {
            json_set(object, "copies", NULL);
            json_set(object, "spread", NULL);
        }
        cJSON_AddItemToArray(list, object);
    }
    free(shares);
    return list;
}

// A copy of the simulation, with its movers at their starts and the balls out of their way.
static Sim *with_movers_reset(const Sim *sim) {
    Sim *copy = sim_clone(sim);
    size_t count = world_def(sim_world(sim))->movers.count;
    int *movers = memory_new(count, sizeof *movers);
    for (size_t i = 0; i < count; i++)
        movers[i] = NO_INDEX;
    if (count)
        workshop_carry_over(copy, sim_world(sim), movers);
    free(movers);
    return copy;
}

char *workshop_snapshot(const Workshop *shop, const char *original) {
    cJSON *root = json_parse(original + syntax_mark_length(original));
    Sim *sim = with_movers_reset(shop->sim);
    const Level *level = world_level(sim_world(sim)), *was = shop->original;
    Physics physics = sim_physics(sim);
    set_vector(root, "gravity", physics.gravity);
    set_number(root, "friction", physics.friction, 0);
    set_number(root, "restitution", physics.restitution, 1);
    set_number(root, "grip", physics.grip, 0);
    write_part(root, level, was,
               (Part){"walls", level->walls.count, was->walls.count, write_wall, wall_outline});
    write_part(
        root, level, was,
        (Part){"movers", level->movers.count, was->movers.count, write_mover, mover_outline});
    json_set(root, "balls", write_balls(shop, sim, json_get(root, "balls")));
    char *text = writer_text(root);
    sim_free(sim);
    cJSON_Delete(root);
    return text;
}
