#include "sim/search/walk.h"

#include "sim/search/curve.h"
#include "sim/search/edge.h"
#include "sim/search/stride.h"

// Only a ball's outline meets a one-way wall: its centre may have to go back through one.
static ALWAYS_INLINE bool stops_center(const Sim *sim, const Body *body, uint32_t edge) {
    return sim_is_closed(sim, edge) &&
           (body->build.reach == 0 || !world_segment(sim->world, edge)->one_way);
}

static bool slides_on(const Body *body, Touch touch) {
    return body->state == BALL_SLIDING && !body->clustered && body->contact.touch == touch;
}

// By the wall's exact normal, not the mesh edge's, so that motion along it is no hit.
static double wall_time(const World *world, const Path *path, uint32_t edge, double from) {
    Vec normal = world_edge_normal(world, edge);
    return path_meets_wall(world, path, world_edge_gap(world, edge, normal, path->position), normal,
                           from);
}

// When the centre crosses an open edge's line.
static ALWAYS_INLINE double crossing_time(const World *world, const Path *path, uint32_t edge,
                                          double from) {
    Vec along = world_edge_vector(world, edge);
    return gap_closes(vec_cross(along, vec_sub(path->position, mesh_from(&world->mesh, edge))),
                      vec_cross(along, path->velocity), vec_cross(along, path->acceleration), from);
}

// The side by which the centre leaves the cursor's triangle, or MESH_NONE; and when.
static ALWAYS_INLINE uint32_t find_exit(const Sim *sim, const Body *body, const Cursor *cursor,
                                        double *time) {
    const Path *path = &body->path;
    uint32_t first = 3 * cursor->triangle;
    double times[3];
    for (uint32_t i = 0; i < 3; i++)
        times[i] = crossing_time(sim->world, path, first + i, cursor->time);
    // Only the earliest side is looked up as a wall, since that is a cache miss.
    for (unsigned asked = 0;;) {
        uint32_t side = times[1] < times[0];
        side = times[2] < times[side] ? 2 : side;
        *time = times[side];
        if (*time == INFINITY)
            return MESH_NONE;
        if (asked >> side & 1 || !stops_center(sim, body, first + side))
            return first + side;
        asked |= 1U << side;
        times[side] = wall_time(sim->world, path, first + side, cursor->time);
    }
}

static bool is_heading_out(const Sim *sim, const Body *body, uint32_t edge, Vec velocity) {
    if (stops_center(sim, body, edge))
        return normal_part(velocity, world_edge_normal(sim->world, edge)) < 0;
    return vec_cross(world_edge_vector(sim->world, edge), velocity) < 0;
}

// A ball that slides along an edge keeps its triangle, until the edge ends.
static bool keeps_triangle(const Body *body) {
    return slides_on(body, TOUCH_FACE) &&
           (body->build.reach == 0 || body->contact.wall == NO_INDEX);
}

// In a sliver two sides are all but one line, and rounding decides which is met first. Which side
// of their common vertex the ball passes is never in doubt.
static uint32_t confirm_exit(const Sim *sim, const Body *body, const Path *there, uint32_t exit) {
    const Mesh *mesh = &sim->world->mesh;
    uint32_t other = exit;
    if (vec_cross(there->velocity, vec_sub(mesh_from(mesh, exit), there->position)) > 0)
        other = mesh_previous(exit);
    else if (vec_cross(there->velocity, vec_sub(mesh_to(mesh, exit), there->position)) < 0)
        other = mesh_next(exit);
    if (other == exit || !is_heading_out(sim, body, other, there->velocity))
        return exit;
    Vec nearest =
        vec_nearest_on_segment(there->position, mesh_from(mesh, other), mesh_to(mesh, other));
    return vec_distance(nearest, there->position) <= mesh->join ? other : exit;
}

