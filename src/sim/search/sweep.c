#include "sim/search/sweep.h"

#include "sim/search/flood.h"
#include "sim/search/walk.h"

// The least and greatest value of rate * t + pull * t^2 / 2 up to a time.
static Vec extremes(double rate, double pull, double time) {
    double end = (rate + pull * time / 2) * time;
    double turn = rate * pull < 0 && fabs(rate) < fabs(pull) * time ? -rate * rate / (2 * pull) : 0;
    return vec(lesser(lesser(end, turn), 0), greater(greater(end, turn), 0));
}

// A rectangle round all that the ball covers up to a time.
static Box swept_box(const Sim *sim, const Body *body, Vec axis, double time) {
    const Path *path = &body->path;
    Vec along = extremes(vec_dot(axis, path->velocity), vec_dot(axis, path->acceleration), time);
    Vec across =
        extremes(vec_cross(axis, path->velocity), vec_cross(axis, path->acceleration), time);
    return box_grow((Box){{along.x, across.x}, {along.y, across.y}},
                    body->reach + 4 * sim_join(sim));
}

static Reach swept_reach(const Sim *sim, const Body *body, double time) {
    Vec axis = vec_unit(path_velocity(&body->path, time / 2));
    if (vec_is_zero(axis))
        axis = vec(1, 0);
    return (Reach){body->path.position, axis, swept_box(sim, body, axis, time)};
}

// Whether a ball moves next to nothing between two times.
static bool is_same_instant(const Sim *sim, const Body *body, double early, double late) {
    double speed = vec_length(path_velocity(&body->path, early)), apart = late - early;
    return (speed + vec_length(body->path.acceleration) * apart) * apart <= sim_join(sim);
}

typedef struct {
    double time;
    Contact contact;
} Candidate;

enum { MAX_TIES = 8 };

// The first contact, and those at the same instant.
typedef struct {
    Candidate items[MAX_TIES];
    int count;
} Ties;

static void consider(const Sim *sim, const Body *body, Ties *ties, Candidate candidate) {
    Candidate *first = &ties->items[0];
    if (ties->count && candidate.time < first->time) {
        Candidate displaced = *first;
        *first = candidate;
        candidate = displaced;
    }
    if (ties->count && !is_same_instant(sim, body, first->time, candidate.time))
        return;
    if (ties->count < MAX_TIES)
        ties->items[ties->count++] = candidate;
}

static Ties find_contacts(const Sim *sim, const Body *body, double limit) {
    Ties ties;
    ties.count = 0;
    Flood flood;
    flood_start(&flood, sim, body->triangle, swept_reach(sim, body, limit));
    for (uint32_t edge; (edge = flood_next(&flood)) != MESH_NONE;) {
        Candidate candidate;
        candidate.time = body->shape.count
                             ? shape_meets_edge(sim, body, edge, limit, &candidate.contact)
                             : disc_meets_edge(sim, body, edge, limit, &candidate.contact);
        if (candidate.time == INFINITY)
            continue;
        consider(sim, body, &ties, candidate);
        double first = ties.items[0].time, speed = vec_length(path_velocity(&body->path, first));
        limit = lesser(limit, first + sim_join(sim) / speed);
        flood.reach.box = swept_box(sim, body, flood.reach.axis, limit);
    }
    flood_end(&flood);
    return ties;
}

void sweep_plan(const Sim *sim, const Body *body, Stop *stop) {
    if (stop->delay == INFINITY)
        return;
    Ties ties = find_contacts(sim, body, stop->delay);
    if (!ties.count)
        return;
    Candidate first = ties.items[0];
    for (int i = 1; i < ties.count; i++) {
        const Candidate *other = &ties.items[i];
        if (!is_same_instant(sim, body, first.time, other->time))
            continue;
        if (world_wall(sim->world, other->contact.edge)->stop)
            first.contact = other->contact;
        else if (!body->shape.count && !world_wall(sim->world, first.contact.edge)->stop)
            disc_merge_contacts(sim, body, &first.contact, &other->contact);
    }
    *stop = (Stop){first.time, STOP_WALL, walk_triangle_at(sim, body, first.time), first.contact};
}

static double gap_to_edge(const Sim *sim, const Body *body, uint32_t edge) {
    if (body->shape.count)
        return shape_gap(sim, body, edge);
    const Mesh *mesh = &sim->world->mesh;
    Vec center = body->path.position;
    Vec nearest = vec_nearest_on_segment(center, mesh_from(mesh, edge), mesh_to(mesh, edge));
    return vec_distance(center, nearest) - body->radius;
}

uint32_t sweep_overlap(const Sim *sim, const Body *body, int wall, double depth) {
    if (body->triangle == MESH_NONE)
        return MESH_NONE;
    Flood flood;
    flood_start(&flood, sim, body->triangle, swept_reach(sim, body, 0));
    uint32_t edge;
    while ((edge = flood_next(&flood)) != MESH_NONE)
        if ((wall == NO_INDEX || wall == sim_blocking_wall(sim, edge)) &&
            gap_to_edge(sim, body, edge) < -depth)
            break;
    flood_end(&flood);
    return edge;
}
