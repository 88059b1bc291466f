#include "sim/search/walk.h"

static double exit_time(const Sim *sim, const Path *path, uint32_t edge, double from) {
    const Mesh *mesh = &sim->world->mesh;
    Vec origin = mesh_from(mesh, edge), offset = vec_sub(path->position, origin);
    if (sim_is_closed(sim, edge)) {
        Vec normal = world_edge_normal(sim->world, edge);
        return path_meets_line(path, vec_dot(offset, normal), normal, from);
    }
    Vec along = vec_sub(mesh_to(mesh, edge), origin);
    return gap_closes(vec_cross(along, offset), vec_cross(along, path->velocity),
                      vec_cross(along, path->acceleration), from);
}

static bool is_heading_out(const Sim *sim, uint32_t edge, Vec velocity) {
    if (sim_is_closed(sim, edge))
        return normal_part(velocity, world_edge_normal(sim->world, edge)) < 0;
    const Mesh *mesh = &sim->world->mesh;
    return vec_cross(vec_sub(mesh_to(mesh, edge), mesh_from(mesh, edge)), velocity) < 0;
}

// In a sliver two sides are all but one line, and rounding decides which is met first. Which side
// of their common vertex the ball passes is never in doubt.
static uint32_t confirm_exit(const Sim *sim, const Path *there, uint32_t exit) {
    const Mesh *mesh = &sim->world->mesh;
    uint32_t other = exit;
    if (vec_cross(there->velocity, vec_sub(mesh_from(mesh, exit), there->position)) > 0)
        other = mesh_previous(exit);
    else if (vec_cross(there->velocity, vec_sub(mesh_to(mesh, exit), there->position)) < 0)
        other = mesh_next(exit);
    if (other == exit || !is_heading_out(sim, other, there->velocity))
        return exit;
    Vec nearest =
        vec_nearest_on_segment(there->position, mesh_from(mesh, other), mesh_to(mesh, other));
    return vec_distance(nearest, there->position) <= mesh->join ? other : exit;
}