// When a point that is on `there` at `time` passes within the join distance of a vertex.
static ALWAYS_INLINE double vertex_time(const Sim *sim, const Path *there, double time,
                                        uint32_t edge, const Cursor *cursor) {
    const Mesh *mesh = &sim->world->mesh;
    Vec offset = vec_sub(mesh_from(mesh, edge), there->position);
    double square = vec_square(there->velocity), miss = vec_cross(there->velocity, offset);
    if (miss * miss > mesh->join * mesh->join * square || square == 0 ||
        mesh->edges[edge].origin < MESH_FRAME_CORNERS)
        return INFINITY;
    double later = vec_dot(offset, there->velocity) / square;
    bool straight_enough = vec_length(there->acceleration) * later * later <= 2 * mesh->join;
    bool is_new = (time + later - cursor->vertex_time) * sqrt(square) > 2 * mesh->join;
    return straight_enough && is_new ? time + later : INFINITY;
}

// Whether it meets a wall well before it passes the vertex. Going on would take it behind that
// wall, and so behind any curve that follows.
static bool grazes_before(const Sim *sim, const Path *there, uint32_t exit, double delay) {
    return sim_is_closed(sim, exit) &&
           delay * vec_length(there->velocity) > 4 * sim->world->tolerance.touch;
}

// From outside, it is let in once it is well inside, so that it cannot dither at a corner.
static WalkResult enter_frame(const Sim *sim, const Path *path, Cursor *cursor, double limit) {
    const Mesh *mesh = &sim->world->mesh;
    Box inner = box_grow(mesh->frame, -4 * mesh->join), outer = box_grow(inner, 2 * mesh->join);
    double first = INFINITY;
    for (int side = 0; side < 4; side++) {
        double gap = box_gap(inner, side, path->position);
        double time = path_meets_line(path, gap, box_normal(side), cursor->time);
        if (time < first && box_contains(outer, path_point(path, time)))
            first = time;
    }
    if (first > limit || first == INFINITY)
        return WALK_DONE;
    cursor->time = first;
    cursor->triangle = mesh_locate(mesh, path_point(path, first), 0);
    return WALK_CROSSED;
}

// The centre hits an edge or crosses it, clear of its ends.
static ALWAYS_INLINE WalkResult reach_edge(const Sim *sim, const Body *body, Cursor *cursor,
                                           uint32_t edge, double time, Contact *hit) {
    cursor->time = time;
    if (stops_center(sim, body, edge)) {
        *hit = face_contact(sim->world, edge, path_point(&body->path, time));
        return WALK_HIT;
    }
    uint32_t twin = mesh_twin(&sim->world->mesh, hit->edge = edge);
    cursor->triangle = twin == MESH_NONE ? MESH_NONE : twin / 3;
    return WALK_CROSSED;
}

WalkResult walk_step(const Sim *sim, const Body *body, Cursor *cursor, double limit, Contact *hit) {
    const Path *path = &body->path;
    hit->edge = MESH_NONE;
    if (cursor->triangle == MESH_NONE)
        return enter_frame(sim, path, cursor, limit);
    if (keeps_triangle(body))
        return WALK_DONE;
    double time;
    uint32_t exit = find_exit(sim, body, cursor, &time);
    if (time > limit || exit == MESH_NONE)
        return WALK_DONE;

    Path there = path_from(path, time);
    exit = confirm_exit(sim, body, &there, exit);
    if (body->build.reach == 0) {
        double origin = vertex_time(sim, &there, time, exit, cursor);
        double end = vertex_time(sim, &there, time, mesh_next(exit), cursor);
        double passing = lesser(origin, end);
        if (passing < INFINITY && !grazes_before(sim, &there, exit, passing - time)) {
            if (passing > limit)
                return WALK_DONE;
            cursor->vertex_time = passing;
            cursor->time = greater(cursor->time, passing);
            return vertex_meet(sim, origin < end ? exit : mesh_next(exit), there.velocity,
                               &cursor->triangle, hit);
        }
    }
    return reach_edge(sim, body, cursor, exit, time, hit);
}

// Moves the cursor over the edges at which nothing can happen. Returns the next edge, if it is
// sure.
static uint32_t stride(const Sim *sim, const Body *body, Cursor *cursor, double limit) {
    if (!sim->shortcuts || cursor->triangle == MESH_NONE || keeps_triangle(body))
        return MESH_NONE;
    Stride stride = stride_from(sim->world, &body->path, cursor->triangle, limit);
    if (stride.crossed != MESH_NONE) {
        cursor->time = crossing_time(sim->world, &body->path, stride.crossed, cursor->time);
        cursor->triangle = mesh_twin(&sim->world->mesh, stride.crossed) / 3;
    }
    return stride.exit;
}

// The step after a stride.
static WalkResult step_to(const Sim *sim, const Body *body, Cursor *cursor, uint32_t exit,
                          double limit, Contact *hit) {
    if (exit == MESH_NONE)
        return walk_step(sim, body, cursor, limit, hit);
    double time = stops_center(sim, body, exit)
                      ? wall_time(sim->world, &body->path, exit, cursor->time)
                      : crossing_time(sim->world, &body->path, exit, cursor->time);
    return time > limit ? WALK_DONE : reach_edge(sim, body, cursor, exit, time, hit);
}

// Whether a step that crossed something has led into another zone, or in or out of the frame.
static bool is_other_region(const Sim *sim, const Body *body, const Cursor *cursor, uint32_t edge) {
    const World *world = sim->world;
    if ((cursor->triangle == MESH_NONE) != (body->triangle == MESH_NONE))
        return true;
    return world->zones && (edge == MESH_NONE || world->mesh.edges[edge].segment != MESH_NONE) &&
           world_zone_at(world, cursor->triangle, path_point(&body->path, cursor->time)) !=
               body->zone;
}

enum { CURVES_REMEMBERED = 8 };

typedef struct {
    const Sim *sim;
    const Body *body;
    LegEnd *end;
    Contact *hit;
    double entered;                    // when it came into the end's triangle
    uint32_t tried[CURVES_REMEMBERED]; // the last curves, each plus one
    uint32_t tried_count;
} Walk;

// Takes the end that comes first. Two at one instant need a closer look.
static void offer(Walk *walk, double time, EndKind kind, const Contact *contact) {
    LegEnd *end = walk->end;
    bool tie = is_hit(end->kind) && kind != END_REGION &&
               is_same_instant(walk->sim, walk->body, time, end->delay);
    if (time <= end->delay) {
        *end = (LegEnd){time, kind, end->triangle};
        *walk->hit = *contact;
    }
    end->kind = tie ? END_TOUCH : end->kind;
}

// A little past the end so far, to see what ties with it.
static double search_limit(const Walk *walk) {
    const LegEnd *end = walk->end;
    if (end->kind < END_HIT || end->kind > END_CORNER)
        return end->delay;
    return end->delay + walk->sim->world->tolerance.touch /
                            vec_length(path_velocity(&walk->body->path, end->delay));
}

static bool is_new_curve(Walk *walk, uint32_t curve) {
    for (size_t i = 0; i < CURVES_REMEMBERED; i++)
        if (walk->tried[i] == curve + 1)
            return false;
    walk->tried[walk->tried_count++ % CURVES_REMEMBERED] = curve + 1;
    return true;
}

static void try_curves(Walk *walk, uint32_t triangle) {
    const Sim *sim = walk->sim;
    for (CurveList list = world_curves_in(sim->world, triangle); list.next < list.end;
         list.next++) {
        uint32_t curve = *list.next;
        bool of_zone = sim->world->curves[curve].wall == NO_INDEX, clean = false;
        if ((!of_zone && walk->body->build.reach > 0) ||
            (slides_on(walk->body, TOUCH_CURVE) && walk->body->contact.edge == curve) ||
            !is_new_curve(walk, curve))
            continue;
        Contact contact;
        double time =
            of_zone
                ? curve_meets_center(sim, walk->body, curve, walk->end->delay, &contact)
                : curve_meets_ball(sim, walk->body, curve, search_limit(walk), &contact, &clean);
        bool is_known =
            is_hit(walk->end->kind) && walk->hit->touch == TOUCH_CURVE && walk->hit->edge == curve;
        if (time < INFINITY && !is_known)
            offer(walk, time, of_zone ? END_REGION : clean ? END_HIT : END_TOUCH, &contact);
    }
}