// When a point that is on `there` at `time` passes within the join distance of a vertex.
static double vertex_time(const Sim *sim, const Path *there, double time, uint32_t edge,
                          const Cursor *cursor) {
    const Mesh *mesh = &sim->world->mesh;
    Vec offset = vec_sub(mesh_from(mesh, edge), there->position);
    double square = vec_square(there->velocity), miss = vec_cross(there->velocity, offset);
    if (miss * miss > mesh->join * mesh->join * square || square == 0 ||
        mesh->edges[edge].origin < 4)
        return INFINITY;
    double later = vec_dot(offset, there->velocity) / square;
    bool straight_enough = vec_length(there->acceleration) * later * later <= 2 * mesh->join;
    bool is_new = (time + later - cursor->vertex_time) * sqrt(square) > 2 * mesh->join;
    return straight_enough && is_new ? time + later : INFINITY;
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

WalkResult walk_step(const Sim *sim, const Body *body, Cursor *cursor, double limit, Contact *hit) {
    const Path *path = &body->path;
    if (cursor->triangle == MESH_NONE)
        return enter_frame(sim, path, cursor, limit);
    uint32_t exit = MESH_NONE;
    double time = INFINITY;
    for (uint32_t edge = 3 * cursor->triangle; edge < 3 * cursor->triangle + 3; edge++) {
        double candidate = exit_time(sim, path, edge, cursor->time);
        exit = candidate < time ? edge : exit;
        time = lesser(candidate, time);
    }
    if (time > limit || exit == MESH_NONE)
        return WALK_DONE;

    Path there = path_from(path, time);
    exit = confirm_exit(sim, &there, exit);
    if (body->reach == 0) {
        double origin = vertex_time(sim, &there, time, exit, cursor);
        double end = vertex_time(sim, &there, time, mesh_next(exit), cursor);
        double passing = lesser(origin, end);
        if (passing < INFINITY) {
            if (passing > limit)
                return WALK_DONE;
            cursor->vertex_time = passing;
            cursor->time = greater(cursor->time, passing);
            return vertex_meet(sim, origin < end ? exit : mesh_next(exit), there.velocity,
                               &cursor->triangle, hit);
        }
    }
    cursor->time = time;
    if (sim_is_closed(sim, exit)) {
        *hit = face_contact(sim->world, exit, path_point(path, time));
        return WALK_HIT;
    }
    uint32_t twin = mesh_twin(&sim->world->mesh, exit);
    cursor->triangle = twin == MESH_NONE ? MESH_NONE : twin / 3;
    return WALK_CROSSED;
}

// The same answer as the steps would give, for a point that flies straight on from a wall.
static bool plan_by_portals(const Sim *sim, const Body *body, Stop *stop) {

    const Path *path = &body->path;
    const Portal *portal = portal_of(sim->world, body->entry);
    if (!portal || !vec_is_zero(path->acceleration))
        return false;
    const Portals *portals = world_portals(sim->world);
    Ray ray = ray_new(portals, path->position, path->velocity, ray_scale(path->velocity));
    const Face *face = ray_cast(portals, ray, portal);
    if (!face || face->kind == FACE_OTHER)
        return false;
    double time = face_time(face, path->position, path->velocity);
    if (!(time > 0 && time <= stop->delay))
        return false;
    Contact contact = {path_point(path, time), face->normal, face->edge, TOUCH_FACE, false};
    *stop = (Stop){time, STOP_WALL, face->edge / 3, contact};
    return true;
}

static bool is_other_region(const Sim *sim, const Body *body, uint32_t triangle) {
    return (triangle == MESH_NONE) != (body->triangle == MESH_NONE) ||
           world_triangle_zone(sim->world, triangle) != body->zone;
}

void walk_plan(const Sim *sim, const Body *body, Stop *stop) {
    if (plan_by_portals(sim, body, stop))
        return;
    Cursor cursor = walk_start(body);
    WalkResult result;
    Contact hit;
    do
        result = walk_step(sim, body, &cursor, stop->delay, &hit);
    while (result == WALK_CROSSED && !is_other_region(sim, body, cursor.triangle));
    if (result == WALK_HIT)
        *stop = (Stop){.delay = cursor.time, .kind = STOP_WALL, .contact = hit};
    else if (result == WALK_CROSSED)
        *stop = (Stop){.delay = cursor.time, .kind = STOP_REGION};
    stop->triangle = cursor.triangle;
}

uint32_t walk_triangle_at(const Sim *sim, const Body *body, double delay) {
    if (delay == 0 || body->triangle == MESH_NONE ||
        (body->state == BALL_SLIDING && body->reach == 0))
        return body->triangle;
    Cursor cursor = walk_start(body);
    Contact hit;
    while (cursor.triangle != MESH_NONE &&
           walk_step(sim, body, &cursor, delay, &hit) == WALK_CROSSED)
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

uint32_t walk_first_triangle(const Sim *sim, Vec position, Vec velocity, uint32_t near) {
    const Mesh *mesh = &sim->world->mesh;
    uint32_t triangle = mesh_locate(mesh, position, near == MESH_NONE ? 0 : near);
    if (triangle == MESH_NONE)
        return triangle;
    // One that moves along its wall, or not at all, is on top of it, or else on its inner side.
    Vec inward = vec_unit(vec_sub(box_center(mesh->frame), position));
    Vec heading = vec_along(vec_unit(velocity), vec_unit(sim->physics.gravity), -1e-10);
    heading = vec_along(heading, inward, 1e-13);
    for (uint32_t steps = 0; steps < mesh->triangle_count; steps++) {
        uint32_t edge = side_ahead(mesh, triangle, position, heading);
        if (edge == MESH_NONE)
            break;
        triangle = mesh_twin(mesh, edge) / 3;
    }
    return triangle;
}