static Contact seam_contact(const World *world, uint32_t edge, Vec point) {
    if (edge == MESH_NONE || world->mesh.edges[edge].segment == MESH_NONE)
        return (Contact){.edge = MESH_NONE};
    Contact contact = face_contact(world, edge, point);
    contact.wall = NO_INDEX;
    return contact;
}

static void note_triangle(Walk *walk, const Cursor *cursor) {
    if (cursor->time <= walk->end->delay && cursor->triangle != walk->end->triangle) {
        walk->end->triangle = cursor->triangle;
        walk->entered = cursor->time;
    }
}

double walk_plan(const Sim *sim, const Body *body, LegEnd *end, Contact *hit) {
    Walk walk = {.sim = sim, .body = body, .end = end, .hit = hit};
    Cursor cursor = walk_start(body);
    end->triangle = cursor.triangle;
    for (bool going = true; going;) {
        try_curves(&walk, cursor.triangle);
        uint32_t exit = stride(sim, body, &cursor, end->delay);
        note_triangle(&walk, &cursor);
        Contact contact;
        WalkResult result = step_to(sim, body, &cursor, exit, search_limit(&walk), &contact);
        going = result == WALK_CROSSED && !is_other_region(sim, body, &cursor, contact.edge);
        if (result == WALK_CROSSED && !going) {
            contact = seam_contact(sim->world, contact.edge, path_point(&body->path, cursor.time));
            offer(&walk, cursor.time, END_REGION, &contact);
        } else if (result >= WALK_HIT) {
            offer(&walk, cursor.time,
                  result == WALK_HIT      ? END_HIT
                  : result == WALK_CORNER ? END_CORNER
                                          : END_TOUCH,
                  &contact);
        }
        note_triangle(&walk, &cursor);
    }
    return walk.entered;
}

uint32_t walk_triangle_at(const Sim *sim, const Body *body, double delay) {
    if (delay == 0 || body->triangle == MESH_NONE)
        return body->triangle;
    Cursor cursor = walk_start(body);
    Contact hit;
    while (cursor.triangle != MESH_NONE &&
           step_to(sim, body, &cursor, stride(sim, body, &cursor, delay), delay, &hit) ==
               WALK_CROSSED)
        continue;
    return cursor.triangle;
}

// A side of the triangle that the point is on, and that it is heading out of.
static uint32_t side_ahead(const Mesh *mesh, uint32_t triangle, Vec position, Vec heading) {
    for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        Vec from = mesh_from(mesh, edge), to = mesh_to(mesh, edge);
        if (mesh_twin(mesh, edge) != MESH_NONE && vec_cross(vec_sub(to, from), heading) < 0 &&
            vec_distance(position, vec_nearest_on_segment(position, from, to)) <= mesh->join)
            return edge;
    }
    return MESH_NONE;
}

uint32_t walk_first_triangle(const Sim *sim, Vec position, Vec side, uint32_t near) {
    const Mesh *mesh = &sim->world->mesh;
    uint32_t triangle = mesh_locate(mesh, position, near == MESH_NONE ? 0 : near);
    if (triangle == MESH_NONE)
        return triangle;
    for (uint32_t steps = 0; steps < mesh->triangle_count; steps++) {
        uint32_t edge = side_ahead(mesh, triangle, position, side);
        if (edge == MESH_NONE)
            break;
        triangle = mesh_twin(mesh, edge) / 3;
    }
    return triangle;
}
